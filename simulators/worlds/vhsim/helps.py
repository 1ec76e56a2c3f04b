"""Whether a command serves the chore. More lenient than the planner, which takes one job."""

from simulators.core.world import Command
from simulators.worlds.vhsim.aims import Aim
from simulators.worlds.vhsim.plan import bearing, turn_to
from simulators.worlds.vhsim.planner import Jobs, next_command
from simulators.worlds.vhsim.progress import open_fixtures, to_carry
from simulators.worlds.vhsim.rules import LOOK_AROUND, PUT, site, stride
from simulators.worlds.vhsim.state import State

_ON_COURSE = 50  # degrees


def helps(state: State, aim: Aim, command: Command) -> bool:
    """Whether a command helps. A look in a likely place does, even if the thing is not there."""
    planned = next_command(state, aim)
    if planned in (command, None):
        return planned is not None
    home, verb, target = state.home, command.verb, command.target
    jobs = [*Jobs(state, aim, None).all(), *Jobs(state, aim, {}).all()]
    carried = to_carry(state, aim)
    # Somebody who is told of a thing may open a cupboard before they have tried every table.
    likely = [
        fixture.id
        for thing in carried
        if thing not in state.seen
        for kind in aim.sources[thing]
        for fixture in state.floor.of_kind[kind]
        if fixture.id not in state.searched
    ]
    sites = list(dict.fromkeys([*likely, *filter(None, (site(state, job) for job in jobs))]))
    if command in jobs:
        return True
    match verb:
        case "pick_up":
            return target in carried
        case _ if verb in PUT.values():
            return aim.bound_for(home, command.detail) == state.kinds[target].kind
        case "open" if target in state.kinds:
            bound = {aim.bound_for(home, thing) for thing in carried}
            return target in likely or state.kinds[target].kind in bound
        case "close":
            held = {aim.bound_for(home, thing) for thing in home.held}
            return any(f.id == target and f.kind.kind not in held for f in open_fixtures(state))
        case LOOK_AROUND.verb:
            return bool(likely)
    return any(_leads_to(state, command, goal) for goal in sites)


def _leads_to(state: State, command: Command, goal: str) -> bool:
    floor, target = state.floor, command.target
    match command.verb:
        case "go_to" if target in floor.rooms:
            return floor.fixtures[goal].room == target or (
                target != state.room
                and any(floor.room_at[cell] == target for cell in floor.route(state.cell, goal))
            )
        case "go_to" | "go_through" | "open" if target in floor.doorways:
            return any(floor.thresholds.get(c) == target for c in floor.route(state.cell, goal))
        case "go_to" | "look_at":
            return site(state, command) == goal
        case "walk":
            end = (state.cell, *stride(state, backwards=int(command.detail) < 0))[-1]
            return floor.distance(end, goal) < floor.distance(state.cell, goal)
        case "turn":
            doors = (floor.thresholds.get(cell) for cell in floor.route(state.cell, goal))
            towards = bearing(state.point, state.centre(next(filter(None, doors), goal)))
            return abs(turn_to(state.heading + int(command.detail), towards)) <= _ON_COURSE
    return False
