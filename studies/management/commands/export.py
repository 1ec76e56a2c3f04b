from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from simulators.core.errors import BadInputError
from studies.command import DatabaseCommand
from studies.export.archive import write_archive
from studies.models import Study


class Command(DatabaseCommand):
    help = "Write a study's tables and logs to one zip."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("study", help="the study's name in its page's address, such as demo")
        parser.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        study, out = _find(options["study"]), options["out"]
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
        for warning in warnings:
            self.stderr.write(warning)
        if options["json"]:
            self.say_json({"study": study.slug, "out": str(out), "warnings": warnings})
        else:
            self.say(f"Wrote {out}")


def _find(slug: str) -> Study:
    if study := Study.objects.filter(slug=slug).first():
        return study
    known = ", ".join(Study.objects.values_list("slug", flat=True))
    choices = f"Choose from: {known}." if known else "There are no studies yet."
    raise BadInputError(f"There is no study {slug!r}. {choices}")
