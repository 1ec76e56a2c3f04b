"""The researcher's questions as form fields, and the answers that come back."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django import forms

from studies.models import Question
from studies.models.questions import LARGEST_NUMBER
from studies.participants import fields
from studies.questionnaires.instruments import instruments
from studies.questionnaires.items import Answers, Item, items_of

Kind = Question.Kind


@dataclass(frozen=True, slots=True)
class Shown:
    """A question on a page."""

    question: Question
    fields: list[forms.BoundField]

    @property
    def heading(self) -> str:
        """What stands above its items, if it has several."""
        question = self.question
        if question.kind == Kind.SUS and not question.text and self._follows_several:
            return "Here, “the system” is the assistants that you met, taken together."
        if question.is_instrument:
            return question.text or instruments()[question.kind].text
        return self.question.text if self.question.kind == Kind.GRID else ""

    @property
    def _follows_several(self) -> bool:
        is_later = self.question.moment != Question.Moment.EPISODE
        return is_later and bool(self.question.study.ranked_assistants)

    @property
    def credit(self) -> str:
        return instruments()[self.question.kind].credit if self.question.is_instrument else ""


def field_name(question: Question, item: int = 0) -> str:
    # Not its name, which is the researcher's and may give the hypothesis away.
    return f"question_{question.pk}{f'_{item}' if item else ''}"


def fields_of(question: Question) -> dict[str, forms.Field]:
    found: dict[str, forms.Field]
    if question.kind == Kind.MULTIPLE:
        found = {field_name(question): fields.ticks(question.text, question.choices)}
    else:
        found = {field_name(question, item.number): _field(item) for item in items_of(question)}
    return found if question.required else {n: fields.optional(f) for n, f in found.items()}


def answers_to(question: Question, cleaned: Mapping[str, Any]) -> Answers:
    if question.kind == Kind.MULTIPLE:
        ticked = cleaned[field_name(question)]
        # No tick at all may be a skip, and is not stored as a no to each.
        return {item.key: str(int(item.text in ticked)) for item in items_of(question) if ticked}
    given = {item.key: cleaned[field_name(question, item.number)] for item in items_of(question)}
    return {key: _text(value) for key, value in given.items() if value not in (None, "")}


def _field(item: Item) -> forms.Field:
    question = item.question
    if question.kind == Kind.CHOICE:
        return fields.cards(
            item.text, {choice: (choice, "") for choice in question.choices}, "list"
        )
    if item.range is None:
        return fields.Text(item.text)
    if question.kind in (Kind.SCALE, Kind.GRID, Kind.SUS):
        return fields.scale(item.text, item.low, item.high, int(item.range[1]))
    is_slider = question.kind != Kind.NUMBER
    # A step counts from the minimum, so one of our own would shift the researcher's steps.
    has_start = is_slider or question.minimum is not None
    field = forms.FloatField(
        label=item.text,
        min_value=_plain(item.range[0]) if has_start else None,
        max_value=_plain(item.range[1]),
        step_size=item.step and _plain(item.step),
        widget=fields.Slider(item.text, item.low, item.high) if is_slider else None,
    )
    field.validators += forms.FloatField(min_value=-LARGEST_NUMBER).validators
    return field


def _plain(number: float) -> float:
    return int(number) if number % 1 == 0 else number


def _text(value: object) -> str:
    return f"{Decimal(repr(_plain(value))):f}" if isinstance(value, float) else str(value)
