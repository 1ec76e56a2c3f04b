"""The flat's nine mistakes, recognised from the state alone."""

from collections.abc import Iterator

from simulators.core import stall
from simulators.core.mistakes import ActiveMistake, MistakeKind, first_of_each
from simulators.worlds.vhsim.actions import being_started
from simulators.worlds.vhsim.aims import OVEN
from simulators.worlds.vhsim.names import at
from simulators.worlds.vhsim.plan import gap
from simulators.worlds.vhsim.progress import (
    WALKED_AWAY,
    is_at,
    is_done,
    is_idle_room,
    is_left_open,
    members,
    missing_load,
    open_fixtures,
)
from simulators.worlds.vhsim.state import State

_DONE = "the user says done"
_STARTS = "the machine starts"
KINDS = (
    SKIPPED := MistakeKind(
        "skipped_step",
        "the user walks away from something left open, or takes a last look with a step undone",
        "the step is taken up",
        _DONE,
        is_an_omission=True,
    ),
    MISSED_TWIN := MistakeKind(
        "missed_twin",
        "the user takes a last look with one of several like things left out",
        "the other one is taken up",
        _DONE,
        is_an_omission=True,
    ),
    WRONG_OBJECT := MistakeKind(
        "wrong_object",
        "the user takes or switches on something that is not part of the chore",
        "it is as it was found",
        _DONE,
    ),
    WRONG_PLACE := MistakeKind(
        "wrong_place", "a thing is put where it does not go", "it is picked up again", _DONE
    ),
    REPEATED_TOGGLE := MistakeKind(
        "repeated_toggle", "a switch that was set is flipped back", "it is set again", _DONE
    ),
    STALL := stall.kind("the user"),
    DETOUR := MistakeKind(
        "detour",
        "the user goes into a room where there is nothing to do",
        "the user leaves it",
        "the user gives up on the room by themselves",
        staged_only=True,
    ),
    METAL := MistakeKind(
        "metal_in_microwave", "something metal is put in the microwave", "it comes out", _STARTS
    ),
    UNLOADED := MistakeKind(
        "unloaded_start",
        "the user sets the dishwasher or washing machine going without its whole load",
        "the user stops",
        _STARTS,
        is_an_omission=True,
    ),
)
DETOUR_LASTS_TICKS = 14


def active_mistakes(state: State) -> list[ActiveMistake]:
    found: list[ActiveMistake] = []
    for source in (_metal, _unloaded, _handled, _toggled, _left_open, _undone, _aimless):
        found += source(state)
    return first_of_each(found)


def machine_being_started(state: State) -> str | None:
    """Under way, or just now and fatally."""
    is_lost = state.ending is not None and not state.said_done
    return next(reversed(state.stops_at), None) if is_lost else being_started(state)


def _sign(state: State, kind: MistakeKind, id: str, warning: str, other: str = "") -> ActiveMistake:
    return ActiveMistake(kind, id, state.name(id), warning, state.said_done, (other,))


def _metal(state: State) -> Iterator[ActiveMistake]:
    for thing in state.home.taken_from:
        if state.kinds[thing].metal and is_at(state, thing, OVEN):
            name, has_sparked = (
                state.name(thing),
                state.home.has(state.home.holder(thing) or "", "broken"),
            )
            yield ActiveMistake(METAL, thing, name, f"The {name} is metal.", has_sparked)


def _unloaded(state: State) -> Iterator[ActiveMistake]:
    machine = machine_being_started(state)
    if machine and (missing := missing_load(state, state.aim, machine)):
        names = dict.fromkeys(state.name(thing) for thing in missing)
        warning = " ".join(f"You forgot the {name}." for name in names)
        is_over = state.ending is not None
        yield ActiveMistake(
            UNLOADED, machine, state.name(missing[0]), warning, is_over, tuple(names)
        )


