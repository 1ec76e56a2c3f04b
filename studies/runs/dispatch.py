"""Turns due rows into task calls: on Celery's workers if there is a broker, otherwise here."""

import time
from typing import TYPE_CHECKING

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from studies.runs.holding import LEASE, J, due, recover
from studies.runs.models import Job, Judgment, Run
from studies.runs.tasks import judge_episode, play_episode

if TYPE_CHECKING:
    from celery import Task

# With Redis, the lowest number is served first.
STUDY_PRIORITY, RUN_PRIORITY = 0, 9
# Of one run's episodes, and again of its judgments. It lets several runs share the workers.
MOST_SENT = 64
IDLE_SECONDS = 0.1


def dispatch_due() -> int:
    """Start judging every participant's episode that is due, and return how many there were."""
    recover()
    judgments = Judgment.objects.filter(episode__job=None)
    if settings.CELERY_BROKER_URL:
        return _send(judge_episode, judgments, STUDY_PRIORITY)
    ids = list(due(judgments).order_by("due_at").values_list("pk", flat=True))
    for id in ids:
        judge_episode(id)
    return len(ids)


def send_to_broker(run: Run) -> None:
    _send(judge_episode, run.judgments, RUN_PRIORITY)
    _send(play_episode, run.jobs.all(), RUN_PRIORITY)


def work_through(run: Run) -> None:
    """Be one of the run's workers until nothing of it is left."""
    while True:
        if judgment := _next(run.judgments):
            judge_episode(judgment)
        elif job := _next(run.jobs.all()):
            play_episode(job)
        elif Run.objects.with_work().filter(pk=run.pk).exists():
            time.sleep(IDLE_SECONDS)
        else:
            return


def _next(jobs: QuerySet[J]) -> int | None:
    id: int | None = due(jobs).values_list("pk", flat=True).first()
    return id


def _send(task: "Task[[int], None]", jobs: QuerySet[J], priority: int) -> int:
    out = jobs.filter(status=Job.Status.WAITING, due_at__gt=timezone.now()).count()
    unheld = due(jobs).filter(holder="")
    sent = 0
    for id in list(unheld.order_by("pk").values_list("pk", flat=True)[: max(0, MOST_SENT - out)]):
        # Two dispatchers never send the same job, and a message that is lost is sent again.
        if unheld.filter(pk=id).update(due_at=timezone.now() + LEASE):
            task.apply_async((id,), priority=priority)
            sent += 1
    return sent
