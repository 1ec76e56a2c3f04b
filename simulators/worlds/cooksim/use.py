"""What a click or the action key means at a station. It never looks at the order."""

from simulators.core.errors import RefusedError
from simulators.core.world import Command
from simulators.worlds.cooksim.floor import COOKERS, Station, ahead
from simulators.worlds.cooksim.rules import objection
from simulators.worlds.cooksim.state import State


def control(state: State, command: Command) -> Command:
    """Resolve `use`, which with no target is of the station in front, and a bare `turn_off`."""
    station = state.plan.stations.get(command.target)
    if command.target and station is None:
        raise RefusedError(f"There is no station {command.target!r}.")
    if command.verb == "use":
        if station := station or state.plan.at(ahead(state.cell, state.facing)):
            return use(state, station)
        raise RefusedError("You are not facing anything.")
    if command.verb == "turn_off" and station is None:
        if not state.lit:
            raise RefusedError("No cooker is on.")
        return Command("turn_off", min(state.lit, key=state.steps_to).id)
    return command


def use(state: State, station: Station) -> Command:
    """The obvious command. The rules may still refuse it, and then say why."""
    held, items = state.held, state.at(station)
    # The most cooked comes out first.
    top = str(state.hottest(station).id) if items else ""
    if station.kind in COOKERS and items and state.hottest(station).state != "cooked":
        if not objection(state, Command("put_down", station.id)):
            return Command("put_down", station.id)
        return Command("go_to" if station in state.lit else "turn_on", station.id)
    if station in state.supplies:
        return Command("pick_up", station.id)
    if held is None:
        if station.kind == "board" and items and items[0].choppable:
            return Command("chop", station.id)
        return Command("pick_up" if items else "go_to", station.id, top)
    if station.kind in ("bin", "pass"):
        return Command("trash" if station.kind == "bin" else "serve", station.id)
    if held.is_plate and items and not items[0].is_plate:
        return Command("scoop", station.id, top)
    if station.kind == "board" and held.choppable and not items:
        return Command("chop", station.id)
    if station in state.lit and held.food.cooker != station.kind:
        return Command("turn_off", station.id)
    return Command("put_down", station.id)
