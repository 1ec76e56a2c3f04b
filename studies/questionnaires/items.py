"""An item is one thing that is answered: a plain question, a row of a grid, a box to tick."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from studies.models import Answer, Question
from studies.questionnaires.instruments import instruments

Kind = Question.Kind
# The texts of one person's answers on one occasion, by the question's id and the item's number.
Answers = Mapping[tuple[int, int], str]
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")


class Occasion(NamedTuple):
    """Who answered, and after which game or round if any."""

    participant_id: int
    assignment_id: int | None = None
    round: int = 0


@dataclass(frozen=True)
class Item:
    question: Question
    name: str
    text: str
    number: int = 0  # from 1, in a question that has several
    range: tuple[float, float] | None = None  # None for words
    step: float | None = 1  # None for any number
    low: str = ""
    high: str = ""
    reversed: bool = False

    @property
    def key(self) -> tuple[int, int]:
        return self.question.pk, self.number

    @property
    def is_numeric(self) -> bool:
        return bool(self.range or self.numbers)

    @property
    def is_whole(self) -> bool:
        if self.range is None:
            return all(isinstance(number, int) for number in self.numbers.values())
        return self.step is not None and self.step % 1 == 0 and self.range[0] % 1 == 0

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The value of each choice, if all are different numbers. `007` is a code, no number."""
        choices = self.question.choices if self.question.kind == Kind.CHOICE else []
        plain = {c: c.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-") for c in choices}
        if not all(_NUMBER.fullmatch(t) and not re.match(r"0\d", t) for t in plain.values()):
            return {}
        numbers = {c: float(text) if "." in text else int(text) for c, text in plain.items()}
        return numbers if len(set(numbers.values())) == len(numbers) else {}

    def value(self, answers: Answers) -> float | None:
        """The answer as a number, never reversed. None if it was skipped, or is words."""
        text = answers.get(self.key, "")
        if self.range is None:
            return self.numbers.get(text)
        try:
            return round(float(text)) if self.is_whole else float(text)
        except ValueError:
            return None  # skipped, or erased since it was a platform id


def items_of(question: Question) -> list[Item]:
    name = question.name
    if question.is_instrument:
        one = instruments()[question.kind]
        ends = one.least, one.most
        return [
            Item(question, f"{name}_{s.name}", s.text, n, ends, one.step, s.low, s.high, s.reversed)
            for n, s in enumerate(one.items, start=1)
        ]
    if question.kind in (Kind.CHOICE, Kind.TEXT):
        return [Item(question, name, question.text)]
    if question.kind == Kind.MULTIPLE:
        choices = enumerate(question.choices, start=1)
        return [Item(question, f"{name}_{n}", choice, n, (0, 1)) for n, choice in choices]
    step = question.step or (None if question.kind == Kind.NUMBER else 1)
    item = Item(question, name, question.text, 0, question.range, step, question.low, question.high)
    if question.kind != Kind.GRID:
        return [replace(item, reversed=question.reversed)]
    return [
        replace(item, name=f"{name}_{n}", text=row, number=n, reversed=n in question.reversed_rows)
        for n, row in enumerate(question.rows, start=1)
    ]


def by_occasion(answers: Iterable[Answer]) -> dict[Occasion, Answers]:
    found: dict[Occasion, dict[tuple[int, int], str]] = defaultdict(dict)
    for one in answers:
        occasion = Occasion(one.participant_id, one.assignment_id, one.round)
        found[occasion][one.question_id, one.item] = one.text
    return dict(found)


def is_correct(question: Question, answers: Answers) -> bool:
    """Whether a check was passed. Of several choices, exactly the correct ones must be ticked."""
    items = items_of(question)
    if question.kind == Kind.MULTIPLE:
        return {item.text for item in items if item.value(answers)} == set(question.correct)
    if question.kind == Kind.CHOICE:
        return answers.get(items[0].key) in question.correct
    return items[0].value(answers) in [float(answer) for answer in question.correct]
