"""One tick in the flat: the user walks or works, and appliances run."""

import math
from functools import lru_cache

from simulators.core.world import DONE, Command, Happening
from simulators.worlds.vhsim import household, sight, verdict
from simulators.worlds.vhsim.eye import WALKING_PITCH, glance, pitch_towards
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.graph import goal, scene_graph
from simulators.worlds.vhsim.plan import bearing, turn_to
from simulators.worlds.vhsim.progress import is_done
from simulators.worlds.vhsim.rules import LAST_LOOK, LOOK_AROUND, PUT, STAND, site, stride, tilted
from simulators.worlds.vhsim.state import State, rounded
from simulators.worlds.vhsim.view_cone import FACING

LOOK_TICKS = 6
PROGRAMME_TICKS = 6  # to set a machine with a door going
_STEP_METRES = 0.95  # the grid's nearest to a metre, straight or aslant


def advance(state: State) -> list[Happening]:
    state.tick += 1
    state.trail = ()
    before = len(state.history)
    _run_appliances(state)
    if state.lingers:
        state.lingers = False
        sight.look(state)
    elif command := state.command:
        if command.verb != "wait":
            state.last_active = state.tick
        if _work(state, command):
            state.command = None
        sight.look(state)
    if state.slips:
        state.slips = {id: slip for id, slip in state.slips.items() if not _is_undone(state, id)}
    return list(state.history[before:])


def _is_undone(state: State, slipped: str) -> bool:
    return is_done(state, state.aim, slipped) and not state.home.has(slipped, "open")


def being_started(state: State) -> str | None:
    """The appliance at whose controls the user is working."""
    command = state.command
    return command.target if command and command.verb == "switch_on" and state.spent else None


def _note(state: State, verb: str, id: str, place: str = "") -> None:
    state.history += (Happening(state.tick, verb, state.name(id), place and state.name(place)),)


def _run_appliances(state: State) -> None:
    for id in [id for id, tick in state.stops_at.items() if tick == state.tick]:
        del state.stops_at[id]
        state.home.set(id, "on", False)
        if state.kinds[id].heats:
            for heated in state.home.contents(id) if state.kinds[id].relation else [id]:
                state.home.set(heated, "warm", True)
        _note(state, "finished", id)


