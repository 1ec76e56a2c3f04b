"""Answers are columns, so that each has a type. The codebook quotes what was asked."""

import re
from collections.abc import Iterable

from django import forms

from studies.export.columns import Column, Row, codes
from studies.models import Answer, Question

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_PREFIX = "q_"  # keeps a researcher's names apart from ours


def asked(form: type[forms.Form]) -> list[Column]:
    """The questions that every study asks, in the words of the participant's own form."""
    columns = []
    for name, field in form.base_fields.items():
        options = getattr(field.widget, "options_text", {})
        is_scale = isinstance(field, forms.TypedChoiceField)
        values = {
            value: detail if is_scale else title for value, (title, detail) in options.items()
        }
        columns.append(Column(name, "integer" if is_scale else "text", f"“{field.label}”", values))
    return columns


def own_column(question: Question) -> Column:
    name = _PREFIX + question.name
    about = f"“{question.text}” Asked {question.get_moment_display().lower()}."
    if numbers := _numbers(question):
        is_whole = all(isinstance(number, int) for number in numbers.values())
        return Column(
            name, "integer" if is_whole else "number", about, codes(map(str, numbers.values()))
        )
    if question.kind != Question.Kind.SCALE:
        return Column(name, "text", about, codes(question.choices))
    points = codes(str(point) for point in range(1, question.points + 1))
    ends = {"1": question.low, str(question.points): question.high}
    return Column(name, "integer", about, points | ends)


def answer_cells(answers: Iterable[Answer], assignment_id: int | None) -> Row:
    return {
        _PREFIX + answer.question.name: _numbers(answer.question).get(answer.text, answer.value)
        for answer in answers
        if answer.assignment_id == assignment_id
    }


def _numbers(question: Question) -> dict[str, float]:
    """The value of each choice, if all are different numbers. `007` is a code, and no number."""
    plain = {
        c: c.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-") for c in question.choices
    }
    if not all(_NUMBER.fullmatch(text) and not re.match(r"0\d", text) for text in plain.values()):
        return {}
    numbers = {c: float(text) if "." in text else int(text) for c, text in plain.items()}
    return numbers if len(set(numbers.values())) == len(numbers) else {}
