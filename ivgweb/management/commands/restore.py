from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandParser

from ivgweb.backup import archive
from simulators.core.errors import BadInputError
from studies.common.command import DatabaseCommand
from studies.recruitment.restoring import Ledger
from studies.runs.models import Run


class Command(DatabaseCommand):
    help = "Bring back what `backup` wrote. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="even if the site has data")

    def handle(self, *args: Any, **options: Any) -> None:
        if (User.objects.exists() or Run.objects.exists()) and not options["replace"]:
            raise BadInputError(
                "This site has data, and all that came after the backup would be lost. "
                "Back it up too, and then give --replace."
            )
        made_at = archive.restore(options["file"], Ledger.read())
        self.say(
            f"Restored the site as it was on {made_at:%Y-%m-%d at %H:%M} UTC. "
            "Each study's Payment page says what may have been paid since."
        )
