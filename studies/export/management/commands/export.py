import os
import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from simulators.core.errors import BadInputError
from studies.common.command import DatabaseCommand
from studies.export.archive import file_name, write_archive
from studies.models import Study


class Command(DatabaseCommand):
    help = "Write a study's tables and logs to one zip."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("study", help="the study's name in its page's address, such as demo")
        parser.add_argument(
            "--out", type=Path, required=True, metavar="FILE.zip", help="- for standard output"
        )
        parser.add_argument("--json", action="store_true")
        parser.add_argument("--nice", action="store_true", help="give way to other processes")

    def handle(self, *args: Any, **options: Any) -> None:
        study, out = Study.find(options["study"]), options["out"]
        is_piped = str(out) == "-"
        if is_piped and (options["json"] or sys.stdout.isatty()):
            raise BadInputError("--out - writes the zip itself: redirect it, and leave --json out.")
        if options["nice"] and hasattr(os, "nice"):
            os.nice(10)
        warnings = write_archive(study, sys.stdout.buffer) if is_piped else _save(study, out)
        for warning in warnings:
            self.stderr.write(warning)
        if options["json"]:
            self.say_json({"study": study.slug, "out": str(out), "warnings": warnings})
        elif not is_piped:
            self.say(f"Wrote {out}")


def _save(study: Study, out: Path) -> list[str]:
    if out.is_dir():
        raise BadInputError(f"{out} is a folder. Name a file, such as {out / file_name(study)}.")
    # Through a draft, so that a failure leaves an earlier export whole.
    draft = Path(f"{out}.part")
    try:
        with draft.open("wb") as file:
            warnings = write_archive(study, file)
        draft.replace(out)
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from error
    finally:
        if draft.is_file():
            draft.unlink()
    return warnings
