"""Statements about the flat, checked against the state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from simulators.core.meaning import Assert, Predicate, Ref
from simulators.core.protocols import Claim
from simulators.core.recall import as_question
from simulators.core.world import DONE
from simulators.worlds.vhsim.aims import OVEN, Aim
from simulators.worlds.vhsim.history import past
from simulators.worlds.vhsim.mistakes import active_mistakes, is_in_chore
from simulators.worlds.vhsim.plan import Fixture
from simulators.worlds.vhsim.planner import Hints, next_command
from simulators.worlds.vhsim.progress import is_done, is_idle_room
from simulators.worlds.vhsim.resolve import find, is_room
from simulators.worlds.vhsim.state import State


def holds(state: State, aim: Aim, said: Assert) -> Claim | None:
    facts, test = _Facts(state, aim, said), _TESTS.get(said.predicate)
    cases = test(facts) if test else None
    if cases is None:
        return None
    true = any(case != said.negated for case in cases)
    return Claim(true, facts.warns())


def announces(state: State, said: Assert, thing: str) -> bool:
    heated = {state.name(id) for id in state.aim.warm if id in state.origins}
    is_oven = any(state.kinds[id].kind == OVEN for id in state.by_name.get(thing, ()))
    subjects = {thing, *(heated if is_oven else ())}
    is_news = said.predicate == "is" and said.value == "done" and not said.negated
    return is_news and said.thing is not None and not subjects.isdisjoint(said.thing.names)


def hints(state: State, told: Sequence[Assert]) -> Hints:
    """Where the user has been told that things are, truly or not. The latest word counts."""
    floor = state.floor
    places: dict[str, list[Fixture]] = {}
    for said in told:
        if said.predicate == "at" and said.thing and said.other and not said.negated:
            ids = set(find(state, said.other))
            holders = [f for f in floor.usable.values() if f.kind.relation and {f.id, f.room} & ids]
            kinds = (kind.kind for kind in floor.kinds.values() if kind.name in said.thing.names)
            places |= dict.fromkeys(kinds, holders)
    return places


@dataclass(frozen=True, slots=True)
class _Facts:
    """Tests of a statement. Each gives a case for every thing meant; one that is true will do."""

    state: State
    aim: Aim
    said: Assert

    def things(self, ref: Ref | None = None) -> list[str]:
        ref = ref or self.said.thing or Ref()
        found = find(self.state, ref) or find(self.state, Ref(ref.names)) if ref.names else []
        return [id for id in found if id in self.state.kinds]

    def rooms(self) -> list[str]:
        ref = self.said.thing
        return find(self.state, ref) if ref and is_room(self.state, ref) else []

    def is_wanted(self, id: str) -> bool:
        return self.aim.includes(id) or (
            id not in self.state.origins and is_in_chore(self.state, id)
        )

    def warns(self) -> bool:
        said, state = self.said, self.state
        if said.predicate == "holding" and not said.negated:
            strays = (id in state.origins and not self.is_wanted(id) for id in self.things())
            return said.blames or any(strays)
        if said.predicate == "is" and said.value in ("on", "done", "cold"):
            # "Still running" is no reproach.
            heating = {x for id in state.stops_at for x in (id, *state.home.contents(id))}
            return said.blames and heating.isdisjoint(self.things())
        return said.blames

    def described(self) -> list[bool] | None:
        ref = self.said.thing
        if not ref or self.rooms():
            return None
        ids = find(self.state, ref)
        return [self._is(id, self.said.value) for id in ids if id in self.state.home.things]

    def _is(self, id: str, quality: str) -> bool:
        state, home = self.state, self.state.home
        match quality:
            case "done":
                name = state.name(id)
                has_run = any(h.verb == "finished" and h.thing == name for h in state.history)
                return home.has(id, "warm") or (has_run and id not in state.stops_at)
            case "open" | "closed":
                return home.has(id, "open") == (quality == "open")
            case "on" | "off":
                return home.has(id, "on") == (quality == "on")
            case "cold":
                return not home.has(id, "warm")
            case "metal":
                inside = (id, *home.contents(id))
                return any(state.kinds[each].metal for each in inside if each in state.kinds)
        return not home.contents(id)

    def located(self) -> list[bool] | None:
        said, state = self.said, self.state
        if said.thing is None:
            is_a_room = said.other is not None and is_room(state, said.other)
            return [state.room in find(state, said.other)] if said.other and is_a_room else None
        states = (*said.thing.states, *filter(None, [said.value]))
        within = (*said.thing.within, *filter(None, [said.other]))
        return [bool(find(state, replace(said.thing, states=states, within=within)))]

    def holding(self) -> list[bool]:
        state = self.state
        if self.said.thing is None:
            return [bool(state.home.held)]
        if rooms := self.rooms():  # "That is the bathroom."
            return [state.room in rooms]
        at_hand = (*state.home.hands, state.last_handled)
        return [any(id in at_hand for id in self.things())]

    def needed(self) -> list[bool]:
        if rooms := self.rooms():
            return [not is_idle_room(self.state, room) for room in rooms]
        others = self.things(self.said.other) if self.said.other else []
        if others and all(map(self.is_wanted, others)):
            return [False]
        return [self.is_wanted(id) for id in self.things()] or [False]

    def confused(self) -> list[bool]:
        first, second = self.things(), self.things(self.said.other)
        return [any(map(self.is_wanted, first)) != any(map(self.is_wanted, second))]

    def missing(self) -> list[bool]:
        state, aim, verb = self.state, self.aim, self.said.verb
        ids = self.things(Ref(self.said.thing.names)) if self.said.thing else []
        if verb in ("open", "close"):
            return [any(state.home.has(id, "open") == (verb == "close") for id in ids)]
        owed = (aim.includes(id) and not is_done(state, aim, id) for id in ids)
        left_open = (state.home.has(id, "open") for id in ids if not verb)
        return [any(owed) or any(left_open)]

    def belongs(self) -> list[bool] | None:
        state, aim = self.state, self.aim
        if not self.said.other or is_room(state, self.said.other):
            return None
        places = {state.kinds[id].kind for id in self.things(self.said.other)}
        return [
            not places.isdisjoint((aim.homes[id], aim.bound_for(state.home, id)))
            for id in self.things()
            if id in aim.homes
        ]

    def wrong(self) -> list[bool]:
        state, said = self.state, self.said
        if rooms := self.rooms():
            return [is_idle_room(state, room) for room in rooms]
        names = set(said.thing.names if said.thing else ())
        showing = (
            mistake.about for mistake in active_mistakes(state) if not mistake.kind.staged_only
        )
        return [any(not names or not names.isdisjoint(about) for about in showing)]

    def did(self) -> list[bool] | None:
        found = past(self.state, as_question(self.said))
        return [bool(found.deeds)] if found else None

    def idle(self) -> list[bool]:
        return [self.state.last_active < self.state.tick]

    def complete(self) -> list[bool]:
        state = self.state
        return [state.ending.won if state.ending else next_command(state, self.aim) == DONE]


_TESTS: dict[Predicate, Callable[[_Facts], list[bool] | None]] = {
    "is": _Facts.described,
    "at": _Facts.located,
    "holding": _Facts.holding,
    "needed": _Facts.needed,
    "confused": _Facts.confused,
    "missing": _Facts.missing,
    "surplus": _Facts.missing,  # "There is another plate."
    "belongs": _Facts.belongs,
    "wrong": _Facts.wrong,
    "did": _Facts.did,
    "idle": _Facts.idle,
    "complete": _Facts.complete,
}
