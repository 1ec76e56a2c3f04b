"""When a command is possible. `actions` has what it then does."""

from collections.abc import Callable, Iterator

from simulators.core.world import WAIT, Command
from simulators.worlds.cooksim.floor import COOKERS, DIRECTIONS, Station
from simulators.worlds.cooksim.names import is_, kind_name, station_name
from simulators.worlds.cooksim.state import Item, State

LONGEST_WAIT = 200


def objection(state: State, command: Command) -> str | None:
    """Why the command cannot be carried out, or None.

    No rule here depends on heat, so what is possible now is still possible on arrival.
    """
    if state.ending:
        return "The episode is over."
    if command.verb == "wait":
        ticks = command.detail or "1"
        fits = ticks.isdecimal() and len(ticks) < 9 and 1 <= int(ticks) <= LONGEST_WAIT
        return None if fits else f"You can wait from 1 to {LONGEST_WAIT} ticks."
    if command.verb == "step":
        return None if command.detail in DIRECTIONS else "Step north, east, south or west."
    if command.verb not in _RULES:
        return f"There is no verb {command.verb!r}."
    if command.target not in state.plan.stations:
        return f"There is no station {command.target!r}."
    return _RULES[command.verb](state, state.plan.stations[command.target], command.detail)


def options(state: State) -> list[Command]:
    steps = [Command("step", detail=direction) for direction in DIRECTIONS]
    work = [command for at in state.plan.stations.values() for command in work_at(state, at)]
    walks = [Command("go_to", id) for id in state.plan.stations]
    return [] if state.ending else [WAIT, *steps, *work, *walks]


def work_at(state: State, station: Station) -> Iterator[Command]:
    """Everything but walking that can be done at a station now."""
    items = [str(item.id) for item in state.at(station)] or [""]
    for verb, rule in _RULES.items():
        for detail in items if verb in ("pick_up", "scoop") else [""]:
            if verb != "go_to" and not rule(state, station, detail):
                yield Command(verb, station.id, detail)


def _pick_up(state: State, station: Station, detail: str) -> str | None:
    if state.held:
        return f"Your hands are full. Put the {state.held.name} down first."
    if station in state.supplies or state.item_at(station, detail):
        return None
    return f"There is nothing to pick up at {station_name(state, station)}."


def _put_down(state: State, station: Station, _: str) -> str | None:
    held = state.held
    if not held:
        return "Your hands are empty."
    if station in state.supplies:
        return f"Nothing goes back. Put the {held.name} on a counter or in the bin."
    if held.is_plate and station.kind != "counter":
        return "A plate can only be put on a counter."
    if (plate := state.plate_at(station)) and not held.is_plate:
        return _plate_full(state, plate)
    if station.kind in COOKERS and (unfit := _unfit_to_cook(held, station)):
        return unfit
    if station.kind in ("bin", "pass"):
        return f"Things cannot be left at {station_name(state, station)}."
    return None if state.has_room(station) else f"That {kind_name(station.kind)} is full."


def _unfit_to_cook(item: Item, cooker: Station) -> str | None:
    if not item.food.cooker:
        return f"The {item.name} {is_(item.food)} never cooked."
    if item.food.cooker != cooker.kind:
        return f"The {item.name} {is_(item.food)} cooked in a {item.food.cooker}."
    if item.state == "cooked":
        return f"The {item.name} {is_(item.food)} cooked already."
    return f"Chop the {item.name} first." if item.choppable else None


def _plate_full(state: State, plate: Item) -> str | None:
    return "The plate is full." if len(plate.contents) >= state.rules.plate_holds else None


def _chop(state: State, station: Station, _: str) -> str | None:
    if station.kind != "board":
        return "Chopping needs a chopping board."
    if state.held and state.at(station):
        return f"That board is taken, and you are holding the {state.held.name}."
    item = state.held or next(iter(state.at(station)), None)
    if item is None:
        return "There is nothing to chop. Bring something to the board."
    if not item.food.chop:
        return f"The {item.name} cannot be chopped."
    return None if item.choppable else f"The {item.name} {is_(item.food)} {item.state} already."


def _turn_on(state: State, station: Station, _: str) -> str | None:
    if station.kind not in COOKERS:
        return "Only a pot, a pan or a fryer can be turned on."
    if station in state.lit:
        return f"The {station.kind} is on already."
    return None if state.at(station) else f"The {station.kind} is empty."


def _turn_off(state: State, station: Station, _: str) -> str | None:
    return None if station in state.lit else f"The {kind_name(station.kind)} is not on."


def _scoop(state: State, station: Station, detail: str) -> str | None:
    if not (state.held and state.held.is_plate):
        return "You need a plate in your hands to scoop."
    item = state.item_at(station, detail)
    if item is None or item.is_plate:
        return f"There is nothing to scoop at {station_name(state, station)}."
    return _plate_full(state, state.held)


def _serve(state: State, station: Station, _: str) -> str | None:
    if station.kind != "pass":
        return "Dishes are served at the serving hatch."
    if not (state.held and state.held.is_plate):
        return "You need a plate in your hands to serve."
    return None if state.held.contents else "The plate is empty."


def _trash(state: State, station: Station, _: str) -> str | None:
    if station.kind != "bin":
        return "Things are thrown away in the bin."
    return None if state.held else "Your hands are empty."


_RULES: dict[str, Callable[[State, Station, str], str | None]] = {
    "go_to": lambda *_: None,
    "pick_up": _pick_up,
    "put_down": _put_down,
    "chop": _chop,
    "turn_on": _turn_on,
    "turn_off": _turn_off,
    "scoop": _scoop,
    "serve": _serve,
    "trash": _trash,
}
