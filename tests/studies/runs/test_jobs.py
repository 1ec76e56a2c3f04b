"""Runs as jobs: each is done once, whatever happens to its workers."""

import time
from collections import Counter
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from simulators.bench.driver import play
from simulators.bench.suites import load_suite, spread
from simulators.core.errors import BadInputError
from simulators.providers.errors import OutageError
from studies.episodes.models import Episode, LogChunk
from studies.jobs import leases
from studies.runs import playing, queues, scoring, tasks, workers
from studies.runs.models import JudgeJob, Judgment, Metrics
from studies.runs.outcomes import outcomes
from studies.runs.progress import progress
from studies.runs.report import report
from studies.runs.starting import start
from tests.studies.runs.builders import (
    finish,
    finished_run,
    let_leases_lapse,
    new_run,
    plan,
    run_job,
)

pytestmark = pytest.mark.django_db


def before_each_play(monkeypatch, act):
    def played(task, scenario, conditions, seed, watch):
        act(scenario)
        return play(task, scenario, conditions, seed, watch)

    monkeypatch.setattr(playing, "play", played)


def test_a_task_that_is_delivered_twice_is_done_once():
    job = new_run(limit=1).jobs.get()
    for _ in range(2):
        tasks.run_job("EpisodeJob", job.pk)
    job.refresh_from_db()
    metrics = Metrics.objects.get()
    assert (Episode.objects.count(), job.attempts, Judgment.objects.count()) == (1, 1, 1)
    assert (metrics.scores.success, metrics.summary) == (job.episode.won, None)


@pytest.mark.django_db(transaction=True)
def test_a_long_episode_keeps_its_lease_and_is_not_started_again(monkeypatch):
    monkeypatch.setattr(leases, "HEARTBEAT_SECONDS", 0.01)
    run = new_run(limit=1)

    def outlast_the_lease(scenario):
        let_leases_lapse()
        for _ in range(3000):
            if run.jobs.get().due_at > timezone.now():
                break
            time.sleep(0.01)
        leases.recover()
        run_job(run.jobs.get())

    before_each_play(monkeypatch, outlast_the_lease)
    run_job(run.jobs.get())
    assert list(run.jobs.values_list("status", "attempts")) == [("done", 1)]


def test_a_worker_that_lost_its_lease_stores_nothing(monkeypatch):
    run = new_run(limit=1)
    before_each_play(monkeypatch, lambda scenario: run.jobs.update(holder="another"))
    run_job(run.jobs.get())
    assert (Episode.objects.count(), run.jobs.get().status) == (0, "waiting")


def test_the_job_of_a_silent_worker_comes_back_until_its_tries_are_spent():
    run = new_run()
    first, last = run.jobs.order_by("pk")
    run.jobs.update(holder="elsewhere", attempts=1, due_at=timezone.now() + timedelta(minutes=1))
    run.jobs.filter(pk=last.pk).update(attempts=leases.ATTEMPTS)
    assert leases.recover() == 0
    let_leases_lapse()
    assert leases.recover() == 2
    assert [(o.scenario, o.error) for o in outcomes(finish(run))] == [
        (first.scenario, ""),
        (last.scenario, leases.WORKER_LOST),
    ]


def test_an_outage_costs_a_retry_and_a_lasting_one_counts_as_failed(monkeypatch):
    run, tries = new_run(suite="control", world="cooksim"), Counter()
    lasting, passing = run.jobs.order_by("pk").values_list("scenario", flat=True)

    def fail(scenario):
        tries[scenario.id] += 1
        if scenario.id == lasting or tries[scenario.id] == 1:
            raise OutageError("503")

    before_each_play(monkeypatch, fail)
    result = report(finish(run), outcomes(run), 0)
    assert tries == {lasting: 3, passing: 2}
    assert (result["episodes"], result["failed"]) == (2, 1)
    assert result["errors"] == {"OutageError: 503": 1}
    world = result["worlds"]["cooksim"]
    assert (world["success"], world["success_failed_as_lost"]) == (1, 0.5)


def test_only_an_unfinished_run_with_the_same_settings_is_continued():
    run = new_run()
    run_job(run.jobs.first())
    run.jobs.filter(status="waiting").update(status="failed", attempts=3)
    assert start(plan()) == (run, False)
    assert sorted(run.jobs.values_list("status", "attempts")) == [("done", 1), ("waiting", 0)]
    for other in (plan(seed=1), plan(latency=3), plan("silent+2s"), plan(limit=3)):
        assert start(other)[1]
    finish(run)
    again = new_run()
    again.cancel()
    assert len({run, again, new_run()}) == 3


