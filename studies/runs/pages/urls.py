from django.urls import path

from studies.runs.pages import views

urlpatterns = [
    path("", views.run_list, name="run_list"),
    path("new/", views.create, name="run_create"),
    path("<int:number>/", views.run, name="run"),
    path("<int:number>/progress/", views.live_progress, name="run_progress"),
    path("<int:number>/judges/", views.judges, name="run_judges"),
    path("<int:number>/resume/", views.go_on, name="run_resume"),
    path("<int:number>/cancel/", views.cancel, name="run_cancel"),
    path("<int:number>/rescore/", views.rescore, name="run_rescore"),
    path("<int:number>/baseline/", views.run_baseline, name="run_baseline"),
]
