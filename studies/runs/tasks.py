"""What each kind of job does, and the Celery task that runs one."""

import threading
from typing import Any

from celery import shared_task
from celery.signals import worker_process_shutdown, worker_shutdown
from django.db import connection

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
    """A job that calls a model mostly waits, so it gets a thread and leaves its slot free.

    Celery then takes it for done. If the worker dies, the job's lease brings it back.
    """
    (model,) = (model for model in WORK if model.__name__ == kind)
    if (job := model.objects.filter(pk=id).first()) is None:
        return
    if model is JudgeJob or (model is EpisodeJob and job.run.model_settings):
        _JobThread(job).start()
    else:
        loop.run_job(job, work)


class _JobThread(threading.Thread):
    def __init__(self, job: EpisodeJob | JudgeJob) -> None:
        super().__init__(daemon=True)
        self._job = job

    def run(self) -> None:
        try:
            loop.run_job(self._job, work)
        finally:
            connection.close()


@worker_process_shutdown.connect  # in each process of the usual pool
@worker_shutdown.connect  # for the pools that have no processes
def finish_jobs(**_: object) -> None:
    """A worker that is told to stop waits for those threads, as it does for its tasks."""
    for thread in threading.enumerate():
        if isinstance(thread, _JobThread):
            thread.join()