def test_cancelling_keeps_what_was_played_and_drops_the_episode_in_hand(monkeypatch):
    run = new_run(limit=3)
    run_job(run.jobs.first())
    before_each_play(monkeypatch, lambda scenario: run.cancel())
    now = progress(finish(run))
    assert (now.state, now.scored, now.cancelled, now.failed) == ("cancelled", 1, 2, 0)
    assert (Episode.objects.count(), run.finished_at) == (1, None)


def test_scoring_again_reads_the_logs_and_plays_nothing(monkeypatch):
    run = finished_run()
    before = outcomes(run)
    before_each_play(monkeypatch, lambda scenario: pytest.fail("played again"))
    Metrics.objects.update(stored_scores={})
    assert (run.rescore(), progress(run).state) == (2, "scoring")
    assert outcomes(finish(run)) == before

    chunk = LogChunk.objects.get(episode=before[0].episode_id)
    chunk.text = chunk.text[: len(chunk.text) // 2]
    chunk.save()
    run.rescore()
    cut, whole = outcomes(finish(run))
    assert (cut.failed, cut.scores, whole) == (True, None, before[1])
    assert "line " in cut.error
    with pytest.raises(BadInputError, match="left to play"):
        new_run().rescore()


def test_the_judge_of_studies_takes_no_benchmark_work():
    run = finished_run(limit=1)
    run.rescore()
    assert queues.dispatch_due() == 0
    assert run.score_jobs.get().attempts == 0


def test_a_log_that_cannot_be_scored_is_kept_and_the_fault_is_named(monkeypatch):
    monkeypatch.setattr(scoring, "assess", lambda *_: 1 / 0)
    run = finished_run(limit=1)
    (outcome,) = outcomes(run)
    assert (outcome.failed, outcome.error) == (True, "ZeroDivisionError: division by zero")
    assert (run.jobs.get().attempts, Episode.objects.count()) == (1, 1)
    monkeypatch.undo()
    run.rescore()
    assert outcomes(finish(run))[0].scores.ticks > 0


def test_a_fault_in_one_episode_costs_no_other_a_try(monkeypatch):
    run = new_run(limit=4, world="screensim")
    faulty = run.jobs.order_by("pk")[1].scenario
    before_each_play(monkeypatch, lambda scenario: 1 / (scenario.id != faulty))
    assert [o.scenario for o in outcomes(finish(run)) if o.failed] == [faulty]
    assert list(run.jobs.order_by("pk").values_list("attempts", flat=True)) == [1, 3, 1, 1]


def test_with_a_broker_a_few_jobs_are_sent_once_and_behind_those_of_studies(monkeypatch):
    run, sent = new_run(limit=3), []
    monkeypatch.setattr(queues, "MOST_SENT", 2)
    monkeypatch.setattr(tasks.run_job, "apply_async", lambda ids, priority: sent.append(priority))
    for _ in range(2):
        queues.send_to_broker(run)
    assert len(sent) == 2 and min(sent) > queues.STUDY_PRIORITY
    run_job(run.jobs.first())
    assert run.jobs.first().status == "done"


def test_with_a_broker_studies_have_as_few_judges_at_once_as_without(monkeypatch, settings):
    settings.CELERY_BROKER_URL, sent = "redis://", []
    monkeypatch.setattr(tasks.run_job, "apply_async", lambda ids, priority: sent.append(ids))
    for _ in range(6):
        JudgeJob.objects.create(episode=Episode.objects.create(), judge="openai/judge")
    assert [queues.dispatch_due() for _ in range(2)] == [4, 0]
    JudgeJob.objects.filter(pk=sent[0][1]).update(status="done")
    assert queues.dispatch_due() == 1


def test_the_server_leaves_a_run_of_the_command_line_to_its_command(monkeypatch):
    tended = []
    monkeypatch.setattr(workers.WorkerPool, "poll", lambda self: tended.append(self.run))
    rescored = finished_run(limit=1)
    rescored.rescore()
    from_a_page, _ = new_run(owner=User.objects.create_user("ada")), new_run()
    workers.ServerPools().poll()
    assert tended == [rescored, from_a_page]


def test_repeats_take_the_following_seeds():
    run = new_run(limit=1, seed=7, repeats=3)
    assert sorted(run.jobs.values_list("seed", flat=True)) == [7, 8, 9]


@pytest.mark.parametrize("limit", [6, 10, 15, 50])
def test_a_limit_spreads_over_cases_and_personas(limit):
    scenarios = load_suite().scenarios
    chosen = spread(scenarios, limit)
    personas = Counter(scenario.persona.name for scenario in chosen)
    assert len({scenario.case for scenario in chosen}) == limit
    assert len(personas) == 3 and max(personas.values()) - min(personas.values()) <= 1
    assert scenarios.index(chosen[-1]) >= len(scenarios) * (limit - 1) // limit
