from django.urls import path

from studies.participants import views as participants
from studies.researchers import episodes, set_up
from studies.researchers import views as researchers

urlpatterns = [
    path("join/<slug:code>/", participants.participate, name="participate"),
    path("", researchers.study_list, name="study_list"),
    path("new/", set_up.create, name="study_create"),
    path("new/assistant/", set_up.assistant_row, name="assistant_row"),
    path("studies/<slug:slug>/", researchers.study, name="study"),
    path("studies/<slug:slug>/progress/", researchers.progress, name="study_progress"),
    path("studies/<slug:slug>/edit/", set_up.edit, name="study_edit"),
    path("studies/<slug:slug>/intake/", researchers.set_intake, name="study_intake"),
    path("studies/<slug:slug>/export/", researchers.export, name="study_export"),
    path("episodes/<uuid:id>/", episodes.replay, name="replay"),
    path("episodes/<uuid:id>/log/", episodes.download_log, name="episode_log"),
    path("episodes/<uuid:id>/frames/<slug:sha256>/", episodes.frame, name="episode_frame"),
]
