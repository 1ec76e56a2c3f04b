import secrets
import uuid
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import msgspec
from django.conf import settings
from django.contrib.auth.models import User
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from simulators.core.errors import BadInputError
from simulators.core.scenario import Event
from simulators.core.settings import ModelSettings
from simulators.core.world import Task
from simulators.users.slips import schedule
from simulators.worlds import find_task, find_world
from studies.common import notices
from studies.episodes.models import Episode
from studies.models.activity import PLAY, Activity, activities
from studies.models.design import Design, between
from studies.models.design import default_judges as default_judges  # for the first migration
from studies.models.ways_out import new_exits
from studies.runs import profiles
from studies.runs.models import Spending

if TYPE_CHECKING:
    from studies.models.alerts import Alert
    from studies.models.assistants import Assistant
    from studies.models.participant import Participant


def new_link_code() -> str:
    return secrets.token_hex(8)


def new_salt() -> str:
    return secrets.token_hex(16)


def new_seed() -> int:
    return secrets.randbelow(2**31)


class _Frozen(msgspec.Struct):
    tasks: dict[str, Task]
    tutorials: dict[str, Task]
    interpreter_settings: tuple[ModelSettings, ...]
    judge_settings: tuple[ModelSettings, ...]
    staged: dict[str, tuple[Event, ...]] = {}


class StudyQuerySet(models.QuerySet["Study"]):
    def visible_to(self, user: User) -> Self:
        if user.is_superuser:
            return self
        shared = Study.shared_with.through.objects.filter(user=user).values("study")
        return self.filter(
            models.Q(owner=user) | models.Q(pk__in=shared) | models.Q(earlier_draft_of__in=shared)
        )

    def excludable_by(self, user: User) -> Self:
        """Those whose participants they may turn away. An opened study is never deleted."""
        return self.visible_to(user).exclude(opened_at=None).filter(is_simulated=False)

    def of_episode(self, episode_id: uuid.UUID) -> "Study | None":
        """The study of a game or a tutorial."""
        return (
            self.filter(participants__assignments__episode=episode_id).first()
            or self.filter(participants__tutorials=episode_id).first()
        )


