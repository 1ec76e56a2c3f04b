from django.urls import path

from studies.analysis import leaderboard_views, views

urlpatterns = [
    path("studies/<slug:slug>/analysis/", views.analysis, name="analysis"),
    path("leaderboard/", leaderboard_views.leaderboard, name="leaderboard"),
]
