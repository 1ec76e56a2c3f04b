"""How a worker holds a job, and how the job comes back when the worker is lost.

A holder keeps putting the job's `due_at` off, so the job of a dead worker falls due by itself. A
worker also locks a file, by which its own machine can tell at once that it has died.
"""

import logging
import os
import threading
import uuid
from collections.abc import Callable
from contextlib import nullcontext, suppress
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import IO, TypeVar

from django.conf import settings
from django.core.files import locks
from django.db import DatabaseError, connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from simulators.core.errors import BadInputError
from simulators.frames.errors import FrameError
from simulators.providers.errors import OutageError, SetupError
from studies.runs.models import EpisodeJob, Job, Judgment, Run
from studies.runs.spending import DroppedError

logger = logging.getLogger(__name__)
J = TypeVar("J", bound=Job)

ATTEMPTS = 3
LEASE = timedelta(minutes=1)
HEARTBEAT_SECONDS = 10.0
RETRY_PAUSE = timedelta(seconds=1)
WORKER_LOST = "The worker stopped in the middle of it."
DONE = {"status": Job.Status.DONE, "holder": "", "error": ""}
_naming = threading.Lock()


def attempt(job: QuerySet[J], work: Callable[[QuerySet[J]], None], run: Run | None = None) -> None:
    """Do one try at a job, or at several, leaving out any that is over or that a live worker has.

    `work` gets a query that finds the job only while this worker holds it, and writes through that.
    A job that may call a model comes with its `run`, whose concurrency it must keep to.
    """
    now, me = timezone.now(), _my_name()
    waiting = job.filter(status=Job.Status.WAITING)
    free = waiting.filter(Q(holder="") | Q(due_at__lte=now), attempts__lt=ATTEMPTS)
    limited = run if run and run.concurrency else None
    with transaction.atomic() if limited else nullcontext():
        if limited and not limited.locked().room():
            waiting.filter(holder="").update(due_at=now)
            return
        # Counted here, not when sent: a broker that is down or a long queue must not use tries up.
        if not free.update(holder=me, due_at=now + LEASE, attempts=F("attempts") + 1):
            return
    held, over = waiting.filter(holder=me), threading.Event()
    heart = threading.Thread(target=_beat, args=[held, over], daemon=True)
    heart.start()
    try:
        work(held)
    except DroppedError:
        pass
    except Exception as error:
        if run and isinstance(error, SetupError):
            # A revoked key or an empty account would fail every job that is left.
            run.stop(str(error))
        # These explain themselves, and the row keeps their message.
        if not isinstance(error, BadInputError | FrameError | OutageError):
            logger.exception("A try at %s failed", job.first())
        _let_go(held, f"{type(error).__name__}: {error}", RETRY_PAUSE)
    finally:
        over.set()
        heart.join()


def due(jobs: QuerySet[J]) -> QuerySet[J]:
    now = timezone.now()
    return jobs.filter(status=Job.Status.WAITING, due_at__lte=now, attempts__lt=ATTEMPTS)


def recover() -> int:
    """Free the jobs of lost workers, and return how many there were."""
    freed = 0
    for path in _lock_folder().iterdir():
        with suppress(OSError):
            with path.open("rb") as file:
                if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
                    continue
                freed += _free(Q(holder=path.name))
            path.unlink()
    return freed + _free(Q(due_at__lte=timezone.now()) & ~Q(holder=""))


def try_afresh(jobs: QuerySet[J]) -> None:
    """Give all their tries back to the jobs that are neither done nor in a worker's hands."""
    undone = [Job.Status.WAITING, Job.Status.FAILED, Job.Status.STOPPED]
    unfinished = jobs.filter(status__in=undone, holder="")
    unfinished.update(status=Job.Status.WAITING, attempts=0, error="", due_at=timezone.now())


def _free(lost: Q) -> int:
    waiting = Q(status=Job.Status.WAITING)
    found = [EpisodeJob.objects.filter(waiting, lost), Judgment.objects.filter(waiting, lost)]
    # Asking first spares SQLite a write lock at every poll.
    return sum(_let_go(jobs, WORKER_LOST, timedelta()) for jobs in found if jobs.exists())


def _let_go(held: QuerySet[J], error: str, pause: timedelta) -> int:
    spent = held.filter(attempts__gte=ATTEMPTS)
    failed = spent.update(status=Job.Status.FAILED, holder="", error=error)
    return failed + held.update(holder="", error=error, due_at=timezone.now() + pause)


def _beat(held: QuerySet[J], over: threading.Event) -> None:
    while not over.wait(HEARTBEAT_SECONDS):
        try:
            held.update(due_at=timezone.now() + LEASE)
        except DatabaseError as error:
            logger.warning("Could not renew the hold on a job: %s", error)
        finally:
            connection.close()


def _lock_folder() -> Path:
    folder = Path(settings.DATA_DIR) / "workers"
    folder.mkdir(exist_ok=True)
    return folder


def _my_name() -> str:
    # Two threads that both missed the cache would each lock a file, and one lock would be lost.
    with _naming:
        return Path(_lock_file(os.getpid()).name).name


@cache
def _lock_file(process_id: int) -> IO[bytes]:
    """Open for the life of the process. The id keeps forked workers from sharing one."""
    file = (_lock_folder() / uuid.uuid4().hex).open("wb")
    locks.lock(file, locks.LOCK_EX)
    return file
