import os
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandParser

from simulators.core.errors import BadInputError
from studies.analysis.example import build_example
from studies.common.command import DatabaseCommand
from studies.common.subprocesses import leave_with_the_parent


class Command(DatabaseCommand):
    help = "Give a researcher the finished example study, whose participants are simulated."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("researcher", help="the user name of its owner")
        parser.add_argument(
            "--until-stdin-closes", action="store_true", help="as `demo` runs it, in the background"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        owner = User.objects.filter(username=options["researcher"]).first()
        if owner is None:
            raise BadInputError(f"There is no researcher {options['researcher']!r}.")
        if options["until_stdin_closes"]:
            leave_with_the_parent()
            os.nice(15)
        self.say(
            f"The study {build_example(owner).slug!r} is ready. Its participants are simulated."
        )
