from typing import Any

from django.core.management import CommandParser

from simulators.core.world import Json
from simulators.scoring.summary import BUDGET_FACTOR
from simulators.worlds import all_tasks, find_world, reference_ticks
from studies.command import PlainCommand


class Command(PlainCommand):
    help = "List what can be played: every task, with no persona and no events."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--world")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        tasks = find_world(options["world"]).tasks() if options["world"] else all_tasks()
        rows: list[Json] = [
            {
                "id": task.id,
                "world": task.world,
                "task": task.name,
                "place": task.place,
                "persona": None,
                "events": [],
                "reference_ticks": (reference := reference_ticks(task)),
                "budget_ticks": BUDGET_FACTOR * reference,
            }
            for task in tasks.values()
        ]
        if options["json"]:
            self.say_json(rows)
            return
        self.say(f"{'id':<40}{'reference':>10}{'budget':>8}")
        for row in rows:
            self.say(f"{row['id']:<40}{row['reference_ticks']:>10}{row['budget_ticks']:>8}")
