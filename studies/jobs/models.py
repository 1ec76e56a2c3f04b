from django.db import models
from django.utils import timezone


class Job(models.Model):
    """The fields of every kind of job. It stays waiting while a worker has its lease."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"
        STOPPED = "stopped"

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    holder = models.CharField(max_length=32, blank=True)  # the worker that has the lease
    due_at = models.DateTimeField(default=timezone.now)  # a live holder keeps putting this off
    error = models.TextField(blank=True)

    class Meta:
        abstract = True

    def has_room(self) -> bool:
        """Whether it may start now. It is asked in the transaction that takes the lease."""
        return True


DONE = {"status": Job.Status.DONE, "holder": "", "error": ""}
UNDONE = (Job.Status.WAITING, Job.Status.STOPPED)
