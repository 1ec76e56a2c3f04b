"""What each kind of job does, and the Celery task that runs one."""

from typing import Any

from celery import shared_task

from simulators.providers.errors import SetupError
from studies.jobs import loop
from studies.jobs.leases import Lease
from studies.runs.judging import judge
from studies.runs.models import EpisodeJob, JudgeJob, ScoreJob
from studies.runs.playing import play_episode
from studies.runs.scoring import score

WORK: dict[Any, loop.Work] = {EpisodeJob: play_episode, ScoreJob: score, JudgeJob: judge}


def work(job: EpisodeJob | ScoreJob | JudgeJob, lease: Lease) -> None:
    try:
        WORK[type(job)](job, lease)
    except SetupError as error:
        # A revoked key or an empty account would fail every job that is left.
        if job.run:
            job.run.stop(str(error))
        raise


@shared_task
def run_job(kind: str, id: int) -> None:
    (model,) = (model for model in WORK if model.__name__ == kind)
    if job := model.objects.filter(pk=id).first():
        loop.run_job(job, work)
