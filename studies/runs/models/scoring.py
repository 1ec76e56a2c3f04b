"""What is worked out from an episode's log, a participant's or a run's, and the jobs that do it."""

import uuid
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

import msgspec
from django.db import models

from simulators.scoring.causes import Loss
from simulators.scoring.rubric import Verdict
from simulators.scoring.scores import Scores
from simulators.scoring.summary import Summary
from studies.episodes.models import Episode
from studies.jobs.models import Job

if TYPE_CHECKING:
    from studies.runs.models.runs import Run


def _run_of(episode: Episode) -> "Run | None":
    return episode.job.run if hasattr(episode, "job") else None


class ScoreJob(Job):
    """Gives an episode its `Metrics` and the rule judge's `Judgment`. It calls no model."""

    episode = models.OneToOneField(Episode, models.CASCADE, related_name="score_job")

    class Meta:
        indexes = [models.Index(fields=["status", "due_at"])]

    def __str__(self) -> str:
        return f"Scoring {self.episode_id}"

    @property
    def run(self) -> "Run | None":
        return _run_of(self.episode)


class JudgeJob(Job):
    """Gives an episode one model's `Judgment`."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="judge_jobs")
    judge = models.CharField(max_length=200)
    # Those that its study froze, or else those that it was in fact called with.
    stored_settings = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("episode", "judge", name="asked_once")]
        indexes = [models.Index(fields=["status", "due_at"])]

    def __str__(self) -> str:
        return f"{self.judge} on {self.episode_id}"

    @property
    def run(self) -> "Run | None":
        return _run_of(self.episode)

    def has_room(self) -> bool:
        return self.run is None or self.run.has_room()


class Metrics(models.Model):
    """The figures of an episode that need no judge."""

    episode = models.OneToOneField(Episode, models.CASCADE, primary_key=True)
    version = models.PositiveSmallIntegerField()
    stored_scores = models.JSONField()
    stored_loss = models.JSONField(null=True)
    stored_summary = models.JSONField(null=True)  # only a participant's has one
    stored_conduct = models.JSONField(null=True)  # a participant's, or their simulated twin's

    def __str__(self) -> str:
        return f"Metrics of {self.episode_id}"

    @cached_property
    def scores(self) -> Scores:
        return msgspec.convert(self.stored_scores, Scores)

    @cached_property
    def loss(self) -> Loss | None:
        return msgspec.convert(self.stored_loss, Loss | None)

    @cached_property
    def summary(self) -> Summary | None:
        return msgspec.convert(self.stored_summary, Summary | None)


class Judgment(models.Model):
    """One judge's verdicts on the lines of one episode."""

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="judgments")
    judge = models.CharField(max_length=200)
    judge_version = models.PositiveSmallIntegerField(null=True)
    stored_verdicts = models.JSONField(default=list)
    # For each line, its call and its `Verdict.code`: all that figures need, and quick to load.
    marks = models.JSONField(default=list)
    prompt = models.CharField(max_length=16, blank=True)  # the hash of a model judge's

    class Meta:
        constraints = [models.UniqueConstraint("episode", "judge", name="judged_once")]

    def __str__(self) -> str:
        return f"{self.judge} on {self.episode_id}"

    @classmethod
    def of(
        cls,
        episode_id: uuid.UUID,
        judge: str,
        version: int,
        verdicts: Sequence[Verdict],
        prompt: str = "",
    ) -> Self:
        return cls(
            episode_id=episode_id,
            judge=judge,
            judge_version=version,
            stored_verdicts=msgspec.to_builtins(verdicts),
            marks=[(verdict.call, verdict.code) for verdict in verdicts],
            prompt=prompt,
        )

    def replace_earlier(self) -> None:
        Judgment.objects.filter(episode=self.episode_id, judge=self.judge).delete()
        self.save()

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return msgspec.convert(self.stored_verdicts, list[Verdict])


class CachedVerdict(models.Model):
    """A model judge's verdict, by a hash of all that it was asked."""

    key = models.CharField(max_length=64, primary_key=True)
    # Its reasons may quote a participant, so it goes when their episode is erased.
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="+")
    stored_verdict = models.JSONField()

    def __str__(self) -> str:
        return self.key

    @property
    def verdict(self) -> Verdict:
        return msgspec.convert(self.stored_verdict, Verdict)
