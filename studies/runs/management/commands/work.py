import os
from typing import Any

from django.core.management import CommandParser
from django.db import connection

from studies.common.command import PlainCommand
from studies.common.subprocesses import leave_with_the_parent
from studies.runs.models import Run
from studies.runs.queues import run_to_completion


class Command(PlainCommand):
    help = (
        "Be a worker of one run, until standard input closes. `bench` and the server start these."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("run", type=int)
        parser.add_argument("--threads", type=int, default=1, help="jobs in hand")
        parser.add_argument("--nice", action="store_true", help="give way to live play")

    def handle(self, *args: Any, **options: Any) -> None:
        leave_with_the_parent()
        if options["nice"]:
            os.nice(10)
        if connection.vendor == "sqlite":
            # A power cut can then lose the last episodes, whole, and they are played again.
            connection.settings_dict["OPTIONS"]["init_command"] += ";PRAGMA synchronous=NORMAL"
        run_to_completion(Run.find(options["run"]), options["threads"])
