"""What is rated, and by whom."""

import uuid
from typing import Self

from django.db import models

from studies.episodes.models import Episode
from studies.models import Participant, Study
from studies.runs.models import Run

LINES, PAIRS = "lines", "pairs"
YES, NO, NOT_APPLICABLE = ANSWERS = ("yes", "no", "n/a")
FIRST, SECOND, NEITHER = CHOICES = ("first", "second", "neither")
CHOICE = "choice"  # the one question of a pair


class ItemQuerySet(models.QuerySet["Item"]):
    def available(self, study: Study) -> Self:
        """The study's items, less those of a source that its owner may no longer see."""
        items, owner = self.filter(study=study), study.owner
        for side in ("episode", "other"):
            items = items.filter(
                models.Q(**{side: None})
                | models.Q(**{f"{side}__job__run__in": Run.objects.visible_to(owner)})
                | models.Q(
                    **{
                        f"{side}__assignment__participant__study__in": Study.objects.visible_to(
                            owner
                        )
                    }
                )
            )
        return items

    def sampled(self, study: Study) -> Self:
        """Those that raters are given now, without the attention checks."""
        return self.available(study).filter(is_retired=False, check_question="")


class Item(models.Model):
    """A line of an episode, or two episodes of one scenario. It goes if either is erased."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="rating_items")
    number = models.PositiveIntegerField()
    is_retired = models.BooleanField(default=False)  # of a draft's sample, kept for its pilots
    world = models.CharField(max_length=40)
    cluster = models.TextField()  # items that share one are not independent
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="+")
    assistant = models.TextField(blank=True)
    call = models.PositiveIntegerField(null=True)  # of the line
    other = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="+")
    other_assistant = models.TextField(blank=True)

    # An attention check comes from the judges' check set, and carries its logs.
    check_logs = models.JSONField(default=list)
    check_question = models.CharField(max_length=20, blank=True)
    check_answers = models.JSONField(default=list)  # those that pass

    objects = ItemQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("study", "number", name="one_item_a_number")]

    def __str__(self) -> str:
        return f"Item {self.number}"

    @property
    def episode_ids(self) -> list[uuid.UUID]:
        return [id for id in (self.episode_id, self.other_id) if id]


class Label(models.Model):
    """An item that was dealt to a rater, and once they have given them, their answers."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="labels")
    item = models.ForeignKey(Item, models.CASCADE, related_name="labels")
    position = models.PositiveSmallIntegerField()  # from 1
    is_swapped = models.BooleanField(default=False)  # the pair's second episode is on the left
    answers = models.JSONField(default=dict)  # by dimension, or the `CHOICE` as the item orders it
    shown_at = models.DateTimeField(null=True)
    answered_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["participant_id", "position"]
        constraints = [
            models.UniqueConstraint("participant", "item", name="rated_once"),
            models.UniqueConstraint("participant", "position", name="one_label_a_position"),
        ]

    def __str__(self) -> str:
        return f"{self.participant} on {self.item}"

    @property
    def passed(self) -> bool | None:
        """None unless it is an attention check that has been answered."""
        if not (self.item.check_question and self.answered_at):
            return None
        return self.answers[self.item.check_question] in self.item.check_answers

    @property
    def seconds(self) -> float | None:
        if not (self.shown_at and self.answered_at):
            return None
        return round((self.answered_at - self.shown_at).total_seconds(), 3)
