"""How a game ends, in words that name the cause."""

from collections.abc import Iterator

from simulators.core.prose import first_few, listed, sentence
from simulators.core.world import Ending
from simulators.worlds.vhsim.names import at, counted
from simulators.worlds.vhsim.progress import is_at, missing_load, open_fixtures
from simulators.worlds.vhsim.state import State

FINISHED = Ending("done", "The chore is done.", won=True)


def faults(state: State) -> list[str]:
    """All that would lose the game if the user said done now."""
    return [sentence(fault) for fault in dict.fromkeys(_faults(state))]


def _faults(state: State) -> Iterator[str]:
    aim, home, floor = state.aim, state.home, state.floor
    for thing, kind in aim.homes.items():
        if not is_at(state, thing, kind):
            goal = f"{at(floor.kinds[kind])} the {floor.kinds[kind].name}"
            should = goal if aim.includes(thing) else f"back {goal}"
            # A hiding place is not given away, since the next game may have the same task.
            where = f"{_where(state, thing)}, " if thing in home.taken_from else ""
            yield f"{_called(state, thing)} was {where}not {should}"
    for id in sorted(aim.warm):
        if aim.is_cold(home, id):
            yield f"{_called(state, id)} had not {'been warmed' if id in aim.homes else 'boiled'}"
    for id, fixture in floor.usable.items():
        if (is_on := home.has(id, "on")) != aim.switches.get(id, False):
            fault = "was left on" if is_on else "was not switched on"
            yield f"the {fixture.kind.name} in the {state.name(fixture.room)} {fault}"
    for fixture in open_fixtures(state):
        yield f"the {fixture.kind.name} in the {state.name(fixture.room)} was left open"


def _called(state: State, id: str) -> str:
    name = state.name(id)
    if len(state.by_name[name]) == 1:
        return f"the {name}"
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _where(state: State, thing: str) -> str:
    if not (holder := state.holder(thing)):
        return "in your hand"
    return f"{at(holder.kind)} the {holder.kind.name} in the {state.name(holder.room)}"


def unfinished(state: State) -> Ending:
    return Ending("not_done", first_few(faults(state)))


def hazard(state: State, machine: str) -> Ending | None:
    """What comes of starting the machine now."""
    name = state.name(machine)
    if metal := metal_in(state, machine):
        things = listed(counted(map(state.name, metal)))
        return Ending(
            "hazard", f"The {name} was started with {things} in it. Metal sparks, and ruined it."
        )
    if missing := missing_load(state, state.aim, machine):
        things = listed(counted(map(state.name, missing)))
        return Ending("hazard", f"The {name} was started too soon: it still lacked {things}.")
    return None


def metal_in(state: State, machine: str) -> list[str]:
    inside = state.home.contents(machine) if state.kinds[machine].heats else []
    return [thing for thing in inside if state.kinds[thing].metal]
