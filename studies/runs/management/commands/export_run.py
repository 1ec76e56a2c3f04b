from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from studies.common.command import DatabaseCommand
from studies.runs.archive.exporting import Export
from studies.runs.models import Run
from studies.runs.sharing import check_shareable
from studies.runs.terminal import run_number
from studies.runs.versions import versions


class Command(DatabaseCommand):
    help = "Write a finished run's settings, logs and verdicts to one archive, for `import_run`."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("run", type=run_number, help="the number that `bench` gave")
        add("--out", type=Path, required=True, metavar="FILE", help="a zip")
        add("--frames", action="store_true", help="also the frames that the assistant was given")
        add("--share-population", action="store_true", help="even if it was fitted to a study")
        add("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        run, out = Run.find(options["run"]), options["out"]
        check_shareable(run, share_population=options["share_population"])
        export = Export(run, with_frames=options["frames"])
        export.save(out)
        if export.missing_frames:
            missing = f"Caution: {export.missing_frames:,} of its frames are not stored here."
            self.stderr.write(missing, style_func=str)
        counts = {"episodes": export.episodes, "frames": export.frames}
        if options["json"]:
            self.say_json({"run": run.pk, "out": str(out), **counts, "versions": versions(run)})
        else:
            held = "Episodes: {episodes:,}. Frames: {frames:,}.".format(**counts)
            self.say(f"Wrote run {run.pk} to {out}. {held}")
