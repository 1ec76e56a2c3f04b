from typing import Any

from django.core.management import CommandParser

from studies.runs.models import Run
from studies.runs.terminal import RunCommand, default_workers, whole_number


class Command(RunCommand):
    help = "Score a run's stored logs again, without playing again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("run", type=whole_number(0, 2**31), help="the number that `bench` gave")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        run = Run.find(options["run"])
        run.rescore()
        self.see_through(run, options["workers"] or default_workers())
        self.say_results(run, as_json=options["json"])
