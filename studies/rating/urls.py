from django.urls import path

from studies.rating import views

urlpatterns = [path("studies/<slug:slug>/ratings/", views.analysis, name="rating_analysis")]
