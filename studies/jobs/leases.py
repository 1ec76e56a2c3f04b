"""A worker's lease on a job, and how the job comes back when the worker is lost.

A holder keeps putting the job's `due_at` off, so the job of a dead worker falls due by itself. A
worker also locks a file, by which its own machine can tell at once that it has died.
"""

import logging
import os
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import IO, Any, TypeAlias

from django.conf import settings
from django.core.files import locks
from django.db import DatabaseError, connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from studies.jobs.models import UNDONE, Job

logger = logging.getLogger(__name__)
Jobs: TypeAlias = QuerySet[Any]
# A query that finds one job, and only while this worker holds it. Results are written through it.
Lease: TypeAlias = QuerySet[Any]

ATTEMPTS = 3
LEASE = timedelta(minutes=1)
HEARTBEAT_SECONDS = 10.0
WORKER_LOST = "The worker stopped in the middle of it."
_held: set[Lease] = set()
_naming = threading.Lock()


def due(jobs: Jobs) -> Jobs:
    now = timezone.now()
    return jobs.filter(status=Job.Status.WAITING, due_at__lte=now, attempts__lt=ATTEMPTS)


@transaction.atomic
def claim(job: Job) -> Lease | None:
    """Take the job's lease, unless it is over, has no room, or a live worker has it."""
    now, me = timezone.now(), _my_name()
    waiting = type(job)._default_manager.filter(pk=job.pk, status=Job.Status.WAITING)
    if not job.has_room():
        waiting.filter(holder="").update(due_at=now)  # so that a broker is sent it again
        return None
    free = waiting.filter(Q(holder="") | Q(due_at__lte=now), attempts__lt=ATTEMPTS)
    # Counted here, not when sent: a broker that is down or a long queue must not use tries up.
    is_ours = free.update(holder=me, due_at=now + LEASE, attempts=F("attempts") + 1)
    return waiting.filter(holder=me) if is_ours else None


@contextmanager
def renewing(lease: Lease) -> Iterator[None]:
    _held.add(lease)
    try:
        yield
    finally:
        _held.discard(lease)


def release(jobs: Jobs, error: str, pause: timedelta = timedelta()) -> int:
    """End a try that failed. The job fails too if it was the last."""
    spent = jobs.filter(attempts__gte=ATTEMPTS)
    failed = spent.update(status=Job.Status.FAILED, holder="", error=error)
    return failed + jobs.update(holder="", error=error, due_at=timezone.now() + pause)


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


def retry(jobs: Jobs) -> None:
    """Give all their tries back to the jobs that are neither done nor held by a worker."""
    unfinished = jobs.filter(status__in=[*UNDONE, Job.Status.FAILED], holder="")
    unfinished.update(status=Job.Status.WAITING, attempts=0, error="", due_at=timezone.now())


def _free(lost: Q) -> int:
    kinds = Job.__subclasses__()
    found = (kind._default_manager.filter(lost, status=Job.Status.WAITING) for kind in kinds)
    # Asking first spares SQLite a write lock at every poll.
    return sum(release(jobs, WORKER_LOST) for jobs in found if jobs.exists())


def _renew() -> None:
    while True:
        time.sleep(HEARTBEAT_SECONDS)
        try:
            for lease in _held.copy():
                lease.update(due_at=timezone.now() + LEASE)
        except DatabaseError as error:
            logger.warning("Could not renew the lease on a job: %s", error)
        finally:
            connection.close()


def _lock_folder() -> Path:
    folder = Path(settings.DATA_DIR) / "workers"
    folder.mkdir(exist_ok=True)
    return folder


def _my_name() -> str:
    # Two threads that both missed the cache would each lock a file, and one lock would be lost.
    with _naming:
        return Path(_become_a_worker(os.getpid()).name).name


@cache
def _become_a_worker(process_id: int) -> IO[bytes]:
    """Start the heartbeat, and return a file locked for life. Celery forks, hence the id."""
    file = (_lock_folder() / uuid.uuid4().hex).open("wb")
    locks.lock(file, locks.LOCK_EX)
    threading.Thread(target=_renew, daemon=True).start()
    return file
