from typing import Any

from django.core.management import CommandParser

from simulators.bench.suites import SUITES, load_suite
from simulators.core.world import Json
from studies.common.command import PlainCommand


class Command(PlainCommand):
    help = "List a suite's scenarios."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--world")
        parser.add_argument("--suite", default="bench", help=f"{', '.join(SUITES)}, or a file")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        suite = load_suite(options["suite"], options["world"])
        rows: list[Json] = [
            {
                "id": scenario.id,
                "world": (task := suite.task(scenario)).world,
                "task": task.name,
                "place": task.place,
                "persona": scenario.persona.name,
                "events": [event.kind for event in scenario.events],
                "reference_ticks": scenario.reference_ticks,
                "budget_ticks": scenario.budget_ticks,
            }
            for scenario in suite.scenarios
        ]
        lines = [f"{'id':<56}{'reference':>10}{'budget':>8}  events"]
        for row in rows:
            ticks = f"{row['reference_ticks']:>10}{row['budget_ticks']:>8}"
            lines.append(f"{row['id']:<56}{ticks}  {', '.join(row['events'])}")
        self.say_result(rows, lines, as_json=options["json"])
