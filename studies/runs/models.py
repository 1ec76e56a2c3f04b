from functools import cached_property

import msgspec
from django.contrib.auth.models import User
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from simulators.assistants import registry
from simulators.bench.conditions import Conditions
from simulators.core.errors import BadInputError
from simulators.scoring.rubric import Verdict
from simulators.scoring.scores import Scores
from simulators.scoring.summary import Summary
from studies.episodes.models import Episode


class RunQuerySet(models.QuerySet["Run"]):
    def visible_to(self, user: User) -> "RunQuerySet":
        return (
            self if user.is_superuser else self.filter(models.Q(owner=user) | models.Q(owner=None))
        )

    def with_work(self) -> "RunQuerySet":
        this, waiting = models.OuterRef("pk"), Job.Status.WAITING
        to_play = EpisodeJob.objects.filter(status=waiting, run=this)
        to_judge = Judgment.objects.filter(status=waiting, episode__job__run=this)
        return self.filter(models.Exists(to_play) | models.Exists(to_judge))


class Run(models.Model):
    """One assistant on one suite. A run from the command line has no owner."""

    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="runs")
    stored_conditions = models.JSONField()
    judges = models.JSONField()
    suite = models.TextField()
    suite_version = models.CharField(max_length=64)  # empty if its scenarios came from no file
    suite_size = models.PositiveIntegerField()
    scenario_count = models.PositiveIntegerField()
    selection = models.CharField(max_length=64)  # a hash of the chosen scenarios' ids
    seed = models.PositiveIntegerField()
    repeats = models.PositiveSmallIntegerField()
    fingerprint = models.CharField(max_length=64, db_index=True)  # a hash of all the settings
    workers = models.PositiveSmallIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)
    attended_at = models.DateTimeField(null=True)  # when its work was last being handed out
    finished_at = models.DateTimeField(null=True)
    cancelled_at = models.DateTimeField(null=True)

    objects = RunQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Run {self.pk}: {self.assistant} on {self.suite}"

    def get_absolute_url(self) -> str:
        return reverse("run", args=[self.pk])

    @classmethod
    def find(cls, number: int) -> "Run":
        if run := cls.objects.filter(pk=number).first():
            return run
        latest = "".join(f"\n  {run}" for run in cls.objects.order_by("-pk")[:10])
        choices = f"The latest are:{latest}" if latest else "`bench` starts one."
        raise BadInputError(f"There is no run {number}. {choices}")

    @cached_property
    def conditions(self) -> Conditions:
        return msgspec.convert(self.stored_conditions, Conditions)

    @property
    def assistant(self) -> str:
        settings = self.conditions.assistant
        return settings.name + (f"+{settings.added_delay_s:g}s" if settings.added_delay_s else "")

    @property
    def about(self) -> str:
        settings = self.conditions.assistant
        about = registry.about(settings.name)
        if settings.name in registry.BASELINES:
            return about
        limit = f", up to {settings.max_tokens} tokens" if settings.max_tokens else ""
        place = f", at {settings.base_url}" if settings.base_url else ""
        return (
            f"{about}; {settings.frames} frame{'s' * (settings.frames != 1)} a call{limit}{place}"
        )

    @property
    def latency_words(self) -> str:
        latency = self.conditions.latency
        return "measured" if latency == "measured" else f"{latency} tick{'s' * (latency != 1)}"

    @property
    def is_partial(self) -> bool:
        return self.scenario_count < self.suite_size

    @property
    def judgments(self) -> models.QuerySet["Judgment"]:
        return Judgment.objects.filter(episode__job__run=self)

    def may_be_cancelled_by(self, user: User) -> bool:
        return user.is_superuser or self.owner_id == user.pk

    @transaction.atomic
    def cancel(self) -> None:
        """What has been played is kept, and still scored."""
        going = Run.objects.filter(pk=self.pk, finished_at=None, cancelled_at=None)
        if going.update(cancelled_at=timezone.now()):
            self.jobs.filter(status=Job.Status.WAITING).update(status=Job.Status.CANCELLED)

    def rescore(self) -> int:
        """Queue every stored log for scoring again, and return how many there are."""
        if self.jobs.filter(status=Job.Status.WAITING).exists():
            raise BadInputError(f"Run {self.pk} has episodes left to play. Finish or cancel it.")
        return self.judgments.update(
            status=Job.Status.WAITING, attempts=0, holder="", due_at=timezone.now()
        )


class Job(models.Model):
    """Work for a Celery task. It stays waiting while a worker holds it."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    holder = models.CharField(max_length=32, blank=True)
    due_at = models.DateTimeField(default=timezone.now)  # a live holder keeps putting this off
    error = models.TextField(blank=True)

    class Meta:
        abstract = True


class EpisodeJob(Job):
    """One episode of a run. It carries its scenario, so a worker needs no suite file."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="jobs")
    scenario = models.TextField()
    case = models.TextField()
    world = models.CharField(max_length=40)
    persona = models.TextField()
    seed = models.PositiveIntegerField()
    # The task and the scenario as JSON. Text, since PostgreSQL's JSON type reorders keys.
    script = models.TextField()
    episode = models.OneToOneField(Episode, models.PROTECT, null=True, related_name="job")
    frame_count = models.PositiveIntegerField(default=0)
    mean_delay_ticks = models.FloatField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("run", "scenario", "seed", name="played_once")]
        indexes = [models.Index(fields=["status", "run"])]

    def __str__(self) -> str:
        return f"{self.scenario} with seed {self.seed}"


class Judgment(Job):
    """One judge's pass over one episode: first the job, then its result."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="judgments")
    judge = models.CharField(max_length=200)
    judge_version = models.PositiveSmallIntegerField(null=True)
    stored_verdicts = models.JSONField(default=list)
    # For each line, its call and its `Verdict.code`: all that figures need, and quick to load.
    marks = models.JSONField(default=list)
    cost = models.FloatField(default=0)  # US dollars, over all tries
    # In the rule judge's pass, a participant's episode gets a summary and a simulated one scores.
    stored_summary = models.JSONField(null=True)
    stored_scores = models.JSONField(null=True)
    metrics_version = models.PositiveSmallIntegerField(null=True)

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

    @cached_property
    def scores(self) -> Scores | None:
        return msgspec.convert(self.stored_scores, Scores) if self.stored_scores else None
