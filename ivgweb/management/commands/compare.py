from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from tqdm import tqdm

from simulators.core.errors import BadInputError
from studies.common.command import DatabaseCommand
from studies.reports.comparison import Comparison
from studies.reports.formats import FORMATS, as_json
from studies.reports.layouts import NAMES, Layouts
from studies.reports.site import Site
from studies.runs.sharing import check_shareable
from studies.runs.terminal import run_number

_NEEDS = {
    "differences": "a second run",
    "latency": "runs of one assistant with fixed and measured latency, on the same seed",
    "repeats": "several plays of each scenario: `bench --runs N`, or --pool-seeds",
}


class Command(DatabaseCommand):
    help = "Give finished runs' figures, intervals and paired differences as tables or a site."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("runs", nargs="+", type=run_number, metavar="RUN")
        add("--table", action="append", choices=NAMES, help="all that apply by default")
        add("--against", type=run_number, metavar="RUN", help="what is subtracted; the best row")
        add("--pool-seeds", action="store_true", help="one row for runs that differ only in seed")
        one = parser.add_mutually_exclusive_group().add_argument
        one("--format", choices=FORMATS, default="text")
        one("--json", action="store_true")
        one("--site", type=Path, metavar="DIR", help="write static pages, with replays")
        add = parser.add_argument_group("with --site").add_argument
        add("--frames", action="store_true", help="also the frames that assistants were given")
        add("--share-population", action="store_true", help="even if it was fitted to a study")

    def handle(self, *args: Any, **options: Any) -> None:
        comparison = Comparison(options["runs"], pool_seeds=options["pool_seeds"])
        against = None if options["against"] is None else comparison.row_with(options["against"])
        asked, folder = options["table"] or [], options["site"]
        # On a site, the leaderboard has the links to the runs.
        names = ["leaderboard"] * bool(folder) + (asked or list(NAMES))
        tables = Layouts(comparison, against).tables(names)
        if lacking := [name for name in asked if name not in [table.name for table in tables]]:
            raise BadInputError(f"The table `{lacking[0]}` needs {_NEEDS[lacking[0]]}.")
        if options["json"]:
            self.say_json(as_json(comparison, tables))
        elif not folder:
            self.say(FORMATS[options["format"]](comparison, tables))
        else:
            for run in comparison.runs:
                check_shareable(run, share_population=options["share_population"])
            total = sum(len(row.outcomes) for row in comparison.rows)
            with tqdm(total=total, desc="Replays", unit="ep", disable=None, leave=False) as bar:
                Site(comparison, tables, frames=options["frames"]).save(folder, bar.update)
            self.say(f"Wrote {folder}. To look at it: python -m http.server --directory {folder}")
