"""Dishes and kitchens of one's own, from a file in the data folder. No built-in suite has them."""

import logging
from functools import lru_cache
from pathlib import Path
from typing import Literal

from simulators.core.data import Record, load
from simulators.core.errors import BadInputError
from simulators.core.folder import data_folder
from simulators.core.world import Task
from simulators.worlds.cooksim.setup import Dish, Kitchen, Rules
from simulators.worlds.cooksim.tasks import DATA, check_unique, load_tasks, tasks_of

logger = logging.getLogger(__name__)


class _Recipes(Record, frozen=True):
    version: Literal[1]
    dishes: tuple[Dish, ...] = ()
    kitchens: tuple[Kitchen, ...] = ()


def with_own_recipes() -> dict[str, Task]:
    """Every task, or the built-in ones if there is no file that can be read."""
    path = data_folder() / "recipes.yaml"
    return _tasks_in(path, path.stat().st_mtime_ns) if path.is_file() else load_tasks()


@lru_cache(maxsize=1)
def _tasks_in(path: Path, _changed_at: int) -> dict[str, Task]:
    try:
        return _read(path)
    except BadInputError as error:
        # A slip in this file must not stop the studies that never use it.
        logger.warning("Your recipes are left out. %s", error)
        return load_tasks()


def _read(path: Path) -> dict[str, Task]:
    own = load(path, _Recipes)
    rules = load(DATA / "rules.yaml", Rules)
    dishes = [*load(DATA / "dishes.yaml", list[Dish]), *own.dishes]
    kitchens = [*load(DATA / "kitchens.yaml", list[Kitchen]), *own.kitchens]
    check_unique(path.name, kitchens)
    return tasks_of(path.name, rules, dishes, kitchens)
