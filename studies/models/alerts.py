"""What a researcher who has walked away needs to find on coming back."""

from django.db import models
from django.utils import timezone

from studies.episodes.models import Episode
from studies.models.participant import Participant
from studies.models.study import Study


class Alert(models.Model):
    """Something that a study's researchers must know. Made by `Study.alert`."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="alerts")
    participant = models.ForeignKey(Participant, models.CASCADE, null=True, related_name="alerts")
    kind = models.CharField(max_length=20)  # such as "storage", "outage", "spending" or "fault"
    text = models.TextField()
    count = models.PositiveIntegerField(default=1)
    first_at = models.DateTimeField(default=timezone.now)
    last_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-last_at"]

    def __str__(self) -> str:
        return self.text


class Expense(models.Model):
    """Money that a study has spent. Made by `Study.spend`. It outlives a withdrawal, and pilots and
    bots cost money too."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="expenses")
    episode = models.ForeignKey(Episode, models.SET_NULL, null=True, related_name="expenses")
    purpose = models.CharField(max_length=220)  # such as "assistant" or "judges"
    calls = models.PositiveIntegerField(default=0)
    input_tokens = models.PositiveBigIntegerField(default=0)
    output_tokens = models.PositiveBigIntegerField(default=0)
    usd = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("episode", "purpose", name="spent_once")]

    def __str__(self) -> str:
        return f"{self.purpose}: ${self.usd:.4f}"
