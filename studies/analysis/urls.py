from django.urls import path

from studies.analysis import views

urlpatterns = [path("studies/<slug:slug>/analysis/", views.analysis, name="analysis")]
