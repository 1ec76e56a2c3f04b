"""The tasks to choose from: for each world, tasks down the side and places along the top."""

from collections.abc import Collection
from dataclasses import dataclass

from simulators.core.world import Task
from simulators.worlds import WORLDS
from studies.checks import shortest_play


@dataclass(frozen=True, slots=True)
class Cell:
    task: Task
    ticks: int
    chosen: bool


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    places: list[str]
    rows: list[tuple[str, list[Cell | None]]]
    tasks: int
    has_chosen: bool


def tables(chosen: Collection[str]) -> list[Table]:
    found = []
    for world in WORLDS.values():
        tasks = list(world.tasks().values())
        places = {task.place: task.place_title for task in tasks}
        cells = {(t.name, t.place): Cell(t, shortest_play(t.id), t.id in chosen) for t in tasks}
        titles = {task.name: task.title for task in tasks}
        rows = [(title, [cells.get((name, p)) for p in places]) for name, title in titles.items()]
        has_chosen = any(cell.chosen for cell in cells.values())
        found.append(Table(world.traits.title, list(places.values()), rows, len(tasks), has_chosen))
    return found
