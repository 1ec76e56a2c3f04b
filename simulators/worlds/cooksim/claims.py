"""Statements about the kitchen, checked against the state."""

from collections.abc import Callable

from simulators.core.meaning import Assert, Predicate
from simulators.core.protocols import Claim
from simulators.core.recall import as_question
from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.history import past
from simulators.worlds.cooksim.mistakes import active_mistakes
from simulators.worlds.cooksim.phrases import Phrase, phrase_of
from simulators.worlds.cooksim.progress import Progress, can_become, missing_from
from simulators.worlds.cooksim.state import Item, State

_BY_ITSELF = ("cooked", "smoking", "burnt")


def holds(state: State, said: Assert) -> Claim | None:
    thing, other = phrase_of(state, said.thing), phrase_of(state, said.other)
    if said.predicate == "is":
        cases = _cases(state, thing, said.value)
        # A statement about something that is not there is false either way round.
        true = None if cases is None else any(case != said.negated for case in cases)
    else:
        test = _TESTS.get(said.predicate)
        true = test(state, said, thing, other) if test else None
        true = None if true is None else true != said.negated
    return None if true is None else Claim(true, _warns(state, said, thing))


def announces(state: State, said: Assert, thing: str) -> bool:
    phrase = phrase_of(state, said.thing)
    is_its_cooker = not phrase.food and phrase.kind == state.foods[thing].cooker
    is_news = said.predicate == "is" and said.value in ("done", "cooked") and not said.negated
    return is_news and (phrase.food == thing or is_its_cooker)


def _warns(state: State, said: Assert, thing: Phrase) -> bool:
    if said.predicate == "holding" and not said.negated:
        return said.blames or (bool(thing.food) and thing.food not in state.dish.ingredients)
    if said.predicate == "is" and said.value in ("cooking", "cooked", "done", "raw"):
        # "Not done yet" is no reproach while it cooks.
        is_heating = any(at in state.lit for _, at in items(state, thing)) or bool(thing.kind)
        return said.blames and not is_heating and said.value != "cooking"
    return said.blames


def items(state: State, phrase: Phrase) -> list[tuple[Item, Station | None]]:
    """Return the items that fit, with their places. Those on plates are among them."""
    things = state.everything()
    things += [(part, place) for item, place in things for part in item.contents]
    return [(item, place) for item, place in things if phrase.fits_item(item)]


def _in_order(state: State, phrase: Phrase) -> bool:
    parts = state.dish.parts
    return phrase.plate or any(phrase.food == n and phrase.state in ("", s) for n, s in parts)


