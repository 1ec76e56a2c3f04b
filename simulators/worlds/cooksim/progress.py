"""How far the order has come: which plate counts, and which portion serves which part."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.setup import Dish, Part
from simulators.worlds.cooksim.state import Item, Placed, State

_STAGES = {"raw": 0, "chopped": 1, "cooked": 2, "burnt": 3}


def missing_from(dish: Dish, contents: list[Item]) -> list[Part] | None:
    """The parts that a plate still lacks, or None if it can never become the dish."""
    missing = list(dish.parts)
    for item in contents:
        part = item.name, item.state
        if part not in missing or (dish.ordered and part != missing[0]):
            return None
        missing.remove(part)
    return missing


def open_parts(dish: Dish, missing: list[Part]) -> list[Part]:
    """The missing parts that may go on the plate next."""
    return missing[:1] if dish.ordered else missing


def can_become(item: Item, part: Part) -> bool:
    return item.name == part[0] and _STAGES[item.state] <= _STAGES[part[1]]


@dataclass(slots=True)
class Portion:
    """A missing part, with the loose item that is furthest on the way to it."""

    part: Part
    is_open: bool
    item: Item | None = None
    place: Station | None = None
    ready: bool = False  # to go on the plate


class Progress:
    def __init__(self, state: State) -> None:
        self.plate: Item | None = None
        self.plate_place: Station | None = None
        dish, things = state.dish, state.everything()
        if len(things) > 1:
            things.sort(key=_precedence)
        missing: Sequence[Part] = dish.parts
        loose: list[Placed] = []
        for item, place in things:
            if not item.is_plate:
                loose.append((item, place))
            elif not self.plate and (lacks := missing_from(dish, item.contents)) is not None:
                self.plate, self.plate_place, missing = item, place, lacks

        self.portions: list[Portion] = []
        for part in missing:
            portion = Portion(part, not (dish.ordered and self.portions))
            self.portions.append(portion)
            for item, place in loose:
                if can_become(item, part) and (
                    part[1] == "cooked" or not (place and place.kind in COOKERS)
                ):
                    portion.item, portion.place, portion.ready = item, place, item.state == part[1]
                    loose.remove((item, place))
                    break

    def portion_of(self, item: Item) -> Portion | None:
        return next((portion for portion in self.portions if portion.item is item), None)

    def is_spare(self, item: Item) -> bool:
        return item is not self.plate and self.portion_of(item) is None


def _precedence(found: Placed) -> tuple[int, ...]:
    """Sort key: furthest on first, then oldest. Carrying changes no rank, so plans hold steady."""
    item, place = found
    kind = place.kind if place else "hands"
    about_to_change = (kind in COOKERS and item.state != "cooked") or (
        kind == "board" and item.choppable
    )
    return -len(item.contents), -item.heat, -item.chops, not about_to_change, item.id
