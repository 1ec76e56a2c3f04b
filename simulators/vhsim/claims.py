"""Statements about the flat, read from everyday words and checked against the state."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.forms import Forms, Found
from simulators.core.language import bare
from simulators.core.world import DONE, Claim
from simulators.vhsim.aims import OVEN, Aim
from simulators.vhsim.commands import read
from simulators.vhsim.helps import helps
from simulators.vhsim.mistakes import is_in_chore
from simulators.vhsim.phrases import mentions, read_phrase
from simulators.vhsim.plan import Fixture
from simulators.vhsim.planner import Hints, next_command
from simulators.vhsim.progress import is_done, is_idle_room
from simulators.vhsim.resolve import find
from simulators.vhsim.state import State

_BE = r"(?:is|are|looks?|has been|have been)"
_CHORE = r"(?:the|this|your) (?:chore|task|job|list|card)"
_WHERE = r"(?P<where>(?:in|on|at|inside|to|behind|next to|beside|by|near|straight|ahead)\b.*)"
_LOCATED = rf"(?P<x>.+?) {_BE}(?P<not> not)?(?P<still> still)?(?: now| already| over)? {_WHERE}"
_THERE_IS = rf"there {_BE}(?P<still> still)?(?P<not> no)? (?P<x>.+?)(?: left)? {_WHERE}"
_PLACINGS = Forms([(_THERE_IS, None), (_LOCATED, None)])
_FINISHED = ("done", "finished", "ready", "boiled", "warm", "hot")


def check(state: State, aim: Aim, statement: str) -> Claim | None:
    for judge, found in _FORMS.matching(bare(statement)):
        with suppress(NotUnderstoodError):
            return judge(_Facts(state, aim), found)
    return None


def announces(state: State, statement: str, thing: str) -> bool:
    found = re.fullmatch(rf"(.+) (?:{_BE}|has)(?: now| all)? (\w+)", bare(statement))
    heated = {state.name(id) for id in state.aim.warm if id in state.origins}
    is_oven = any(state.kinds[id].kind == OVEN for id in state.by_name.get(thing, ()))
    subjects = {thing, *(heated if is_oven else ())}
    return bool(found and found[2] in _FINISHED and subjects & mentions(state.floor, found[1]))


def hints(state: State, told: Sequence[str]) -> Hints:
    """Where the user has been told that things are, truly or not. The latest word counts."""
    floor = state.floor
    places: dict[str, list[Fixture]] = {}
    for words in map(bare, told):
        found = next((found for _, found in _PLACINGS.matching(words)), None)
        if not found or found["not"]:
            continue
        with suppress(NotUnderstoodError):
            phrase = read_phrase(floor, f"{found['x']} {found['where']}")
            ids = find(state, phrase.within[-1]) if phrase.within else []
            holders = [
                f for f in floor.usable.values() if f.kind.relation and {f.id, f.room} & {*ids}
            ]
            places |= dict.fromkeys(phrase.kinds if phrase.sort == "object" else (), holders)
    return places


@dataclass(frozen=True, slots=True)
class _Facts:
    """A statement about like things is true if it is true of one of them."""

    state: State
    aim: Aim

    def ids(self, words: str) -> list[str]:
        phrase = read_phrase(self.state.floor, words)
        if phrase.sort == "it":
            return list(filter(None, [self.state.last_handled]))
        if phrase.sort == "room":
            raise NotUnderstoodError(words)
        return find(self.state, phrase)

    def things(self, words: str) -> list[str]:
        return [id for id in self.ids(words) if id in self.state.kinds]

    def is_wanted(self, id: str) -> bool:
        return self.aim.includes(id) or (
            id not in self.state.origins and is_in_chore(self.state, id)
        )

    def metal(self, found: Found) -> Claim:
        return Claim(any(self.state.kinds[id].metal for id in self.things(found["x"])), warns=True)

    def forgot(self, found: Found) -> Claim:
        state, aim = self.state, self.aim
        undone = (not is_done(state, aim, id) for id in self.things(found["x"]) if aim.includes(id))
        return Claim(any(undone), warns=True)

    def forgot_to(self, found: Found) -> Claim:
        try:
            return Claim(helps(self.state, self.aim, read(self.state, found["x"])), warns=True)
        except NotUnderstoodError:
            raise
        except RefusedError:
            # It cannot be done this minute, but the thing that it names may well be owed.
            named, state = mentions(self.state.floor, found["x"]), self.state
            ids = [id for name in named for id in state.by_name.get(name, ())]
            owed = (self.aim.includes(id) and not is_done(state, self.aim, id) for id in ids)
            return Claim(any(owed), warns=True)

    def unwanted(self, found: Found) -> Claim:
        return Claim(not all(map(self.is_wanted, self.things(found["x"]) or [""])), warns=True)

    def belongs(self, found: Found) -> Claim:
        state, denied = self.state, found["not"] is not None
        places = {state.kinds[id].kind for id in self.things(found["y"])}
        goes = [
            not places.isdisjoint((self.aim.homes[id], self.aim.bound_for(state.home, id)))
            for id in self.things(found["x"])
            if id in self.aim.homes
        ]
        corrects = found["other"] is not None
        return Claim(any(go != denied for go in goes), warns=denied or corrects)

    def misplaced(self, found: Found) -> Claim:
        state = self.state
        put = (id for id in self.things(found["x"]) if id in state.home.taken_from)
        wrong = (
            holder.kind.kind not in (self.aim.homes[id], self.aim.bound_for(state.home, id))
            for id in put
            if (holder := state.holder(id))
        )
        return Claim(any(wrong), warns=True)

    def mistaken(self, found: Found) -> Claim:
        state = self.state
        taken = (id for id in self.things(found["x"]) if id in state.home.taken_from)
        wrong = (not self.is_wanted(id) and not is_done(state, self.aim, id) for id in taken)
        return Claim(any(wrong), warns=True)

    def holding(self, found: Found) -> Claim:
        state, ids = self.state, self.things(found["x"])
        at_hand = [id for id in ids if id in (*state.home.hands, state.last_handled)]
        if found["other"]:
            self.ids(found["other"])
        is_stray = any(id in state.origins and not self.is_wanted(id) for id in at_hand or ids)
        return Claim(bool(at_hand), warns=is_stray or found["other"] is not None)

    def located(self, found: Found) -> Claim:
        is_there = bool(self.ids(f"{found['x']} {found['where']}"))
        denied = found.groupdict().get("not") is not None
        return Claim(is_there != denied, warns=found["still"] is not None)

    def described(self, found: Found) -> Claim:
        groups, quality = found.groupdict(), found["quality"]
        denied = groups.get("not") is not None
        cases = [self._is(id, quality) for id in self.ids(found["x"])]
        return Claim(any(case != denied for case in cases), warns=found["still"] is not None)

    def _is(self, id: str, quality: str) -> bool:
        state, home = self.state, self.state.home
        if quality in _FINISHED:
            has_run = any(h.verb == "finished" and h.thing == state.name(id) for h in state.history)
            return home.has(id, "warm") or (has_run and id not in state.stops_at)
        match quality:
            case "open" | "closed" | "shut":
                return home.has(id, "open") == (quality == "open")
            case "on" | "running" | "off":
                return home.has(id, "on") == (quality != "off")
            case "cold":
                return not home.has(id, "warm")
        return not home.contents(id)

    def in_room(self, found: Found) -> Claim:
        phrase = read_phrase(self.state.floor, found["x"])
        if phrase.sort != "room":
            raise NotUnderstoodError(found["x"])
        return Claim(self.state.room in find(self.state, phrase))

    def idle_room(self, _: Found) -> Claim:
        return Claim(is_idle_room(self.state, self.state.room), warns=True)

    def stopped(self, _: Found) -> Claim:
        return Claim(self.state.last_active < self.state.tick, warns=True)

    def hands(self, found: Found) -> Claim:
        return Claim(len(self.state.home.held) == (2 if found["how"] == "full" else 0))

    def complete(self, found: Found) -> Claim:
        state, denied = self.state, found["not"] is not None
        is_complete = state.ending.won if state.ending else next_command(state, self.aim) == DONE
        return Claim(is_complete != denied, warns=denied)


_QUALITY = rf"(?P<quality>open|closed|shut|on|off|running|cold|empty|{'|'.join(_FINISHED)})"
_FORMS: Forms[Callable[[_Facts, Found], Claim]] = Forms(
    [
        (rf"(?P<x>.+) {_BE}(?: made of)? metal", _Facts.metal),
        (r"you (?:forgot|have forgotten|still (?:need|have)) to (?P<x>.+)", _Facts.forgot_to),
        (rf"you (?P<still>left|have left) (?P<x>.+?) {_QUALITY}", _Facts.described),
        (rf"you (?P<still>left|have left) (?P<x>.+?) {_WHERE}", _Facts.located),
        (
            r"(?:you (?:forgot|have forgotten|missed|have missed|skipped|are missing|still need"
            r"|left)|do not forget)(?: about)? (?P<x>.+?)(?: behind| out)?",
            _Facts.forgot,
        ),
        (rf"(?P<x>.+) {_BE} not (?:needed|(?:in|on|part of) {_CHORE})", _Facts.unwanted),
        (r"you do not need (?P<x>.+)", _Facts.unwanted),
        (
            r"(?P<x>.+?) (?:(?P<not>(?:do|does|should|must|can) not) )?(?:should |must )?"
            r"(?:go|goes|belongs?) (?:in|on|into) (?P<y>.+?)(?P<other> not .+)?",
            _Facts.belongs,
        ),
        (rf"(?P<x>.+) {_BE} in the wrong (?:place|spot)", _Facts.misplaced),
        (
            r"you (?:have taken|took|(?:have )?picked up|grabbed) (?P<x>.+) by mistake",
            _Facts.mistaken,
        ),
        (
            r"there is nothing (?:to do |for you )?(?:in this room|(?:in )?here)"
            r"|(?:you are in|this is) the wrong room",
            _Facts.idle_room,
        ),
        (r"you (?:have stopped|are standing still|(?:are|seem|look) stuck)", _Facts.stopped),
        (r"your hands are (?P<how>empty|free|full)", _Facts.hands),
        (
            rf"(?:you are|everything is|{_CHORE} is)(?P<not> not)?(?: all)? "
            r"(?:done|finished)(?: yet)?",
            _Facts.complete,
        ),
        (r"you are in (?P<x>.+)", _Facts.in_room),
        (
            r"(?:you are (?:holding|carrying)|that is|this is) (?P<x>.+?)(?: not (?P<other>.+))?",
            _Facts.holding,
        ),
        (
            rf"(?P<x>.+?) (?:{_BE}|has)(?P<not> not)?(?P<still> still| back)?"
            rf"(?: now| already| all)? {_QUALITY}(?: yet)?",
            _Facts.described,
        ),
        (_THERE_IS, _Facts.located),
        (_LOCATED, _Facts.located),
    ]
)
