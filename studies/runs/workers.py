"""Keeps runs going: with local worker processes, or by feeding the broker if there is one."""

import logging
import math
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from kombu.exceptions import OperationalError as BrokerError

from simulators.core.errors import BadInputError
from studies.common.subprocesses import start_helper
from studies.jobs.leases import recover
from studies.jobs.models import Job
from studies.runs.models import JudgeJob, Run
from studies.runs.queues import send_to_broker

logger = logging.getLogger(__name__)
POLL_SECONDS = 0.5
POLLING_SHARE = 0.02
ATTEND_EVERY = timedelta(seconds=3)
MOST_FALSE_STARTS = 5
RUNS_AT_ONCE = 3


class WorkerPool:
    """The workers of one run."""

    def __init__(self, run: Run, size: int, *, beside_server: bool = False) -> None:
        self.run = run
        self._size = min(size, run.scenario_count * run.repeats, run.concurrency or size)
        threads = math.ceil((run.concurrency or 1) / self._size)
        self._arguments = ["work", str(run.pk), f"--threads={threads}"] + ["--nice"] * beside_server
        self._workers: list[subprocess.Popen[bytes]] = []
        self._false_starts = 0

    def poll(self) -> bool:
        """Replace lost workers without waiting for any. False once the run has no work left."""
        gone = [worker for worker in self._workers if worker.poll() is not None]
        self._dismiss(gone)
        freed = recover()
        this, now = Run.objects.filter(pk=self.run.pk), timezone.now()
        if not this.with_work().exists():
            this.filter(finished_at=None, cancelled_at=None, stop_reason="").update(finished_at=now)
            return False
        if self.run.attended_at is None or now - self.run.attended_at > ATTEND_EVERY:
            self.run.attended_at = now
            this.update(attended_at=now)
        if settings.CELERY_BROKER_URL:
            send_to_broker(self.run)
            return True
        # A worker that died in a job has used one of that job's tries, which bounds the deaths.
        if not freed and any((worker.returncode or 0) > 0 for worker in gone):
            self._false_starts += 1
        if self._false_starts >= MOST_FALSE_STARTS:
            raise BadInputError(f"The workers of run {self.run.pk} keep stopping with an error.")
        while len(self._workers) < self._size:
            self._workers.append(start_helper(*self._arguments))
        return True

    def wait(self, seconds: float) -> None:
        """Workers leave when the run is over, which cuts the rest short."""
        if not self._workers:
            time.sleep(seconds)
            return
        with suppress(subprocess.TimeoutExpired):
            self._workers[0].wait(seconds)

    def stop(self) -> None:
        self._dismiss(self._workers[:])
        recover()

    def _dismiss(self, workers: list[subprocess.Popen[bytes]]) -> None:
        for worker in workers:
            assert worker.stdin is not None
            worker.stdin.close()
        for worker in workers:
            try:
                worker.wait(5)
            except subprocess.TimeoutExpired:
                worker.kill()
                worker.wait()
            self._workers.remove(worker)


def supervise(run: Run, workers: int, on_poll: Callable[[], None]) -> None:
    pool = WorkerPool(run, workers)
    try:
        while pool.poll():
            began = time.process_time()
            on_poll()
            # Counting the progress of a long run must not take a core from its workers.
            rest = (time.process_time() - began) / POLLING_SHARE
            pool.wait(min(max(POLL_SECONDS, rest), ATTEND_EVERY.total_seconds()))
        on_poll()
    except BrokerError as error:
        raise BadInputError(f"Cannot reach the broker at REDIS_URL: {error}") from error
    finally:
        pool.stop()


class ServerPools:
    """The server plays the runs that pages started, and scores any that need it again.

    It calls no model for a run from the command line, whose keys are in another environment.
    """

    def __init__(self) -> None:
        self._pools: dict[int, WorkerPool] = {}

    def poll(self) -> None:
        going = Q(finished_at=None, cancelled_at=None)
        waiting = Run.objects.with_work().exclude(going, owner=None)
        to_judge = JudgeJob.objects.filter(
            episode__job__run=OuterRef("pk"), status=Job.Status.WAITING
        )
        waiting = waiting.exclude(Exists(to_judge), owner=None)
        ours = waiting | Run.objects.filter(going, stop_reason="").exclude(owner=None)
        room = RUNS_AT_ONCE - len(self._pools)
        for run in ours.exclude(pk__in=list(self._pools)).order_by("pk")[:room]:
            self._pools[run.pk] = WorkerPool(run, run.workers, beside_server=True)
        for id, pool in list(self._pools.items()):
            try:
                if pool.poll():
                    continue
            except BadInputError as error:
                logger.error("%s", error)
            self._pools.pop(id).stop()
