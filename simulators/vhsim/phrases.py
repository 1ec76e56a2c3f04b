"""Noun phrases such as "the mug on the table on your left", read without regard to the state."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from simulators.core.errors import NotUnderstoodError
from simulators.core.language import ORDINALS, number, plain
from simulators.vhsim.floor import Floor
from simulators.vhsim.names import plural

Sort = Literal["object", "room", "door", "it"]


class Noun(NamedTuple):
    sort: Sort
    kinds: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Phrase:
    words: str  # of the noun alone
    sort: Sort
    kinds: tuple[str, ...]
    number: int | None = None
    qualities: frozenset[str] = frozenset()  # values of `_QUALITIES` and `_SIDES`
    within: tuple["Phrase", ...] = ()  # a holder or a room; for a door, the rooms that it joins
    beside: "Phrase | None" = None


_QUALITIES = {
    **dict.fromkeys(("nearest", "closest", "near", "nearby", "nearer"), "nearest"),
    **dict.fromkeys(("farthest", "furthest", "far"), "farthest"),
    **dict.fromkeys(("other", "another", "remaining", "last"), "other"),
    **{"left": "leftmost", "right": "rightmost", "open": "open"},
    **{"closed": "closed", "shut": "closed"},
}
_IGNORED = re.compile(
    r"the|an?|your|my|that|this|those|these|some|both|all|one|two|three|of|more|dirty|clean|empty"
    r"|used|cold|warm|hot|small|little|big|large|tall|wooden|metal|red|green|blue|yellow|white"
    r"|black|brown|gr[ae]y|orange|pink|purple|[2-9]"
)
_SIDES = {
    "left": r"(?:on|to|at) (?:your|my|the) left",
    "right": r"(?:on|to|at) (?:your|my|the) right",
    "ahead": r"(?:right )?in front of (?:you|me)|(?:straight )?ahead(?: of (?:you|me))?",
    "behind": r"behind (?:you|me)",
    "nearest": r"(?:nearest|closest|next) to (?:you|me)",
    "held": r"in (?:your|my) (?:left |right )?hands?|(?:you are|i am) (?:holding|carrying)",
    "": r"(?:over )?t?here",
}
_SIDE = {side: re.compile(rf"(?:that is )?(?:{words})(?: |$)") for side, words in _SIDES.items()}
_WITHIN = re.compile(r"(?:that is )?(?:on top of|out of|off|from|inside|into|in|on|at|to) (.+)")
_BESIDE = re.compile(r"(?:that is )?(?:next to|beside|near|by|under|with) (.+)")
_BETWEEN = re.compile(r"between (.+) and (.+)")
_LONGEST_NOUN = 4  # words


@lru_cache(maxsize=32)
def _lexicon(floor: Floor) -> dict[str, Noun]:
    kinds: dict[str, dict[str, None]] = {}
    for kind in floor.kinds.values():
        for words in (*kind.words, *map(plural, kind.words), kind.kind):
            kinds.setdefault(plain(words), {})[kind.kind] = None
    return {
        **{words: Noun("object", tuple(named)) for words, named in kinds.items()},
        **{
            plain(words): Noun("room", (room.kind,))
            for room in floor.rooms.values()
            for words in (*room.words, room.kind)
        },
        **dict.fromkeys(("door", "doorway", "opening"), Noun("door")),
        **dict.fromkeys(("it", "them"), Noun("it")),
    }


def _noun_at(floor: Floor, words: list[str], start: int) -> tuple[Noun, int] | None:
    """The longest noun that begins there, and where it ends."""
    lexicon = _lexicon(floor)
    for end in range(min(len(words), start + _LONGEST_NOUN), start, -1):
        if noun := lexicon.get(" ".join(words[start:end])):
            return noun, end
    return None


def _nouns(floor: Floor, words: list[str]) -> Iterator[Noun]:
    start = 0
    while start < len(words):
        if found := _noun_at(floor, words, start):
            yield found[0]
        start = found[1] if found else start + 1


@lru_cache(maxsize=8192)
def mentions(floor: Floor, text: str) -> frozenset[str]:
    nouns = (noun for noun in _nouns(floor, plain(text).split()) if noun.sort == "object")
    return frozenset(floor.kinds[kind].name for noun in nouns for kind in noun.kinds)


@lru_cache(maxsize=8192)
def read_phrase(floor: Floor, text: str) -> Phrase:
    """`text` is in plain words."""
    if text in ("that", "this", "that one", "this one"):
        return Phrase("it", "it", ())
    words, start, count = text.split(), 0, None
    qualities, within = set(), []
    while not (found := _noun_at(floor, words, start)) or _describes(floor, words, *found):
        word = words[start] if start < len(words) else ""
        if found:
            within.append(Phrase(" ".join(words[start : found[1]]), *found[0]))
        elif word in _QUALITIES:
            qualities.add(_QUALITIES[word])
        elif word in ORDINALS:
            count = ORDINALS[word]
        elif not _IGNORED.fullmatch(word):
            raise NotUnderstoodError(f"I do not know what “{text[:60]}” is.")
        start = found[1] if found else start + 1
    noun, end = found
    name, rest = " ".join(words[start:end]), words[end:]
    if rest[:1] == ["door"]:  # of the fridge, say
        del rest[0]
    if rest and number(rest[0]):
        count = number(rest.pop(0))
    tail = _sides(" ".join(rest), qualities)
    beside = None
    if between := _BETWEEN.fullmatch(tail):
        within += [read_phrase(floor, room) for room in between.groups()]
    elif inside := _WITHIN.fullmatch(tail):
        within.append(read_phrase(floor, inside[1]))
    elif near := _BESIDE.fullmatch(tail):
        beside = read_phrase(floor, near[1])
    elif tail:
        raise NotUnderstoodError(f"I do not know what “{text[:60]}” is.")
    return Phrase(name, *noun, count, frozenset(qualities), tuple(within), beside)


def _describes(floor: Floor, words: list[str], noun: Noun, end: int) -> bool:
    """As the room does in "the bedroom lamp"."""
    return noun.sort == "room" and _noun_at(floor, words, end) is not None


def _sides(tail: str, qualities: set[str]) -> str:
    for side, pattern in _SIDE.items():
        if found := pattern.match(tail):
            qualities.update(filter(None, [side]))
            return tail[found.end() :]
    return tail
