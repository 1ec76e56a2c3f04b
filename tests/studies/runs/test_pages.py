"""The pages of runs, and the leaderboard."""

import re
from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from simulators.bench.suites import built_in_path, load_suite
from studies.runs.leaderboard.boards import boards
from studies.runs.leaderboard.tables import SPLITS
from studies.runs.models import Metrics, Run
from studies.runs.pages.forms import RunForm
from tests.studies.runs.builders import finish, finished_run, new_run

pytestmark = pytest.mark.django_db
FORM = {"assistant": "oracle", "timing": "fixed", "latency": 2, "frames": 8, "suite": "bench"}
FORM |= {"limit": 2, "repeats": 1, "seed": 0, "workers": 1}


def signed_in(name="ada", **rights):
    client = Client()
    client.user = User.objects.create_user(name, **rights)
    client.force_login(client.user)
    return client


def text(response):
    assert response.status_code == 200
    words = re.sub(r"<[^>]+>", " ", response.text).split()
    assert not {"nan", "nan%", "None"} & set(words)
    return " ".join(words)


def test_a_run_is_started_followed_and_read_from_its_pages():
    ada = signed_in()
    assert "No runs yet" in text(ada.get(reverse("run_list")))
    assert "No finished runs yet" in text(ada.get(reverse("leaderboard")))
    for _ in range(2):
        page = ada.post(reverse("run_create"), FORM, follow=True)
    run = Run.objects.get()
    assert "0 of 2 episodes queued" in text(page)
    assert "0 of 2" in text(ada.get(reverse("run_progress", args=[run.pk])))

    finish(run)
    assert ada.get(reverse("run_progress", args=[run.pk])).headers["HX-Refresh"] == "true"
    page = ada.get(run.get_absolute_url())
    assert "Simulated users" in text(page) and "reads the true state" in text(page)
    for job in run.jobs.all():
        assert reverse("replay", args=[job.episode_id]) in page.text
    ada.post(reverse("run_rescore", args=[run.pk]))
    assert "scoring" in text(ada.get(reverse("run_list")))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"assistant": "<b>orcale"}, "There is no assistant &#x27;&lt;b&gt;orcale&#x27;. Choose"),
        ({"suite": str(built_in_path("cooksim", "bench"))}, "Select a valid choice"),
        ({"latency": ""}, "needs a number of ticks"),
        ({"limit": 0}, "greater than or equal to 1"),
    ],
)
def test_a_wrong_choice_is_explained_and_nothing_is_stored(change, message):
    assert message in text(signed_in().post(reverse("run_create"), FORM | change))
    assert not Run.objects.exists()


def test_a_prompt_from_the_page_is_the_one_that_a_file_would_give():
    form = RunForm(FORM | {"prompt": "Help.\r\n$briefing"}, User.objects.create())
    assert form.is_valid()
    assert form.options == {"frames": 8, "prompt": "Help.\n$briefing"}


def test_only_an_admin_can_choose_where_a_model_is_called(model_server):
    form = FORM | {"assistant": "openai/x", "base_url": model_server.url}
    assert "Set OPENAI_API_KEY" in text(signed_in().post(reverse("run_create"), form))
    root = signed_in("root", is_superuser=True)
    agreed = root.post(reverse("run_create"), form).context["form"].plan.fingerprint
    root.post(reverse("run_create"), form | {"agreed": agreed})
    assert Run.objects.get().conditions.assistant.base_url == model_server.url


def test_a_run_is_its_owners_and_one_from_the_command_line_is_read_by_all():
    ada, bob, admin = signed_in(), signed_in("bob"), signed_in("root", is_superuser=True)
    own, shared = finished_run(owner=ada.user, limit=1), new_run()
    for name in ("run", "run_progress", "run_cancel", "run_rescore", "run_baseline"):
        assert bob.post(reverse(name, args=[own.pk])).status_code == 404
        assert Client().post(reverse(name, args=[shared.pk])).url.startswith(reverse("sign_in"))
    assert [run for run, _ in bob.get(reverse("run_list")).context["rows"]] == [shared]
    assert "No finished runs yet" in text(bob.get(reverse("leaderboard")))
    assert set(Run.objects.visible_to(admin.user)) == {own, shared}

    assert "interrupted" in text(bob.get(shared.get_absolute_url()))
    assert bob.post(reverse("run_cancel", args=[shared.pk])).status_code == 403
    page = admin.post(reverse("run_cancel", args=[shared.pk]), follow=True)
    assert "Cancelled after 0 of 2" in text(page)


def test_runs_share_a_table_only_on_the_same_terms():
    def run(**choices):
        return finished_run(**{"limit": 1} | choices)

    replaced, together = run(), [run(), run(latency=6), run(seed=1)]
    apart = [run(latency="measured"), run(limit=2), run(suite="control"), run(), run(), run()]
    Run.objects.filter(pk=apart[3].pk).update(suite_version="older")
    Metrics.objects.filter(episode__job__run=apart[4]).update(version=0)
    Run.objects.filter(pk=apart[5].pk).update(judges=["rule", "another"])
    unfinished, cancelled, rescoring = new_run(limit=1), new_run(limit=1, seed=2), run(seed=3)
    cancelled.cancel()
    rescoring.rescore()
    tables = [set(board.runs) for board in boards(Run.objects.all())]
    assert len(tables) == 1 + len(apart)
    assert set(together) in tables and all({other} in tables for other in apart)
    assert not {replaced, unfinished, cancelled, rescoring} & set().union(*tables)


def test_a_run_that_mirrors_a_study_is_not_reported_as_left_out():
    ada, url = signed_in(), reverse("leaderboard")
    new_run("oracle")
    assert ada.get(url).context["left_out"] == 1
    Run.objects.update(suite_version="")
    assert ada.get(url).context["left_out"] == 0


def test_the_leaderboard_asks_for_its_floor_and_then_shows_the_lift():
    ada, url = signed_in(), reverse("leaderboard")
    oracle = finished_run("oracle", limit=3, seed=5)
    page = ada.get(url)
    assert page.context["missing"] == [
        ("floor", "silent", oracle),
        ("blind floor", "blind", oracle),
    ]
    assert f"only 3 of {len(load_suite().scenarios)}" in text(page)
    assert page.context["rows"][0].lift is None

    ada.post(reverse("run_baseline", args=[oracle.pk]), {"assistant": "silent"})
    finish(Run.objects.latest("pk"))
    page = ada.get(url)
    rows = {row.role: row for row in page.context["rows"]}
    gap = rows["ceiling"].figures["success"].value - rows["floor"].figures["success"].value
    assert (rows["ceiling"].lift.value, rows["ceiling"].lift.count) == (pytest.approx(gap), 3)
    assert page.context["missing"] == [("blind floor", "blind", mock.ANY)]
    dots = re.findall(r'<circle cx="([\d.]+)" cy="([\d.]+)"', page.context["plots"].cards[0].svg)
    assert [float(y) for _, y in dots[:2]] == [20, 214]  # the oracle at 100%, and silence at 0%
    expected = ["novice", "cooksim", "Mistakes prevented", "Factual grounding"]
    for split, words in zip(SPLITS, expected, strict=True):
        assert words in text(ada.get(url, {"split": split}))
    assert "in no table" in text(ada.get(url, {"run": "x", "against": "y", "split": "z"}))
