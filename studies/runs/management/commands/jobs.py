import logging
import os
import sys
import threading
import time
from argparse import SUPPRESS
from collections.abc import Callable
from typing import Any

from django.core.management import CommandParser
from django.db import DatabaseError, InterfaceError, connection
from kombu.exceptions import OperationalError as BrokerError

from studies.command import DatabaseCommand
from studies.episodes import erasure
from studies.episodes.absence import end_abandoned, watching_the_database
from studies.runs.crew import ServerCrews
from studies.runs.dispatch import dispatch_due
from studies.runs.holding import try_afresh
from studies.runs.lanes import Lanes
from studies.runs.models import Judgment

logger = logging.getLogger(__name__)
POLL_SECONDS = 0.5
STUDY_JUDGES_AT_ONCE = 4


class Command(DatabaseCommand):
    help = "Judge the studies' episodes that are due. `demo` and `serve` do this by themselves."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--retry", action="store_true", help="try failed jobs again too")
        parser.add_argument("--forever", action="store_true", help="keep on, and tend runs too")
        parser.add_argument("--until-stdin-closes", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["retry"]:
            try_afresh(Judgment.objects.filter(status=Judgment.Status.FAILED, episode__job=None))
        if options["until_stdin_closes"]:
            watcher = threading.Thread(target=os.read, args=[sys.stdin.fileno(), 1], daemon=True)
            watcher.start()
            _keep_dispatching(watcher.is_alive, watcher.join)
        elif options["forever"]:
            _keep_dispatching(lambda: True, time.sleep)
        else:
            _finish_erasures()
            self.say(f"Jobs started: {dispatch_due()}")


def _finish_erasures() -> None:
    try:
        erasure.finish(has_time=True)
    except Exception:  # each kind of storage has errors of its own
        logger.exception("An erasure is not finished, and will be tried again")


def _keep_dispatching(goes_on: Callable[[], bool], rest: Callable[[float], None]) -> None:
    # Runs have processes of their own, so this one is always free to judge for a study.
    crews, lanes = ServerCrews(), Lanes(STUDY_JUDGES_AT_ONCE)
    while goes_on():
        try:
            with watching_the_database():
                end_abandoned()
            dispatch_due(lanes)
            _finish_erasures()
            crews.tend()
        except (DatabaseError, InterfaceError, BrokerError) as error:
            logger.error("Jobs are held up: %s", error)
            connection.close()
        rest(POLL_SECONDS)
