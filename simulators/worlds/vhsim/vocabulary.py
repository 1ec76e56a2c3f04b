"""The flat's words, and what "it" may mean in it."""

from functools import lru_cache
from pathlib import Path

from simulators.core.data import load
from simulators.core.vocabulary import JUST_NOW_TICKS, Noun, Salient, Vocabulary, WordList
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.names import plural
from simulators.worlds.vhsim.progress import open_fixtures
from simulators.worlds.vhsim.resolve import DOOR
from simulators.worlds.vhsim.setup import Kind
from simulators.worlds.vhsim.state import State


def vocabulary(state: State) -> Vocabulary:
    return _of_floor(state.floor)


@lru_cache(maxsize=64)
def _of_floor(floor: Floor) -> Vocabulary:
    things = [
        Noun(kind.name, _sort(kind), _spoken(*kind.words, *map(plural, kind.words), kind.kind))
        for kind in floor.kinds.values()
    ]
    rooms = [Noun(r.name, "room", _spoken(*r.words, r.kind)) for r in floor.rooms.values()]
    return _of_nouns((*things, *sorted(set(rooms)), Noun(DOOR, DOOR, (DOOR, "doorway", "opening"))))


@lru_cache(maxsize=64)
def _of_nouns(nouns: tuple[Noun, ...]) -> Vocabulary:
    """Flats with the same kinds and rooms share one, and so share its lexicon."""
    return Vocabulary.of(load(Path(__file__).parent / "data/vocabulary.yaml", WordList), nouns)


def _spoken(*words: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in words)


def _sort(kind: Kind) -> str:
    if "GRABBABLE" in kind.can:
        return "thing"
    if "CAN_OPEN" in kind.can:
        return "machine" if "HAS_SWITCH" in kind.can else "cabinet"
    return "device" if "HAS_SWITCH" in kind.can else "furniture"


def focus(state: State) -> tuple[Salient, ...]:
    """What is being put away or was handled last, what is in hand, open or switched, the room."""
    command, switched = state.command, ("switch_on", "switch_off")
    ids = [command.detail if command else "", *reversed(state.home.held)]
    deeds = [h for h in state.history[-6:] if h.verb not in ("enter", "finished")][::-1][:2]
    found = [Salient(state.name(id), just_now=True) for id in ids[:1] if id in state.kinds]
    found += [Salient(h.thing, (), state.tick - h.tick <= JUST_NOW_TICKS) for h in deeds]
    found += [Salient(state.name(id), just_now=True) for id in ids[1:]]
    found += [Salient(fixture.kind.name, ("open", "closed")) for fixture in open_fixtures(state)]
    if last := next((h for h in reversed(state.history) if h.verb in switched), None):
        found.append(Salient(last.thing, ("on", "off", "done")))
    return (*found, Salient(state.name(state.room)))