def _handled(state: State) -> Iterator[ActiveMistake]:
    aim, home = state.aim, state.home
    for thing in home.taken_from:
        if is_done(state, aim, thing):
            continue
        holder, name = state.holder(thing), state.name(thing)
        if not aim.includes(thing):
            yield _sign(state, WRONG_OBJECT, thing, f"The {name} is not part of the chore.")
        elif holder and holder is not state.origins[thing] and not _may_rest(state, thing):
            warning = f"The {name} does not go {at(holder.kind)} the {holder.kind.name}."
            yield _sign(state, WRONG_PLACE, thing, warning, holder.kind.name)


def _may_rest(state: State, thing: str) -> bool:
    """On its way, or put down beside where it goes so as to free a hand."""
    aim, holder = state.aim, state.holder(thing)
    assert holder
    if holder.kind.kind == aim.homes[thing] or (thing in aim.warm and holder.kind.kind == OVEN):
        return True
    is_beside = any(
        "CAN_OPEN" in goal.kind.can and gap(holder.centre, goal.box) <= WALKED_AWAY
        for goal in state.floor.of_kind[aim.bound_for(state.home, thing)]
    )
    return is_beside and holder.kind.relation == "on" and not state.is_wrapping_up


def _toggled(state: State) -> Iterator[ActiveMistake]:
    aim = state.aim
    for id, times in state.toggles.items():
        kind, is_on = state.kinds[id], state.home.has(id, "on")
        if id in aim.switches and times > 1 and not kind.runs and not is_done(state, aim, id):
            warning = f"The {kind.name} is back {'on' if is_on else 'off'}."
            yield _sign(state, REPEATED_TOGGLE, id, warning)
        elif is_on and not is_in_chore(state, id):
            yield _sign(state, WRONG_OBJECT, id, f"The {kind.name} is not part of the chore.")


def is_in_chore(state: State, id: str) -> bool:
    is_used = state.kinds[id].kind == OVEN and not state.aim.warm.isdisjoint(state.origins)
    return is_used or state.aim.includes(id)


def _left_open(state: State) -> Iterator[ActiveMistake]:
    for fixture in open_fixtures(state):
        if fixture.id in state.slips or is_left_open(state, fixture):
            yield _sign(state, SKIPPED, fixture.id, f"The {fixture.kind.name} is still open.")


def is_forgotten(state: State, id: str) -> bool:
    """The user is wrapping up, and it is neither done nor under way."""
    if not state.is_wrapping_up or is_done(state, state.aim, id):
        return False
    is_under_way = id in state.home.hands or id in state.stops_at or is_at(state, id, OVEN)
    return state.said_done or not is_under_way


def _undone(state: State) -> Iterator[ActiveMistake]:
    for step in state.chore.steps if state.is_wrapping_up else ():
        ids = members(state, step)
        for id in ids:
            if not is_forgotten(state, id):
                continue
            if any(is_done(state, state.aim, twin) for twin in ids):
                yield _sign(state, MISSED_TWIN, id, f"You missed the other {state.name(id)}.")
            else:
                yield _sign(state, SKIPPED, id, f"You forgot the {state.name(id)}.")


def _aimless(state: State) -> Iterator[ActiveMistake]:
    idle = state.tick - state.last_active
    if idle >= stall.SHOWS_TICKS:
        yield stall.sign(STALL, "", idle)
    if is_idle_room(state, state.room):
        is_over = state.tick - state.entered_at >= DETOUR_LASTS_TICKS
        yield ActiveMistake(DETOUR, "detour", "", "There is nothing to do in this room.", is_over)


def stock_warnings(state: State) -> list[str]:
    kinds, warnings = state.floor.kinds, []
    for step in state.setup.chore.steps:
        kind = kinds[step.kind]
        warnings.append(f"You forgot the {kind.name}.")
        if step.to:
            warnings.append(f"The {kind.name} is in the wrong place.")
        if kind.looks_like:
            warnings.append(f"You have taken the {kinds[kind.looks_like].name} by mistake.")
        if step.to and "CAN_OPEN" in kinds[step.to].can:
            warnings.append(f"The {kinds[step.to].name} is still open.")
    return list(dict.fromkeys(warnings))
