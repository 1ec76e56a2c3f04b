"""Runs, their jobs, and what the jobs leave behind."""

import hashlib
from functools import cached_property
from pathlib import PurePath

import msgspec
from django.contrib.auth.models import User
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from simulators.assistants import registry
from simulators.assistants.prompting import prompt_of
from simulators.bench.conditions import Conditions
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.scoring import rule_judge
from studies.episodes.models import Episode
from studies.jobs.leases import Jobs
from studies.jobs.models import UNDONE, Job
from studies.runs.models.scoring import JudgeJob, ScoreJob
from studies.runs.models.sweeps import Sweep


def in_a_study_of(user: User) -> models.Q:
    """For rows with a `study`: whatever derives from one has its access."""
    shared = user.shared_studies.values("pk")
    return models.Q(study__owner=user) | models.Q(study__in=shared)


class RunQuerySet(models.QuerySet["Run"]):
    def visible_to(self, user: User) -> "RunQuerySet":
        own = models.Q(study=None) & (models.Q(owner=user) | models.Q(owner=None))
        return self if user.is_superuser else self.filter(own | in_a_study_of(user))

    def finished(self) -> "RunQuerySet":
        """Played to the end, with nothing left to score or judge."""
        whole = self.filter(finished_at__isnull=False, cancelled_at=None, stop_reason="")
        return whole.exclude(pk__in=whole.with_work())

    def with_work(self) -> "RunQuerySet":
        this, waiting = models.OuterRef("pk"), Job.Status.WAITING
        to_play = EpisodeJob.objects.filter(status=waiting, run=this)
        to_score = ScoreJob.objects.filter(status=waiting, episode__job__run=this)
        to_judge = JudgeJob.objects.filter(status=waiting, episode__job__run=this)
        return self.filter(
            models.Exists(to_play) | models.Exists(to_score) | models.Exists(to_judge)
        )


