"""The one way in which a job is run: by a local worker's loop, or as a message from Celery."""

import itertools
import logging
import threading
import time
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from django.db import DatabaseError, InterfaceError, connection

from simulators.core.errors import BadInputError
from simulators.frames.errors import FrameError
from simulators.providers.errors import OutageError
from studies.jobs import leases
from studies.jobs.leases import Jobs, Lease
from studies.jobs.models import Job

logger = logging.getLogger(__name__)
Work = Callable[[Any, Lease], None]  # does a job, and writes its result through the lease

IDLE_SECONDS = 0.2
RETRY_PAUSE = timedelta(seconds=1)
_CANDIDATES = 4  # other workers may be claiming the first


class DroppedError(Exception):
    """The job was stopped or cancelled, or has passed to another worker."""


def run_job(job: Job, work: Work) -> None:
    """Try a job once. A second call is safe: only the holder's result is kept, and only once."""
    if (lease := leases.claim(job)) is not None:
        _run(job, lease, work)


def run_jobs(
    queues: Sequence[Jobs],
    work: Work,
    more_may_come: Callable[[], bool] = lambda: False,
    threads: int = 1,
) -> int:
    """Run due jobs, those of earlier queues first, and return how many tries that was.

    Jobs that wait for a model need no core, so several `threads` can share one.
    """
    looking, tries = threading.Lock(), itertools.count()

    def loop() -> None:
        while True:
            # One thread polls while the other idle ones wait for their turn.
            with looking:
                while not (found := _claim_next(queues)):
                    if not more_may_come():
                        return
                    time.sleep(IDLE_SECONDS)
            _run(*found, work)
            next(tries)

    # Daemons, so that the process can leave at once. Every write is a transaction.
    others = [threading.Thread(target=keep_on, args=[loop], daemon=True) for _ in range(1, threads)]
    for thread in others:
        thread.start()
    loop()
    for thread in others:
        thread.join()
    return next(tries)


def keep_on(loop: Callable[[], object]) -> None:
    """Run a thread's loop to its end, starting it again after any outage of the database."""
    while True:
        try:
            loop()
            return
        except (DatabaseError, InterfaceError) as error:
            logger.error("Jobs are held up: %s", error)
            time.sleep(RETRY_PAUSE.total_seconds())
        finally:
            connection.close()


def _claim_next(queues: Sequence[Jobs]) -> tuple[Job, Lease] | None:
    for jobs in queues:
        for job in leases.due(jobs).order_by("pk")[:_CANDIDATES]:
            if (lease := leases.claim(job)) is not None:
                return job, lease
    return None


def _run(job: Job, lease: Lease, work: Work) -> None:
    try:
        with leases.renewing(lease):
            work(job, lease)
    except DroppedError:
        pass
    except Exception as error:
        # These explain themselves, and the row keeps their message.
        if not isinstance(error, BadInputError | FrameError | OutageError):
            logger.exception("A try at %s failed", job)
        leases.release(lease, f"{type(error).__name__}: {error}", RETRY_PAUSE)
