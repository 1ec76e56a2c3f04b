"""Which commands are accepted. An action includes the walk there, through any shut door."""

import math
from collections.abc import Iterator
from functools import lru_cache

from simulators.core.world import DONE, WAIT, Command
from simulators.worlds.vhsim import household
from simulators.worlds.vhsim.eye import HIGHEST_PITCH, LOWEST_PITCH
from simulators.worlds.vhsim.floor import FAR, Floor
from simulators.worlds.vhsim.plan import ahead, bearing, turn_to
from simulators.worlds.vhsim.state import TURN, State

LOOK_AROUND = Command("look_around")
LAST_LOOK = Command("last_look")
STAND = Command("stand")
LOOK_UP, LOOK_DOWN = Command("tilt", detail="up"), Command("tilt", detail="down")
PUT = {"on": "put_on", "inside": "put_in"}
ON_FIXTURES = ("open", "close", "switch_on", "switch_off", "sit")
LONGEST_WALK, LONGEST_WAIT = 10, 50
_AMOUNTS = {
    "turn": {str(degrees) for degrees in range(-150, 181, TURN) if degrees},
    "walk": {str(steps) for steps in range(-LONGEST_WALK, LONGEST_WALK + 1) if steps},
    "wait": {"", *map(str, range(1, LONGEST_WAIT + 1))},
}
_LIMITS = {
    "turn": f"A turn is a multiple of {TURN} degrees.",
    "walk": f"A walk is 1 to {LONGEST_WALK} steps.",
    "wait": f"A wait is 1 to {LONGEST_WAIT} ticks.",
}
_TILT = 20  # degrees


def objection(state: State, command: Command) -> str | None:
    if state.ending:
        return "The episode is over."
    verb = command.verb
    if verb in _AMOUNTS:
        if command.detail not in _AMOUNTS[verb] or command.target:
            return _LIMITS[verb]
        return _cannot_walk(state, command) if verb == "walk" else None
    if command in (DONE, LOOK_AROUND, LAST_LOOK):
        return None
    if command in (LOOK_UP, LOOK_DOWN):
        can_tilt = tilted(state, command.detail) != state.pitch
        return None if can_tilt else f"You cannot look any further {command.detail}."
    if command == STAND:
        return household.objection(state.home, "stand")
    return _cannot_do(state, command) or _cannot_get_there(state, command)


def site(state: State, command: Command) -> str | None:
    """Where the command is carried out, as `Floor.distance` names it."""
    if command.verb == "go_through":
        return f"{command.target}>{command.detail}"
    if command.target in state.origins:
        return state.home.holder(command.target)
    return command.target or None


def tilted(state: State, way: str) -> int:
    """The pitch after a look up or down."""
    if way == "up":
        return max(state.pitch, min(HIGHEST_PITCH, state.pitch + _TILT))
    return max(LOWEST_PITCH, state.pitch - _TILT)


def stride(state: State, *, backwards: bool) -> tuple[int, ...]:
    """The cells of one step, which slides along whatever is in the way."""
    return _stride(state.floor, state.cell, state.heading + 180 * backwards, state.shut_doors)


@lru_cache(maxsize=8192)
def _stride(floor: Floor, cell: int, heading: int, shut: frozenset[str]) -> tuple[int, ...]:
    end = ahead(floor.points[cell], heading, 1)
    cells: list[int] = []

    def left(cell: int) -> float:
        return round(math.dist(floor.points[cell], end), 6)

    while True:
        onward = [
            other
            for other, _ in floor.neighbours[cell]
            if left(other) < left(cell)
            and floor.thresholds.get(other) not in shut
            and abs(turn_to(heading, bearing(floor.points[cell], floor.points[other]))) <= 60
        ]
        if not onward:
            return tuple(cells)
        cell = min(onward, key=left)
        cells.append(cell)


def _cannot_walk(state: State, command: Command) -> str | None:
    if state.home.seat:
        return None  # It is how one stands up.
    return None if stride(state, backwards=int(command.detail) < 0) else "Something is in the way."


def _cannot_do(state: State, command: Command) -> str | None:
    verb, target, floor, home = command.verb, command.target, state.floor, state.home
    if verb == "go_through" and target in floor.doorways:
        way = floor.doorways[target]
        is_here = state.room in way.rooms and command.detail == way.beyond(state.room)
        return None if is_here else "That door is not in this room."
    if target in state.origins and target not in state.seen and target not in state.passed:
        return f"You have not seen the {state.name(target)} yet. Look for it."
    if verb in PUT.values() and command.detail in state.origins and target in floor.fixtures:
        if PUT.get(floor.fixtures[target].kind.relation or "") != verb:
            return f"There is no room {verb[-2:]} the {state.name(target)}."
        return household.objection(home, verb, command.detail, target)
    if not command.detail and verb == "look_at" and target in floor.usable:
        if not (relation := floor.usable[target].kind.relation):
            return f"The {state.name(target)} holds nothing."
        is_closed = relation == "inside" and home.is_closed(target)
        return f"The {state.name(target)} is closed." if is_closed else None
    if not command.detail and verb == "go_to" and (target in home.things or target in floor.rooms):
        return None
    if not command.detail and verb in (*ON_FIXTURES, "pick_up", "drink") and target in home.things:
        if verb in ("pick_up", "drink") and target not in state.origins:
            return f"The {state.name(target)} stays where it is."
        if verb in ON_FIXTURES and target in state.origins:
            return f"The {state.name(target)} can only be carried."
        return household.objection(home, verb, target)
    return "That cannot be done here."


def _cannot_get_there(state: State, command: Command) -> str | None:
    goal = site(state, command)
    if goal is not None and state.distance(goal) == FAR:
        return f"You cannot get to the {state.name(command.target)}."
    return None


def actions_on(state: State, id: str) -> Iterator[Command]:
    """What might be done with something, the likeliest first. Not all will be accepted."""
    if id in state.origins:
        yield Command("drink" if id in state.home.hands else "pick_up", id)
    elif way := state.floor.doorways.get(id):
        yield Command("go_through", id, way.beyond(state.room))
        yield from (Command(verb, id) for verb in ("open", "close"))
    else:
        if relation := state.kinds[id].relation:
            yield from (Command(PUT[relation], id, thing) for thing in state.home.held)
        yield from (Command(verb, id) for verb in ON_FIXTURES)
        yield from (Command(verb, id) for verb in ("look_at", "go_to"))


def options(state: State) -> list[Command]:
    """Those in this room, and the ways to the others."""
    floor, room = state.floor, state.room
    near = list(floor.usable_in[room])
    near += [
        id for id in state.origins if id in state.seen and state.home.holder(id) in (None, *near)
    ]
    near += [way.id for way in floor.ways_out[room]]
    commands = [
        *(WAIT, STAND, LOOK_AROUND, LOOK_UP, LOOK_DOWN),
        *(Command("walk", detail=steps) for steps in ("1", "3", "-1")),
        *(Command("turn", detail=degrees) for degrees in ("-90", "-30", "30", "90", "180")),
        *(Command("go_to", other) for other in floor.rooms),
        *(command for id in near for command in actions_on(state, id)),
    ]
    return [command for command in commands if not objection(state, command)]
