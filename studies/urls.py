from django.urls import include, path, re_path

from studies.design import judges, set_up, task_sets, texts, trial
from studies.design import views as design
from studies.export.download import download
from studies.participants import views as participants
from studies.recruitment import views as recruitment
from studies.replay import views as replay

_one_study = [
    path("", design.study, name="study"),
    path("state/", design.set_state, name="study_state"),
    path("share/", design.share, name="study_share"),
    path("delete/", design.delete, name="study_delete"),
    path("alerts/", design.dismiss_alerts, name="study_alerts"),
    path("export/", download, name="study_export"),
    path("edit/", set_up.edit, name="study_edit"),
    path("copy/", set_up.copy, name="study_copy"),
    path("set-up/", set_up.download, name="study_set_up_file"),
    path("recruitment/", recruitment.settings, name="study_recruitment"),
    path("payment/", recruitment.payment, name="study_payment"),
    path("payment/bonus/", recruitment.make_bonus_file, name="study_make_bonus_file"),
    path("payment/bonus/<int:number>/", recruitment.bonus_file, name="study_bonus_file"),
    path("payment/ids/", recruitment.ids_file, name="study_ids_file"),
    path("payment/forget/", recruitment.forget_ids, name="study_forget_ids"),
    path("payment/<int:number>/withdraw/", recruitment.withdraw, name="study_withdraw"),
]

urlpatterns = [
    path("join/<slug:code>/", participants.participate, name="participate"),
    path("join/<slug:code>/<slug:secret>/", participants.take_part, name="take_part"),
    path("", design.study_list, name="study_list"),
    path("new/", set_up.create, name="study_create"),
    path("new/judge/", judges.propose, name="judge_proposal"),
    path("new/assistant/", set_up.assistant_row, name="assistant_row"),
    path("new/assistant/<slug:row>/try/", trial.try_row, name="assistant_trial"),
    path("new/question/", set_up.question_row, name="question_row"),
    path("new/tasks/<slug:world>/", set_up.task_table, name="task_table"),
    path("new/task-sets/", task_sets.propose, name="task_sets"),
    path("new/picture/", texts.upload_picture, name="picture_upload"),
    path("new/preview/", texts.preview, name="text_preview"),
    re_path(r"^pictures/(?P<name>[0-9a-f]{32}\.[a-z]{3,4})\Z", texts.picture, name="picture"),
    path("new/for/<slug:activity>/", set_up.create_for, name="study_create_for"),
    path("new/import/", set_up.upload, name="study_import"),
    path("studies/<slug:slug>/", include(_one_study)),
    path("episodes/<uuid:id>/", replay.replay, name="replay"),
    path("episodes/<uuid:id>/log/", replay.download_log, name="episode_log"),
    path("episodes/<uuid:id>/video/", include("studies.replay.video.urls")),
    path("episodes/<uuid:id>/frames/<slug:sha256>/", replay.frame, name="episode_frame"),
]
