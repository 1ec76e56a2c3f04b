from pathlib import Path
from typing import Any

import msgspec
import yaml
from django.core.management import CommandParser

from simulators.bench.generate import generate
from simulators.bench.suites import SUITES
from simulators.core.errors import BadInputError
from simulators.users.personas import SUITE_PERSONAS, find_persona
from studies.common.command import PlainCommand

_HEADING = (
    "# Written by `calibrate`: the ticks are computed, so generate it again rather than edit.\n"
)


class Command(PlainCommand):
    help = "Generate a suite from a seed: draw its cases, admit them and compute their budgets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--world", required=True)
        parser.add_argument("--suite", required=True, choices=SUITES)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument(
            "--persona",
            action="append",
            help="novice, typical and expert by default; or as in low-medium-fast-moderate",
        )
        parser.add_argument("--task", action="append", default=[], help="in place of the suite's")
        parser.add_argument("--out", type=Path, required=True, metavar="FILE.yaml")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        out, names = options["out"], options["persona"] or [p.name for p in SUITE_PERSONAS]
        personas = [find_persona(name).name for name in dict.fromkeys(names)]
        if options["seed"] < 0:
            raise BadInputError("--seed must be 0 or more")
        if out.is_dir() or not out.parent.is_dir():
            raise BadInputError(f"{out}: give a file in a folder that exists")
        file = generate(
            options["world"],
            options["suite"],
            options["seed"],
            personas,
            self.stderr.write,
            options["task"],
        )
        plain = msgspec.json.decode(msgspec.json.encode(file))
        text = yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, width=120)
        out.write_text(_HEADING + text, encoding="utf-8")
        lines = (f"{count:>5}  {what}" for what, count in file.report.items())
        self.say_result(file.report, lines, as_json=options["json"])
