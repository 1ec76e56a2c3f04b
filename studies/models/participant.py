import hashlib
import uuid
from collections import Counter
from datetime import datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, Self

from django.db import models, transaction
from django.utils import timezone

from simulators.core.errors import BadInputError
from studies.episodes.erasure import erase_frames_and_traces
from studies.episodes.models import Episode
from studies.models.exit_reasons import ExitReason
from studies.models.study import Study
from studies.runs.models import Run

if TYPE_CHECKING:
    from studies.models.responses import Assignment

TAKING_PART = "taking_part"
LONGEST_REASON = 500


class Kind(models.TextChoices):
    REAL = "real"
    PILOT = "pilot"
    BOT = "bot"
    SIMULATED = "simulated"


class Group(models.TextChoices):
    """Where a participant stands. Everybody who consented is in exactly one. Every page and the
    export count by these."""

    TAKING_PART = TAKING_PART, "Taking part"
    KEPT = "kept", "Valid completions"
    LEFT = "left", "Left or withdrew"
    EXCLUDED = "excluded", "Excluded"


class Flag(models.TextChoices):
    """Why a finisher's data is in doubt."""

    IDLE = "idle", "hardly played in most games"
    INATTENTIVE = "inattentive", "failed attention checks"


class ParticipantQuerySet(models.QuerySet["Participant"]):
    def enrolled(self) -> Self:
        """Everybody but pilots and bots. Only a simulated study has simulated participants."""
        return self.filter(kind__in=[Kind.REAL, Kind.SIMULATED])

    def finished(self) -> Self:
        """The enrolled who finished, excluded or not."""
        return self.enrolled().filter(exit_reason=ExitReason.FINISHED)

    def counted(self) -> Self:
        """Those whose data is analysed: enrolled, finished and not excluded."""
        return self.finished().filter(excluded_at=None)

    def taking_part(self) -> Self:
        return self.filter(exit_reason="", lease_until__gt=timezone.now())

    def tally(self) -> Counter[str]:
        """How many are in each `Group`."""
        return Counter(one.group for one in self.only("exit_reason", "lease_until", "excluded_at"))

    def holding_a_place(self) -> Self:
        leased = models.Q(exit_reason="", lease_until__gt=timezone.now())
        return self.filter(leased | models.Q(exit_reason=ExitReason.FINISHED), excluded_at=None)

    def of_episode(self, episode_id: uuid.UUID) -> "Participant | None":
        """The player of a game or a tutorial."""
        return (
            self.filter(assignments__episode=episode_id).first()
            or self.filter(tutorials=episode_id).first()
        )


