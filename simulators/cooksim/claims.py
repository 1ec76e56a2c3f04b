"""Statements about the kitchen, read from everyday words and checked against the state."""

import re
from collections.abc import Callable
from contextlib import suppress

from simulators.cooksim.floor import COOKERS, Station
from simulators.cooksim.phrases import STATES, Phrase, mentions, read_phrase
from simulators.cooksim.progress import Progress, can_become, missing_from
from simulators.cooksim.state import Item, State
from simulators.core.errors import NotUnderstoodError
from simulators.core.forms import Forms, Found
from simulators.core.language import bare, plain
from simulators.core.world import Claim

_ORDER = r"(?:(?:the|this|your) (?:order|dish|recipe)|you|we)"
_BE = r"(?:is|are|looks?|has been|have been)"
_NEEDS_A_THING = re.compile(r"(?:you|we) (?:need|have) (?!to\b)")
_SMOKING = ("smoking", "burning", "on fire")
_NEARLY_SMOKING = ("about to smoke", "about to burn", "going to burn", "overdue", "overcooking")


def check(state: State, statement: str) -> Claim | None:
    words = bare(statement).replace(plain(state.dish.title), "dish")
    if _NEEDS_A_THING.match(plain(statement)):
        words = plain(statement)
    for judge, found in _FORMS.matching(words):
        with suppress(NotUnderstoodError):
            return judge(state, found)
    return None


def announces(state: State, statement: str, thing: str) -> bool:
    found = re.fullmatch(rf"(.+) {_BE}(?: now| all)? (\w+)", bare(statement))
    return bool(found and STATES.get(found[2]) == "cooked" and thing in mentions(state, found[1]))


def _item(state: State, words: str) -> Phrase:
    phrase = read_phrase(state, words)
    if not phrase.names_item:
        raise NotUnderstoodError(words)
    return phrase


def _items(state: State, phrase: Phrase) -> list[tuple[Item, Station | None]]:
    things = state.everything()
    things += [(part, place) for item, place in things for part in item.contents]
    return [(item, place) for item, place in things if phrase.fits_item(item)]


def _in_order(state: State, words: str) -> bool:
    phrases = [_item(state, each) for each in words.split(" and ")]
    return all(
        phrase.plate
        or any(phrase.food == n and phrase.state in ("", s) for n, s in state.dish.parts)
        for phrase in phrases
    )


def _needs(state: State, found: Found) -> Claim:
    refused = found["not"] is not None and _in_order(state, found["not"])
    return Claim(_in_order(state, found["thing"]) and not refused, warns=found["not"] is not None)


def _needs_no(state: State, found: Found) -> Claim:
    return Claim(not _in_order(state, found["thing"]), warns=True)


def _comes_before(state: State, found: Found) -> Claim:
    first, second = _item(state, found["a"]).food, _item(state, found["b"]).food
    if found["word"] == "after":
        first, second = second, first
    names = state.dish.ingredients
    listed = state.dish.ordered and first in names and second in names
    return Claim(listed and names.index(first) < names.index(second), warns=True)


def _holding(state: State, found: Found) -> Claim:
    phrase = _item(state, found["thing"])
    true = state.held is not None and phrase.fits_item(state.held)
    return Claim(true, warns=not phrase.plate and phrase.food not in state.dish.ingredients)


def _empty_handed(state: State, found: Found) -> Claim:
    return Claim((state.held is None) == (found["how"] != "full"))


def _stopped(state: State, _: Found) -> Claim:
    return Claim(state.last_active < state.tick, warns=True)


def _already_has(state: State, found: Found) -> Claim:
    phrase = _item(state, found["thing"])
    needed = max(1, sum(name == phrase.food for name, _ in state.dish.parts))
    others = [item for item, _ in _items(state, phrase) if item is not state.held]
    return Claim(len(others) >= needed, warns=True)


def _lacks(state: State, found: Found) -> Claim:
    phrase = _item(state, found["thing"])
    return Claim(any(p.part[0] == phrase.food for p in Progress(state).portions), warns=True)


def _must_be_prepared(state: State, found: Found) -> Claim:
    phrase = _item(state, found["thing"])
    chop = found["how"].startswith(("chop", "slic", "cut"))
    for portion in Progress(state).portions:
        if portion.part[0] == phrase.food and not portion.ready:
            item = portion.item or Item(0, state.foods[phrase.food])
            if (
                (item.choppable and portion.part[1] != "raw")
                if chop
                else portion.part[1] == "cooked"
            ):
                return Claim(True)
    return Claim(False)


def _located(state: State, found: Found) -> Claim:
    thing, place = _item(state, found["thing"]), read_phrase(state, found["place"])
    if place.plate:
        plates = [plate for plate, _ in _items(state, place)]
        return Claim(any(thing.fits_item(part) for plate in plates for part in plate.contents))
    if not place.kind:
        raise NotUnderstoodError(found["place"])
    stations = place.stations(state)
    for station in place.narrow(state, stations):
        supply = [Item(0, state.supplies[station])] if station in state.supplies else []
        if any(map(thing.fits_item, supply + state.at(station))):
            return Claim(True)
    return Claim(False)


