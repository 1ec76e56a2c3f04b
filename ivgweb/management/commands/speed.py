import os
import platform
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import Any

from django.core.management import CommandParser

from ivgweb.speed import frames, runs, serving
from ivgweb.speed.figure import Figure
from simulators.core.errors import BadInputError
from simulators.frames import camera
from studies.common.command import PlainCommand
from studies.runs.terminal import whole_number

PARTS: dict[str, Callable[[int | None], Iterator[Figure]]] = {
    "ticks": runs.ticks,
    "workers": runs.workers,
    "memory": runs.memory,
    "waiting": runs.waiting,
    "serving": lambda limit: serving.serving(),
    "frames": frames.frames,
}
_NEEDS = {"ticks": "minigrid", "memory": "psutil"}


class Command(PlainCommand):
    help = "Measure this machine, with each figure beside its baseline. It takes about 20 minutes."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
        add("--limit", type=whole_number(1, runs.MODEL_EPISODES), help="scenarios, for a quick try")
        add("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        parts = list(dict.fromkeys(options["parts"] or PARTS))
        for part in parts:
            _check(part)
        machine = {
            "system": platform.platform(),
            "cores": os.cpu_count(),
            "python": platform.python_version(),
        }
        if "frames" in parts:
            machine["renderer"] = camera.renderer()
        if not options["json"]:
            self.say(", ".join(f"{name}: {value}" for name, value in machine.items()))
        figures: dict[str, list[Figure]] = {part: [] for part in parts}
        for part in parts:
            self.stderr.write(f"Measuring {part}…", style_func=str)
            for figure in PARTS[part](options["limit"]):
                figures[part].append(figure)
                if not options["json"]:
                    self.say(figure.text())
        if options["json"]:
            self.say_json({"machine": machine, "figures": figures})


def _check(part: str) -> None:
    if part not in PARTS:
        raise BadInputError(f"There is no part {part!r}. Choose from: {', '.join(PARTS)}.")
    if part in _NEEDS and not find_spec(needed := _NEEDS[part]):
        raise BadInputError(
            f"`{part}` needs {needed}, of the `speed` extra. Install it with: pip install {needed}"
        )
