"""What the browser draws. static/cooksim/types.js documents the shapes."""

from itertools import count

from simulators.core.world import Command, Json, Shot
from simulators.worlds.cooksim.floor import Station, direction_to
from simulators.worlds.cooksim.names import is_, station_name
from simulators.worlds.cooksim.progress import Progress, missing_from
from simulators.worlds.cooksim.rules import objection
from simulators.worlds.cooksim.state import Item, State
from simulators.worlds.cooksim.use import use
from simulators.worlds.cooksim.wording import words


def layout(state: State) -> Json:
    plan = state.plan
    return {
        "width": plan.width,
        "depth": plan.depth,
        "theme": state.setup.kitchen.theme,
        "corners": plan.corners,
        "stations": [_fixture(state, station) for station in plan.stations.values()],
        "order": order(state),
    }


def order(state: State) -> Json:
    parts = [_part(state, name, wanted) for name, wanted in state.dish.parts]
    return {"title": state.dish.title, "ordered": state.dish.ordered, "parts": parts}


def view(state: State) -> Json:
    motion, command = state.motion, state.command
    plate = _plate_on_the_card(state)
    is_wrong = plate is not None and missing_from(state.dish, plate.contents) is None
    return {
        "tick": state.tick,
        "cook": {
            "x": state.cell[0],
            "y": state.cell[1],
            "facing": state.facing,
            "holding": _thing(state, state.held) if state.held else None,
            "motion": motion.verb if motion else None,
            "headingFor": command.target or None if command else None,
        },
        "stations": {at.id: _station(state, at) for at in state.plan.stations.values()},
        "plated": [[item.name, item.state] for item in plate.contents]
        if plate and not is_wrong
        else [],
        "ending": state.ending.reason if state.ending else None,
    }


def _plate_on_the_card(state: State) -> Item | None:
    """Return the plate to tick off: one in hand or served first, lest another's ticks mislead."""
    for item, place in state.everything():
        if item.contents and (place is None or place.kind == "pass"):
            return item
    return Progress(state).plate


def shot(layout: Json, view: Json) -> Shot:
    """Return what a frame depends on, with all that it does not show made the same."""
    numbers = count()

    def renumbered(thing: Json) -> Json:
        thing = thing | {"id": next(numbers)}
        if "contents" in thing:
            thing["contents"] = [renumbered(part) for part in thing["contents"]]
        return thing

    cook, stations = view["cook"], {}
    for id, station in view["stations"].items():
        stations[id] = {"hint": ""} | ({"heat": station["heat"]} if "heat" in station else {})
        if "things" in station:
            stations[id]["things"] = [renumbered(thing) for thing in station["things"]]
    cook = cook | {
        "holding": cook["holding"] and renumbered(cook["holding"]),
        "motion": "chop" if cook["motion"] == "chop" else None,
    }
    return Shot(
        layout | {"order": layout["order"] | {"title": "", "parts": []}},
        view | {"tick": 0, "cook": cook, "stations": stations, "plated": []},
    )


def _fixture(state: State, station: Station) -> Json:
    return {
        "id": station.id,
        "kind": station.kind,
        "name": station_name(state, station).removeprefix("the "),
        "number": station.number if station_name(state, station)[-1].isdigit() else None,
        "x": station.cell[0],
        "y": station.cell[1],
        "sides": [direction_to(station.cell, cell) for cell in station.access],
        "ingredient": state.supplies[station].name if station.kind == "crate" else None,
    }


def _part(state: State, name: str, wanted: str) -> Json:
    food = state.foods[name]
    steps = ["chop"] if food.chop and wanted != "raw" else []
    steps += [food.cooker] if food.cooker and wanted == "cooked" else []
    return {"name": name, "state": wanted, "steps": steps}


def _station(state: State, station: Station) -> Json:
    click = use(state, station)
    refusal = objection(state, click)
    drawn: Json = {"hint": refusal or _hint(state, station, click)}
    if not refusal and click.verb != "go_to":
        drawn["usable"] = True
    if items := state.at(station):
        drawn["things"] = [_thing(state, item) for item in items]
    if station in state.lit:
        item = state.hottest(station)
        marks = (0, state.done_at(item), state.smokes_at(item), state.burns_at(item))
        phase = min(sum(item.heat >= mark for mark in marks), 3)
        share = (item.heat - marks[phase - 1]) / (marks[phase] - marks[phase - 1])
        drawn["heat"] = {"stage": state.stage(station), "share": round(share, 3)}
    return drawn


def _hint(state: State, station: Station, click: Command) -> str:
    if click.verb != "go_to":
        return words(state, click)
    if station in state.lit:
        food = state.hottest(station).food
        return f"The {food.name} {is_(food)} still cooking."
    hints = {"pass": "Bring the finished plate here.", "bin": "Nothing to throw away."}
    return hints.get(station.kind, "Nothing here yet.")


def _thing(state: State, item: Item) -> Json:
    thing: Json = {"id": item.id, "name": item.name, "state": item.state}
    if item.is_plate:
        thing["contents"] = [_thing(state, part) for part in item.contents]
    elif item.choppable and item.chops:
        thing["chopShare"] = item.chops / state.rules.chop_ticks
    return thing