def _work(state: State, command: Command) -> bool:
    """Do one tick of the command, and return whether it is over."""
    where = site(state, command)
    if state.home.seat and (
        command.verb in ("walk", "look_at") or (where and state.distance(where))
    ):
        state.heading = state.gaze
        _handle(state, STAND)
        return command.verb == "walk"
    if command.verb == "look_at":
        return _look_at(state, command.target)
    if where and not is_ready(state, where):
        arrived = _approach(state, where)
        return arrived and command.verb in ("go_to", "go_through")
    state.spent += 1
    match command.verb:
        case "go_to" | "go_through":
            _face(state, command.target)
        case "wait":
            return state.spent >= int(command.detail or 1)
        case "turn":
            _turn(state, int(command.detail))
        case "tilt":
            state.pitch, state.holds_pitch = tilted(state, command.detail), True
        case "walk":
            steps = int(command.detail)
            _move(state, stride(state, backwards=steps < 0))
            _glance(state)
            return state.spent >= abs(steps) or not state.trail
        case LOOK_AROUND.verb | LAST_LOOK.verb:
            state.is_wrapping_up |= command == LAST_LOOK
            _turn(state, 360 // LOOK_TICKS)
            return state.spent >= LOOK_TICKS
        case DONE.verb:
            state.said_done = state.is_wrapping_up = True
            is_won = goal(state).met_in(scene_graph(state))
            state.ending = verdict.FINISHED if is_won else verdict.unfinished(state)
        case "switch_on" if state.home.is_closed(command.target) and state.spent < PROGRAMME_TICKS:
            return False
        case _:
            _handle(state, command)
    return True


def _look_at(state: State, holder: str) -> bool:
    """Go there, and on to where all that it holds shows. Returns whether that is over."""
    if not state.spent:
        if not _approach(state, holder):
            return False
        state.spent, state.vantage = 1, sight.vantage(state, holder)
    if state.cell != state.vantage and not state.trail:
        _approach(state, f"@{state.vantage}")
    if state.cell != state.vantage:
        return False
    _face(state, holder)
    # An imported flat may have no such place. The search must end there too.
    state.seen = state.seen.union(state.home.contents(holder))
    state.searched |= {holder}
    return True


def is_ready(state: State, where: str) -> bool:
    """Whether the user is there and facing it."""
    if state.distance(where):
        return False
    if where not in state.home.things:
        return True
    return abs(turn_to(state.heading, bearing(state.point, state.centre(where)))) <= FACING


def _approach(state: State, where: str) -> bool:
    if state.distance(where):
        cells, heading, door = _step_to(state.floor, state.cell, where, state.shut_doors)
        if cells:
            _move(state, cells)
            state.heading = heading
        elif door:
            _handle(state, Command("open", door))
    arrived = state.distance(where) == 0
    if arrived:
        _face(state, where)
    return arrived


@lru_cache(maxsize=8192)
def _step_to(
    floor: Floor, start: int, where: str, shut: frozenset[str]
) -> tuple[tuple[int, ...], int, str | None]:
    """The cells of one step along the route, its heading, and the shut door that ends it."""
    cells, metres, door = [start], 0.0, None
    for cell in floor.route(start, where):
        if floor.thresholds.get(cell) in shut:
            door = floor.thresholds[cell]
            break
        metres += math.dist(floor.points[cells[-1]], floor.points[cell])
        cells.append(cell)
        if metres >= _STEP_METRES:
            break
    return tuple(cells[1:]), rounded(bearing(floor.points[start], floor.points[cells[-1]])), door


def _move(state: State, cells: tuple[int, ...]) -> None:
    room = state.room
    state.trail, state.pitch, state.holds_pitch = cells, WALKING_PITCH, False
    state.cell = cells[-1] if cells else state.cell
    if state.room != room:
        state.entered_at = state.tick
        _note(state, "enter", state.room)


def _turn(state: State, degrees: int) -> None:
    state.heading = rounded(state.heading + degrees)
    state.seat_heading = rounded(state.seat_heading + degrees)
    if not state.holds_pitch:
        _glance(state)


def _glance(state: State) -> None:
    eye = sight.eye_of(state)
    state.pitch = glance(state.floor, eye.point, eye.height, eye.heading, eye.room)
    state.holds_pitch = False


def _face(state: State, id: str) -> None:
    if id in state.home.hands:
        return
    if id in state.home.things:
        state.heading = rounded(bearing(state.point, state.centre(id)))
        state.seat_heading = rounded(bearing(state.viewpoint, state.centre(id)))
    if fixture := state.floor.fixtures.get(state.home.holder(id) or id):
        eye = sight.eye_of(state)
        state.pitch = pitch_towards(state.floor, eye.point, eye.height, fixture)
        state.holds_pitch = False
    else:
        _glance(state)


def _handle(state: State, command: Command) -> None:
    verb, id, home = command.verb, command.target, state.home
    is_put = verb in PUT.values()
    thing, holder = (command.detail, id) if is_put else (id, home.holder(id) or "")
    # An appliance may have stopped by itself during the walk.
    if household.objection(home, verb, thing, holder):
        return
    if id:
        _face(state, id)
        state.last_handled = thing
    _note(state, "put" if is_put else verb, thing or home.seat or "", holder)
    household.apply(home, verb, thing, holder)
    if is_put:
        state.give_slot(thing)
    elif verb == "pick_up":
        state.seen |= {thing}
    elif verb in ("sit", "stand"):
        state.seat_heading = rounded(state.floor.fixtures[id].heading) if id else 0
        _glance(state)
    elif verb in ("switch_on", "switch_off"):
        state.toggles[id] = state.toggles.get(id, 0) + 1
        state.stops_at.pop(id, None)
        if verb == "switch_on" and state.kinds[id].runs:
            _start(state, id)


def _start(state: State, id: str) -> None:
    state.stops_at[id] = state.tick + state.kinds[id].runs
    state.ending = verdict.hazard(state, id)
    if verdict.metal_in(state, id):
        state.home.set(id, "broken", True)
