"""What things in the kitchen are called."""

from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.setup import Ingredient, Part
from simulators.worlds.cooksim.state import Item, State

STATION_NAMES = {"board": "chopping board", "plates": "plate rack", "pass": "serving hatch"}


def kind_name(kind: str) -> str:
    return STATION_NAMES.get(kind, kind)


def station_name(state: State, station: Station) -> str:
    """A name that tells a station from its twin by where it is in the overhead view."""
    name = kind_name(station.kind)
    twins = [other for other in state.plan.of_kind(station.kind) if other is not station]
    if station.kind == "crate":
        return f"the {state.supplies[station].name} crate"
    if not twins:
        return f"the {name}"
    if len(twins) > 1:
        return f"{name} {station.number}"
    dx, dy = station.cell[0] - twins[0].cell[0], station.cell[1] - twins[0].cell[1]
    if abs(dx) >= abs(dy):
        return f"the {'left' if dx < 0 else 'right'} {name}"
    return f"the {'top' if dy < 0 else 'bottom'} {name}"


def on(station: Station) -> str:
    return "in" if station.kind in (*COOKERS, "bin", "crate") else "on"


def a(food: Ingredient) -> str:
    return f"{'some' if food.mass else 'an' if food.name[0] in 'aeiou' else 'a'} {food.name}"


def is_(food: Ingredient) -> str:
    return "are" if food.plural else "is"


def the(item: Item) -> str:
    """Return an item's name with its state, unless the food has no state but raw."""
    stateless = not (item.food.chop or item.food.cooker)
    return f"the {item.name}" if stateless else f"the {item.state} {item.name}"


def part_name(part: Part) -> str:
    name, state = part
    return name if state == "raw" else f"{state} {name}"
