"""The parts of a study's design that are lists."""

import msgspec
from django.core.exceptions import ValidationError
from django.db import models

from simulators.assistants import registry
from simulators.core.settings import AssistantSettings
from studies.models.study import Study, between

MOST_CHOICES = 30
LONGEST_CHOICE = 200


class Assistant(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="assistants")
    title = models.CharField(max_length=240, blank=True)
    name = models.CharField(max_length=200)
    added_delay_s = models.FloatField(default=0, validators=between(0, registry.LONGEST_DELAY_S))
    options = models.JSONField(default=dict, blank=True)  # other fields of `AssistantSettings`

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        delay = f"+{self.added_delay_s:g}s" if self.added_delay_s else ""
        return self.title or f"{self.name}{delay}"

    def clean(self) -> None:
        if clash := self.options.keys() & {"name", "added_delay_s", "minimum_delay_s"}:
            raise ValidationError(f"options: {min(clash)} is not an option.")
        try:
            msgspec.convert(self.options, AssistantSettings)
        except msgspec.ValidationError as error:
            raise ValidationError(f"options: {error}") from None

    @property
    def about(self) -> str:
        return registry.about(self.settings())

    @property
    def is_scripted(self) -> bool:
        return self.name in registry.BASELINES

    def settings(self, minimum_delay_s: float = 0) -> AssistantSettings:
        delays = {"added_delay_s": self.added_delay_s, "minimum_delay_s": minimum_delay_s}
        return msgspec.convert(self.options | delays | {"name": self.name}, AssistantSettings)


class Question(models.Model):
    """One of the researcher's own."""

    class Moment(models.TextChoices):
        BEFORE = "before", "Before play"
        EPISODE = "episode", "After each game"
        END = "end", "At the end"

    class Kind(models.TextChoices):
        SCALE = "scale"
        CHOICE = "choice"
        TEXT = "text"

    study = models.ForeignKey(Study, models.CASCADE, related_name="questions")
    name = models.SlugField(max_length=40, db_index=False)  # its name in the export
    moment = models.CharField(max_length=10, choices=Moment, default=Moment.END)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.SCALE)
    text = models.CharField(max_length=500)
    required = models.BooleanField(default=True)
    points = models.PositiveSmallIntegerField(default=5, validators=between(2, 11))  # from 1
    low = models.CharField(max_length=40, blank=True)
    high = models.CharField(max_length=40, blank=True)
    choices = models.JSONField(default=list, blank=True)
    screens_out = models.JSONField(default=list, blank=True)  # choices that end the study

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("study", "name", name="one_question_a_name")]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.kind != self.Kind.CHOICE:
            if self.choices or self.screens_out:
                raise ValidationError("Only a choice question has choices.")
            return
        if not 2 <= len(set(self.choices)) == len(self.choices) <= MOST_CHOICES:
            raise ValidationError(f"Give from 2 to {MOST_CHOICES} different choices.")
        # The choice is also the form's value, which a browser would alter.
        if any(
            [choice.strip()] != choice.splitlines() or len(choice) > LONGEST_CHOICE
            for choice in self.choices
        ):
            raise ValidationError(f"A choice is one line of up to {LONGEST_CHOICE} characters.")
        if unknown := [choice for choice in self.screens_out if choice not in self.choices]:
            raise ValidationError(f"“{unknown[0]}” screens people out, but is not a choice.")
        if len(set(self.screens_out)) == len(self.choices):
            raise ValidationError("Every choice would screen people out.")
        if self.screens_out and not (self.moment == self.Moment.BEFORE and self.required):
            raise ValidationError("Only a required question before play can screen people out.")