class Study(Design):
    class State(models.TextChoices):
        DRAFT = "draft"
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="studies")
    shared_with = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="shared_studies")
    slug = models.SlugField(unique=True, editable=False)
    seed = models.PositiveIntegerField(default=new_seed, editable=False)
    is_demo = models.BooleanField(default=False, editable=False)
    is_simulated = models.BooleanField(default=False, editable=False)  # no person takes part
    # A draft that is edited leaves its pilots behind, in a study that has the old set-up.
    earlier_draft_of = models.ForeignKey(
        "self", models.PROTECT, null=True, editable=False, related_name="earlier_drafts"
    )

    # Recruitment and limits, which can change while it runs.
    platform = models.CharField(max_length=20, default="open")
    id_parameter = models.SlugField(max_length=40, blank=True, db_index=False)
    exits = models.JSONField(default=new_exits)  # a code and a URL template for each exit
    places = models.PositiveIntegerField(null=True, blank=True, validators=between(1, 100_000))
    most_at_once = models.PositiveIntegerField(null=True, blank=True, validators=between(1, 10_000))
    lease_minutes = models.PositiveSmallIntegerField(default=20, validators=between(1, 1440))
    spending_limit_usd = models.FloatField(null=True, blank=True, validators=between(0.01, 10**6))
    bonus_per_win = models.DecimalField(
        max_digits=6, decimal_places=2, default=Decimal(0), validators=between(0, 1000)
    )
    # The slugs of opened studies, whose participants are turned away.
    excluded_studies = models.JSONField(default=list, blank=True)

    link_code = models.CharField(max_length=32, unique=True, default=new_link_code, editable=False)
    pilot_code = models.CharField(max_length=32, unique=True, default=new_link_code, editable=False)
    bot_code = models.CharField(max_length=32, unique=True, default=new_link_code, editable=False)
    id_salt = models.CharField(max_length=32, default=new_salt, editable=False)

    state = models.CharField(max_length=10, choices=State, default=State.DRAFT, editable=False)
    paused_because = models.TextField(blank=True, editable=False)  # empty if a researcher did it
    # JSON: the set-up and its tasks in full. Text, since PostgreSQL's JSON type reorders keys.
    frozen = models.TextField(blank=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    opened_at = models.DateTimeField(null=True, editable=False)
    # A hash of the form that made it, so that the same form sent twice makes one study.
    creation_key = models.CharField(max_length=64, blank=True, editable=False)
    restored_from = models.DateTimeField(null=True, editable=False)  # when that backup was made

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

    @classmethod
    def find(cls, slug: str) -> "Study":
        """For a command, which may see every study."""
        if study := cls.objects.filter(slug=slug).first():
            return study
        known = ", ".join(cls.objects.values_list("slug", flat=True))
        choices = f"Choose from: {known}." if known else "There are no studies yet."
        raise BadInputError(f"There is no study {slug!r}. {choices}")

    @property
    def participant_path(self) -> str:
        return reverse("participate", args=[self.link_code])

    @property
    def pilot_path(self) -> str:
        return reverse("participate", args=[self.pilot_code])

    @property
    def bot_path(self) -> str:
        return reverse("participate", args=[self.bot_code])

    def code_for(self, kind: str) -> str:
        """That of the link by which this kind of participant comes."""
        return {"pilot": self.pilot_code, "bot": self.bot_code}.get(kind, self.link_code)

    @property
    def is_open(self) -> bool:
        return self.state == self.State.OPEN

    @property
    def is_frozen(self) -> bool:
        return self.state != self.State.DRAFT

    @property
    def is_an_archive(self) -> bool:
        """It is there to be read and copied, and never takes anybody."""
        return self.is_simulated or self.earlier_draft_of_id is not None

    @property
    def may_be_deleted(self) -> bool:
        return not (self.is_frozen or self.participants.exists() or self.earlier_drafts.exists())

    @property
    def unseen_alerts(self) -> "models.QuerySet[Alert]":
        return self.alerts.filter(seen_at=None).select_related("participant")

    @property
    def other_activity(self) -> Activity | None:
        """None if its participants play."""
        return None if self.activity == PLAY else activities()[self.activity](self)

    @property
    def worlds(self) -> list[str]:
        if activity := self.other_activity:
            return activity.worlds
        return list(dict.fromkeys(task.partition("/")[0] for task in self.tasks))

    @cached_property
    def games_a_round(self) -> int:
        return 1 if self.is_between else self.assistants.count()

    @property
    def games(self) -> int:
        return self.games_a_round * self.rounds

    @property
    def has_control(self) -> bool:
        return any(assistant.is_control for assistant in self.assistants.all())

    @property
    def has_operators(self) -> bool:
        """Whether participants meet `human`, as in a Wizard of Oz study."""
        return self.activity == PLAY and any(one.is_human for one in self.assistants.all())

    @property
    def ranked_assistants(self) -> "list[Assistant]":
        """Those that participants rank. There are none unless each person meets two or more."""
        helpers = [assistant for assistant in self.assistants.all() if not assistant.is_control]
        return helpers if len(helpers) > 1 and not self.is_between else []

    @property
    def spent_usd(self) -> float:
        judges = Spending.objects.filter(episode__assignment__participant__study=self)
        judging = judges.aggregate(usd=models.Sum("cost"))["usd"] or 0
        settled = self.expenses.aggregate(usd=models.Sum("usd"))["usd"] or 0
        # Last, so that a game that ends meanwhile is not counted twice.
        running = self.open_episodes.aggregate(usd=models.Sum("spent_usd"))["usd"] or 0
        return float(judging + settled + running + self.simulated_usd)

    @property
    def simulated_usd(self) -> float:
        """What the models of its simulated users' runs have cost."""
        spendings = Spending.objects.filter(run__study=self, run__suite_version="")
        return float(spendings.aggregate(usd=models.Sum("cost"))["usd"] or 0)

    @property
    def open_episodes(self) -> models.QuerySet[Episode]:
        """Games and tutorials that have not ended, and so have no `Expense` yet."""
        games = models.Q(pk__in=self.participants.values("assignments__episode"))
        tutorials = models.Q(pk__in=self.participants.values("tutorials"))
        return Episode.objects.filter(games | tutorials, ended_at=None)

    @property
    def is_over_budget(self) -> bool:
        return self.spending_limit_usd is not None and self.spent_usd >= self.spending_limit_usd

    def task(self, id: str) -> Task:
        """The task as it was when the study opened, whatever the data files say now."""
        return self._thawed().tasks[id] if self.frozen else find_task(id)

    def staged_in(self, task: Task) -> tuple[Event, ...]:
        """Its slips and changes of plan, which are the same for everybody and every assistant."""
        frozen = self._thawed().staged.get(task.id) if self.frozen and self.is_staged else None
        return frozen or schedule(task, self.slips, self.plan_changes, self.seed)

    def tutorial(self, world: str) -> Task:
        if self.frozen:
            return self._thawed().tutorials[world]
        return find_world(world).tutorial()

    def interpreter_settings(self) -> tuple[ModelSettings, ...]:
        """For a log's header: none for the grammar, and else those that the study opened with."""
        if self.frozen:
            return self._thawed().interpreter_settings
        return profiles.settings_of([self.interpreter])

    def judge_settings(self) -> tuple[ModelSettings, ...]:
        if self.frozen:
            return self._thawed().judge_settings
        return profiles.settings_of(self.judges)

    def _thawed(self) -> _Frozen:
        return msgspec.json.decode(self.frozen, type=_Frozen)

    def keep_cost_of_judging(self, episodes: models.QuerySet[Episode]) -> None:
        """For episodes that are about to leave the study, with their judgments and open costs."""
        judges = Spending.objects.filter(episode__in=episodes)
        if usd := judges.aggregate(usd=models.Sum("cost"))["usd"]:
            self.expenses.create(purpose="judges", usd=usd)
        if usd := episodes.filter(ended_at=None).aggregate(usd=models.Sum("spent_usd"))["usd"]:
            self.expenses.create(purpose="assistant", usd=usd)

    def lock(self) -> None:
        """Serialise the rest of this transaction with every other that locks the study."""
        # The weaker lock lets rows that refer to the study be written meanwhile.
        self.refresh_from_db(from_queryset=Study.objects.select_for_update(no_key=True))

    def alert(self, kind: str, text: str, participant: "Participant | None" = None) -> None:
        """Tell the researcher. Repeats are counted in one alert until it has been seen."""
        facts = {"kind": kind, "text": text, "participant": participant}
        unseen = self.alerts.filter(seen_at=None, **facts)
        if not unseen.update(count=models.F("count") + 1, last_at=timezone.now()):
            self.alerts.create(**facts)
            subject = f"{self.title} ({self.slug}): {kind.replace('_', ' ')}"
            owner = [self.owner.email]
            transaction.on_commit(lambda: notices.send(subject, text, owner))

    def pause_recruitment(self, kind: str, because: str) -> None:
        """Turn newcomers away until a researcher has looked. Those taking part carry on."""
        this = Study.objects.filter(pk=self.pk, state=self.State.OPEN)
        if this.update(state=self.State.PAUSED, paused_because=because):
            self.state, self.paused_because = self.State.PAUSED, because
            self.alert(kind, f"Recruitment is paused. {because}")

    def spend(self, episode_id: uuid.UUID, purpose: str, **amounts: float) -> None:
        """Set what one purpose has cost in one episode: fields of `Expense`. Safe to repeat."""
        self.expenses.update_or_create(episode_id=episode_id, purpose=purpose, defaults=amounts)
        self.pause_if_over_budget()

    def pause_if_over_budget(self) -> str:
        """Pause recruitment if the limit is reached, and return that in words."""
        self.refresh_from_db(fields=["spending_limit_usd"])
        if not self.is_over_budget:
            return ""
        limit = f"The spending limit of ${self.spending_limit_usd:,.2f} has been reached."
        self.pause_recruitment("spending", limit)
        return limit
