"""From a step to the one command that it means, or a reason why there is none."""

from collections.abc import Callable

from msgspec.structs import replace

from simulators.core.errors import RefusedError
from simulators.core.meaning import Step
from simulators.core.prose import listed
from simulators.core.world import WAIT, Command
from simulators.worlds.cooksim.floor import COOKERS, Station, ahead
from simulators.worlds.cooksim.names import is_, kind_name, station_name, the
from simulators.worlds.cooksim.phrases import Phrase, phrase_of
from simulators.worlds.cooksim.rules import objection, work_at
from simulators.worlds.cooksim.state import Item, State
from simulators.worlds.cooksim.use import use

# Any one of these is as good as another, so "the counter" is not ambiguous.
_INTERCHANGEABLE = ("counter", "bin", "pass", "plates")
_WAYS = {
    "up": "north",
    "down": "south",
    "top": "north",
    "right": "east",
    "bottom": "south",
    "left": "west",
}
_AT_A_STATION = ("go_to", "use", "turn_on", "turn_off")


def resolve(state: State, step: Step) -> Command:
    verb, held = step.verb, state.held
    thing, place = phrase_of(state, step.thing), phrase_of(state, step.place)
    if verb == "wait":
        return WAIT if step.number in (None, 1) else Command("wait", detail=str(step.number))
    if verb == "go_to" and not step.thing:
        return _step(step)
    if verb in _AT_A_STATION:
        whole = replace(step.thing, beside=step.place) if step.thing and step.place else None
        return _visit(state, verb, phrase_of(state, whole or step.thing or step.place))
    if verb == "load":
        verb, thing, place = "put_down", Phrase(), Phrase(kind=thing.kind, side=thing.side)
    if (
        verb in ("pick_up", "scoop")
        and place.kind not in ("", "counter", "plates")
        and not thing.plate
    ):
        place = replace(place, plate=False)  # "from the pan, with your plate"
    carries = step.relation == "to" and not (verb == "scoop" and place.plate)
    if (verb == "pick_up" and carries) or (verb == "trash" and place.kind not in ("", "bin")):
        verb = "put_down"
    if verb == "put_down" and carries and thing.plate and place.kind in (*COOKERS, "board"):
        return _visit(state, "go_to", place)  # "bring the plate to the pan"
    if verb == "scoop" and place.plate and step.relation != "from":
        verb = "plate"
    if verb == "plate":
        verb = "scoop" if held and held.is_plate else "put_down"
        place = Phrase(plate=True) if verb == "put_down" else Phrase() if place.plate else place
    if verb == "put_down" and not place.kind and _is_plated(state, place.food):
        place = replace(place, plate=True)  # "on the bun"
    is_for_the_plate = place.plate or (step.relation == "from" and not thing.plate)
    if verb == "put_down" and is_for_the_plate and held and held.is_plate and not thing.plate:
        verb, place = "scoop", Phrase() if place.plate else place
    if verb == "put_down" and place.kind in ("bin", "pass"):
        verb = "trash" if place.kind == "bin" else "serve"
    if verb == "trash" and (place.plate or place.food):
        verb = "put_down"
    return _RESOLVERS[verb](state, verb, thing, place)


def _step(step: Step) -> Command:
    ways = (_WAYS.get(word.removeprefix("your ")) for word in step.states)
    if way := next(filter(None, ways), None):
        return Command("step", detail=way)
    raise RefusedError("Go where?")


def _is_plated(state: State, food: str) -> bool:
    return any(part.name == food for item, _ in state.everything() for part in item.contents)


def _visit(state: State, verb: str, place: Phrase) -> Command:
    if verb in ("turn_on", "turn_off") and not place.kind:
        place = replace(place, kind="cooker")
    if not (place.kind or place.names_item):
        if verb == "use" and (faced := _faced(state)):
            return use(state, faced)
        raise RefusedError("You are not facing anything." if verb == "use" else "Go where?")
    stations = _stations(state, place)
    if verb == "use":
        return use(state, _one(state, place, stations))
    return _feasible(state, place, [Command(verb, station.id) for station in stations])


