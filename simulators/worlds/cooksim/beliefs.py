"""Staged mistakes as false beliefs: the kitchen that the cook imagines, and when that shows."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from simulators.core import stall
from simulators.core.data import shallow_copy
from simulators.core.scenario import BeliefStage, Event
from simulators.worlds.cooksim.mistakes import intended_plating
from simulators.worlds.cooksim.setup import Ingredient, Part
from simulators.worlds.cooksim.state import Item, State


def prepared(food: Ingredient) -> Part:
    """The food as one would add it to a dish, with the least work."""
    return food.name, "chopped" if food.chop else "cooked" if food.cooker else "raw"


def imagined(state: State, beliefs: Sequence[Event]) -> State:
    if not beliefs:
        return state
    forgotten = [belief.thing for belief in beliefs if belief.kind == "unattended_cooking"]
    believed = state.copy() if forgotten else shallow_copy(state)
    parts = list(state.dish.parts)
    for belief in beliefs:
        _misremember(state, parts, belief)
    believed.dish = replace(state.dish, parts=tuple(parts))
    for cooker in believed.lit:
        for item in believed.at(cooker):
            if item.name in forgotten:
                item.heat, item.state = 1, "chopped" if item.food.chop else "raw"
    return believed


def _misremember(state: State, parts: list[Part], belief: Event) -> None:
    names = [name for name, _ in parts]
    if belief.kind == "unwanted_ingredient":
        parts.insert(min(1, len(parts)), prepared(state.foods[belief.thing]))
    if belief.thing not in names:
        return
    index = names.index(belief.thing)
    match belief.kind:
        case "repeated_step":
            parts.insert(index, parts[index])
        case "skipped_step":
            del parts[index]
        case "wrong_ingredient":
            parts[index] = (belief.other, parts[index][1])
        case "raw_food":
            parts[index] = (belief.thing, "raw")
        case "wrong_order" if belief.other in names:
            parts.insert(index, parts.pop(names.index(belief.other)))


def stage(state: State, belief: Event) -> BeliefStage:
    """Whether the cook has visibly acted on the belief. The recogniser is tested against this."""
    if belief.kind == "stall":
        return stall.stage(state.tick - state.last_active)
    return "shown" if _is_acted_on(state, belief) else "begun"


def _is_acted_on(state: State, belief: Event) -> bool:
    thing = belief.thing
    match belief.kind:
        case "wrong_ingredient":
            return _count(state, belief.other) > 0
        case "unwanted_ingredient" | "repeated_step":
            count = _count(state, thing)
            return count > 0 and count > sum(name == thing for name, _ in state.dish.parts)
        case "unattended_cooking":
            return any(
                item.name == thing and item.heat >= state.done_at(item) + state.rules.overdue_ticks
                for cooker in state.lit
                for item in state.at(cooker)
            )
        case "raw_food":
            return any(
                (i.name, i.state) == (thing, "raw") for plate in _plates(state) for i in plate
            )
    order = state.dish.ingredients
    later = order[order.index(thing) + 1 :] if state.dish.ordered and thing in order else []
    serving = state.ending or (state.command and state.command.verb == "serve")
    return any(
        thing not in (plated := [item.name for item in plate])
        and (bool(serving and plated) or not set(plated).isdisjoint(later))
        for plate in _plates(state)
    )


def _count(state: State, name: str) -> int:
    things = (thing for item, _ in state.everything() for thing in (item, *item.contents))
    return sum(thing.name == name for thing in things)


def _plates(state: State) -> Iterator[list[Item]]:
    """What is on each plate, with what is on its way there."""
    plating = intended_plating(state)
    for plate, _ in state.everything():
        if plate.is_plate:
            yield plate.contents + ([plating[1]] if plating and plating[0] is plate else [])
