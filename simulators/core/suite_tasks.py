"""A world's `suites.yaml`, which says what tasks each suite has."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from simulators.core.data import Record
from simulators.core.world import Task

Recipe = TypeVar("Recipe")


class SuiteTasks(Record, Generic[Recipe], frozen=True):
    """The tasks of a world's suites. `bench` and `control` name their tasks. The other two say how
    to generate theirs."""

    bench: tuple[str, ...]
    train: Recipe
    heldout: Recipe

    def of(
        self,
        suite: str,
        seed: int,
        built_in: Callable[[], Mapping[str, Task]],
        generate: Callable[[Recipe, Callable[[int], str]], list[Task]],
    ) -> list[Task]:
        """`generate` is given a name for each new place by its index. The name is also its seed."""
        if suite not in ("train", "heldout"):
            return [built_in()[id] for id in self.bench]
        recipe = self.train if suite == "train" else self.heldout
        return generate(recipe, lambda index: f"{suite}_{seed}_{index + 1}")
