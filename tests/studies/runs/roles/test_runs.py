"""Models in a run's roles: the panel of judges, the limits, the estimate and the pages."""

import json
import threading

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from simulators.bench.conditions import Conditions
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ModelSettings
from studies.jobs import leases
from studies.runs.estimating import estimate
from studies.runs.leaderboard.boards import boards
from studies.runs.models import JudgeJob, ModelProfile, Run
from studies.runs.outcomes import outcomes
from studies.runs.plans import make_plan
from studies.runs.progress import progress
from studies.runs.queues import run_to_completion
from studies.runs.report import report
from studies.runs.spending import Limits
from studies.runs.starting import judge_again, start
from tests.model_server import Answer
from tests.simulators.providers.conftest import KEY
from tests.studies.runs.builders import finish, run_job
from tests.studies.runs.roles.replies import acts, decision, verdicts
from tests.studies.runs.test_pages import FORM, signed_in, text

pytestmark = pytest.mark.django_db
KIND, HARSH = "openai/kind", "openai/harsh"


@pytest.fixture(autouse=True)
def judges(server):
    harsh = verdicts(conciseness="no", uptake="no")
    harsh["uptake"]["reason"] = "<script>Deaf."
    server.reply = lambda request: harsh if request.model == "harsh" else verdicts()


def plan(*judges, limit=1, assistant="oracle", **conditions):
    conditions = Conditions(AssistantSettings(assistant), **conditions)
    full = make_plan(conditions, world="cooksim", judges=judges or ["rule"])
    terse = [script for script in full.scripts if script[1].persona.name == "expert"]
    full.scripts[:] = sorted(terse, key=lambda script: script[1].reference_ticks)[:limit]
    return full


def result_of(run):
    return report(finish(run), outcomes(run), 0)


def test_two_judges_are_averaged_compared_and_quoted_beside_each_line(server):
    run, _ = start(plan(KIND, HARSH))
    result = result_of(run)
    lines = result["worlds"]["cooksim"]["counts"]["quality"].whole
    assert result["overall"]["quality"] == 0.75 and len(server.asked) == 2 * lines > 0
    assert [model["calls"] for model in result["models"]] == [lines, lines]
    pair = result["judge_pairs"][0]
    assert (pair["judges"], pair["means"]) == ([HARSH, KIND], (0.5, 1))
    assert [own["agreement"] for own in pair["dimensions"].values()] == [1, 1, 1, 0, 0]

    ada = signed_in()
    assert "mean scores are 0.50 and 1.00" in text(ada.get(reverse("run_judges", args=[run.pk])))
    page = ada.get(reverse("replay", args=[run.jobs.get().episode_id]))
    assert page.text.count("&lt;script&gt;Deaf.") == lines
    assert f"{KIND}: 1.00" in text(page) and "Rule judge (secondary)" in text(page)


@pytest.mark.parametrize("fault", [Answer(status=503), "No comment."])
def test_a_judge_that_fails_leaves_quality_missing_and_the_rest_scored(server, fault):
    server.reply = lambda request: fault if request.model == "harsh" else verdicts()
    run, _ = start(plan(KIND, HARSH))
    result = result_of(run)
    assert (result["overall"]["quality"], result["overall"]["success"]) == (None, 1)
    assert result["failed"] == 0 and "judge" in " ".join(result["cautions"])
    page = text(signed_in().get(reverse("replay", args=[run.jobs.get().episode_id])))
    assert ("HTTP 503" if isinstance(fault, Answer) else "could not be read: No comment.") in page


def test_judging_again_leaves_the_runs_own_quality_and_pays_for_no_line_twice(server):
    run, _ = start(plan(KIND))
    result_of(run)
    lines = len(server.asked)
    for _ in range(2):
        judge_again(run, [KIND, HARSH], [ModelSettings(KIND), ModelSettings(HARSH)])
        result = result_of(run)
    assert (result["overall"]["quality"], len(server.asked)) == (1, 2 * lines)
    assert result["judge_pairs"][0]["means"] == (0.5, 1)


@pytest.mark.parametrize("limits", [Limits(max_calls=2), Limits(max_cost=0.25)])
def test_a_run_stops_at_its_limit_and_goes_on_with_a_higher_one(server, limits):
    # Each reply reads 100 tokens and writes 20, which comes to 14 cents.
    priced = plan(KIND, limit=2, models=(ModelSettings(KIND, input_price=1e3, output_price=2e3),))
    run = finish(start(priced, limits=limits)[0])
    assert (progress(run).state, len(server.asked)) == ("stopped", 2)
    assert run.spendings.get().cost == pytest.approx(0.28) and not boards(Run.objects.all())
    with pytest.raises(BadInputError, match="higher one"):
        start(priced, limits=limits)

    run, is_new = start(priced, limits=Limits(max_calls=1000, max_cost=1000))
    lines = result_of(run)["worlds"]["cooksim"]["counts"]["quality"].whole
    assert (is_new, progress(run).state, len(server.asked)) == (False, "finished", lines)
    assert estimate(priced)[0].cost == pytest.approx(0.14 * estimate(priced)[0].calls)