def _fetch(state: State, verb: str, thing: Phrase, place: Phrase) -> Command:
    if place.plate and not thing.plate:
        raise RefusedError("Nothing comes off a plate. To begin again, throw the plate in the bin.")
    if not (place.kind or place.names_item) and not (thing.kind == "plates" and not thing.plate):
        # "The plate on counter 2" names its place itself; "empty" is then about the plate.
        condition = "" if thing.plate else thing.condition
        place = replace(thing, food="", plate=False, state="", condition=condition)
    if thing.kind == "plates":
        thing, place = Phrase(plate=True, any=True), Phrase(kind="plates")
    if verb == "pick_up" and thing.food and not thing.plate and state.held and state.held.is_plate:
        verb = "scoop"
    if verb == "pick_up" and state.held:
        raise RefusedError(f"Your hands are full. Put the {state.held.name} down first.")
    stations = _stations(state, place)
    if thing.kind and not thing.names_item and verb == "pick_up" and not place.kind:
        raise RefusedError(f"The {kind_name(thing.kind)} stays where it is.")
    if not (thing.names_item or place.kind or place.names_item):
        faced = _faced(state)
        if faced and any(command.verb == verb for command in work_at(state, faced)):
            stations = [faced]
    lying = [(at, item) for at in stations for item in state.at(at) if thing.fits_item(item)]
    is_definite = thing.names_item or len(stations) == 1
    fresh = [at for at in stations if is_definite and thing.is_supplied_at(state, at)]
    if fresh and verb == "pick_up" and (thing.any or not lying):
        return Command(verb, _one(state, replace(place, any=True), fresh).id)
    if verb == "scoop":
        lying = [(at, item) for at, item in lying if not item.is_plate]
    if not lying:
        if fresh:
            raise RefusedError("A plate cannot scoop from a crate. Put the plate down first.")
        if thing.food and _is_plated(state, thing.food) and not place.kind:
            raise RefusedError(f"The {thing.food} is on a plate, and nothing comes off a plate.")
        there = " there" if place.kind or place.names_item else ""
        raise RefusedError(f"There is no {_called(thing) or 'food'}{there} to take.")
    return _one_item(state, verb, thing, place, lying)


def _one_item(
    state: State, verb: str, thing: Phrase, place: Phrase, lying: list[tuple[Station, Item]]
) -> Command:
    near = place.narrow(state, [station for station, _ in lying])
    lying = [(station, item) for station, item in lying if station in near] or lying
    looks = dict.fromkeys(_item_name(item) for _, item in lying)
    if len(looks) > 1 and not thing.any:
        raise RefusedError(f"Which one: {listed(list(looks), 'or')}?")
    station, item = min(lying, key=lambda found: (state.steps_to(found[0]), -found[1].heat))
    return Command(verb, station.id, str(item.id))


def _put_down(state: State, verb: str, thing: Phrase, place: Phrase) -> Command:
    _check_held(state, thing)
    if verb != "put_down":
        place = replace(place, kind=place.kind or ("bin" if verb == "trash" else "pass"))
    elif not (place.kind or place.names_item):
        faced = _faced(state)
        if faced and not place.side and not objection(state, Command(verb, faced.id)):
            return Command(verb, faced.id)
        place = replace(place, kind="counter")
    stations = [at for at in _stations(state, place) if not place.plate or state.plate_at(at)]
    if place.kind == "counter" and not place.plate:
        stations = [at for at in stations if not state.at(at)] or stations
    if not stations:
        raise RefusedError("There is no plate on a counter. Put one there first.")
    return _feasible(state, place, [Command(verb, station.id) for station in stations])


def _chop(state: State, verb: str, thing: Phrase, place: Phrase) -> Command:
    where = replace(place, kind=place.kind or "board", any=place.any or not place.kind)
    if state.held:
        _check_held(state, thing)
    elif thing.food:
        where = replace(where, food=thing.food)
        if not any(thing.lies_at(state, at) for at in state.plan.of_kind("board")):
            raise RefusedError(f"There is no {_called(thing)} in your hands or on a board.")
    return _feasible(state, where, [Command(verb, at.id) for at in _stations(state, where)])


