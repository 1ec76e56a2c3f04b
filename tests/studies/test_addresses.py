"""Every address of the site, as a researcher who has been given nothing."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from studies.models import Participant, Study
from studies.runs.models import Run
from studies.runs.queues import dispatch_due
from tests.studies.builders import Visitor, new_study, signed_in, store_frame

pytestmark = pytest.mark.django_db
# A new address fails here until somebody has said who may see it.
PRIVATE = {
    *("study", "study_state", "study_share", "study_delete", "study_alerts", "study_export"),
    *("study_edit", "study_copy", "study_set_up_file", "study_recruitment", "study_payment"),
    *("study_make_bonus_file", "study_bonus_file", "study_ids_file", "study_forget_ids"),
    *("study_withdraw", "study_monitor", "monitor_participant", "monitor_exclusion"),
    *("replay", "episode_log", "episode_frame", "watch", "watch_now"),
    *("episode_videos", "episode_video"),
    *("analysis", "judge_again", "preference", "simulated_users", "play_design", "fit_population"),
    *("download_population", "plan_from_study", "report", "download_report"),
    *("run", "run_progress", "run_judges", "run_resume", "run_cancel", "run_rescore"),
    *("run_baseline", "study_quality", "rating_analysis"),
    *("outcomes", "questionnaires", "analysed_participants", "demographics", "power_of_study"),
    *("preregistration", "study_operators", "console", "ceiling_analysis"),
}
FOR_EVERY_RESEARCHER = {
    *("study_list", "study_create", "judge_proposal", "assistant_row", "assistant_trial"),
    *("question_row", "task_table", "study_import", "run_list", "run_create", "leaderboard"),
    *("table_analysis", "plan", "plan_power", "training_list", "training", "password"),
    *("task_sets", "picture_upload", "text_preview", "study_create_for", "consoles"),
}
PUBLIC = {"sign_in", "sign_in_link", "sign_out", "participate", "take_part", "picture"}


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield pattern.name, route


def test_no_address_tells_a_stranger_anything_or_changes_anything():
    study = new_study(("oracle", "silent"), title="Quokka")
    episode = Visitor(study).walk_to("exit").participant.last_played.episode
    store_frame(episode, "1")
    dispatch_due()
    signed_in().post("/studies/quokka/analysis/users/play/")
    values = {"slug:slug": "quokka", "uuid:id": episode.pk, "slug:kind": "real"}
    stored = [list(model.objects.values()) for model in (Study, Participant, Run)]
    stranger, staff = signed_in("stranger"), signed_in("staff", is_staff=True)
    found = list(routes(get_resolver().url_patterns))
    ours = {name: route for name, route in found if not route.lstrip("/^").startswith("admin/")}
    assert set(ours) == PRIVATE | FOR_EVERY_RESEARCHER | PUBLIC

    for name in PRIVATE | FOR_EVERY_RESEARCHER:
        values["int:number"] = Run.objects.first().pk if name.startswith("run") else 1
        path = re.sub(r"<([^>]*)>", lambda part: str(values.get(part[1], 1)), ours[name])
        answers = [stranger.get(path), stranger.post(path)]
        if name in PRIVATE:
            assert {answer.status_code for answer in answers} in ({404}, {404, 405}), path
        assert not any("quokka" in answer.text.lower() for answer in answers), path
        assert Client().get(path).url.startswith("/sign-in/"), path
    for _, route in found:
        if route.startswith("/admin/") and "(?P" not in route and "/log" not in route:
            path = re.sub(r"<[^>]*>", str(study.pk), route)
            assert stranger.get(path).status_code in (302, 404), path
            assert "quokka" not in staff.get(path, follow=True).text.lower(), path
    assert [list(model.objects.values()) for model in (Study, Participant, Run)] == stored
