"""Questions about what the user has done, which every world answers from its history."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from simulators.core.forms import Forms
from simulators.core.language import plain, sentence
from simulators.core.world import Answer, Happening

TIME_TOLERANCE_TICKS = 5
NOT_YET = Answer("No, you have not done that yet.", words=("no", "not", "nothing", "never"))


class Deed(NamedTuple):
    asked: str  # a pattern for the verb in a question
    told: str  # the verb in an answer, such as "picked up the"


@dataclass(frozen=True, slots=True)
class Question:
    text: str  # in plain words
    tick: int
    tick_seconds: float
    things: frozenset[str]  # that it names
    deeds: Mapping[str, Deed]  # by the verb of a happening; the first to fit the text counts
    history: Sequence[Happening]  # of those things alone, if it names any

    @property
    def verb(self) -> str | None:
        verbs = self.deeds.items()
        return next((v for v, deed in verbs if re.search(rf"\b({deed.asked})\b", self.text)), None)

    def done(self) -> list[Happening]:
        verbs = [verb] if (verb := self.verb) else self.deeds
        return [happening for happening in self.history if happening.verb in verbs]

    def did(self, happening: Happening) -> str:
        return f"you {self.deeds[happening.verb].told} {happening.thing}"

    def timed(self, template: str, ticks: int) -> Answer:
        seconds = round(ticks * self.tick_seconds)
        text = sentence(template.format(f"{seconds} second{'' if seconds == 1 else 's'}"))
        return Answer(text, number=seconds, tolerance=TIME_TOLERANCE_TICKS * self.tick_seconds)


def recall(question: Question) -> Answer | None:
    """Elapsed time, counts, the order of actions, and whether something was done."""
    return next((reply(question) for reply in _FORMS.within(question.text)), None)


def _elapsed(question: Question) -> Answer:
    if not question.things:
        return question.timed("you began {} ago", question.tick)
    if done := question.done():
        return question.timed(f"{question.did(done[-1])} {{}} ago", question.tick - done[-1].tick)
    return NOT_YET


def _count(question: Question) -> Answer | None:
    if question.verb is None:
        return None
    count = len(question.done())
    return Answer(f"{count} so far.", number=count)


def _order(question: Question) -> Answer:
    done = question.done()
    if not done:
        return NOT_YET
    end, deed = ("first", done[0]) if "first" in question.text.split() else ("last", done[-1])
    return Answer(sentence(f"{end} {question.did(deed)}"), words=(plain(deed.thing),))


def _whether(question: Question) -> Answer | None:
    if question.verb is None:
        return None
    done = question.done()
    return Answer(sentence(f"yes, {question.did(done[-1])}"), words=("yes",)) if done else NOT_YET


_FORMS: Forms[Callable[[Question], Answer | None]] = Forms(
    [
        (r"how long (?:ago|since|has|have)|when did", _elapsed),
        (r"how (?:many|often)", _count),
        (r"\b(?:what|which)\b.*\b(?:did|have) i\b", _order),
        (r"^(?:did|have) i\b", _whether),
    ]
)
