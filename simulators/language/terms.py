"""A term: the longest known phrase at some place in a line, or one unknown word."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

FINITE = "be have do must may"
LOCATIVE = ("from", "into", "on", "in", "to")
LINKS = (*LOCATIVE, "between", "instead", "before", "after", "by", "of")


@cache
def _classes(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(" ".join(names).split())


class Term(NamedTuple):
    text: str
    start: int
    end: int
    classes: frozenset[str] = frozenset()  # see `lexicon.Entry`; none, if the word is unknown
    names: tuple[str, ...] = ()
    sort: str = ""
    state: str = ""
    selector: str = ""
    head: str = ""
    literal: str | None = None  # as it was written, if it was quoted or is to be typed

    def is_(self, *classes: str) -> bool:
        """Whether it is in any of the classes. One string may name several, with spaces."""
        return not self.classes.isdisjoint(_classes(classes))

    @property
    def number(self) -> float | None:
        return float(self.text) if "number" in self.classes else None

    @property
    def is_loose(self) -> bool:
        """Whether it is unknown, or known only as a word of chat."""
        return self.classes <= {"chat"}


NONE = Term("", 0, 0, frozenset({"none"}))  # what lies beyond either end of a clause
IT = Term("it", 0, 0, frozenset({"pronoun"}))  # in place of a thing that goes unsaid


def term_at(terms: Sequence[Term], index: int) -> Term:
    return terms[index] if 0 <= index < len(terms) else NONE


def last_of(terms: Sequence[Term], back: int = 1) -> Term:
    return term_at(terms, len(terms) - back)


def has(terms: Sequence[Term], *classes: str) -> bool:
    wanted = _classes(classes)
    return any(not term.classes.isdisjoint(wanted) for term in terms)


def only(terms: Sequence[Term], *classes: str) -> bool:
    wanted = _classes(classes)
    return all(not term.classes.isdisjoint(wanted) for term in terms)


def without(terms: Sequence[Term], *classes: str) -> list[Term]:
    wanted = _classes(classes)
    return [term for term in terms if term.classes.isdisjoint(wanted)]


def says(terms: Sequence[Term], *texts: str) -> bool:
    return any(term.text in texts for term in terms)
