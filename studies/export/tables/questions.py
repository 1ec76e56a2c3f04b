"""Answers are columns, so that each has a type. The codebook quotes what was asked."""

from collections.abc import Callable, Iterable

from django import forms

from studies.export.columns import Column, Row, codes
from studies.models import Question
from studies.questionnaires.instruments import instruments
from studies.questionnaires.items import Answers, Item, is_correct, items_of
from studies.questionnaires.scores import Score, scores_of

PREFIX = "q_"  # keeps a researcher's names apart from ours
_PASSED = "passed_"
Kind, Moment = Question.Kind, Question.Moment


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


class OwnColumns:
    """The items, scores and checks of the questions that one table holds."""

    def __init__(self, questions: Iterable[Question], *moments: str) -> None:
        self._questions = [question for question in questions if question.moment in moments]
        self._items = [item for question in self._questions for item in items_of(question)]
        self._scores = scores_of(self._questions)
        self._checks = [question for question in self._questions if question.correct]

    @property
    def columns(self) -> list[Column]:
        return [
            *map(_item_column, self._items),
            *map(_score_column, self._scores),
            *(
                Column(_PASSED + check.name, "boolean", f"The answer to {check.name} was correct.")
                for check in self._checks
            ),
        ]

    def cells(self, answers: Answers, mask: Callable[[str], str]) -> Row:
        """`mask` takes platform ids out, also of a box for a number."""
        given = {key: mask(text) for key, text in answers.items()}
        answered = {question for question, _ in given}
        return {
            **{
                PREFIX + item.name: item.value(given) if item.is_numeric else given.get(item.key)
                for item in self._items
            },
            **{PREFIX + score.name: score.value(given) for score in self._scores},
            **{_PASSED + c.name: is_correct(c, answers) for c in self._checks if c.pk in answered},
        }


def of_participants(questions: Iterable[Question]) -> OwnColumns:
    return OwnColumns(questions, Moment.BEFORE, Moment.INSTRUCTIONS, Moment.END)


def of_rounds(questions: Iterable[Question]) -> OwnColumns:
    return OwnColumns(questions, Moment.ROUND)


def of_games(questions: Iterable[Question]) -> OwnColumns:
    return OwnColumns(questions, Moment.EPISODE)


def _item_column(item: Item) -> Column:
    question = item.question
    stem = instruments()[question.kind].title if question.is_instrument else f"“{question.text}”"
    words = [stem, *[f"“{item.text}”"] * bool(item.number), _when(question)]
    words += ["As it was answered: only the score reverses it."] * item.reversed
    about, name = " ".join(words), PREFIX + item.name
    if not item.is_numeric:
        return Column(name, "text", about, codes(question.choices))
    return Column(name, "integer" if item.is_whole else "number", about, _values(item))


def _values(item: Item) -> dict[str, str]:
    kind = item.question.kind
    if item.range is None or kind == Kind.NUMBER:
        return codes(map(str, item.numbers.values()))
    if kind == Kind.MULTIPLE:
        return {"0": "not ticked", "1": "ticked"}
    least, most = item.range
    has_points = kind in (Kind.SCALE, Kind.GRID, Kind.SUS)
    points = codes(map(str, range(1, int(most) + 1))) if has_points else {}
    return points | {f"{least:g}": item.low, f"{most:g}": item.high}


def _score_column(score: Score) -> Column:
    credit = f" From the {score.instrument.credit}." if score.instrument else ""
    about = f"{score.title}: {score.rule}. Empty if an item was skipped.{credit}"
    return Column(PREFIX + score.name, "number", f"{about} {_when(score.question)}")


def _when(question: Question) -> str:
    only = ", if there was an assistant" * question.is_about_the_assistant
    return f"Asked {question.get_moment_display().lower()}{only}."