def _described(state: State, found: Found) -> Claim:
    subject, quality = read_phrase(state, found["thing"]), found["quality"]
    if subject.kind:
        cases = _station_is(state, subject, quality)
    elif subject.plate:
        cases = _plate_is(state, subject, quality)
    elif subject.food:
        cases = _food_is(state, subject, quality)
    else:
        raise NotUnderstoodError(found["thing"])
    negated = found["not"] is not None
    alarming = quality in (*_SMOKING, *_NEARLY_SMOKING, "spoiled", "ruined", "wrong", "off", "raw")
    # A statement about something that is not there is false either way round.
    true = any(case != negated for case in cases)
    return Claim(true, warns=alarming != negated)


def _station_is(state: State, phrase: Phrase, quality: str) -> list[bool]:
    stations = [
        at
        for at in phrase.stations(state)
        if not phrase.names_item or any(map(phrase.fits_item, state.at(at)))
    ]
    tests: dict[str, Callable[[Station], bool]] = {
        "on": lambda at: at in state.lit,
        "off": lambda at: at not in state.lit,
        "empty": lambda at: not state.at(at),
        "free": lambda at: not state.at(at),
        "full": lambda at: not state.has_room(at),
        **dict.fromkeys(
            ("done", "ready"), lambda at: any(i.state == "cooked" for i in state.at(at))
        ),
        **dict.fromkeys(_SMOKING, lambda at: state.stage(at) in ("smoking", "burnt")),
        **dict.fromkeys(_NEARLY_SMOKING, lambda at: state.stage(at) in ("overdue", "smoking")),
    }
    if quality not in tests:
        raise NotUnderstoodError(quality)
    return [tests[quality](at) for at in phrase.narrow(state, stations)]


def _plate_is(state: State, phrase: Phrase, quality: str) -> list[bool]:
    plates = [item for item, _ in _items(state, phrase)]
    lacking = [missing_from(state.dish, plate.contents) for plate in plates]
    if quality in ("spoiled", "ruined", "wrong"):
        return [missing is None for missing in lacking]
    if quality in ("ready", "done", "complete", "finished", "ready to serve"):
        return [missing == [] for missing in lacking] or [False]
    if quality == "empty":
        return [not plate.contents for plate in plates]
    raise NotUnderstoodError(quality)


def _food_is(state: State, phrase: Phrase, quality: str) -> list[bool]:
    def holds(item: Item, place: Station | None) -> bool:
        heated = place is not None and place in state.lit
        if quality in _SMOKING:
            return heated and item.heat >= state.smokes_at(item)
        if quality in _NEARLY_SMOKING:
            return heated and item.heat >= state.done_at(item) + state.rules.overdue_ticks
        if quality in ("cooking", "frying", "boiling"):
            return heated and item.state != "cooked"
        if quality == "ready":
            return any(
                part[1] == item.state and can_become(item, part) for part in state.dish.parts
            )
        if quality == "done" and not (place and place.kind in COOKERS):
            return item.state != "raw"
        if STATES[quality] == "chopped":
            return item.food.chop and not item.choppable
        return item.state == STATES[quality]

    if quality not in (*STATES, *_SMOKING, *_NEARLY_SMOKING, "cooking", "frying", "boiling"):
        raise NotUnderstoodError(quality)
    return [holds(item, place) for item, place in _items(state, phrase)]


_FORMS: Forms[Callable[[State, Found], Claim]] = Forms(
    [
        (rf"{_ORDER} (?:has no|needs no|do(?:es)? not (?:need|have|use)) (?P<thing>.+)", _needs_no),
        (rf"there (?:is|are) no (?P<thing>.+) in {_ORDER}", _needs_no),
        (rf"(?P<thing>.+) {_BE} not (?:needed|(?:in|part of) {_ORDER})", _needs_no),
        (r"\w+ (?:plate|dish) (?:is (?:still )?missing|still needs) (?P<thing>.+)", _lacks),
        (r"you (?:forgot|have forgotten|are missing|still need) (?P<thing>.+)", _lacks),
        (rf"{_ORDER} (?:needs?|calls for|wants?) (?P<thing>.+?)(?: not (?P<not>.+))?", _needs),
        (
            r"(?P<a>.+?) (?:must go|should go|goes|go|comes?) (?:on )?"
            r"(?P<word>before|after) (?P<b>.+)",
            _comes_before,
        ),
        (r"you (?:already have|have already got) (?P<thing>.+)", _already_has),
        (r"you (?:have stopped|are (?:just )?standing still|(?:are|seem|look) stuck)", _stopped),
        (r"your hands are (?P<how>empty|free|full)", _empty_handed),
        (r"(?:you are (?:holding|carrying)|that is|this is) (?P<thing>.+)", _holding),
        (
            r"(?P<thing>.+?) (?:still )?(?:needs?|has|have|must)(?: to)?(?: be)? "
            r"(?P<how>chopp\w+|slic\w+|cut|cook\w+|fried|frying|boil\w+)",
            _must_be_prepared,
        ),
        (rf"(?P<thing>.+?) {_BE}(?: still| now| already)? (?:in|on|at) (?P<place>.+)", _located),
        (
            rf"(?P<thing>.+) {_BE}(?P<not> not)?(?: still| now| already| all)? "
            r"(?P<quality>.+?)(?: yet)?",
            _described,
        ),
    ]
)
