"""Turns due rows into task calls: on Celery's workers if there is a broker, otherwise here."""

import time
from functools import partial
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from simulators.scoring import rule_judge
from studies.runs.holding import LEASE, J, attempt, due, recover
from studies.runs.lanes import Lanes
from studies.runs.models import EpisodeJob, Job, Judgment, Run
from studies.runs.playing import play_held
from studies.runs.tasks import judge_episode, play_episode

if TYPE_CHECKING:
    from celery import Task

# With Redis, the lowest number is served first.
STUDY_PRIORITY, RUN_PRIORITY = 0, 9
# Of one run's episodes, and again of its judgments. It lets several runs share the workers.
MOST_SENT = 64
IDLE_SECONDS = 0.1
WAITING_SECONDS = 1.0  # between looks for more work, while jobs in hand wait for a model
LARGEST_BATCH = 16
_BATCHES_LEFT = 4  # a batch leaves enough for so many more of its size


def dispatch_due(lanes: Lanes | None = None) -> int:
    """Start judging every participant's episode that is due, and return how many there were.

    With `lanes`, the model judges go on in them, and those that find no room wait for a later call.
    """
    recover()
    judgments = Judgment.objects.filter(episode__job=None)
    if settings.CELERY_BROKER_URL:
        return _send(judge_episode, judgments, STUDY_PRIORITY, MOST_SENT)
    started = 0
    if lanes:
        by_models = judgments.exclude(judge=rule_judge.NAME)
        started = lanes.fill(judge_episode, _due_ids(by_models, 2 * lanes.count))
        judgments = judgments.filter(judge=rule_judge.NAME)
    ids = list(due(judgments).order_by("due_at").values_list("pk", flat=True))
    for id in ids:
        judge_episode(id)
    return started + len(ids)


def send_to_broker(run: Run) -> None:
    _send(judge_episode, run.judgments.filter(judge=rule_judge.NAME), RUN_PRIORITY, MOST_SENT)
    by_models = run.judgments.exclude(judge=rule_judge.NAME)
    most = run.concurrency or MOST_SENT
    _send(judge_episode, by_models, RUN_PRIORITY, most - _out(run.jobs.all()))
    _send(play_episode, run.jobs.all(), RUN_PRIORITY, most - _out(by_models))


def work_through(run: Run, at_once: int = 1) -> None:
    """Be one of the run's workers until nothing of it is left."""
    lanes = Lanes(at_once) if at_once > 1 else None
    if run.concurrency is None and not run.conditions.frames:
        _play_in_batches(run)
    while True:
        if _start_some(run, lanes):
            continue
        if not Run.objects.with_work().filter(pk=run.pk).exists():
            break
        if lanes and lanes.in_use:
            lanes.rest(WAITING_SECONDS)
        else:
            time.sleep(IDLE_SECONDS)
    if lanes:
        lanes.wait()


def _play_in_batches(run: Run) -> None:
    """Where an episode takes milliseconds, queries of its own would be a fifth of the work.

    Batches shrink towards the end, so that the workers finish together. A fault costs all of a
    batch a try, and so later tries are made one by one.
    """
    untried = run.jobs.filter(attempts=0)
    while ids := _due_ids(untried, LARGEST_BATCH * _BATCHES_LEFT):
        batch = ids[: max(1, len(ids) // _BATCHES_LEFT)]
        attempt(EpisodeJob.objects.filter(pk__in=batch), partial(play_held, run))


def _start_some(run: Run, lanes: Lanes | None) -> bool:
    """Whether a job was done here. Those that go to lanes need a moment to take their hold."""
    for id in _due_ids(run.judgments.filter(judge=rule_judge.NAME), 1):
        judge_episode(id)
        return True
    if (lanes and lanes.in_use == lanes.count) or run.room() == 0:
        return False
    for task, jobs in ((judge_episode, run.judgments), (play_episode, run.jobs.all())):
        if lanes:
            lanes.fill(task, _due_ids(jobs, lanes.count))
        elif ids := _due_ids(jobs, 1):
            task(ids[0])
            return True
    return False


def _due_ids(jobs: QuerySet[Any], most: int) -> list[int]:
    return list(due(jobs).order_by("pk").values_list("pk", flat=True)[:most])


def _out(jobs: QuerySet[J]) -> int:
    return jobs.filter(status=Job.Status.WAITING, due_at__gt=timezone.now()).count()


def _send(task: "Task[[int], None]", jobs: QuerySet[J], priority: int, most: int) -> int:
    unheld = due(jobs).filter(holder="")
    sent = 0
    for id in _due_ids(unheld, max(0, most - _out(jobs))):
        # Two dispatchers never send the same job, and a message that is lost is sent again.
        if unheld.filter(pk=id).update(due_at=timezone.now() + LEASE):
            task.apply_async((id,), priority=priority)
            sent += 1
    return sent
