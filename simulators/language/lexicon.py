"""Every phrase that is known in a world, with all that it can be."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from simulators.core.vocabulary import Vocabulary, split
from simulators.language.words import PAUSE, english, key

Key = tuple[str, ...]
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth"
ORDINALS = {word: count for count, word in enumerate(_ORDINALS.split(), start=1)} | {
    f"{count}{ending}": count for count, ending in enumerate(("st", "nd", "rd", *["th"] * 6), 1)
}


@dataclass(slots=True)
class Entry:
    """What a word can mean. Its classes are those of english.yaml, and: noun, pointer, part, state,
    selector, ordinal, pause, and a verb's forms base, third, ing and past."""

    classes: set[str] = field(default_factory=set)
    names: tuple[str, ...] = ()
    sort: str = ""  # of a pointer
    state: str = ""
    selector: str = ""
    head: str = ""  # a verb's base form


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        words = vocabulary.words
        self.entries: dict[Key, Entry] = {(PAUSE,): Entry({"pause"})}
        # Labels, such as "Off" or "Last Page", that are names only where the line shows it.
        self.labels: dict[Key, Entry] = {}
        self.verbs: dict[str, list[tuple[str, str]]] = {}  # by head: each verb, and its particle
        for name, phrases in english().classes.items():
            for said in split(phrases):
                self._add(key(said), name)
        self.light = split(english().classes["light"])
        for head in self.light:
            for form, word in _forms(head):
                self._add((word,), form).head = head
        for ordinal in ORDINALS:
            self._add((ordinal,), "ordinal")
        for verb, spec in words.verbs.items():
            for said in split(spec.words):
                head, _, particle = said.partition("+")
                self.verbs.setdefault(head, []).append((verb, particle))
                first, *rest = key(head)
                for form, word in _forms(first):
                    self._add((word, *rest), form).head = head
        for state, synonyms in words.states.items():
            for said in split(synonyms):
                self._add(key(said), "state").state = state
        for selector, synonyms in words.selectors.items():
            for said in split(synonyms):
                self._add(key(said), "selector").selector = selector
        for sort, synonyms in words.pointers.items():
            for said in split(synonyms):
                self._add(key(said), "pointer").sort = sort
        for said in split(words.parts):
            self._add(key(said), "part")
        self._add_nouns(vocabulary)
        self.longest: dict[str, int] = {}  # by first word
        for phrase in (*self.entries, *self.labels):
            self.longest[phrase[0]] = max(len(phrase), self.longest.get(phrase[0], 0))

    def entry(self, phrase: Key) -> Entry:
        """Return a phrase's entry, which has no class if the phrase is not known."""
        return self.entries.get(phrase) or Entry()

    def _add_nouns(self, vocabulary: Vocabulary) -> None:
        ordinary = {word for phrase in self.entries for word in phrase}
        for said, names in vocabulary.nouns.items():
            if not (phrase := key(said)):
                continue
            is_label = said != said.lower() and all(w in ordinary or w.isdigit() for w in phrase)
            entry = (self.labels if is_label else self.entries).setdefault(phrase, Entry())
            entry.classes.add("noun")
            entry.names = tuple(dict.fromkeys((*entry.names, *names)))

    def _add(self, phrase: Key, name: str) -> Entry:
        entry = self.entries.setdefault(phrase, Entry())
        entry.classes.add(name)
        return entry


@lru_cache(maxsize=64)
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)


def _forms(verb: str) -> Iterator[tuple[str, str]]:
    """Yield a verb's forms. A few, such as "openned", are not English, and do no harm."""
    yield "base", verb
    stem = verb.removesuffix("e")
    stems = (stem, verb + verb[-1])
    ends_in_y = verb[-1] == "y" and verb[-2] not in "aeiou"
    ending = "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
    yield "third", f"{verb[:-1]}ies" if ends_in_y else verb + ending
    yield from (("ing", f"{each}ing") for each in stems)
    regular = [f"{verb[:-1]}ied"] if ends_in_y else [f"{each}ed" for each in stems]
    yield from (("past", word) for word in english().irregular.get(verb, "").split() or regular)
