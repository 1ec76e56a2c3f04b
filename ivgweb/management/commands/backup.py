import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from ivgweb.backup import archive
from simulators.core.bad_input import as_bad_input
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
        # Renamed into place when it is whole, and readable by its owner alone.
        with (
            as_bad_input(f"Cannot write {out}", OSError),
            tempfile.TemporaryDirectory(prefix=".ivg-", dir=out.parent) as folder,
        ):
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
                archive.write(file)
            Path(file.name).replace(out)
        self.say(f"Wrote {out}. It holds platform ids, so keep it private.")
