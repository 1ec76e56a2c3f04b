"""The tasks of each suite. `train` and `heldout` get new kitchens, made from a seed."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from simulators.core.data import Record, load
from simulators.core.suite_tasks import SuiteTasks
from simulators.core.world import Task
from simulators.worlds.cooksim.floor import SIZES
from simulators.worlds.cooksim.setup import THEMES, Dish, Kitchen, Rules
from simulators.worlds.cooksim.tasks import DATA, load_tasks, make_task


class _Recipe(Record, frozen=True):
    dishes: tuple[str, ...]
    kitchens: int


def suite_tasks(suite: str, seed: int) -> list[Task]:
    return load(DATA / "suites.yaml", SuiteTasks[_Recipe]).of(suite, seed, load_tasks, _generate)


def _generate(wanted: _Recipe, name: Callable[[int], str]) -> list[Task]:
    rules = load(DATA / "rules.yaml", Rules)
    dishes = [d for d in load(DATA / "dishes.yaml", list[Dish]) if d.name in wanted.dishes]
    kitchens = [new_kitchen(name(n)) for n in range(wanted.kitchens)]
    return [make_task(rules, dish, kitchen) for dish in dishes for kitchen in kitchens]


def new_kitchen(name: str) -> Kitchen:
    """Generate a kitchen that fits every dish, with the name as its seed."""
    random = Random(name)
    while True:
        with suppress(ValueError):  # an island that blocks something: draw again
            return Kitchen(
                name, name.replace("_", " ").title(), random.choice(THEMES), _map(random)
            )


def _map(random: Random) -> tuple[str, ...]:
    width, depth = random.choice(SIZES[2:]), random.choice(SIZES[1:])
    grid = [["#"] * width for _ in range(depth)]
    floor = [(x, y) for y in range(1, depth - 1) for x in range(1, width - 1)]
    for x, y in floor:
        grid[y][x] = "."
    top = [(x, 0) for x in range(1, width - 1)]
    sides = [(x, y) for y in range(1, depth - 1) for x in (0, width - 1)]
    sides += [(x, depth - 1) for x in range(1, width - 1)]
    # Cookers stand under the back wall's hoods. At least six counters are left over.
    cookers = ["O", "P", "F", *random.sample("OP", random.randrange(2))]
    others = [*"CCCCCCC", "B", "D", "S", "X", *"B" * random.randrange(2)]
    for cells, symbols in ((top, cookers), (sides, others)):
        for (x, y), symbol in zip(random.sample(cells, len(symbols)), symbols, strict=True):
            grid[y][x] = symbol
    middle = [(x, y) for x, y in floor if 1 < x < width - 3 and 1 < y < depth - 2]
    x, y = random.choice(middle)
    grid[y][x] = grid[y][x + 1] = "#"
    x, y = random.choice([(x, y) for x, y in floor if grid[y][x] == "."])
    grid[y][x] = "@"
    return tuple("".join(row) for row in grid)
