from django.db import models
from django.utils import timezone

from studies.episodes.models import Episode
from studies.jobs.models import Job


class Video(Job):
    """A video that a researcher has asked for, and the job of making it.

    Its file is in the row and nowhere else, so whatever erases the episode erases it too.
    """

    class Format(models.TextChoices):
        MP4 = "mp4", "MP4"
        WEBM = "webm", "WebM"

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="videos")
    entry_count = models.PositiveIntegerField()  # the log's when it was asked for, which may grow
    format = models.CharField(max_length=4, choices=Format)
    speed = models.PositiveSmallIntegerField()
    asked_at = models.DateTimeField(default=timezone.now)
    percent = models.PositiveSmallIntegerField(default=0)
    content = models.BinaryField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint("episode", "entry_count", "format", "speed", name="made_once")
        ]

    def __str__(self) -> str:
        return f"Video of {self.episode_id}"
