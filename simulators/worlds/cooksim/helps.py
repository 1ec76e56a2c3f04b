"""Whether a command serves the order. More lenient than the planner, which has one way to work."""

from simulators.core.world import Command
from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.mistakes import intended_plating
from simulators.worlds.cooksim.planner import next_command
from simulators.worlds.cooksim.progress import Progress, open_parts
from simulators.worlds.cooksim.rules import work_at
from simulators.worlds.cooksim.state import State


def helps(state: State, command: Command) -> bool:
    planned = next_command(state)
    if command == planned:
        return True
    if planned is None or command.verb in ("step", "wait"):
        return False
    station = state.plan.stations[command.target]
    progress = Progress(state)
    if command.verb == "go_to":
        there = (_serves(state, progress, work, station) for work in work_at(state, station))
        return planned.target == station.id or any(there)
    return _serves(state, progress, command, station)


def _serves(state: State, progress: Progress, command: Command, station: Station) -> bool:
    held = state.held
    here = [portion for portion in progress.portions if portion.place is station]
    match command.verb:
        case "pick_up":
            return _worth_picking_up(state, progress, command, station)
        case "put_down" | "scoop":
            return _worth_placing(state, progress, command, station)
        case "chop":
            portion = progress.portion_of(held or state.at(station)[0])
            return portion is not None and not portion.ready
        case "turn_on":
            return any(not portion.ready for portion in here)
        case "turn_off":
            return all(p.ready for p in here) or state.stage(station) in ("overdue", "smoking")
        case "serve":
            return held is progress.plate and not progress.portions
        case _:
            return held is not None and progress.is_spare(held)


def _worth_picking_up(state: State, progress: Progress, command: Command, station: Station) -> bool:
    if supply := state.supplies.get(station):
        if station.kind == "plates":
            return progress.plate is None
        return any(p.part[0] == supply.name and p.item is None for p in progress.portions)
    item = state.item_at(station, command.detail)
    assert item
    if item is progress.plate:
        return not progress.portions or any(p.ready and p.is_open for p in progress.portions)
    portion = progress.portion_of(item)
    if portion is None:
        return station.kind != "counter" or item.is_plate  # clearing up
    if portion.ready:
        return station.kind != "counter" or (portion.is_open and progress.plate is not None)
    return station.kind not in COOKERS and not (station.kind == "board" and item.choppable)


def _worth_placing(state: State, progress: Progress, command: Command, station: Station) -> bool:
    intent = state.copy()
    intent.command = command
    if plating := intended_plating(intent):
        plate, item = plating
        missing = [portion.part for portion in progress.portions]
        is_the_plate = progress.plate is not None and plate.id == progress.plate.id
        return is_the_plate and (item.name, item.state) in open_parts(state.dish, missing)
    assert state.held
    portion = progress.portion_of(state.held)
    if station.kind == "counter":
        if portion is None:
            return state.held is not progress.plate or bool(progress.portions)
        return portion.ready and not (portion.is_open and progress.plate)
    if portion is None or portion.ready:
        return False
    return station.kind != "board" or state.held.choppable
