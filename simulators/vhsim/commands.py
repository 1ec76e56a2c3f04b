"""Everyday words, turned into a command that the rules accept."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.forms import Forms, Found
from simulators.core.language import bare, listed, number
from simulators.core.world import DONE, Command
from simulators.vhsim.names import at
from simulators.vhsim.phrases import Phrase, read_phrase
from simulators.vhsim.progress import is_done
from simulators.vhsim.resolve import find, off_centre, preferring, walk_to, whereabouts
from simulators.vhsim.rules import LAST_LOOK, LOOK_AROUND, PUT, STAND, objection
from simulators.vhsim.state import TURN, State

_RIGHT_NOW = re.compile(r"\b(turn right) now\b", re.I)
_HOW = "Say, for instance, “pick up the mug”, “open the fridge” or “go to the kitchen”."


def read(state: State, text: str) -> Command:
    if state.ending:
        raise RefusedError("The episode is over.")
    unread = f"I did not understand that. {_HOW}"
    # `bare` would take the "right" of "turn right now" for politeness.
    for build, found in _FORMS.matching(bare(_RIGHT_NOW.sub(r"\1", text))):
        try:
            command = build(state, found)
        except NotUnderstoodError as error:
            unread = str(error)
            continue
        if reason := objection(state, command):
            raise RefusedError(reason)
        return command
    raise NotUnderstoodError(unread)


def _choose(state: State, phrase: Phrase, build: Callable[[str], Command]) -> Command:
    """The one meant: possible now, and here rather than elsewhere."""
    ids = find(state, phrase, known=True)
    if not ids:
        raise RefusedError(_absent(state, phrase))
    ids = preferring(
        ids,
        lambda id: not objection(state, build(id)),
        lambda id: phrase.sort == "it" and id == state.last_handled,
        lambda id: phrase.sort == "it" and id == state.home.holder(state.last_handled),
        lambda id: id in state.origins and not is_done(state, state.aim, id),
        lambda id: state.room in whereabouts(state, id),
        lambda id: phrase.sort != "door" and walk_to(state, id) == 0,
        lambda id: phrase.sort in ("door", "it") and abs(off_centre(state, id)) <= 60,
    )
    command = build(min(ids, key=lambda id: (walk_to(state, id), abs(off_centre(state, id)))))
    names = list(dict.fromkeys(map(state.name, ids)))
    # One mug is as good as another, and so is one counter to put it on.
    will_do = len(names) == 1 and (
        ids[0] in state.origins or command.verb in (*PUT.values(), "sit")
    )
    if len(ids) == 1 or will_do or objection(state, command):
        return command
    if len(names) > 1 and phrase.sort != "door":
        raise RefusedError(f"Which one: {listed([f'the {name}' for name in names], 'or')}?")
    raise RefusedError(f"Which {phrase.words}? Say the nearest, its side, or its room.")


def _is_portable(state: State, phrase: Phrase) -> bool:
    kinds = state.floor.kinds
    return phrase.sort == "object" and all("GRABBABLE" in kinds[kind].can for kind in phrase.kinds)


def _absent(state: State, phrase: Phrase) -> str:
    if phrase.sort == "it":
        return "Say what you mean by “it”."
    if _is_portable(state, phrase):
        return f"You have not seen any such {phrase.words}. Look for it."
    return f"There is no such {phrase.words}."


def _simple(verb: str, state: State, found: Found) -> Command:
    return _choose(state, read_phrase(state.floor, found["x"]), partial(Command, verb))


def _switch(state: State, found: Found) -> Command:
    return _simple(f"switch_{found['way']}", state, found)


def _sit(state: State, found: Found) -> Command:
    if found["x"]:
        return _simple("sit", state, found)
    seats = [id for id, fixture in state.floor.usable.items() if "SITTABLE" in fixture.kind.can]
    if not seats:
        raise RefusedError("There is nothing to sit on.")
    return Command("sit", min(seats, key=state.distance))


def _seek(verb: str, state: State, words: str) -> Command:
    """Somebody who is told where a thing is goes to look, whether or not it is there."""
    phrase = read_phrase(state.floor, words)
    if _is_portable(state, phrase) and phrase.within and not find(state, phrase, known=True):
        places = [id for id in find(state, phrase.within[-1], known=True) if _is_new(state, id)]
        if places:
            return _look_in(state, min(places, key=state.distance))
    return _choose(state, phrase, partial(Command, verb))


def _is_new(state: State, place: str) -> bool:
    if fixture := state.floor.usable.get(place):
        return fixture.kind.relation is not None and place not in state.searched
    return place in state.floor.rooms and place != state.room


def _look_in(state: State, place: str) -> Command:
    is_shut = place in state.kinds and state.home.is_closed(place)
    return Command("open" if is_shut else "go_to", place)


def _check(state: State, found: Found) -> Command:
    return _choose(state, read_phrase(state.floor, found["x"]), partial(_look_in, state))


def _through(state: State, found: Found) -> Command:
    def through(id: str) -> Command:
        way = state.floor.doorways.get(id)
        return Command("go_through", id, way.beyond(state.room)) if way else Command("go_to", id)

    return _choose(state, read_phrase(state.floor, found["x"] or "the door"), through)


def _in_hand(state: State, words: str) -> str:
    phrase = read_phrase(state.floor, words)
    held = [id for id in find(state, phrase) if id in state.home.hands]
    if not held:
        what = "anything" if phrase.sort == "it" else f"the {phrase.words}"
        raise RefusedError(f"You are not holding {what}.")
    return preferring(held, lambda id: id == state.last_handled)[0]


def _putting(state: State, thing: str, holder: str) -> Command:
    kind = state.kinds.get(holder)
    if not (kind and kind.relation):
        raise RefusedError(f"Say what to put the {state.name(thing)} on or in.")
    return Command(PUT[kind.relation], holder, thing)


def _split(state: State, words: str) -> tuple[str, str, Phrase]:
    """At the first preposition with a phrase on either side."""
    for joint in re.finditer(
        r"(?: back| down| away)? (on top of|onto|into|inside|on|in|to) ", words
    ):
        with suppress(NotUnderstoodError):
            read_phrase(state.floor, words[: joint.start()])
            return words[: joint.start()], joint[1], read_phrase(state.floor, words[joint.end() :])
    raise NotUnderstoodError("Say what to put where, as in “put the mug in the sink”.")


def _put(state: State, found: Found) -> Command:
    words, joint, place = _split(state, found["x"])
    is_held = any(id in state.home.hands for id in find(state, read_phrase(state.floor, words)))
    if found["verb"] in ("take", "bring", "carry", "move") and not is_held:
        return _seek("pick_up", state, words)
    thing = _in_hand(state, words)
    if place.sort == "room" and joint in ("to", "into"):
        return _choose(state, place, partial(Command, "go_to"))

    def put(holder: str) -> Command:
        kind = state.kinds.get(holder)
        return Command(PUT[kind.relation or "on" if kind else "on"], holder, thing)

    command = _choose(state, place, put)
    kind = state.kinds.get(command.target)
    if kind and joint.startswith("on") and "CAN_OPEN" in kind.can:
        raise RefusedError(f"Things go {at(kind)} the {kind.name}, not on it.")
    return command


def _put_back(state: State, found: Found) -> Command:
    thing = _in_hand(state, found["x"])
    return _putting(state, thing, state.home.taken_from[thing][0].holder)


def _put_down(state: State, found: Found) -> Command:
    thing = _in_hand(state, found["x"])
    surfaces = [id for id, fixture in state.floor.usable.items() if fixture.kind.relation == "on"]
    return _putting(state, thing, min(surfaces, key=state.distance, default=""))


def _throw_away(state: State, found: Found) -> Command:
    thing = _in_hand(state, found["x"])
    bins = state.floor.of_kind.get("garbagecan")
    if not bins:
        raise RefusedError("There is no bin.")
    return _putting(state, thing, min((fixture.id for fixture in bins), key=state.distance))


def _amount(word: str | None) -> int:
    amount = number({"a": "1", "a few": "3", "a couple of": "2"}.get(word or "a", word or ""))
    if amount is None:
        raise NotUnderstoodError(f"“{word}” is not a number.")
    return amount


def _turn(state: State, found: Found) -> Command:
    rest = f"{found['before'] or ''}{found['after'] or ''}"
    digits = re.search(r"[0-9]+", rest)
    degrees = int(digits[0]) if digits else TURN if rest else 90
    if not 0 < degrees <= 180:
        raise RefusedError(f"A turn is {TURN} to 180 degrees.")
    degrees = max(TURN, round(degrees / TURN) * TURN)
    return Command(
        "turn", detail=str(-degrees if found["side"] == "left" and degrees < 180 else degrees)
    )


def _walk(state: State, found: Found) -> Command:
    steps = _amount(found["n"] or found["m"])
    return Command("walk", detail=str(-steps if "back" in found[0] else steps))


def _wait(state: State, found: Found) -> Command:
    return Command("wait", detail=str(_amount(found["n"])) if found["n"] else "")


def _always(command: Command) -> Callable[[State, Found], Command]:
    return lambda state, found: command


_GO = r"(?:go|walk|head|move|run|come|get|step)"
_BIT = r"(?:a little(?: bit)?|a bit|slightly|(?:by )?[0-9]{1,4}(?: degrees)?)"
_STEPS = r"(?: steps?| paces?| met(?:re|er)s?| m)"
_COUNT = r"a few|a couple of|\w+"
_ON = r"(?: (?:straight(?: ahead| on)?|forwards?|ahead|on|back(?:wards?)?))"
_FORMS: Forms[Callable[[State, Found], Command]] = Forms(
    [
        (r"(?:say |press |i am |we are )?(?:done|finished|finish)", _always(DONE)),
        (
            r"(?:wait|hold on|stop|stay)(?: (?P<n>[0-9]+)(?: ticks?)?| (?:for|until|a) .+)?",
            _wait,
        ),
        (r"(?:have|take) (?:a|one) last look(?: around)?", _always(LAST_LOOK)),
        (r"(?:(?:have|take) a )?look a?round(?: the room)?", _always(LOOK_AROUND)),
        (r"stand(?: up)?|get up", _always(STAND)),
        (r"turn (?:a?round|back)|look behind you", _always(Command("turn", detail="180"))),
        (
            rf"(?:turn|look|go|bear)(?P<before> {_BIT})?(?: to (?:your|the))? (?P<side>left|right)"
            rf"(?P<after> {_BIT})?",
            _turn,
        ),
        (
            rf"(?:walk|step|(?:go|move|keep going|keep walking|take)(?= ))"
            rf"(?: (?P<n>{_COUNT}){_STEPS})?{_ON}?(?: (?P<m>{_COUNT}){_STEPS}?)??",
            _walk,
        ),
        (
            rf"(?:{_GO} )?(?:straight |back |out )?through (?P<x>.+)|leave (?:the|this) room",
            _through,
        ),
        (
            rf"(?:(?:{_GO}|return)(?: back| over| up| out)? (?:to|into|towards?)|enter|approach"
            r"|face|look at|turn to(?:wards?)?) (?P<x>.+)",
            lambda state, found: _seek("go_to", state, found["x"]),
        ),
        (r"(?:look for|search for|find) (?P<x>.+)", lambda s, f: _seek("go_to", s, f["x"])),
        (r"(?:look (?:on|in|inside)|check|search|try) (?P<x>.+?)(?: for .+)?", _check),
        (r"(?:turn|switch|put|shut) (?P<way>on|off) (?P<x>.+)", _switch),
        (r"(?:turn|switch|put|shut) (?P<x>.+?)(?: back)? (?P<way>on|off)", _switch),
        (r"(?:start|run|boil) (?P<x>.+)", partial(_simple, "switch_on")),
        (r"stop (?P<x>.+)", partial(_simple, "switch_off")),
        (r"open(?: up)? (?P<x>.+)", partial(_simple, "open")),
        (r"(?:close|shut) (?P<x>.+)", partial(_simple, "close")),
        (r"(?:sit(?: down)?|take a seat)(?: (?:on|in) (?P<x>.+))?", _sit),
        (r"(?:drink|sip)(?: from)? (?P<x>.+)", lambda s, f: Command("drink", _in_hand(s, f["x"]))),
        (r"(?:put|place|set) (?P<x>.+) back(?: where .+)?", _put_back),
        (r"(?:put back|return) (?P<x>.+)", _put_back),
        (r"(?:put|set) (?P<x>.+) down", _put_down),
        (r"(?:throw|toss) (?P<x>.+) (?:away|out)", _throw_away),
        (r"(?:throw away|throw out|bin|trash) (?P<x>.+)", _throw_away),
        (
            r"(?P<verb>put|place|set|drop|leave|load|return|throw|store|hang|bring|carry|move"
            r"|take(?=.* to ))(?: down)? (?P<x>.+)",
            _put,
        ),
        (r"(?:put down|set down|drop) (?P<x>.+)", _put_down),
        (
            r"(?:go (?:and )?)?(?:pick up|pick|take out|take|grab|get|fetch|collect|lift|remove) "
            r"(?P<x>.+?)(?: back)?(?: up| out)?",
            lambda state, found: _seek("pick_up", state, found["x"]),
        ),
    ]
)
