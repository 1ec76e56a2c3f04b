from django.urls import include, path

from studies.analysis import tool_views, views

_OF_A_STUDY = [
    path("", views.agreement, name="analysis"),
    path("outcomes/", views.outcomes_page, name="outcomes"),
    path("questionnaires/", views.questionnaires_page, name="questionnaires"),
    path("participants/", views.people_page, name="analysed_participants"),
    path("participants/demographics/", views.change_demographics, name="demographics"),
    path("judge/", views.judge_again, name="judge_again"),
    path("preference/", views.preference, name="preference"),
    path("users/", views.simulated_users, name="simulated_users"),
    path("users/play/", views.play_design, name="play_design"),
    path("users/fit/", views.fit, name="fit_population"),
    path("users/populations/<int:id>/", views.download_population, name="download_population"),
    path("plan/", tool_views.plan_from_study, name="plan_from_study"),
    path("power/", tool_views.power_of_study, name="power_of_study"),
    path("preregistration/", views.download_preregistration, name="preregistration"),
    path("report/", views.report_page, name="report"),
    path("report/download/", views.download_report, name="download_report"),
]

urlpatterns = [
    path("studies/<slug:slug>/analysis/", include(_OF_A_STUDY)),
    path("tools/table/", tool_views.table, name="table_analysis"),
    path("tools/plan/", tool_views.plan, name="plan"),
    path("tools/power/", tool_views.plan_power, name="plan_power"),
]
