"""The tasks to choose from: for each world, tasks down the side and places along the top."""

from collections.abc import Collection
from dataclasses import dataclass

from simulators.core.world import Task
from simulators.worlds import WORLDS
from studies.design.estimate import shortest_play


@dataclass(frozen=True, slots=True)
class Cell:
    task: Task
    ticks: int
    chosen: bool


class Table:
    """One world's tasks, to choose from. Its rows play every task, so a page asks for them only
    once the world is unfolded."""

    def __init__(self, world: str, chosen: Collection[str] = ()) -> None:
        self.world, self.title = world, WORLDS[world].traits.title
        self.tasks = list(WORLDS[world].tasks().values())
        self.places = {task.place: task.place_title for task in self.tasks}
        self.chosen = {task.id for task in self.tasks if task.id in chosen}

    @property
    def rows(self) -> list[tuple[str, list[Cell | None]]]:
        cells = {
            (task.name, task.place): Cell(task, shortest_play(task), task.id in self.chosen)
            for task in self.tasks
        }
        titles = {task.name: task.title for task in self.tasks}
        return [
            (title, [cells.get((name, place)) for place in self.places])
            for name, title in titles.items()
        ]
