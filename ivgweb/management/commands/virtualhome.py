import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils.text import slugify

from simulators.core.errors import BadInputError
from simulators.core.protocols import UserBeliefs, for_bench
from simulators.core.world import Task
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
        with _blaming(options["graph"]):
            graph = Graph(data)
        if options["action"] == "run":
            self._run(graph, options["script"], as_json=options["json"])
            return
        summary = _import(graph, options["graph"], options["name"])
        if options["json"]:
            self.say_json(summary)
        else:
            self.say(_in_words(summary))

    def _run(self, graph: Graph, script: Path, *, as_json: bool) -> None:
        data = read_file(script)
        with _blaming(script):
            program = read_program(data)
            outcome = run(graph, program)
        if as_json:
            self.say_json(outcome.graph)
        else:
            changes = outcome.changes or ["Nothing changed."]
            self.say("\n".join([f"Every step was taken ({len(program)}).", *changes]))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from error


def _import(graph: Graph, path: Path, name: str | None) -> dict[str, Any]:
    if name is None:
        name = re.sub(r"[-_]+", "_", slugify(path.stem))[:60] or "imported"
    if not re.fullmatch(r"[a-z0-9_]{1,60}", name):
        raise BadInputError("--name must be 1 to 60 lower-case letters, digits and underscores")
    if any(name == ours.name for ours in load_apartments()):
        raise BadInputError(f"{name!r} is a built-in apartment. Choose another name with --name.")
    with _blaming(path):
        flat = import_graph(graph, name, name.replace("_", " ").capitalize(), load_kinds())
    setups = setups_for(flat.kinds, flat.apartment, flat.belongings)
    plays = [(setup, task, _ticks_to_win(task)) for setup in setups for task in [make_task(setup)]]
    replaced = places.path_of(name).exists()
    file = places.save(flat.kinds, flat.apartment, [setup for setup, _, ticks in plays if ticks])
    return {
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


def _ticks_to_win(task: Task) -> int | None:
    """For a user who makes no mistakes, and knows only what it sees."""
    world = for_bench(open_world(task))
    for command in world.plan(UserBeliefs()) or []:
        world.perform(command)
    return world.tick if world.ending and world.ending.won else None


def _in_words(summary: dict[str, Any]) -> str:
    left_out = ", ".join(f"{count} {name}" for name, count in summary["left_out"].items())
    return "\n".join(
        [
            f"Rooms     {summary['rooms']}, "
            + ("all connected" if summary["connected"] else "not all connected"),
            f"Passages  {summary['passages']}",
            f"Objects   {summary['objects']}",
            f"Left out  {left_out or 'nothing'}",
            f"{'Replaced' if summary['replaced'] else 'Wrote':<9} {summary['file']}",
            f"Chores    {len(summary['tasks']) or 'none: there is too little furniture to use'}",
            *(f"  {task['id']}, {task['reference_ticks']} ticks" for task in summary["tasks"]),
        ]
    )
