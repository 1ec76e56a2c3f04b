"""The Celery tasks. Each is safe to run twice: only the holder's result is kept, and only once."""

from functools import partial

from celery import shared_task
from django.db.models import QuerySet

from simulators.scoring import rule_judge
from studies.runs.holding import DONE, attempt
from studies.runs.judging import judge
from studies.runs.models import EpisodeJob, Judgment, Run
from studies.runs.playing import play_held


@shared_task
def play_episode(job_id: int) -> None:
    if run := Run.objects.filter(jobs=job_id).first():
        attempt(EpisodeJob.objects.filter(pk=job_id), partial(play_held, run), run)


@shared_task
def judge_episode(judgment_id: int) -> None:
    job = Judgment.objects.filter(pk=judgment_id)
    by_a_model = job.exclude(judge=rule_judge.NAME).values("episode__job__run")
    attempt(job, _judge, Run.objects.filter(pk__in=by_a_model).first())


def _judge(held: QuerySet[Judgment]) -> None:
    if result := judge(held):
        held.update(**DONE, **result)
