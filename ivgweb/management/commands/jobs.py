import logging
import threading
import time
from argparse import SUPPRESS
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import CommandParser
from django.db import DatabaseError, InterfaceError, connection
from kombu.exceptions import OperationalError as BrokerError

from studies.common.command import DatabaseCommand
from studies.common.subprocesses import leave_with_the_parent
from studies.episodes import erasure
from studies.jobs.leases import retry
from studies.jobs.loop import keep_on, run_jobs
from studies.jobs.models import Job
from studies.live.absence import end_abandoned, watching_the_database
from studies.replay.video.maker import VideoMaker
from studies.runs.queues import STUDY_JUDGES_AT_ONCE, dispatch_due, of_studies
from studies.runs.tasks import work
from studies.runs.workers import ServerPools

logger = logging.getLogger(__name__)
POLL_SECONDS = 0.5


class Command(DatabaseCommand):
    help = "Judge the studies' episodes that are due. `demo` and `serve` do this by themselves."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--retry", action="store_true", help="try failed jobs again too")
        parser.add_argument("--forever", action="store_true", help="keep on, and play runs too")
        parser.add_argument("--until-stdin-closes", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        for jobs in of_studies() if options["retry"] else ():
            retry(jobs.filter(status=Job.Status.FAILED))
        if options["until_stdin_closes"]:
            leave_with_the_parent()
        if options["forever"] or options["until_stdin_closes"]:
            _keep_dispatching()
        _finish_erasures()
        self.say(f"Jobs started: {dispatch_due()}")


def _keep_dispatching() -> None:
    """Dispatch jobs for ever. Runs get processes and judges threads, so scoring never waits."""
    pools, videos, (scoring, judging) = ServerPools(), VideoMaker(), of_studies()
    queues = [scoring, judging] if settings.CELERY_BROKER_URL else [scoring]
    if not settings.CELERY_BROKER_URL:
        judges = partial(run_jobs, [judging], work, lambda: True, STUDY_JUDGES_AT_ONCE)
        threading.Thread(target=keep_on, args=[judges], daemon=True).start()
    while True:
        try:
            with watching_the_database():
                end_abandoned()
            dispatch_due(*queues)
            _finish_erasures()
            videos.poll()
            pools.poll()
        except (DatabaseError, InterfaceError, BrokerError) as error:
            logger.error("Jobs are held up: %s", error)
            connection.close()
        time.sleep(POLL_SECONDS)


def _finish_erasures() -> None:
    try:
        erasure.finish(has_time=True)
    except Exception:  # each kind of storage has errors of its own
        logger.exception("An erasure is not finished, and will be tried again")