class Run(models.Model):
    """One assistant on one suite. A run from the command line has no owner."""

    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="runs")
    # The study that it mirrors, or that its population was fitted to.
    study = models.ForeignKey("studies.Study", models.PROTECT, null=True, related_name="+")
    sweep = models.ForeignKey(Sweep, models.PROTECT, null=True, related_name="runs")
    # Its plan's fingerprint before the start-up test, by which a sweep finds it without a call.
    sweep_key = models.CharField(max_length=64, blank=True)
    release = models.CharField(max_length=40, blank=True)  # of ivg, when the run began
    stored_conditions = models.JSONField()
    prompts = models.JSONField(default=list)  # the hashes of the user's and the interpreter's
    origins = models.JSONField(null=True)  # what its models' names stood for when it began
    judges = models.JSONField()
    other_judges = models.JSONField(default=list)  # the settings of those that judged it later
    suite = models.TextField()
    suite_version = models.CharField(max_length=64)  # empty if its scenarios came from no file
    suite_size = models.PositiveIntegerField()
    scenario_count = models.PositiveIntegerField()
    selection = models.CharField(max_length=64)  # a hash of the chosen scenarios' ids
    seed = models.PositiveIntegerField()
    repeats = models.PositiveSmallIntegerField()
    fingerprint = models.CharField(max_length=64, db_index=True)  # a hash of all the settings
    workers = models.PositiveSmallIntegerField(default=1)
    concurrency = models.PositiveSmallIntegerField(null=True)  # none if it calls no model
    max_calls = models.PositiveIntegerField(null=True)
    max_cost = models.FloatField(null=True)  # US dollars
    stop_reason = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    attended_at = models.DateTimeField(null=True)  # when its work was last being handed out
    finished_at = models.DateTimeField(null=True)
    cancelled_at = models.DateTimeField(null=True)
    # It was played elsewhere. Its settings are a stranger's, so nothing is ever called with them.
    imported_at = models.DateTimeField(null=True)

    objects = RunQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "fingerprint", condition=models.Q(imported_at__isnull=False), name="imported_once"
            )
        ]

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
    def suite_name(self) -> str:
        """Without the folders of a suite file, which differ from machine to machine."""
        return PurePath(self.suite).name

    @property
    def scenario_words(self) -> str:
        part = f"{self.scenario_count} of " * self.is_partial
        return f"{part}{self.suite_size} scenario{'s' * (self.suite_size != 1)}"

    @property
    def hashed_origins(self) -> dict[str, str]:
        """Fit to leave this site: a URL is replaced by its hash."""
        return {
            name: hashlib.sha256(origin.encode()).hexdigest()[:16] if "://" in origin else origin
            for name, origin in sorted((self.origins or {}).items())
        }

    @property
    def about(self) -> str:
        url = self.conditions.assistant.base_url
        return self._about(url and f"at {url}")

    @property
    def public_about(self) -> str:
        """Without the address of its model."""
        return self._about("")

    def _about(self, place: str) -> str:
        settings = self.conditions.assistant
        about = registry.about(settings)
        if self.conditions.reword:
            about += f"; lines reworded by {self.conditions.reword}"
        if settings.name in registry.BASELINES:
            return about
        usual = AssistantSettings()
        facts = [
            settings.frames and f"{settings.frames} frame{'s' * (settings.frames != 1)} a call",
            settings.max_tokens and f"up to {settings.max_tokens} tokens",
            settings.temperature is not None and f"temperature {settings.temperature:g}",
            settings.reasoning_effort and f"reasoning effort {settings.reasoning_effort}",
            settings.image_detail and f"{settings.image_detail} image detail",
            settings.deadline_s != usual.deadline_s and f"deadline {settings.deadline_s:g} s",
            settings.prompt and f"own prompt {prompt_of(settings).hash[:8]}",
            place,
        ]
        return "; ".join(filter(None, [about, ", ".join(fact for fact in facts if fact)]))

    @property
    def other_conditions(self) -> str:
        """Those of its user, interpreter and judges that are not the default, in words."""
        conditions, usual = self.conditions, Conditions(AssistantSettings())
        facts = [
            conditions.user != usual.user and f"user {conditions.user}",
            conditions.population and f"population {conditions.population.name}",
            conditions.interpreter != usual.interpreter and f"interpreter {conditions.interpreter}",
            self.judges != [rule_judge.NAME] and f"judged by {' and '.join(self.judges)}",
        ]
        return ", ".join(fact for fact in facts if fact)

    @property
    def is_without_frames(self) -> bool:
        """Of an assistant that would otherwise look at them."""
        settings = self.conditions.assistant
        return settings.name not in registry.BASELINES and not settings.frames

    @property
    def latency_words(self) -> str:
        latency = self.conditions.latency
        return "measured" if latency == "measured" else f"{latency} tick{'s' * (latency != 1)}"

    @property
    def is_partial(self) -> bool:
        return self.scenario_count < self.suite_size

    @property
    def mirrors_a_study(self) -> bool:
        """Whether it plays participants' games again, and no suite."""
        return not self.suite_version

    @property
    def episodes(self) -> models.QuerySet[Episode]:
        return Episode.objects.filter(job__run=self)

    @property
    def score_jobs(self) -> Jobs:
        return ScoreJob.objects.filter(episode__job__run=self)

    @property
    def judge_jobs(self) -> Jobs:
        return JudgeJob.objects.filter(episode__job__run=self)

    @property
    def judge_settings(self) -> list[ModelSettings]:
        return [*self.conditions.models, *msgspec.convert(self.other_judges, list[ModelSettings])]

    @property
    def model_settings(self) -> list[ModelSettings]:
        assistant = self.conditions.assistant
        return [
            *([] if assistant.name in registry.BASELINES else [assistant]),
            *self.judge_settings,
        ]

    @property
    def paid_jobs(self) -> list[Jobs]:
        """Those that may call a model."""
        return [self.jobs.all(), self.judge_jobs]

    def has_room(self) -> bool:
        """For one more of those jobs to be in hand. It locks the run if that matters."""
        if self.concurrency is None:
            return True
        most = self.locked().concurrency or 0
        waiting = (jobs.filter(status=Job.Status.WAITING) for jobs in self.paid_jobs)
        return sum(jobs.exclude(holder="").count() for jobs in waiting) < most

    def locked(self) -> "Run":
        """As it is now, with other writers kept out until the transaction ends."""
        return Run.objects.select_for_update(no_key=True).get(pk=self.pk)

    def may_be_cancelled_by(self, user: User) -> bool:
        pays = self.study is not None and self.study.owner_id == user.pk
        return user.is_superuser or self.owner_id == user.pk or pays

    def drop_cases(self, prefix: str) -> None:
        """Erase those scenarios, with their episodes. What they have cost stays counted."""
        self.locked()
        jobs = self.jobs.filter(case__startswith=prefix)
        episodes = list(jobs.exclude(episode=None).values_list("episode", flat=True))
        count = jobs.filter(seed=self.seed).count()
        jobs.delete()
        Episode.objects.filter(pk__in=episodes).delete()
        fewer = {name: models.F(name) - count for name in ("scenario_count", "suite_size")}
        Run.objects.filter(pk=self.pk).update(**fewer)

    @transaction.atomic
    def cancel(self) -> None:
        """What has been played is kept, and still scored by the engine. No model is called."""
        this = Run.objects.filter(pk=self.pk)
        this.filter(finished_at=None, cancelled_at=None).update(cancelled_at=timezone.now())
        this.update(stop_reason="")
        self._set_aside(Job.Status.CANCELLED)

    @transaction.atomic
    def stop(self, reason: str) -> None:
        """Like `cancel`, but the run can go on later."""
        if self._set_aside(Job.Status.STOPPED):
            Run.objects.filter(pk=self.pk, stop_reason="").update(stop_reason=reason)

    def _set_aside(self, status: str) -> int:
        # The lock keeps an episode that is just being stored from adding jobs behind our back.
        self.locked()
        found = (jobs.filter(status__in=UNDONE) for jobs in self.paid_jobs)
        return sum(jobs.update(status=status, holder="") for jobs in found)

    def rescore(self) -> int:
        """Queue every stored log for scoring again, and return their number. It calls no model."""
        if self.jobs.filter(status__in=UNDONE).exists():
            raise BadInputError(f"Run {self.pk} has episodes left to play. Finish or cancel it.")
        with transaction.atomic():
            self.score_jobs.delete()
            ids = self.episodes.values_list("pk", flat=True)
            return len(ScoreJob.objects.bulk_create(ScoreJob(episode_id=id) for id in ids))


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

    def has_room(self) -> bool:
        return self.run.has_room()


