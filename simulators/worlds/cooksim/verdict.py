"""How a game ends, in words that name the cause."""

from collections import Counter
from collections.abc import Iterator

from simulators.core.prose import listed, sentence
from simulators.core.world import Ending
from simulators.worlds.cooksim.floor import Station
from simulators.worlds.cooksim.names import part_name
from simulators.worlds.cooksim.setup import Dish
from simulators.worlds.cooksim.state import Item

SERVED = Ending("served", "Served, just as ordered.", won=True)


def burnt(item: Item, cooker: Station) -> Ending:
    return Ending("burnt", f"The {item.name} stayed in the hot {cooker.kind} too long, and burnt.")


def wrong_dish(dish: Dish, plate: Item) -> Ending:
    words = " ".join(["That was not the dish on the order card.", *faults(dish, plate)])
    return Ending("wrong_dish", words)


def faults(dish: Dish, plate: Item) -> list[str]:
    """How the plate differs from the order."""
    return [sentence(fault) for fault in dict.fromkeys(_faults(dish, plate))]


def _faults(dish: Dish, plate: Item) -> Iterator[str]:
    served = [(item.name, item.state) for item in plate.contents]
    wanted = Counter[tuple[str, str]](dish.parts)
    extra, lacking = Counter(served) - wanted, wanted - Counter(served)
    if not (extra or lacking):
        pairs = zip(served, dish.parts, strict=True) if dish.ordered else ()
        if swapped := next((pair for pair in pairs if pair[0] != pair[1]), None):
            yield f"the {swapped[0][0]} went on before the {swapped[1][0]}"
    for name, state in extra.elements():
        if meant := next((part for part in +lacking if part[0] == name), None):
            lacking[meant] -= 1
            yield f"the {name} had to be {meant[1]}, not {state}"
        elif any(part[0] == name for part in dish.parts):
            yield f"there was more {name} than the order has"
        else:
            yield f"the order has no {name}"
    if missing := [part_name(part) for part in dict.fromkeys(dish.parts) if lacking[part]]:
        yield f"it lacked {listed(missing)}"
