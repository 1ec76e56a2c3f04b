import os
import sys
import threading
from typing import Any

from django.core.management import CommandParser
from django.db import connection

from studies.command import PlainCommand
from studies.runs.dispatch import work_through
from studies.runs.models import Run
from studies.runs.processes import collect_seldom


class Command(PlainCommand):
    help = (
        "Be a worker of one run, until standard input closes. `bench` and the server start these."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("run", type=int)
        parser.add_argument("--at-once", type=int, default=1, help="jobs in hand")
        parser.add_argument("--nice", action="store_true", help="give way to live play")

    def handle(self, *args: Any, **options: Any) -> None:
        threading.Thread(target=_leave_when_stdin_closes, daemon=True).start()
        if options["nice"] and hasattr(os, "nice"):
            os.nice(10)
        if connection.vendor == "sqlite":
            # A power cut can then lose the last episodes, whole, and they are played again.
            connection.settings_dict["OPTIONS"]["init_command"] += ";PRAGMA synchronous=NORMAL"
        collect_seldom()
        work_through(Run.find(options["run"]), options["at_once"])


def _leave_when_stdin_closes() -> None:
    os.read(sys.stdin.fileno(), 1)
    # At once, even in the middle of a model's call: every write is a transaction.
    os._exit(0)