class Spending(models.Model):
    """The ledger: a model's calls over all tries, in a run or as the judge of one episode."""

    run = models.ForeignKey(Run, models.CASCADE, null=True, related_name="spendings")
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="spendings")
    role = models.CharField(max_length=20)
    model = models.TextField()
    calls = models.PositiveIntegerField(default=0)
    images = models.PositiveIntegerField(default=0)
    input_tokens = models.PositiveBigIntegerField(default=0)
    output_tokens = models.PositiveBigIntegerField(default=0)
    cost = models.FloatField(default=0)  # US dollars
    unpriced = models.PositiveIntegerField(default=0)  # calls whose cost is not known
    repaired = models.PositiveIntegerField(default=0)  # fenced, chatty or broken, but read
    unusable = models.PositiveIntegerField(default=0)  # malformed, refused or too slow

    class Meta:
        constraints = [
            models.UniqueConstraint("run", "role", "model", name="one_tally_a_model"),
            models.UniqueConstraint("episode", "model", name="one_tally_a_judge"),
        ]

    def __str__(self) -> str:
        return f"{self.model} as {self.role}"

    @property
    def known_tokens(self) -> tuple[int, int] | None:
        """In and out. None if no call has reported any."""
        tokens = self.input_tokens, self.output_tokens
        return tokens if any(tokens) else None

    @property
    def known_cost(self) -> float | None:
        return self.cost if self.unpriced < self.calls else None
