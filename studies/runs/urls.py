from django.urls import include, path

from studies.runs.leaderboard import views as leaderboard_views
from studies.runs.pages import views
from studies.runs.trainings import views as training_views

_runs = [
    path("", views.run_list, name="run_list"),
    path("new/", views.create, name="run_create"),
    path("<int:number>/", views.run, name="run"),
    path("<int:number>/progress/", views.live_progress, name="run_progress"),
    path("<int:number>/judges/", views.judges, name="run_judges"),
    path("<int:number>/resume/", views.resume_run, name="run_resume"),
    path("<int:number>/cancel/", views.cancel, name="run_cancel"),
    path("<int:number>/rescore/", views.rescore, name="run_rescore"),
    path("<int:number>/baseline/", views.run_baseline, name="run_baseline"),
]

urlpatterns = [
    path("runs/", include(_runs)),
    path("trainings/", training_views.training_list, name="training_list"),
    path("trainings/<str:name>/", training_views.training, name="training"),
    path("leaderboard/", leaderboard_views.leaderboard, name="leaderboard"),
]
