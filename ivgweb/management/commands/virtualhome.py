import re
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.text import slugify

from simulators.core.bad_input import as_bad_input
from simulators.core.errors import BadInputError
from simulators.core.protocols import UserBeliefs, for_bench
from simulators.core.world import Json, Task
from simulators.worlds import open_world
from simulators.worlds.vhsim.tasks import load_apartments, load_kinds, make_task
from simulators.worlds.vhsim.virtualhome import places
from simulators.worlds.vhsim.virtualhome.chores import setups_for
from simulators.worlds.vhsim.virtualhome.graph import Graph
from simulators.worlds.vhsim.virtualhome.importer import import_graph
from simulators.worlds.vhsim.virtualhome.program import read_program
from simulators.worlds.vhsim.virtualhome.runner import run
from studies.common.command import PlainCommand, read_file


class Command(PlainCommand):
    help = "Import a VirtualHome scene graph as an apartment, or run a program on one."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        importing = actions.add_parser("import", help="make an apartment, with chores")
        running = actions.add_parser("run", help="execute a program")
        for action in (importing, running):
            action.add_argument("graph", type=Path, help="a scene graph, in JSON")
            action.add_argument("--json", action="store_true")
        importing.add_argument("--name", help="for the apartment; by default the file's")
        running.add_argument("script", type=Path, help="a program, one step a line")

    def handle(self, *args: Any, **options: Any) -> None:
        data = read_file(options["graph"])
        with as_bad_input(options["graph"], BadInputError):
            graph = Graph(data)
        result, lines = (
            _run(graph, options["script"])
            if options["action"] == "run"
            else _import(graph, options["graph"], options["name"])
        )
        self.say_result(result, lines, as_json=options["json"])


def _run(graph: Graph, script: Path) -> tuple[Json, list[str]]:
    """Return the graph after the program, and its changes in words."""
    data = read_file(script)
    with as_bad_input(script, BadInputError):
        program = read_program(data)
        final, changes = run(graph, program)
    return final, [f"Every step was taken ({len(program)}).", *(changes or ["Nothing changed."])]


def _import(graph: Graph, path: Path, name: str | None) -> tuple[Json, list[str]]:
    """Save the graph as an apartment, and return a summary as data and in words."""
    if name is None:
        name = re.sub(r"[-_]+", "_", slugify(path.stem))[:60] or "imported"
    if not re.fullmatch(r"[a-z0-9_]{1,60}", name):
        raise BadInputError("--name must be 1 to 60 lower-case letters, digits and underscores")
    if any(name == ours.name for ours in load_apartments()):
        raise BadInputError(f"{name!r} is a built-in apartment. Choose another name with --name.")
    with as_bad_input(path, BadInputError):
        flat = import_graph(graph, name, name.replace("_", " ").capitalize(), load_kinds())
    setups = setups_for(flat.kinds, flat.apartment, flat.belongings)
    plays = [(setup, task, _ticks_to_win(task)) for setup in setups for task in [make_task(setup)]]
    replaced = places.path_of(name).exists()
    file = places.save(flat.kinds, flat.apartment, [setup for setup, _, ticks in plays if ticks])
    summary = {
        "name": name,
        "rooms": len(flat.apartment.rooms),
        "passages": len(flat.apartment.passages),
        "objects": len(flat.apartment.furniture) + len(flat.belongings),
        "connected": flat.connected,
        "left_out": flat.left_out,
        "tasks": [{"id": task.id, "reference_ticks": ticks} for _, task, ticks in plays if ticks],
        "file": str(file),
        "replaced": replaced,
    }
    return summary, _in_words(summary)


def _ticks_to_win(task: Task) -> int | None:
    """Return the ticks that a faultless user who knows only what it sees needs, if it wins."""
    world = for_bench(open_world(task))
    for command in world.plan(UserBeliefs()) or []:
        world.perform(command)
    return world.tick if world.ending and world.ending.won else None


def _in_words(summary: Json) -> list[str]:
    left_out = ", ".join(f"{count} {name}" for name, count in summary["left_out"].items())
    return [
        f"Rooms     {summary['rooms']}, {'all' if summary['connected'] else 'not all'} connected",
        f"Passages  {summary['passages']}",
        f"Objects   {summary['objects']}",
        f"Left out  {left_out or 'nothing'}",
        f"{'Replaced' if summary['replaced'] else 'Wrote':<9} {summary['file']}",
        f"Chores    {len(summary['tasks']) or 'none: there is too little furniture to use'}",
        *(f"  {task['id']}, {task['reference_ticks']} ticks" for task in summary["tasks"]),
    ]
