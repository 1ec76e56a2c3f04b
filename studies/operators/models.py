from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from studies.episodes.models import Episode
from studies.models import Study

# A console answers a ping every second.
LONGEST_SILENCE = timedelta(seconds=4)


class Account(models.Model):
    """Marks a user as no researcher. They reach their consoles and nothing else."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="operator_account"
    )
    # Whoever can make a sign-in link can be the account, so it serves one owner's studies only.
    invited_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return str(self.user)


class OperatorQuerySet(models.QuerySet["Operator"]):
    def named(self) -> Self:
        return self.filter(is_removed=False, account__user__is_active=True)

    def present(self) -> Self:
        return self.named().filter(seen_at__gt=timezone.now() - LONGEST_SILENCE)


class Operator(models.Model):
    """An account's part in one study. One that is removed stays, since the export names it."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="operators")
    account = models.ForeignKey(Account, models.PROTECT, related_name="operators")
    number = models.PositiveIntegerField()
    is_removed = models.BooleanField(default=False)

    lease = models.UUIDField(null=True)  # of the socket that is their console
    seen_at = models.DateTimeField(null=True)
    ready_since = models.DateTimeField(null=True)  # for a game; dealing one empties it

    objects = OperatorQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("study", "account", name="named_once"),
            models.UniqueConstraint("study", "number", name="one_operator_a_number"),
        ]

    def __str__(self) -> str:
        return f"O{self.number}"


class Wait(models.Model):
    """A participant's wait for a free operator. Every game with an assistant has one."""

    episode = models.OneToOneField(Episode, models.CASCADE, primary_key=True)
    study = models.ForeignKey(Study, models.CASCADE, related_name="waits")
    began_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)  # when their page last asked
    seconds = models.FloatField(null=True)  # once it is over

    def __str__(self) -> str:
        return f"The wait for {self.episode_id}"


class SeatQuerySet(models.QuerySet["Seat"]):
    def open(self) -> Self:
        """Those whose operator has not left, and whose game can still be played."""
        return self.filter(left_at=None, episode__ended_at=None).exclude(episode__player_key="")


class Seat(models.Model):
    """A game that was dealt to an operator, with what its process last had for their console."""

    episode = models.OneToOneField(Episode, models.CASCADE, primary_key=True)
    operator = models.ForeignKey(Operator, models.PROTECT, related_name="seats")
    left_at = models.DateTimeField(null=True)

    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    scene = models.JSONField(null=True)  # none while no browser has the game
    frame_tick = models.PositiveIntegerField(null=True)
    frame = models.BinaryField(null=True)

    objects = SeatQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.operator} in {self.episode_id}"


class SentLine(models.Model):
    """A line on its way from a console to the game, which deletes it."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="lines")
    said = models.JSONField()
    # From sending the console the frame that the line saw, to getting the line. The rest is ours.
    held_ms = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"A line for {self.seat_id}"
