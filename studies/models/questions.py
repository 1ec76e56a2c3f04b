"""The researcher's own questions. `studies.questionnaires` turns them into items and scores."""

from math import isclose
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from studies.models.design import between
from studies.models.study import Study

MOST_CHOICES = 30
LONGEST_CHOICE = 200
LARGEST_NUMBER = 10**12
MOST_SLIDER_STEPS = 1000


class Question(models.Model):
    class Moment(models.TextChoices):
        BEFORE = "before", "Before play"
        INSTRUCTIONS = "instructions", "With the instructions"
        EPISODE = "episode", "After each game"
        ROUND = "round", "After each round"
        END = "end", "At the end"

    class Kind(models.TextChoices):
        SCALE = "scale"
        CHOICE = "choice", "One choice"
        MULTIPLE = "multiple", "Several choices"
        NUMBER = "number"
        SLIDER = "slider"
        GRID = "grid"
        TEXT = "text"
        NASA_TLX = "nasa_tlx", "NASA-TLX (raw)"
        SUS = "sus", "System Usability Scale"

    class Scoring(models.TextChoices):
        MEAN = "mean"
        SUM = "sum"

    study = models.ForeignKey(Study, models.CASCADE, related_name="questions")
    name = models.SlugField(max_length=40, db_index=False)  # its name in the export
    moment = models.CharField(max_length=20, choices=Moment, default=Moment.END)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.SCALE)
    text = models.CharField(max_length=500, blank=True)  # an instrument has its own
    required = models.BooleanField(default=True)
    needs_assistant = models.BooleanField(default=False)  # not asked after games with none
    points = models.PositiveSmallIntegerField(default=5, validators=between(2, 11))  # from 1
    low = models.CharField(max_length=40, blank=True)
    high = models.CharField(max_length=40, blank=True)
    choices = models.JSONField(default=list, blank=True)
    screens_out = models.JSONField(default=list, blank=True)  # choices that end the study
    minimum = models.FloatField(null=True, blank=True)
    maximum = models.FloatField(null=True, blank=True)
    step = models.FloatField(null=True, blank=True, validators=between(1e-6, LARGEST_NUMBER))
    rows = models.JSONField(default=list, blank=True)  # a grid's statements
    reversed = models.BooleanField(default=False)
    reversed_rows = models.JSONField(default=list, blank=True)  # counted from 1
    scale = models.SlugField(max_length=40, blank=True, db_index=False)  # the score that it is in
    scoring = models.CharField(max_length=10, choices=Scoring, default=Scoring.MEAN)
    correct = models.JSONField(default=list, blank=True)  # answers that pass, if it is a check

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("study", "name", name="one_question_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_instrument(self) -> bool:
        return self.kind in (self.Kind.NASA_TLX, self.Kind.SUS)

    @property
    def is_comprehension_check(self) -> bool:
        return bool(self.correct) and self.moment == self.Moment.INSTRUCTIONS

    @property
    def is_attention_check(self) -> bool:
        return bool(self.correct) and not self.is_comprehension_check

    @property
    def is_about_the_assistant(self) -> bool:
        return self.needs_assistant or self.kind == self.Kind.SUS

    @property
    def follows_play(self) -> bool:
        return self.moment not in (self.Moment.BEFORE, self.Moment.INSTRUCTIONS)

    @property
    def range(self) -> tuple[float, float]:
        """The least and the greatest answer of a scale, a grid, a slider or a number."""
        if self.kind in (self.Kind.SCALE, self.Kind.GRID):
            return 1, self.points
        low, high = (0, 100) if self.kind == self.Kind.SLIDER else (-LARGEST_NUMBER, LARGEST_NUMBER)
        return (
            low if self.minimum is None else self.minimum,
            high if self.maximum is None else self.maximum,
        )

    def clean(self) -> None:
        if self.kind not in SETTINGS:
            return  # the field has said so
        for name, unset in unused_settings(self.kind).items():
            # Every released file spells out these three, whatever the kind.
            if name not in ("points", "low", "high") and getattr(self, name) != unset:
                raise ValidationError(f"A {self.kind} question has no {name}.")
        if not (self.text or self.is_instrument):
            raise ValidationError({"text": "This field is required."})
        if self.is_about_the_assistant and not self.follows_play:
            raise ValidationError("A question about the assistant must come after play.")
        if "choices" in SETTINGS[self.kind]:
            _check_lines(self.choices, "choices", fewest=2)
            self._check_screening()
        if self.kind == self.Kind.GRID:
            _check_lines(self.rows, "rows", fewest=1)
            if not set(self.reversed_rows) <= set(range(1, len(self.rows) + 1)):
                raise ValidationError(f"Reversed rows are numbers from 1 to {len(self.rows)}.")
        if "step" in SETTINGS[self.kind]:
            self._check_range()
        if (self.reversed or self.reversed_rows) and not self.scale:
            raise ValidationError("Only a score reverses an item. Name the score that it is in.")
        if self.correct:
            self._check_correct()

    def _check_screening(self) -> None:
        if unknown := [choice for choice in self.screens_out if choice not in self.choices]:
            raise ValidationError(f"“{unknown[0]}” screens people out, but is not a choice.")
        if len(set(self.screens_out)) == len(self.choices):
            raise ValidationError("Every choice would screen people out.")
        if self.screens_out and not (self.moment == self.Moment.BEFORE and self.required):
            raise ValidationError("Only a required question before play can screen people out.")

    def _check_range(self) -> None:
        low, high = self.range
        if not -LARGEST_NUMBER <= low < high <= LARGEST_NUMBER:
            raise ValidationError("The minimum must be below the maximum, and both within 10¹².")
        steps = (high - low) / (self.step or 1)
        is_whole = isclose(steps, round(steps)) and 1 <= round(steps) <= MOST_SLIDER_STEPS
        if self.kind == self.Kind.SLIDER and not is_whole:
            raise ValidationError(
                f"A slider has a whole number of steps, up to {MOST_SLIDER_STEPS:,}, "
                f"but {low:g} to {high:g} by {self.step or 1:g} makes {steps:g}."
            )

    def _check_correct(self) -> None:
        if not self.required or self.scale:
            raise ValidationError("A check is required, and is part of no score.")
        for answer in self.correct:
            if not (answer in self.choices if self.choices else self._is_in_range(answer)):
                raise ValidationError(f"“{answer}” is marked correct, but nobody could give it.")
        if self.kind == self.Kind.CHOICE and set(self.correct) == set(self.choices):
            raise ValidationError("Every choice would be correct.")

    def _is_in_range(self, answer: str) -> bool:
        low, high = self.range
        try:
            number = float(answer)
        except ValueError:
            return False
        step = self.step or (None if self.kind == self.Kind.NUMBER else 1)
        start = 0 if self.kind == self.Kind.NUMBER and self.minimum is None else low
        if not low <= number <= high:
            return False
        steps = (number - start) / step if step else 0
        return isclose(steps, round(steps), abs_tol=1e-9)


_ENDS, _RANGE, _SCORE = ("low", "high"), ("minimum", "maximum", "step"), ("scale", "scoring")
# The settings that each kind has, beyond those of every question.
SETTINGS: dict[str, tuple[str, ...]] = {
    Question.Kind.SCALE: ("points", *_ENDS, *_SCORE, "reversed", "correct"),
    Question.Kind.CHOICE: ("choices", "screens_out", "correct"),
    Question.Kind.MULTIPLE: ("choices", "correct"),
    Question.Kind.NUMBER: (*_RANGE, "correct"),
    Question.Kind.SLIDER: (*_ENDS, *_RANGE, *_SCORE, "reversed", "correct"),
    Question.Kind.GRID: ("rows", "points", *_ENDS, *_SCORE, "reversed_rows"),
    Question.Kind.TEXT: (),
    Question.Kind.NASA_TLX: (),
    Question.Kind.SUS: (),
}


def unused_settings(kind: str) -> dict[str, Any]:
    """The settings of other kinds, with their defaults."""
    blank, others = Question(), (name for names in SETTINGS.values() for name in names)
    return {name: getattr(blank, name) for name in others if name not in SETTINGS[kind]}


def _check_lines(lines: list[str], what: str, fewest: int) -> None:
    if not fewest <= len(set(lines)) == len(lines) <= MOST_CHOICES:
        raise ValidationError(f"Give from {fewest} to {MOST_CHOICES} different {what}.")
    # A choice is also the form's value, which a browser would alter.
    if any([line.strip()] != line.splitlines() or len(line) > LONGEST_CHOICE for line in lines):
        raise ValidationError(f"A {what[:-1]} is one line of up to {LONGEST_CHOICE} characters.")
