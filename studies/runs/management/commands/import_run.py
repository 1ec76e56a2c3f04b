from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from tqdm import tqdm

from studies.runs import report
from studies.runs.archive.importing import import_run
from studies.runs.outcomes import outcomes
from studies.runs.terminal import ResultsCommand


class Command(ResultsCommand):
    help = "Read an archive of `export_run`, check its logs by replay, and score them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        with tqdm(desc="Replaying", unit="ep", disable=None, leave=False) as bar:

            def advance(total: int) -> None:
                bar.total = total
                bar.update()

            done = import_run(options["file"], advance)
        run = done.run
        self.note(f"Imported as run {run.pk}." if done.is_new else f"It is run {run.pk} already.")
        for caution in done.cautions:
            self.note(f"Caution: {caution}")
        if options["json"]:
            self.say_json(report.report(run, outcomes(run), self.seconds) | {"new": done.is_new})
        else:
            self.say_results(run, as_json=False)
