"""A clause that states something, taken apart for `faults` and `facts` to choose from."""

from collections.abc import Sequence
from typing import Any

from simulators.core.meaning import Assert, Instruct, Predicate, Ref
from simulators.core.vocabulary import Context
from simulators.language.phrases import Phrase, phrases_of, sorts_of
from simulators.language.terms import LOCATIVE, Term, has, term_at

Stated = list[Assert | Instruct]  # empty if a reading does not fit


class Statement:
    def __init__(self, terms: Sequence[Term], text: str, context: Context, *, warns: bool) -> None:
        """Take a clause apart. `warns` is whether it is where a warning says what is wrong."""
        self.terms, self.text, self.context, self.warns = terms, text, context, warns
        phrases = phrases_of(terms, context)
        self.rest = phrases.rest(terms)  # the terms that are part of no thing
        tasks = self._tasks(phrases.found)
        self.on_task = bool(tasks) or has(self.rest, "task")
        found = [phrase for phrase in phrases.found if phrase not in tasks]
        self.points = _is_pointing(found)
        found = found[self.points :]
        contrast = next((p for p in found[1:] if p.link in ("not", "instead")), None)
        self.found = [phrase for phrase in found if phrase is not contrast]
        # "Zoom, not the page you need" denies, and sets nothing against Zoom.
        denies = contrast is not None and bool(contrast.ref.sort) and not contrast.ref.names
        self.contrast = contrast.ref if contrast and not denies else None
        self.denied = denies or has(self.rest, "not") or any(p.link == "not" for p in self.found)
        self.thing = self.found[0].ref if self.found else None
        self.place = next((p for p in self.found[1:] if p.link in LOCATIVE), None)
        # The "on" of "on the list" is no state.
        leading = [t for at, t in enumerate(terms) if term_at(terms, at + 1).is_("det task number")]
        self.states = [
            t.state for t in self.rest if t.state and not (t.is_(*LOCATIVE) and t in leading)
        ]

    def _tasks(self, found: list[Phrase]) -> list[Phrase]:
        """Return the phrases that mean the task: in "the order needs cheese", not in "serve it"."""
        if len(found) < 2:
            return []
        tasks = [] if self.has("wrong") else [phrase for phrase in found if phrase.is_task]
        tasks += [p for p in found[1:] if p.link == "in" and self.terms[p.end - 1].text == "this 1"]
        between = self.terms[found[0].end : found[1].start]
        needs = has(between, "need") and not has(between, "still") and not found[1].link
        return tasks + (found[:1] if needs and found[0].ref.names else [])

    def has(self, *classes: str) -> bool:
        return has(self.terms, *classes)

    def is_of(self, phrase: Phrase, *sorts: str) -> bool:
        return not sorts_of(phrase.ref, self.context).isdisjoint(sorts)

    @property
    def named(self) -> Ref | None:
        """Its first thing, unless that is "it"."""
        return self.thing if self.thing and self.thing.names else None

    @property
    def is_foretold(self) -> bool:
        """As in "it will be done", which unlike "it may be done" says nothing of the present."""
        return any(t.is_("may") and t.text not in ("may", "might", "could") for t in self.terms)

    @property
    def lingers(self) -> bool:
        """Whether a word such as "still" or "again" makes a reproach of it."""
        return has(self.rest, "still") and not self.has("fine")

    def says(self, predicate: Predicate, **fields: Any) -> Stated:
        fields.setdefault("thing", self.thing)
        return [Assert(predicate=predicate, **fields)]

    def blames(self, predicate: Predicate, **fields: Any) -> Stated:
        return self.says(predicate, blames=True, **fields)

    def fault(self, predicate: Predicate, **fields: Any) -> Stated:
        """Assert a fault. A denied one, as in "Nothing is wrong with it", is no warning."""
        denied = self.denied and not self.warns
        return self.says(predicate, negated=denied, blames=not denied, **fields)


def _is_pointing(found: list[Phrase]) -> bool:
    """Whether the first phrase only points at the second, as in "that is butter"."""
    if len(found) < 2 or found[0].ref.names:
        return False
    if found[0].ref.sort:
        return bool(found[1].ref.names) and not found[1].link
    return found[1].link in ("", "not")