def _cook(state: State, _: str, thing: Phrase, place: Phrase) -> Command:
    """Put the food in its cooker, or turn the cooker on if the food is in it already."""
    held = state.held
    place = thing if thing.kind and not place.kind else place
    if (
        held
        and not held.is_plate
        and thing.fits_item(held)
        and _is_for_a_cooker(state, thing, held)
    ):
        anywhere = Phrase(kind=held.food.cooker or "cooker", any=True)
        return _put_down(state, "put_down", thing, place if place.kind else anywhere)
    return _visit(state, "turn_on", replace(place, food=thing.food))


def _is_for_a_cooker(state: State, thing: Phrase, held: Item) -> bool:
    """Whether "start frying" means what is in hand, rather than a cooker that is loaded."""
    waiting = any(at.kind in COOKERS and at not in state.lit for at in state.items)
    return bool(thing.food) or not waiting or bool(held.food.cooker and not held.choppable)


def _check_held(state: State, thing: Phrase) -> None:
    held = state.held
    if held is None:
        raise RefusedError("Your hands are empty.")
    if not thing.fits_item(held):
        raise RefusedError(f"You are holding {_item_name(held)}, not the {_called(thing)}.")


def _stations(state: State, place: Phrase) -> list[Station]:
    """The stations that fit a phrase. An item names the place where it lies, or its crate."""
    stations = place.stations(state)
    if place.names_item:
        lying = [at for at in stations if place.lies_at(state, at)]
        stations = lying or [at for at in stations if place.is_supplied_at(state, at)]
    if not stations:
        if place.kind and place.food and place.kind != "crate":
            food = state.foods[place.food]
            raise RefusedError(f"The {food.name} {is_(food)} not at any {kind_name(place.kind)}.")
        raise RefusedError(f"There is no {_called(place)} here.")
    return stations


def _feasible(state: State, place: Phrase, commands: list[Command]) -> Command:
    by_station = {state.plan.stations[command.target]: command for command in commands}
    # "The left pan" is the left one even if it is full; "the nearest" is the nearest that will do.
    stations = replace(place, nearness="").narrow(state, list(by_station))
    possible = [at for at in stations if not objection(state, by_station[at])]
    if stations and not possible:
        return by_station[min(stations, key=state.steps_to)]  # the rules will say why not
    return by_station[_one(state, replace(place, side=""), possible)]


def _one(state: State, place: Phrase, stations: list[Station]) -> Station:
    stations = place.narrow(state, stations)
    if not stations:
        raise RefusedError(f"There is no {_called(place)} on that side.")
    alike = not place.names_item and all(at.kind in _INTERCHANGEABLE for at in stations)
    if len(stations) == 1 or place.any or alike:
        return min(stations, key=state.steps_to)
    if (faced := _faced(state)) and faced in stations:
        return faced
    names = list(dict.fromkeys(station_name(state, at) for at in stations))
    if len(names) == 1:
        raise RefusedError(f"Which {_called(place)}? Say “the nearest”, or name what it holds.")
    raise RefusedError(f"Which one: {listed(names, 'or')}?")


def _faced(state: State) -> Station | None:
    return state.plan.at(ahead(state.cell, state.facing))


def _called(phrase: Phrase) -> str:
    noun = "plate" if phrase.plate else phrase.food
    words = (phrase.condition, phrase.state, noun, kind_name(phrase.kind), phrase.number or "")
    return " ".join(str(word) for word in words if word)


def _item_name(item: Item) -> str:
    if not item.is_plate:
        return the(item)
    names = [part.name for part in item.contents]
    return f"the plate with {listed(names)}" if names else "the empty plate"


_RESOLVERS: dict[str, Callable[[State, str, Phrase, Phrase], Command]] = {
    **dict.fromkeys(("pick_up", "scoop"), _fetch),
    **dict.fromkeys(("put_down", "trash", "serve"), _put_down),
    "chop": _chop,
    "cook": _cook,
}
