from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from simulators.core.errors import BadInputError, LogError
from simulators.core.world import Json
from simulators.worlds import replay
from studies.common.command import PlainCommand, read_file


class Command(PlainCommand):
    help = "Rebuild episodes from their logs, and fail if a log disagrees with the rules."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("logs", nargs="+", type=Path, metavar="LOG")
        parser.add_argument("--unfinished", action="store_true", help="accept logs with no end")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        results, faults = [], []
        for path in options["logs"]:
            try:
                results.append(_rebuild(path, whole=not options["unfinished"]))
            except LogError as error:
                faults.append(f"{path}, {error}")
            except BadInputError as error:
                faults.append(str(error))
        if options["json"]:
            self.say_json(results)
        else:
            for result in results:
                self.say("{log}: {task}, {ticks} ticks, {reason}".format(**result))
        if faults:
            raise CommandError("\n".join(faults))


def _rebuild(path: Path, *, whole: bool) -> Json:
    episode = replay(read_file(path), whole=whole)
    return {
        "log": str(path),
        "task": episode.header.task.id,
        "ticks": episode.tick,
        "reason": episode.end.reason if episode.end else "unfinished",
        "won": episode.end.won if episode.end else None,
        "digest": episode.world.graph().digest(),
    }
