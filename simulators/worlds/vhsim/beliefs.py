"""Staged mistakes as false beliefs: the chore that the user imagines, and when that shows."""

from collections.abc import Sequence
from dataclasses import replace

from simulators.core import stall
from simulators.core.scenario import BeliefStage, Event
from simulators.core.world import WAIT, Command
from simulators.worlds.vhsim.actions import being_started
from simulators.worlds.vhsim.aims import OVEN, Aim
from simulators.worlds.vhsim.mistakes import DETOUR_LASTS_TICKS
from simulators.worlds.vhsim.names import kind_named, named
from simulators.worlds.vhsim.progress import (
    is_at,
    is_done,
    is_idle_room,
    is_left_open,
    open_fixtures,
)
from simulators.worlds.vhsim.rules import LOOK_AROUND, STAND
from simulators.worlds.vhsim.state import State


def imagined(state: State, beliefs: Sequence[Event]) -> Aim:
    aim = state.aim
    for belief in beliefs:
        if belief.thing:
            aim = _misremembered(state, aim, belief)
    return aim


def _misremembered(state: State, aim: Aim, belief: Event) -> Aim:
    ids = [id for id in named(state, belief.thing) if aim.includes(id)]
    if not ids:
        return replace(aim, left_open=kind_named(state, belief.thing).kind)
    match belief.kind:
        case "skipped_step":
            return _without(state, aim, ids)
        case "missed_twin" | "unloaded_start":
            return _without(state, aim, ids[-1:])
        case "wrong_place":
            homes = dict.fromkeys(ids, kind_named(state, belief.other).kind)
            return replace(aim, homes={**aim.homes, **homes})
        case "wrong_object":
            meant, taken = ids[0], named(state, belief.other)[0]
            rest = _without(state, aim, [meant])
            sources = (*aim.sources[meant], state.origins[taken].kind.kind)
            return replace(
                rest,
                homes={**rest.homes, taken: aim.homes[meant]},
                sources={**rest.sources, taken: sources},
                warm=rest.warm | ({taken} if meant in aim.warm else set()),
            )
        case "repeated_toggle" if ids[0] in state.toggles:
            return replace(aim, switches={**aim.switches, ids[0]: not aim.switches[ids[0]]})
        case "metal_in_microwave":
            return replace(aim, warm=aim.warm | {ids[0]})
    return aim


def _without(state: State, aim: Aim, ids: list[str]) -> Aim:
    origins = {id: state.origins[id].kind.kind for id in ids if id in state.origins}
    return replace(
        aim,
        homes={**aim.homes, **origins},
        sources={id: kinds for id, kinds in aim.sources.items() if id not in ids},
        warm=aim.warm.difference(ids),
        switches={id: on for id, on in aim.switches.items() if id not in ids},
    )


def idle_rooms(state: State) -> list[str]:
    return sorted((r for r in state.floor.rooms if is_idle_room(state, r)), key=state.distance)


def aimless_command(state: State, beliefs: Sequence[Event]) -> Command | None:
    """Return the next command of a user in a stall or a detour, or else None."""
    kinds = [belief.kind for belief in beliefs]
    if "stall" in kinds:
        return WAIT
    if "detour" not in kinds or not (rooms := idle_rooms(state)):
        return None
    if state.home.seat:
        return STAND
    room = state.room if state.room in rooms else rooms[0]
    return Command("go_to", room) if state.distance(room) else LOOK_AROUND


def stage(state: State, belief: Event) -> BeliefStage:
    """Whether the user has visibly acted on the belief. The recogniser is tested against this."""
    if belief.kind == "stall":
        return stall.stage(state.tick - state.last_active)
    if belief.kind == "detour":
        if not is_idle_room(state, state.room):
            return "begun"
        return "lapsed" if state.tick - state.entered_at > DETOUR_LASTS_TICKS else "shown"
    return "shown" if _is_acted_on(state, belief) else "begun"


def _is_acted_on(state: State, belief: Event) -> bool:
    ids, aim = named(state, belief.thing), state.aim
    match belief.kind:
        case "wrong_object":
            return any(id in state.home.hands for id in named(state, belief.other))
        case "wrong_place":
            return any(is_at(state, id, kind_named(state, belief.other).kind) for id in ids)
        case "repeated_toggle":
            return state.toggles.get(ids[0], 0) > 1
        case "metal_in_microwave":
            return any(is_at(state, id, OVEN) for id in ids)
        case "unloaded_start":
            machine = being_started(state)
            return machine is not None and state.kinds[machine].kind == aim.homes[ids[0]]
    if not any(map(aim.includes, ids)):
        return any(f.id in ids and is_left_open(state, f) for f in open_fixtures(state))
    return state.is_wrapping_up and not all(is_done(state, aim, id) for id in ids)