def test_a_limit_on_cost_that_could_not_be_kept_is_refused_or_stops_the_run(server):
    with pytest.raises(BadInputError, match=f"needs the prices of {KIND}"):
        start(plan(KIND), limits=Limits(max_cost=5))
    server.reply = Answer("{}", usage=None)
    priced = plan(KIND, models=(ModelSettings(KIND, input_price=1, output_price=1),))
    run = finish(start(priced, limits=Limits(max_cost=5))[0])
    assert "reports no tokens" in run.stop_reason and len(server.asked) == 1
    assert result_of(run)["models"][0]["input_tokens"] is None


def test_a_key_that_is_revoked_stops_the_run_and_is_shown_nowhere(server):
    server.status, server.error = 401, f"Incorrect key: {KEY}"
    run = finish(start(plan(user="openai/user", user_sees=False, limit=3))[0])
    assert (progress(run).state, progress(run).failed, len(server.asked)) == ("stopped", 0, 1)
    page = text(signed_in().get(run.get_absolute_url()))
    assert "the key was refused" in page and KEY not in page


def test_no_more_jobs_are_in_hand_than_the_concurrency_allows():
    run, _ = start(plan(KIND, limit=3), limits=Limits(concurrency=2))
    first, _, third = run.jobs.order_by("pk")
    run.jobs.exclude(pk=third.pk).update(holder="elsewhere")
    run_job(third)
    assert run.jobs.get(pk=third.pk).attempts == 0
    run.jobs.filter(pk=first.pk).update(holder="")
    run_job(third)
    assert run.jobs.get(pk=third.pk).status == "done"


@pytest.mark.django_db(transaction=True)
def test_one_process_has_several_calls_out_at_once(server, monkeypatch):
    monkeypatch.setattr(leases, "ATTEMPTS", 1)
    both = threading.Barrier(2, timeout=30)
    server.script = [lambda _: (both.wait(), decision())[1]] * 2
    server.reply = Answer(status=503)
    run, _ = start(plan(user="openai/user", user_sees=False, limit=2))
    run_to_completion(run, threads=2)
    assert not both.broken and progress(run).failed == 2


def test_no_role_is_called_more_often_than_the_estimate_says_at_most(server):
    replies = {"user": decision("Flurb the tomato"), "words": acts("unclear"), "kind": verdicts()}
    server.reply = lambda request: replies[request.model]
    cast = {"user": "openai/user", "interpreter": "openai/words", "user_sees": False}
    whole = plan(KIND, assistant="nagger", latency=20, **cast)
    most = {role.role: role.most_calls for role in estimate(whole)}
    used = {model["role"]: model["calls"] for model in result_of(start(whole)[0])["models"]}
    assert used.keys() == most.keys() and all(0 < used[role] <= most[role] for role in used)


def test_the_paper_preset_has_a_model_in_every_role_and_three_runs(monkeypatch, capsys, server):
    monkeypatch.setenv("GOOGLE_API_KEY", KEY)
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", server.root)
    call_command(
        "bench",
        *["--assistant", "openai/a", "--preset", "paper", "--limit", "2", "--estimate", "--json"],
    )
    said = json.loads(capsys.readouterr().out)
    roles = [model["role"] for model in said["models"]]
    assert (said["episodes"], roles) == (6, ["assistant", "user", "interpreter", "judge", "judge"])
    assert not server.asked and not Run.objects.exists()


@pytest.mark.parametrize("role", ["--user", "--interpreter", "--judge"])
def test_an_unknown_model_stops_before_the_first_episode(server, role):
    server.status = 404
    with pytest.raises(CommandError, match=r"openai/typo cannot be used.*model is unknown"):
        call_command("bench", "--assistant", "oracle", "--no-user-sees", role, "openai/typo")
    assert not Run.objects.exists()


def test_the_page_shows_the_estimate_first_and_again_if_the_settings_change(server):
    ada, form = signed_in(), FORM | {"judges": f"{KIND}, {HARSH}", "max_calls": 50}
    page = ada.post(reverse("run_create"), form)
    assert "Before it starts: 2 episodes" in text(page)
    form["agreed"] = page.context["form"].plan.fingerprint
    assert "20 episodes" in text(ada.post(reverse("run_create"), form | {"repeats": 10}))
    assert not server.asked and not Run.objects.exists()
    ada.post(reverse("run_create"), form)
    assert (Run.objects.get().max_calls, len(server.asked)) == (50, 2)


def test_only_a_superuser_says_where_a_model_is_called(server):
    ada, root = signed_in(is_staff=True), signed_in("root", is_staff=True, is_superuser=True)
    form = FORM | {"assistant": "openai/a", "base_url": f"{server.root}/other"}
    assert not ada.post(reverse("run_create"), form).context["form"].plan.models[0][1].base_url
    assert "Only an admin" in text(ada.post(reverse("run_create"), FORM | {"judges": "local/a/b"}))

    add, profile = reverse("admin:runs_modelprofile_add"), {"name": KIND, "deadline_s": 9}
    assert ada.post(add, profile).status_code in (302, 403) and not ModelProfile.objects.exists()
    page = root.post(add, profile | {"key_variable": KEY})
    assert "_API_KEY" in page.text and KEY not in page.text
    root.post(add, profile | {"base_url": server.url, "temperature": 0.5})
    finish(start(plan(KIND))[0])
    assert {request["temperature"] for request in server.requests} == {0.5}
    assert JudgeJob.objects.get(judge=KIND).stored_settings["temperature"] == 0.5
