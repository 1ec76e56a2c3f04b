"""From finished games to the judge's jobs and the export."""

import json

import pytest
from django.core.management import call_command
from django.utils import timezone
from msgspec.structs import replace

from studies.episodes.models import LogChunk
from studies.models import Assignment
from studies.results import results
from studies.runs.models import ScoreJob
from studies.runs.queues import dispatch_due
from tests.plays import assistant_says, do
from tests.studies.builders import Visitor, new_study
from tests.studies.export.reading import exported, table
from tests.studies.runs.builders import run_job

pytestmark = pytest.mark.django_db
GOOD, BAD = "Take a tomato.", "The tomato is burnt."


def saying(*lines):
    def play(episode):
        for line in lines:
            assistant_says(do(episode, "wait 10"), line)
        episode.give_up()

    return play


def test_a_ranking_at_the_end_pools_the_lines_of_all_rounds():
    study = new_study(["oracle", "sloppy"], rounds=2, rank_each_round=False)
    visitor = Visitor(study).walk_to("play")
    for lines in [(GOOD, "Take some mozzarella.", "Take a plate.")] * 2 + [(BAD,)] * 2:
        visitor.walk_to("play").walk_to("rate", play=saying(*lines))
    visitor.walk_to("exit")
    run_job(ScoreJob.objects.earliest("pk"))
    assert [ranked.metric for ranked in results(study).rankings] == [None, None]
    dispatch_due()
    assert [ranked.metric for ranked in results(study).rankings] == [0.75, 0.75]


def test_an_episode_lost_to_an_outage_is_not_held_against_the_assistant():
    def outage(episode):
        assistant_says(episode, BAD)
        for number in (2, 3):
            episode.record(replace(episode.calls[0], number=number, outcome="outage"))
        episode.give_up()

    study = new_study()
    Visitor(study).walk_to("exit", play=outage)
    dispatch_due()
    rows = table(exported(study), "episodes")
    assert {(row["quality"], row["no_score_because"]) for row in rows} == {("", "outage")}


def test_a_job_is_queued_with_the_episodes_end_and_done_once():
    Visitor(new_study()).walk_to("rate")
    job = ScoreJob.objects.get()
    assert (dispatch_due(), dispatch_due()) == (1, 0)
    run_job(job)
    job.refresh_from_db()
    assert (job.status, job.attempts, job.episode.metrics.summary.within_budget) == (
        "done",
        1,
        True,
    )


def test_a_job_that_keeps_failing_leaves_a_missing_score_and_the_export_whole():
    study = new_study()
    Visitor(study).walk_to("exit")
    chunk = LogChunk.objects.filter(episode=Assignment.objects.first().episode).latest("pk")
    LogChunk.objects.filter(pk=chunk.pk).update(text=chunk.text.replace('"tomato"', '"apple"'))
    for _ in range(4):
        ScoreJob.objects.update(due_at=timezone.now())
        dispatch_due()
    failed = ScoreJob.objects.get(status="failed")
    assert (failed.attempts, "disagrees with the rules" in failed.error) == (3, True)
    archive = exported(study)
    assert [row["no_score_because"] for row in table(archive, "episodes")].count(
        "judge_failed"
    ) == 1
    assert "does not replay" in json.loads(archive.read("study.json"))["warnings"][0]

    chunk.save()
    call_command("jobs", "--retry")
    assert set(ScoreJob.objects.values_list("status", flat=True)) == {"done"}
