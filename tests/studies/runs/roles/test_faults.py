"""A model's faults in a run, a study's analysis and its alerts: none passes for a result."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.core import mail
from django.urls import reverse

from simulators.bench.conditions import Conditions
from simulators.core.settings import AssistantSettings
from studies.common import notices
from studies.models import Study
from studies.runs.models import JudgeJob, ModelProfile, Run
from studies.runs.outcomes import outcomes
from studies.runs.plans import make_plan
from studies.runs.queues import dispatch_due, run_to_completion
from studies.runs.report import report
from studies.runs.spending import Limits
from studies.runs.starting import start
from tests.model_server import Answer
from tests.studies.analysis.pages import finish as finish_study
from tests.studies.analysis.pages import words
from tests.studies.builders import new_study, signed_in
from tests.studies.runs.builders import finish
from tests.studies.runs.roles.replies import decision, verdicts
from tests.studies.runs.test_pages import signed_in as as_researcher

pytestmark = pytest.mark.django_db
PAIR = ["oracle", "sloppy"]


def plan(name="openai/x", **settings):
    conditions = Conditions(AssistantSettings(name, frames=0, **settings), latency=10)
    return make_plan(conditions, world="screensim", limit=1, admin=True)


def result_of(run):
    return report(finish(run), outcomes(run), 0)


def test_an_episode_of_unfinished_replies_has_failed_and_has_no_score(server):
    server.reply = Answer("", finish_reason="length")
    result = result_of(start(plan())[0])
    assert (result["failed"], result["overall"]["success"]) == (1, None)
    assert "before any answer" in next(iter(result["errors"]))


def test_calls_that_are_mostly_refused_are_counted_beside_the_score(server):
    server.reply = Answer(status=400, error="Nobody foresaw this.")
    result = result_of(start(plan())[0])
    assert (result["spoiled"], result["overall"]["spoiled_calls"]) == (1, 1)
    assert "most calls gave no reply" in result["cautions"][0]
    assert b"most calls gave no reply" in as_researcher().get(reverse("leaderboard")).content


def test_a_usage_limit_stops_a_run(server):
    server.reply = Answer(status=400, error="You have reached your specified API usage limits.")
    run = finish(start(plan())[0])
    assert "usage limits" in run.stop_reason
    assert len(server.asked) == 1


def test_calls_that_pass_their_deadline_count_towards_a_runs_limit(server):
    server.may_answer.clear()
    slow = plan(deadline_s=0.05, input_price=10, output_price=10)
    run = finish(start(slow, limits=Limits(max_cost=0.001))[0])
    assert "limit of $0.001" in run.stop_reason
    assert run.spendings.get().calls == 1


def test_another_server_or_an_edited_class_makes_a_new_run(server, monkeypatch, tmp_path):
    first = start(plan())[0]
    assert start(plan()) == (first, False)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/other")
    assert start(plan())[1]
    assert "is not what it was" in finish(first).stop_reason
    assert server.asked == []

    source = (
        "from simulators.api import Reply, Watcher\n"
        "class Coach(Watcher):\n"
        "    async def reply(self, observation, on_draft): return Reply({!r})\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "edited", raising=False)
    starts = []
    for said in ("One.", "One.", "Two."):
        (tmp_path / "edited.py").write_text(source.format(said))
        starts.append(start(plan("edited:Coach"))[1])
    assert starts == [True, False, True]


@pytest.fixture
def played(server):
    """A study with a limit that has room for two calls, at 10 cents each."""
    ModelProfile.objects.create(name="openai/paid", input_price=1000, output_price=0)
    study = new_study(PAIR, spending_limit_usd=0.15)
    finish_study(study, PAIR)
    dispatch_due()
    return study


def test_judging_again_asks_first_and_stops_at_the_studys_limit(server, played):
    server.reply = verdicts()
    url, form = reverse("judge_again", args=[played.slug]), {"judges": "openai/paid"}
    assert "It counts towards the study's limit" in words(signed_in().post(url, form))
    assert (server.asked, JudgeJob.objects.filter(judge="openai/paid").exists()) == ([], False)
    unpriced = signed_in().post(url, {"judges": "openai/x", "agreed": "yes"}, follow=True)
    assert "has no prices" in words(unpriced)
    signed_in().post(url, form | {"agreed": "yes"})
    dispatch_due()
    assert played.spent_usd == pytest.approx(0.2)
    assert "spending limit" in JudgeJob.objects.filter(judge="openai/paid").first().error


def test_simulated_users_ask_first_and_stop_at_the_studys_limit(server, played, monkeypatch):
    monkeypatch.setattr("simulators.frames.camera.draw", lambda *args: [])
    server.reply = decision("wait")
    url, form = reverse("play_design", args=[played.slug]), {"user": "openai/paid"}
    assert "This calls models" in words(signed_in().post(url, form))
    assert (server.asked, Run.objects.exists()) == ([], False)
    signed_in().post(url, form | {"agreed": "yes"})
    for run in Run.objects.all():
        run_to_completion(run)
    assert 0.15 <= played.spent_usd <= 0.15 + 0.2 * Run.objects.count()
    assert all("spending limit" in run.stop_reason for run in Run.objects.all())
    assert Study.objects.get().state == Study.State.PAUSED


def test_an_alert_is_mailed_and_posted_once(
    settings, monkeypatch, django_capture_on_commit_callbacks
):
    posted = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    monkeypatch.setattr(notices, "_sent_at", {})
    study = new_study(PAIR, title="A <!channel> study")
    study.owner.email = "owner@example.org"
    with HTTPServer(("127.0.0.1", 0), Hook) as hook:
        settings.ALERT_WEBHOOK = f"http://127.0.0.1:{hook.server_port}/secret"
        settings.EMAIL_HOST, settings.ALERT_ADDRESSES = "relay", ["admin@example.org"]
        threading.Thread(target=hook.handle_request, daemon=True).start()
        with django_capture_on_commit_callbacks(execute=True):
            study.alert("outage", "The provider is down.")
            study.alert("outage", "It is still down.")
        notices._thread.submit(lambda: None).result()
    assert [message["text"].splitlines() for message in posted] == [
        [f"A &lt;!channel&gt; study ({study.slug}): outage", "The provider is down."]
    ]
    assert [sent.to for sent in mail.outbox] == [["owner@example.org", "admin@example.org"]]
