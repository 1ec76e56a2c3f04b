from functools import cached_property

import msgspec
from django.db import models
from django.utils import timezone

from simulators.scoring.rubric import Verdict
from simulators.scoring.summary import Summary
from studies.episodes.models import Episode


class Judgment(models.Model):
    """One judge's pass over one episode: first the job, then its result."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="judgments")
    judge = models.CharField(max_length=200)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    error = models.TextField(blank=True)
    judge_version = models.PositiveSmallIntegerField(null=True)
    stored_verdicts = models.JSONField(default=list)
    stored_summary = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("episode", "judge", name="judged_once")]
        indexes = [models.Index(fields=["status", "due_at"])]

    def __str__(self) -> str:
        return f"{self.judge} on {self.episode_id}"

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return msgspec.convert(self.stored_verdicts, list[Verdict])

    @cached_property
    def summary(self) -> Summary | None:
        return msgspec.convert(self.stored_summary, Summary) if self.stored_summary else None
