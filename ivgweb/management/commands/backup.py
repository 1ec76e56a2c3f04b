import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from ivgweb.backup import archive
from simulators.core.errors import BadInputError
from studies.common.command import DatabaseCommand


class Command(DatabaseCommand):
    help = "Write the database and all stored files to one zip. It is safe during a study."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--out", type=Path, required=True, help="a file, or - for standard output"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        os.nice(10)
        if str(out := options["out"]) == "-":
            archive.write(sys.stdout.buffer)
            return
        try:
            # Renamed into place when it is whole, and readable by its owner alone.
            with tempfile.TemporaryDirectory(prefix=".ivg-", dir=out.parent) as folder:
                with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
                    archive.write(file)
                Path(file.name).replace(out)
        except OSError as error:
            raise BadInputError(f"Cannot write {out}: {error.strerror}") from error
        self.say(f"Wrote {out}. It holds platform ids, so keep it private.")
