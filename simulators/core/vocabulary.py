"""What a world gives an interpreter: its words as data, and what a listener has in mind."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from simulators.core.data import Record
from simulators.core.meaning import Ask

Speaker = Literal["assistant", "user", "command"]  # the last is the user, in the command box
JUST_NOW_TICKS = 5  # advice comes late, so "that" may be the thing before last
NOTHING = "nothing"  # among the sorts that a verb takes: it may stand alone


class Verb(Record, frozen=True):
    """A command's verb. In `words`, `turn+on` is a verb and a particle, which may come before or
    after the thing."""

    words: str
    takes: tuple[str, ...] = (NOTHING,)  # sorts of thing
    means: str = ""  # another verb, for words that mean it only with these sorts: "cut the heat"
    indirect: bool = False  # its thing follows a preposition, as in "go to the sink"
    walks: bool = False  # it only takes the user somewhere, which the next step would do too
    literal: bool = False  # what follows it is text, as after "type"
    sets: bool = False  # it gives its thing a value, as in "set it to 5"
    repeats: bool = False  # typed, it goes on until nothing is left to do, as a search does
    after: str = ""  # the verb of a step that goes without saying between two typed steps


class WordList(Record, frozen=True):
    """A world's `vocabulary.yaml`. Every list of words is one string, with commas."""

    verbs: dict[str, Verb]  # of two that fit alike, the first is meant
    states: dict[str, str] = {}  # what may be said of a thing: open, raw
    selectors: dict[str, str] = {}  # what picks one thing out, or gives a way: nearest, left
    alarming: tuple[str, ...] = ()  # states that are a warning in themselves
    nearly: dict[str, str] = {}  # the state that comes before another: "about to burn"
    nouns: dict[str, str] = {}  # more words for names
    pointers: dict[str, str] = {}  # for each sort, words such as "page" that stand for any of it
    parts: str = ""  # such as "shelf": the whole is meant, if it is named too
    # The verb that is left out before a thing of a sort, a state or a relation: "Fryer on."
    unsaid: dict[str, str] = {}
    scenery: tuple[str, ...] = ()  # sorts that a warning cannot be about, such as rooms


class Noun(NamedTuple):
    name: str
    sort: str
    words: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A world's words. Compared by identity, so a world should make one for each set of things and
    keep it."""

    words: WordList
    sorts: Mapping[str, str]  # by name
    nouns: Mapping[str, tuple[str, ...]]  # the names that a word or phrase can stand for

    @classmethod
    def of(cls, words: WordList, nouns: Iterable[Noun]) -> "Vocabulary":
        sorts: dict[str, str] = {}
        names: dict[str, dict[str, None]] = {}
        for name, sort, own in nouns:
            sorts.setdefault(name, sort)
            for phrase in (*own, *split(words.nouns.get(name, ""))):
                names.setdefault(phrase, {})[name] = None
        # A name that is the phrase itself comes first.
        ranked = {p: tuple(sorted(found, key=lambda name: name != p)) for p, found in names.items()}
        return cls(words, sorts, ranked)

    @property
    def verbs(self) -> list[str]:
        """Those that a step can have."""
        return [name for name, verb in self.words.verbs.items() if not verb.means]

    def things(self, names: Iterable[str]) -> tuple[str, ...]:
        known = (name for name in names if name in self.sorts)
        return tuple(dict.fromkeys(n for n in known if self.sorts[n] not in self.words.scenery))


def split(words: str) -> list[str]:
    return [phrase.strip() for phrase in words.split(",") if phrase.strip()]


class Salient(NamedTuple):
    """A thing that "it" may mean. `fits` has the sorts, states and names that point to it."""

    name: str
    fits: tuple[str, ...] = ()
    just_now: bool = False  # in hand, or handled within `JUST_NOW_TICKS`


class Context(NamedTuple):
    """What a listener has. It never holds the mistake that shows, the true answer or the plan."""

    vocabulary: Vocabulary
    speaker: Speaker
    tick_seconds: float
    alarmed: bool = False  # the line came as a warning
    focus: tuple[Salient, ...] = ()  # the likeliest first
    labels: tuple[str, ...] = ()  # names that are written where the user is looking
    questions: tuple[tuple[int, Ask], ...] = ()  # still open, each with its index in the dialogue
