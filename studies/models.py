import secrets
from typing import Any, Self

from django.conf import settings
from django.contrib.auth.models import User
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.dispatch import receiver
from django.urls import reverse
from django.utils.text import slugify

from simulators.assistants import registry
from simulators.core.entries import TICK_SECONDS
from simulators.core.settings import AssistantSettings
from simulators.scoring import rule_judge
from studies.episodes.models import Episode, episode_ended
from studies.runs.models import Judgment

WHOLE_STUDY = 0  # the round of a ranking that is made once, at the end


def between(low: float, high: float) -> list[Any]:
    return [MinValueValidator(low), MaxValueValidator(high)]


def new_link_code() -> str:
    return secrets.token_hex(8)


def new_completion_code() -> str:
    # No letters that pass for digits, and no digits that a spreadsheet would take for a number.
    return "".join(secrets.choice("BCDFGHJKMNPQRSTVWXZ") for _ in range(8))


def new_seed() -> int:
    return secrets.randbelow(2**31)


class StudyQuerySet(models.QuerySet["Study"]):
    def visible_to(self, user: User) -> Self:
        return self if user.is_superuser else self.filter(owner=user)


class Study(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="studies")
    title = models.CharField(max_length=120)
    slug = models.SlugField(unique=True, editable=False)
    link_code = models.CharField(max_length=32, unique=True, default=new_link_code, editable=False)
    completion_code = models.CharField(max_length=32, default=new_completion_code, editable=False)
    seed = models.PositiveIntegerField(default=new_seed, editable=False)
    consent_text = models.TextField(max_length=20_000)
    tasks = models.JSONField(default=list)
    rounds = models.PositiveSmallIntegerField(default=1, validators=between(1, 10))
    rank_each_round = models.BooleanField(default=True)
    tick_seconds = models.FloatField(default=TICK_SECONDS, validators=between(0.1, 5))
    time_limit_s = models.PositiveIntegerField(default=480, validators=between(10, 3600))
    minimum_delay_s = models.FloatField(default=0, validators=between(0, registry.LONGEST_DELAY_S))
    is_open = models.BooleanField(default=True)
    is_demo = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = StudyQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "studies"
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.slug:
            stem = "demo" if self.is_demo else slugify(self.title)[:40] or "study"
            taken = set(Study.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
            names = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2))]
            self.slug = next(name for name in names if name not in taken)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.slug])

    @property
    def participant_path(self) -> str:
        return reverse("participate", args=[self.link_code])

    @property
    def is_frozen(self) -> bool:
        """Once somebody has consented, a change would mix two studies in one set of data."""
        return self.participants.exists()

    @property
    def limit_ticks(self) -> int:
        return round(self.time_limit_s / self.tick_seconds)

    @property
    def worlds(self) -> list[str]:
        return list(dict.fromkeys(task.partition("/")[0] for task in self.tasks))

    def lock(self) -> None:
        """Serialise the rest of this transaction with every other that locks the study."""
        self.refresh_from_db(from_queryset=Study.objects.select_for_update())


class Assistant(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="assistants")
    title = models.CharField(max_length=240, blank=True)
    name = models.CharField(max_length=200)
    added_delay_s = models.FloatField(default=0, validators=between(0, registry.LONGEST_DELAY_S))
    frames = models.PositiveSmallIntegerField(default=8, validators=between(1, 32))
    max_tokens = models.PositiveIntegerField(null=True, blank=True, validators=between(1, 100_000))
    base_url = models.CharField(max_length=300, blank=True)
    key_variable = models.CharField(max_length=100, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        delay = f"+{self.added_delay_s:g}s" if self.added_delay_s else ""
        return self.title or f"{self.name}{delay}"

    @property
    def about(self) -> str:
        return registry.about(self.name)

    @property
    def is_scripted(self) -> bool:
        return self.name in registry.BASELINES

    def settings(self, minimum_delay_s: float = 0) -> AssistantSettings:
        return AssistantSettings(
            name=self.name,
            added_delay_s=float(self.added_delay_s),
            minimum_delay_s=float(minimum_delay_s),
            frames=self.frames,
            max_tokens=self.max_tokens,
            base_url=self.base_url,
            key_variable=self.key_variable,
        )


class Participant(models.Model):
    study = models.ForeignKey(Study, models.PROTECT, related_name="participants")
    number = models.PositiveIntegerField()
    player_key = models.CharField(max_length=64, editable=False)
    step = models.CharField(max_length=30, default="device")
    device = models.JSONField(default=dict)
    pace = models.CharField(max_length=20, blank=True)
    interruption = models.CharField(max_length=20, blank=True)
    tutorials = models.ManyToManyField(Episode, related_name="+")
    order = models.PositiveSmallIntegerField(null=True)  # a row of the Williams design
    task_offset = models.PositiveSmallIntegerField(null=True)
    difficulty = models.PositiveSmallIntegerField(null=True)
    comment = models.TextField(blank=True)
    consented_at = models.DateTimeField(auto_now_add=True)
    last_step_at = models.DateTimeField(auto_now=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["study_id", "number"]
        constraints = [
            models.UniqueConstraint("study", "number", name="one_participant_a_number"),
            models.UniqueConstraint("study", "player_key", name="one_participant_a_browser"),
        ]

    def __str__(self) -> str:
        return f"P{self.number:03}"


class Disguise(models.Model):
    """How one assistant appears to one participant, in every round."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="disguises")
    assistant = models.ForeignKey(Assistant, models.PROTECT, related_name="+")
    letter = models.CharField(max_length=1)
    colour = models.CharField(max_length=20)

    class Meta:
        constraints = [models.UniqueConstraint("participant", "assistant", name="one_disguise")]

    def __str__(self) -> str:
        return f"Assistant {self.letter}"


class Assignment(models.Model):
    """One episode that a participant is to play, and their rating of it."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="assignments")
    round = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    disguise = models.ForeignKey(Disguise, models.CASCADE, related_name="assignments")
    episode = models.OneToOneField(Episode, models.PROTECT, related_name="assignment")
    helpful = models.PositiveSmallIntegerField(null=True)
    timely = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["participant__number", "round", "position"]
        constraints = [
            models.UniqueConstraint("participant", "round", "position", name="one_episode_a_place")
        ]

    def __str__(self) -> str:
        return f"{self.participant}, round {self.round}, game {self.position}"


class Rank(models.Model):
    disguise = models.ForeignKey(Disguise, models.CASCADE, related_name="ranks")
    round = models.PositiveSmallIntegerField()
    rank = models.PositiveSmallIntegerField()  # 1 is best

    class Meta:
        constraints = [models.UniqueConstraint("disguise", "round", name="ranked_once")]

    def __str__(self) -> str:
        return f"{self.disguise}: {self.rank}"


@receiver(episode_ended)
def _queue_judging(episode_id: str, **_: Any) -> None:
    if Assignment.objects.filter(episode_id=episode_id).exists():
        Judgment.objects.get_or_create(episode_id=episode_id, judge=rule_judge.NAME)
