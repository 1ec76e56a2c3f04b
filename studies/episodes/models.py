import uuid
from typing import Any

from django.db import models, transaction

from simulators.core import log
from simulators.core.entries import Header
from simulators.core.world import Traits
from simulators.worlds import find_world


class Episode(models.Model):
    """An episode's log, with the few facts from it that queries need."""

    class Fault(models.TextChoices):
        OUTAGE = "outage", "the provider failed for most of the episode"
        UNFINISHED = "unfinished_replies", "most replies ended before any answer"
        FRAMES = "no_frames", "the assistant got no frames for most of the episode"
        LAG = "server_lag", "our server delayed the assistant"
        OURS = "our_fault", "the game could not go on"
        OPERATOR = "no_operator", "no operator came, or the operator left"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    task = models.CharField(max_length=200)
    player_key = models.CharField(max_length=64, editable=False)
    lease = models.UUIDField(null=True, editable=False)
    entry_count = models.PositiveIntegerField(default=1)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    end_reason = models.CharField(max_length=40, blank=True)
    won = models.BooleanField(null=True)
    fault = models.CharField(max_length=20, choices=Fault, blank=True)

    # Only for live play.
    pause_allowance_s = models.PositiveIntegerField(null=True)  # the longest single absence
    server_speaks = models.BooleanField(default=False)  # with Piper, in place of the browser
    active_at = models.DateTimeField(null=True)  # of the last write
    paused_since = models.DateTimeField(null=True)  # a server that is killed leaves it empty
    pause_reason = models.CharField(max_length=20, blank=True)
    disconnections = models.PositiveIntegerField(default=0)
    spent_usd = models.FloatField(default=0)  # on its assistant and interpreter, as logged so far
    round_trip_ms = models.PositiveIntegerField(null=True)  # the median of the last connection
    failed_writes = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.task} ({self.id})"

    @classmethod
    @transaction.atomic
    def create(cls, header: Header, player_key: str, **fields: Any) -> "Episode":
        episode = cls.objects.create(task=header.task.id, player_key=player_key, **fields)
        episode.chunks.create(first_entry=0, text=log.encode([header]).decode())
        return episode

    @property
    def world(self) -> str:
        return self.task.partition("/")[0]

    @property
    def traits(self) -> Traits:
        return find_world(self.world).traits

    def read_log(self) -> bytes:
        return "".join(self.chunks.order_by("first_entry").values_list("text", flat=True)).encode()


class LogChunk(models.Model):
    """Whole lines of a log. Chunks are only ever added."""

    # The constraint's index serves for the episode too.
    episode = models.ForeignKey(Episode, models.CASCADE, related_name="chunks", db_index=False)
    first_entry = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint("episode", "first_entry", name="one_chunk_a_place")]

    def __str__(self) -> str:
        return f"{self.episode_id} from entry {self.first_entry}"


class Erasure(models.Model):
    """A note that something has been erased, kept until no trace of it is left outside the rows."""

    episodes = models.JSONField(default=list)  # the ids of those whose frames are yet to go

    def __str__(self) -> str:
        return f"Erasure {self.pk}"