class Participant(models.Model):
    study = models.ForeignKey(Study, models.PROTECT, related_name="participants")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.REAL)
    number = models.PositiveIntegerField()  # within the kind
    player_key = models.CharField(max_length=64, editable=False)
    step = models.CharField(max_length=30, default="device")  # it stays where they left
    device = models.JSONField(default=dict)
    pace = models.CharField(max_length=20, blank=True)
    interruption = models.CharField(max_length=20, blank=True)
    tutorials = models.ManyToManyField(Episode, related_name="learners")
    order = models.PositiveSmallIntegerField(null=True)  # one of `Counterbalancing.orders`
    task_offset = models.PositiveSmallIntegerField(null=True)
    difficulty = models.PositiveSmallIntegerField(null=True)
    comment = models.TextField(blank=True)
    consented_at = models.DateTimeField(default=timezone.now)
    consent_version = models.CharField(max_length=8, blank=True)
    debriefed_at = models.DateTimeField(null=True)
    failed_tries = models.PositiveSmallIntegerField(default=0)  # at the comprehension checks
    flags = models.JSONField(default=list)  # `Flag`s, set as they finish
    demographics = models.JSONField(default=dict)  # from their platform's file
    last_step_at = models.DateTimeField(default=timezone.now)
    lease_until = models.DateTimeField(default=timezone.now)
    exit_reason = models.CharField(max_length=20, choices=ExitReason, blank=True)
    left_at = models.DateTimeField(null=True)
    left_because = models.TextField(blank=True)
    excluded_at = models.DateTimeField(null=True)
    excluded_because = models.TextField(blank=True)
    excluded_by_rule = models.BooleanField(default=False)
    withdrew_after = models.CharField(max_length=20, choices=ExitReason, blank=True)

    # Their terms, which a later change to the study leaves as they were.
    platform = models.CharField(max_length=20, default="open")
    id_parameter = models.CharField(max_length=40, blank=True)  # empty if they came with no id
    exits = models.JSONField(default=dict, editable=False)  # as `Study.exits`
    bonus_per_win = models.DecimalField(max_digits=6, decimal_places=2, default=Decimal(0))
    # What their games had earned when a withdrawal erased them.
    bonus_kept = models.DecimalField(max_digits=9, decimal_places=2, default=Decimal(0))
    may_be_paid = models.BooleanField(default=False)  # by a file that a restore has forgotten

    objects = ParticipantQuerySet.as_manager()

    class Meta:
        ordering = ["study_id", "number"]
        constraints = [
            models.UniqueConstraint("study", "kind", "number", name="one_participant_a_number"),
            models.UniqueConstraint("study", "player_key", name="one_participant_a_key"),
        ]

    def __str__(self) -> str:
        prefix = {Kind.REAL: "P", Kind.SIMULATED: "sim-"}.get(Kind(self.kind), f"{self.kind}-")
        return f"{prefix}{self.number:03}"

    @property
    def status(self) -> str:
        """`TAKING_PART` or an exit reason. An ended lease is a dropout until they come back."""
        if self.exit_reason:
            return self.exit_reason
        return TAKING_PART if self.lease_until > timezone.now() else ExitReason.DROPPED_OUT.value

    @property
    def group(self) -> Group:
        if self.excluded_at:
            return Group.EXCLUDED
        by_status = {TAKING_PART: Group.TAKING_PART, ExitReason.FINISHED: Group.KEPT}
        return by_status.get(self.status, Group.LEFT)

    @property
    def exit(self) -> dict[str, str] | None:
        """The code and the return URL that they were given, which a withdrawal does not change."""
        exit_reason = self.withdrew_after or self.exit_reason
        return (self.exits or self.study.exits)[exit_reason] if exit_reason else None

    @property
    def bonus_code(self) -> str:
        """What somebody with no platform id quotes to be paid. Only they and Payment show it."""
        return f"{self}-{hashlib.sha256(self.player_key.encode()).hexdigest()[:6].upper()}"

    @property
    def bonus(self) -> Decimal:
        won = self.assignments.filter(episode__won=True).count()
        return won * self.bonus_per_win + self.bonus_kept

    @property
    def status_words(self) -> str:
        if self.withdrew_after == ExitReason.FINISHED:
            return "withdrew after finishing"
        return "taking part" if self.status == TAKING_PART else ExitReason(self.status).label

    @property
    def flag_words(self) -> str:
        return " and ".join(Flag(flag).label for flag in self.flags)

    @property
    def finished_at(self) -> datetime | None:
        return self.left_at if self.exit_reason == ExitReason.FINISHED else None

    @property
    def last_played(self) -> "Assignment | None":
        """The latest game that they began: for a dropout, the assistant that they left after."""
        begun = [game for game in self.assignments.all() if game.episode.started_at]
        return begun[-1] if begun else None

    @property
    def episodes(self) -> models.QuerySet[Episode]:
        games = self.assignments.order_by().values("episode")
        tutorials = self.tutorials.values("pk")
        return Episode.objects.filter(models.Q(pk__in=games) | models.Q(pk__in=tutorials))

    def lock(self) -> None:
        """As `Study.lock`. Whoever needs both takes this one first."""
        self.refresh_from_db(from_queryset=Participant.objects.select_for_update(no_key=True))

    def renew_lease(self, playing_s: float = 0) -> None:
        """Hold their place for the study's lease, beyond any play that lies just ahead."""
        ahead = timedelta(minutes=self.study.lease_minutes, seconds=playing_s)
        self._change(lease_until=timezone.now() + ahead)

    @transaction.atomic
    def leave(self, exit_reason: ExitReason, because: str = "") -> None:
        """Send them to that exit, unless they have left already. Their data stays."""
        here = Participant.objects.filter(pk=self.pk, exit_reason="")
        left = {"left_at": timezone.now(), "left_because": because, "exits": self._exits_now()}
        if here.update(exit_reason=exit_reason, **left):
            self.episodes.filter(ended_at=None).update(player_key="")  # no socket opens them again
        self.refresh_from_db(fields=["exit_reason", "left_at", "left_because", "exits"])

    def exclude(self, reason: str) -> None:
        """Leave them out of the analysis and free their place. They can finish and be paid."""
        self._check_not_ruled_out()
        reason = reason.replace("\0", "").strip()
        if not 0 < len(reason) <= LONGEST_REASON:
            raise BadInputError(f"Give a reason of up to {LONGEST_REASON} characters.")
        self._change(excluded_at=timezone.now(), excluded_because=reason)

    def undo_exclusion(self) -> None:
        """Take back a researcher's exclusion. The study's rules hold all the same."""
        self._check_not_ruled_out()
        self._change(excluded_at=None, excluded_because="")
        self.flag(self.flags)

    def flag(self, flags: list[str]) -> None:
        """Record the flags, and exclude them if the study's rule says so."""
        self._change(flags=flags)
        if flags and self.study.exclude_flagged and not self.excluded_at:
            because = f"By the study's rules: {self.flag_words}"
            self._change(
                excluded_at=timezone.now(), excluded_because=because, excluded_by_rule=True
            )

    def _check_not_ruled_out(self) -> None:
        if self.excluded_by_rule:
            raise BadInputError(f"{self} is excluded by the rules that were frozen at opening.")

    @transaction.atomic
    def withdraw(self) -> None:
        """Erase all that they did. What is left says that they came, so that they can be paid."""
        self.lock()
        if self.exit_reason == ExitReason.WITHDREW:
            return
        episodes = list(self.episodes.values_list("pk", flat=True))
        self.study.keep_cost_of_judging(self.episodes)
        self._change(bonus_kept=self.bonus)
        self.answers.all().delete()
        if activity := self.study.other_activity:
            activity.erase(self)
        self.blind_labels.all().delete()
        Episode.objects.filter(pk__in=episodes).delete()
        for run in Run.objects.filter(study=self.study, suite_version=""):
            run.drop_cases(f"{self}/")  # their simulated twins
        self._change(device={}, pace="", interruption="", difficulty=None, comment="")
        self._change(demographics={}, flags=[], failed_tries=0)
        if self.excluded_by_rule:
            self._change(excluded_because="By the study's rules")
        if self.exit_reason:
            before = f"Before that: {self.get_exit_reason_display()}."
            self._change(withdrew_after=self.exit_reason, left_because=before)
        else:
            self._change(exits=self._exits_now())
        self._change(exit_reason=ExitReason.WITHDREW, left_at=timezone.now())
        erase_frames_and_traces(episodes)

    def _exits_now(self) -> dict[str, dict[str, str]]:
        """A code that is corrected while they take part is theirs, but not another platform's."""
        is_theirs = self.platform == self.study.platform or not self.exits
        exits: dict[str, dict[str, str]] = self.study.exits if is_theirs else self.exits
        return exits

    def _change(self, **values: object) -> None:
        # These fields alone: the participant's own pages may be writing others.
        Participant.objects.filter(pk=self.pk).update(**values)
        for name, value in values.items():
            setattr(self, name, value)


