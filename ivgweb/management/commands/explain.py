from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from simulators.core.errors import BadInputError, LogError
from studies.common.command import PlainCommand, read_file
from studies.reports.explanation import Explanation


class Command(PlainCommand):
    help = "Print each line of a log with its meaning, reaction and verdicts, and the mistakes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("log", type=Path, metavar="LOG")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            explanation = Explanation(read_file(options["log"]))
        except LogError as error:
            raise BadInputError(f"{options['log']}, {error}") from error
        if options["json"]:
            self.say_json(explanation.as_json())
        else:
            self.say(explanation.as_text())
