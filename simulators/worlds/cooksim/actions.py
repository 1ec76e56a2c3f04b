"""What a tick does: food heats, then the cook takes one step or does one piece of work."""

from simulators.core.world import Command, Happening
from simulators.worlds.cooksim import verdict
from simulators.worlds.cooksim.floor import DIRECTIONS, Station, ahead, direction_to
from simulators.worlds.cooksim.graph import goal, scene_graph
from simulators.worlds.cooksim.mistakes import WRONG_INGREDIENT
from simulators.worlds.cooksim.state import Item, State

_STEPS = {direction: Command("step", detail=direction) for direction in DIRECTIONS}


def advance(state: State) -> list[Happening]:
    known = len(state.history)
    state.tick += 1
    state.motion = None
    _heat(state)
    if state.command and not state.ending:
        state.command = _carry_on(state, state.command)
    if state.slips:
        _forget_undone_slips(state)
    return state.history[known:]


def _forget_undone_slips(state: State) -> None:
    """Lighting or emptying a cooker undoes its going out. A look-alike is one for good."""
    undone = {f"item-{item.id}" for cooker in state.lit for item in state.at(cooker)}
    stations = state.plan.stations.values()
    undone |= {f"cold-{at.id}" for at in stations if at in state.lit or not state.at(at)}
    state.slips = {
        subject: slip
        for subject, slip in state.slips.items()
        if slip.kind == WRONG_INGREDIENT.name or subject not in undone
    }


def _note(state: State, verb: str, item: Item, station: Station) -> None:
    state.history.append(Happening(state.tick, verb, item.name, station.id))


def _heat(state: State) -> None:
    for station in state.lit:
        done_at = state.cookers[station.kind].ticks
        for item in state.items[station]:
            item.heat += 1
            if item.heat < done_at:
                continue
            if item.heat == done_at:
                item.state = "cooked"
                _note(state, "cooked", item, station)
            elif item.heat == state.smokes_at(item):
                _note(state, "smoking", item, station)
            elif item.heat == state.burns_at(item):
                item.state = "burnt"
                _note(state, "burnt", item, station)
                state.ending = verdict.burnt(item, station)


def _carry_on(state: State, command: Command) -> Command | None:
    """Do one tick of the command, and return what is left of it."""
    if command.verb == "wait":
        left = int(command.detail or 1) - 1
        return Command("wait", detail=str(left)) if left else None
    state.last_active = state.tick
    if command.verb == "step":
        _step(state, command.detail)
        return None
    station = state.plan.stations[command.target]
    if ways := station.ways_from[state.cell]:
        # Straight on where that is as short, so that the cook does not zigzag.
        _step(state, state.facing if state.facing in ways else ways[0])
        if command.verb != "go_to" or state.steps_to(station):
            return command
    state.facing = direction_to(state.cell, station.cell)
    if command.verb == "go_to":
        return None
    if command.verb == "chop" and state.held:
        _work(state, Command("put_down", station.id), station)
        return command
    _work(state, command, station)
    return command if command.verb == "chop" and state.at(station)[0].choppable else None


def _step(state: State, direction: str) -> None:
    state.facing = direction
    if (cell := ahead(state.cell, direction)) in state.plan.floor:
        state.cell, state.motion = cell, _STEPS[direction]


def _work(state: State, command: Command, station: Station) -> None:
    state.motion = command
    match command.verb:
        case "pick_up":
            state.held = _take(state, station, command.detail)
            _note(state, "pick_up", state.held, station)
        case "chop":
            item = state.at(station)[0]
            item.chops += 1
            if item.chops == state.rules.chop_ticks:
                item.state = "chopped"
                _note(state, "chop", item, station)
        case "turn_on":
            state.lit.append(station)
            _note(state, "turn_on", state.hottest(station), station)
        case "turn_off":
            state.lit.remove(station)
            _note(state, "turn_off", state.hottest(station), station)
        case "scoop":
            assert state.held
            state.held.contents.append(_take(state, station, command.detail))
            _note(state, "plate", state.held.contents[-1], station)
        case _:
            _release(state, command.verb, station)


def _take(state: State, station: Station, id: str) -> Item:
    if station in state.supplies:
        state.items_made += 1
        food, state.look_alike = state.look_alike or state.supplies[station], None
        return Item(state.items_made, food)
    item = state.item_at(station, id)
    assert item
    state.items[station].remove(item)
    if not state.items[station]:
        del state.items[station]
        if station in state.lit:
            state.lit.remove(station)
    return item


def _release(state: State, verb: str, station: Station) -> None:
    item, state.held = state.held, None
    assert item
    if plate := state.plate_at(station):
        plate.contents.append(item)
        verb = "plate"
    elif verb != "trash":
        state.items.setdefault(station, []).append(item)
    _note(state, verb, item, station)
    if verb == "serve":
        won = goal(state.dish).met_in(scene_graph(state))
        state.ending = verdict.SERVED if won else verdict.wrong_dish(state.dish, item)
