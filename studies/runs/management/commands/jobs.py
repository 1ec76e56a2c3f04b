import logging
import os
import sys
import threading
from argparse import SUPPRESS
from typing import Any

from django.core.management import CommandParser
from django.db import DatabaseError, connection
from kombu.exceptions import OperationalError as BrokerError

from studies.command import DatabaseCommand
from studies.runs.dispatch import dispatch_due
from studies.runs.models import Judgment

logger = logging.getLogger(__name__)
POLL_SECONDS = 0.5


class Command(DatabaseCommand):
    help = "Start the jobs that are due. `demo` and `serve` do this by themselves."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--retry", action="store_true", help="try failed jobs again too")
        parser.add_argument("--until-stdin-closes", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["retry"]:
            failed = Judgment.objects.filter(status=Judgment.Status.FAILED)
            failed.update(status=Judgment.Status.WAITING, attempts=0)
        if options["until_stdin_closes"]:
            _keep_dispatching()
        else:
            self.say(f"Jobs started: {dispatch_due()}")


def _keep_dispatching() -> None:
    watcher = threading.Thread(target=os.read, args=[sys.stdin.fileno(), 1], daemon=True)
    watcher.start()
    while watcher.is_alive():
        try:
            dispatch_due()
        except (DatabaseError, BrokerError) as error:
            logger.error("Jobs are held up: %s", error)
            connection.close()
        watcher.join(POLL_SECONDS)
