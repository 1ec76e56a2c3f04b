"""Tasks: every dish in every kitchen that is equipped for it."""

from functools import cache
from pathlib import Path
from zlib import crc32

from simulators.core.bad_input import as_bad_input
from simulators.core.data import as_logged, load
from simulators.core.errors import BadInputError
from simulators.core.world import Task
from simulators.worlds.cooksim.floor import floor_plan
from simulators.worlds.cooksim.setup import Dish, Kitchen, Rules, Setup

DATA = Path(__file__).parent / "data"


@cache
def load_tasks(folder: Path = DATA) -> dict[str, Task]:
    rules = load(folder / "rules.yaml", Rules)
    dishes = load(folder / "dishes.yaml", list[Dish])
    kitchens = load(folder / "kitchens.yaml", list[Kitchen])
    check_unique("kitchens.yaml", kitchens)
    return tasks_of("dishes.yaml", rules, dishes, kitchens)


def tasks_of(
    file: str, rules: Rules, dishes: list[Dish], kitchens: list[Kitchen]
) -> dict[str, Task]:
    """Return a task for each dish in each kitchen that fits it. Errors name `file`."""
    check_unique(file, dishes)
    tasks = []
    for dish in dishes:
        with as_bad_input(file):
            rules.check(dish)
        fitting = [kitchen for kitchen in kitchens if kitchen.fits(dish, rules)]
        if not fitting:
            raise BadInputError(f"{file}: `parts` of {dish.name}: no kitchen has the room")
        tasks += [make_task(rules, dish, kitchen) for kitchen in fitting]
    return {task.id: task for task in tasks}


def make_task(rules: Rules, dish: Dish, kitchen: Kitchen) -> Task:
    setup = Setup(rules, dish, kitchen, _fill_crates(rules, dish, kitchen))
    return Task("cooksim", dish.name, kitchen.name, dish.title, kitchen.title, as_logged(setup))


def _fill_crates(rules: Rules, dish: Dish, kitchen: Kitchen) -> tuple[str, ...]:
    def shuffled(names: list[str], salt: str) -> list[str]:
        return sorted(names, key=lambda n: crc32(f"{n}/{salt}/{dish.name}/{kitchen.name}".encode()))

    decoys = [food.name for food in rules.ingredients if food.looks_like in dish.ingredients]
    others = [food.name for food in rules.ingredients if not food.looks_like]
    chosen = list(dict.fromkeys(dish.ingredients + decoys[:2] + shuffled(others, "choice")))
    return tuple(shuffled(chosen[: len(floor_plan(kitchen.map).of_kind("crate"))], "place"))


def check_unique(file: str, rows: list[Dish] | list[Kitchen]) -> None:
    names = [row.name for row in rows]
    if twice := [name for name in names if names.count(name) > 1]:
        raise BadInputError(f"{file}: `name` {twice[0]} is used twice")
