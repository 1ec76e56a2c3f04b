"""What is left to do, for the true aim or an imagined one."""

from simulators.worlds.vhsim.aims import Aim
from simulators.worlds.vhsim.plan import Fixture, gap
from simulators.worlds.vhsim.setup import Step
from simulators.worlds.vhsim.state import State

WALKED_AWAY = 2.5  # metres


def is_at(state: State, thing: str, kind: str) -> bool:
    places = state.home.places.get(thing)
    return state.kinds[places[0].holder].kind == kind if places else False


def is_done(state: State, aim: Aim, id: str) -> bool:
    """Whether a thing or a switch is as the aim wants it."""
    if aim.warm and aim.is_cold(state.home, id):
        return False
    if id in aim.homes:
        return is_at(state, id, aim.homes[id])
    return state.home.has(id, "on") == aim.switches.get(id, False)


def to_carry(state: State, aim: Aim) -> list[str]:
    """The things that are not where they must go next."""
    things = dict.fromkeys([*aim.sources, *state.home.taken_from])
    return [t for t in things if not is_at(state, t, aim.bound_for(state.home, t))]


def is_needed(state: State, aim: Aim, fixture: Fixture, carried: list[str]) -> bool:
    """Whether anything has yet to go in or come out."""
    home = state.home
    return any(
        home.holder(thing) == fixture.id or aim.bound_for(home, thing) == fixture.kind.kind
        for thing in carried
    )


def missing_load(state: State, aim: Aim, machine: str) -> list[str]:
    if not (aim.switches.get(machine) and state.kinds[machine].runs):
        return []
    kind = state.kinds[machine].kind
    return [t for t in aim.sources if aim.homes[t] == kind and not is_at(state, t, kind)]


def open_fixtures(state: State) -> list[Fixture]:
    fixtures = state.floor.fixtures
    return [
        fixtures[id] for id, now in state.home.states.items() if "open" in now and id in fixtures
    ]


def is_left_open(state: State, fixture: Fixture) -> bool:
    is_left = state.is_wrapping_up or gap(state.point, fixture.box) > WALKED_AWAY
    return is_left and not is_needed(state, state.aim, fixture, to_carry(state, state.aim))


def members(state: State, step: Step) -> list[str]:
    """The things or switches of a step."""
    return [id for id in state.by_kind.get(step.kind, ()) if state.aim.includes(id)]


def is_idle_room(state: State, room: str) -> bool:
    """Whether the room is a dead end with nothing in it to fetch, deliver, switch or close."""
    floor, aim, home = state.floor, state.aim, state.home
    if len(floor.ways_out[room]) > 1:
        return False
    here, kinds = floor.usable_in[room], floor.kinds_in[room]
    for thing in (*aim.sources, *home.taken_from):
        is_here = home.holder(thing) in here
        leads_here = is_here or aim.homes[thing] in kinds or aim.bound_for(home, thing) in kinds
        if leads_here and not is_done(state, aim, thing):
            return False
    return not any(home.has(id, "open") or not is_done(state, aim, id) for id in here)


def share_done(state: State) -> float:
    """Return the share of the chore that is done. A thing counts half once it is picked up."""
    aim = state.aim
    parts = [
        1 if is_done(state, aim, id) else 0.5 * (id in state.home.taken_from)
        for id in dict.fromkeys([*aim.sources, *aim.switches, *sorted(aim.warm)])
    ]
    return sum(parts) / len(parts)
