from django.urls import path

from studies.monitor import quality, views, watching

_person = "studies/<slug:slug>/monitor/<slug:kind>/<int:number>/"

urlpatterns = [
    path("studies/<slug:slug>/monitor/", views.monitor, name="study_monitor"),
    path("studies/<slug:slug>/quality/", quality.review, name="study_quality"),
    path(_person, views.participant, name="monitor_participant"),
    path(f"{_person}exclusion/", quality.exclusion, name="monitor_exclusion"),
    path("episodes/<uuid:id>/watch/", watching.watch, name="watch"),
    path("episodes/<uuid:id>/watch/now/", watching.now, name="watch_now"),
]
