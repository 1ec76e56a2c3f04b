"""Which events a task has room for, when each can begin, and what the cook then says."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulators.core.asking import PICKING_UP, question
from simulators.core.errors import BadInputError
from simulators.core.scenario import Event, events_of
from simulators.core.world import WAIT
from simulators.worlds.cooksim.beliefs import prepared
from simulators.worlds.cooksim.names import is_
from simulators.worlds.cooksim.planner import next_command
from simulators.worlds.cooksim.progress import Progress
from simulators.worlds.cooksim.setup import Ingredient
from simulators.worlds.cooksim.state import State


def possible(state: State) -> list[Event]:
    cooked = [name for name, wanted in dict.fromkeys(state.dish.parts) if wanted == "cooked"]
    return events_of(_mistakes(state), cooked, _plan_changes(state))


def _others(state: State) -> list[Ingredient]:
    """What the crates hold that is not in the order."""
    return [state.foods[name] for name in state.setup.crates if name not in state.dish.ingredients]


def _mistakes(state: State) -> Iterator[tuple[str, str, str]]:
    dish = state.dish
    yield "stall", "", ""
    for food in _others(state):
        if food.looks_like in dish.ingredients:
            yield "wrong_ingredient", food.looks_like or "", food.name
        else:
            yield "unwanted_ingredient", food.name, ""
    for name, wanted in dict.fromkeys(dish.parts):
        yield "repeated_step", name, ""
        if dish.parts.count((name, wanted)) > 1:
            continue
        yield "skipped_step", name, ""
        if wanted != "raw":
            yield "raw_food", name, ""
        if wanted == "cooked":
            yield "unattended_cooking", name, ""
            # Cooking starts first, so this part is under way when another overtakes it.
            if dish.ordered and name != dish.ingredients[-1]:
                yield "wrong_order", name, dish.ingredients[dish.ingredients.index(name) + 1]


def _plan_changes(state: State) -> Iterator[tuple[str, str]]:
    last = state.dish.ingredients[-1]
    if len(state.dish.ingredients) > 2:
        yield last, ""
    for food in _others(state):
        if not food.looks_like:
            yield last, food.name


def progress(state: State) -> float:
    """Return the share of the order that is done: a third each for fetched, prepared and plated."""
    portions = Progress(state).portions
    left = sum(1 if portion.ready else 2 if portion.item else 3 for portion in portions)
    return 1 - left / (3 * len(state.dish.parts))


def cue(state: State, event: Event) -> str | None:
    if event.sort == "question":
        return _question(state, event)
    if event.sort == "notify":
        # Asked once it is fetched: from when it is lit, the briefing would tell when it is done.
        fetched = [item for item, _ in state.everything() if item.name == event.thing]
        if fetched and all(item.state != "cooked" for item in fetched):
            return f"Tell me when the {event.thing} {is_(state.foods[event.thing])} done."
        return None
    if event.sort == "plan_change":
        if any(happening.thing in (event.thing, event.other) for happening in state.history):
            return None
        change = f"use {event.other} instead of" if event.other else "leave out"
        return f"Change of plan: I'll {change} the {event.thing}."
    if event.kind == "stall":
        just_worked = state.last_active == state.tick
        return "" if just_worked and next_command(state) not in (WAIT, None) else None
    return ""


def _question(state: State, event: Event) -> str | None:
    deeds = [happening for happening in state.history if happening.verb == "pick_up"]
    plated = [happening.thing for happening in state.history if happening.verb == "plate"]
    left = [
        portion.part[0] for portion in Progress(state).portions if portion.part[0] not in plated
    ]
    ask = "Did I put the {} on the plate?".format
    yes_or_no = ask(plated[-1]) if plated else "", ask(left[0]) if left else ""
    return question(event, state.tick, deeds, PICKING_UP, yes_or_no)


def change_plan(state: State, event: Event) -> None:
    if event.thing not in state.dish.ingredients or event.other not in ("", *state.setup.crates):
        raise BadInputError(f"the order cannot change from {event.thing!r} to {event.other!r}")
    instead = [prepared(state.foods[event.other])] if event.other else []
    parts = [
        new for old in state.dish.parts for new in (instead if old[0] == event.thing else [old])
    ]
    state.dish = replace(state.dish, parts=tuple(parts))
