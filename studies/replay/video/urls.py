from django.urls import path

from studies.replay.video import views

urlpatterns = [
    path("", views.videos, name="episode_videos"),
    path("<int:number>/", views.video, name="episode_video"),
]