def _needed(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    if not thing.names_item:
        return None
    if said.negated and thing.food and _is_one_too_many(state, thing):
        return False
    if not said.other and not said.negated:
        thing = Phrase(food=thing.food, plate=thing.plate)  # "a raw potato" is how chips begin
    return _in_order(state, thing) and not (said.other and _in_order(state, other))


def _is_one_too_many(state: State, thing: Phrase) -> bool:
    """Whether there is more of a food than the order has, which makes "not needed" true."""
    count = len(items(state, Phrase(food=thing.food)))
    return count > sum(name == thing.food for name, _ in state.dish.parts)


def _confused(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    if not (thing.names_item and other.names_item):
        return None
    return _in_order(state, thing) != _in_order(state, other)


def _holding(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    if not thing.names_item:
        return None if said.thing else state.held is not None
    if not said.negated and _heads_for_a_wrong_crate(state, thing):
        return True
    handled = next((h.thing for h in reversed(state.history) if h.verb not in _BY_ITSELF), "")
    if not said.negated and (said.blames or handled == thing.food):  # it may lie on a board now
        return bool(items(state, thing))
    carried = [state.held, *state.held.contents] if state.held else []
    return any(map(thing.fits_item, carried))


def _heads_for_a_wrong_crate(state: State, thing: Phrase) -> bool:
    """Whether the cook is heading for that food's crate in error. It is outlined by then."""
    crate = state.plan.stations.get(state.command.target) if state.command else None
    is_its_crate = crate is not None and state.supplies.get(crate) is state.foods.get(thing.food)
    return bool(thing.food) and is_its_crate and thing.food not in state.dish.ingredients


def _surplus(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    if not thing.names_item:
        return None
    needed = max(1, sum(name == thing.food for name, _ in state.dish.parts))
    kind = Phrase(food=thing.food, plate=thing.plate and not thing.food)
    return sum(item is not state.held for item, _ in items(state, kind)) >= needed


def _missing(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    portions = [p for p in Progress(state).portions if thing.food in ("", p.part[0])]
    if said.verb in ("turn_on", "turn_off"):
        loaded = [at for at in thing.stations(state) if at.kind in COOKERS and state.at(at)]
        return any((at in state.lit) == (said.verb == "turn_off") for at in loaded)
    if not thing.food:
        return bool(portions) if thing.plate and not said.verb else None
    if said.verb == "chop":
        unready = [p for p in portions if not p.ready and p.part[1] != "raw"]
        return any((p.item or Item(0, state.foods[thing.food])).choppable for p in unready)
    if said.verb == "cook":
        return any(not p.ready and p.part[1] == "cooked" for p in portions)
    return bool(portions)


def _before(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    names = state.dish.ingredients
    first, second = thing.food, other.food
    if not (first or second) or (said.thing and not first) or (said.other and not second):
        return None
    if not state.dish.ordered or any(food and food not in names for food in (first, second)):
        return False
    if first and second:
        return names.index(first) < names.index(second)
    lacking = [portion.part[0] for portion in Progress(state).portions]
    if first:
        return first == names[0] or first in lacking[:1]
    return bool(lacking) and names.index(lacking[0]) < names.index(second)


def _at(state: State, said: Assert, thing: Phrase, place: Phrase) -> bool | None:
    if not thing.names_item or not (place.kind or place.names_item):
        return None
    if place.plate or not place.kind:
        plates = [plate for plate, _ in items(state, Phrase(plate=True, food=place.food))]
        return any(thing.fits_item(part) for plate in plates for part in plate.contents)
    stations = place.narrow(state, place.stations(state))
    return any(thing.is_supplied_at(state, at) or thing.lies_at(state, at) for at in stations)


def _belongs(state: State, said: Assert, thing: Phrase, place: Phrase) -> bool | None:
    if thing.plate:
        return place.kind in ("counter", "pass") if place.kind != "bin" else None
    if not thing.food:
        return None
    if place.plate or place.food:
        return _in_order(state, thing) and not (said.negated and _is_one_too_many(state, thing))
    food, is_wanted = state.foods[thing.food], thing.food in state.dish.ingredients
    if place.kind in (*COOKERS, "cooker"):
        return (thing.food, "cooked") in state.dish.parts and place.kind in (food.cooker, "cooker")
    spare = not is_wanted or _is_one_too_many(state, thing)
    return {"board": food.chop and is_wanted, "bin": spare, "counter": True}.get(place.kind)


def _wrong(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    showing = [mistake for mistake in active_mistakes(state) if not mistake.kind.staged_only]
    if thing.plate and any(
        missing_from(state.dish, p.contents) is None for p, _ in items(state, thing)
    ):
        return True
    if thing.food and items(state, thing) and thing.food not in state.dish.ingredients:
        return True
    if _heads_for_a_wrong_crate(state, thing):
        return True
    if thing.kind and not thing.names_item and thing.kind not in COOKERS:
        return None  # "the wrong crate" may be any
    names = {thing.food, thing.kind, "plate" * thing.plate} - {""}
    return any(not names or not names.isdisjoint(mistake.about) for mistake in showing)


def _did(state: State, said: Assert, thing: Phrase, other: Phrase) -> bool | None:
    found = past(state, as_question(said))
    return bool(found.deeds) if found else None


def _cases(state: State, phrase: Phrase, quality: str) -> list[bool] | None:
    if phrase.kind and (not phrase.food or quality in ("on", "off", "empty", "full")):
        return _station_is(state, phrase, quality)
    if phrase.plate:
        return _plate_is(state, phrase, quality)
    if phrase.food and quality in ("on", "off"):  # the heat, or the plate
        plated = bool(items(state, Phrase(plate=True, food=phrase.food)))
        heated = _station_is(state, Phrase(kind="cooker", food=phrase.food), quality)
        return heated or [plated == (quality == "on")]
    return _food_is(state, phrase, quality) if phrase.food else None


def _station_is(state: State, phrase: Phrase, quality: str) -> list[bool] | None:
    stations = [
        at for at in phrase.stations(state) if not phrase.names_item or phrase.lies_at(state, at)
    ]
    tests: dict[str, Callable[[Station], bool]] = {
        "on": lambda at: at in state.lit,
        "off": lambda at: at not in state.lit,
        "empty": lambda at: not state.at(at),
        "full": lambda at: not state.has_room(at),
        "cooking": lambda at: state.stage(at) == "cooking",
        "done": lambda at: any(item.state == "cooked" for item in state.at(at)),
        "smoking": lambda at: state.stage(at) in ("smoking", "burnt"),
        "overdue": lambda at: state.stage(at) in ("overdue", "smoking"),
    }
    test = tests.get(quality)
    return [test(at) for at in phrase.narrow(state, stations)] if test else None


def _plate_is(state: State, phrase: Phrase, quality: str) -> list[bool] | None:
    plates = [item for item, _ in items(state, phrase)]
    if quality == "done":
        return [missing_from(state.dish, plate.contents) == [] for plate in plates] or [False]
    return [not plate.contents for plate in plates] if quality == "empty" else None


def _food_is(state: State, phrase: Phrase, quality: str) -> list[bool] | None:
    def is_so(item: Item, place: Station | None) -> bool:
        heated = place is not None and place in state.lit
        match quality:
            case "smoking":
                return heated and item.heat >= state.smokes_at(item)
            case "overdue":
                return heated and item.heat >= state.done_at(item) + state.rules.overdue_ticks
            case "cooking":
                return heated and item.state != "cooked"
            case "done":
                wanted = [part for part in state.dish.parts if can_become(item, part)]
                return item.state == "cooked" or any(part[1] == item.state for part in wanted)
            case "chopped" | "whole":
                return (item.food.chop and not item.choppable) == (quality == "chopped")
            case "raw":
                return item.state == "raw" or (item.state == "chopped" and bool(item.food.cooker))
        return item.state == quality

    if quality in ("empty", "full"):
        return None
    cases = [is_so(item, place) for item, place in items(state, Phrase(food=phrase.food))]
    # Food that has not been fetched is not ready either.
    return cases or [False] * (quality in ("done", "cooked", "chopped"))


_TESTS: dict[Predicate, Callable[[State, Assert, Phrase, Phrase], bool | None]] = {
    "needed": _needed,
    "confused": _confused,
    "holding": _holding,
    "surplus": _surplus,
    "missing": _missing,
    "before": _before,
    "at": _at,
    "belongs": _belongs,
    "wrong": _wrong,
    "did": _did,
    "idle": lambda state, *_: state.last_active < state.tick,
    "complete": lambda state, *_: any(_plate_is(state, Phrase(plate=True), "done") or ()),
}
