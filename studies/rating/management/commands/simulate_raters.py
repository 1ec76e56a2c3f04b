from typing import Any

from django.core.management import CommandParser

from simulators.core.errors import BadInputError
from studies.common.command import DatabaseCommand
from studies.models import Study
from studies.rating.simulated import simulate


class Command(DatabaseCommand):
    help = "Copy a rating study, and have simulated raters of known accuracy finish the copy."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("study", help="its name, which its overview shows")
        parser.add_argument(
            "--accuracy", type=float, default=0.9, help="their chance of the rule judge's answer"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not 0 <= options["accuracy"] <= 1:
            raise BadInputError("--accuracy is from 0 to 1.")
        copy = simulate(Study.find(options["study"]), options["accuracy"])
        self.say(f"{copy.participants.count()} simulated raters have finished {copy.slug!r}.")