class Recruit(models.Model):
    """Who a participant is on the platform. Only look-up, payment and the exit page read it."""

    participant = models.OneToOneField(Participant, models.CASCADE, related_name="recruit")
    platform_id = models.CharField(max_length=100)
    parameters = models.JSONField(default=dict)  # the platform's other ids, such as a session's
    browser_key = models.CharField(max_length=64, blank=True)  # of the last that they used

    def __str__(self) -> str:
        return f"The platform id of {self.participant}"


class Bonus(models.Model):
    """A line of a bonus file. It is kept so that no later file pays the same amount again."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="bonuses")
    file = models.PositiveIntegerField()  # its number within the study
    amount = models.DecimalField(max_digits=9, decimal_places=2)
    listed_at = models.DateTimeField(default=timezone.now)
    may_be_paid = models.BooleanField(default=False)  # as its participant's was

    class Meta:
        constraints = [models.UniqueConstraint("participant", "file", name="once_in_a_file")]

    def __str__(self) -> str:
        return f"{self.amount} in bonus file {self.file}"


class PreConsentExit(models.Model):
    """Somebody who came by the participant link and left before consenting."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="pre_consent_exits")
    player_key = models.CharField(max_length=64, editable=False)  # so that a reload counts once
    exit_reason = models.CharField(max_length=20, choices=ExitReason)
    left_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("study", "player_key", name="turned_away_once")]

    def __str__(self) -> str:
        return self.get_exit_reason_display()
