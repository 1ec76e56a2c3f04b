"""The settings of a study that opening freezes."""

import hashlib
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.html import format_html, linebreaks
from django.utils.safestring import SafeString, mark_safe

from simulators.assistants import registry
from simulators.core.entries import TICK_SECONDS
from simulators.language.grammar import GRAMMAR
from simulators.scoring import rule_judge
from studies.common import markdown
from studies.models.activity import PLAY

LONGEST_TEXT = 20_000
RATING_CONSENT = (
    "Replays of your games, with what you typed in them, may be shown to other people, who rate "
    "the assistants. They are not told who you are."
)


def between(low: float, high: float) -> list[Any]:
    return [MinValueValidator(low), MaxValueValidator(high)]


def default_judges() -> list[str]:
    return [rule_judge.NAME]


class Design(models.Model):
    """The frozen settings. Each default is what a study did before it had the setting, so that
    stored studies keep their meaning. `design.defaults` has those of a new study."""

    class Subjects(models.TextChoices):
        WITHIN = "within", "Within-subjects: everybody meets every assistant"
        BETWEEN = "between", "Between-subjects: each person meets one"

    class TaskAssignment(models.TextChoices):
        MATCHED = "matched", "Matched: nobody meets a task twice"
        SHARED = "shared", "Shared: one task for all games of a round"

    class Card(models.TextChoices):
        ALWAYS = "always", "Always"
        PREVIEW = "preview", "For a while before play"
        OUTCOME = "outcome", "The outcome alone"

    class TextFormat(models.TextChoices):
        MARKDOWN = "markdown", "Markdown"
        PLAIN = "plain", "Plain text"

    class Voice(models.TextChoices):
        BROWSER = "browser", "The browser's own"
        PIPER = "piper", "Piper: the same for everybody"

    title = models.CharField(max_length=120)
    consent_text = models.TextField(max_length=LONGEST_TEXT)
    instructions = models.TextField(max_length=LONGEST_TEXT, blank=True)
    text_format = models.CharField(max_length=10, choices=TextFormat, default=TextFormat.PLAIN)
    debrief = models.TextField(max_length=LONGEST_TEXT, blank=True)  # always Markdown

    activity = models.CharField(max_length=10, default=PLAY)
    activity_settings = models.JSONField(default=dict, blank=True)
    allows_rating = models.BooleanField(default=False)  # the consent page then says so

    design = models.CharField(max_length=10, choices=Subjects, default=Subjects.WITHIN)
    condition_parameter = models.SlugField(max_length=40, blank=True, db_index=False)
    tasks = models.JSONField(default=list)
    task_assignment = models.CharField(
        max_length=10, choices=TaskAssignment, default=TaskAssignment.SHARED
    )
    rounds = models.PositiveSmallIntegerField(default=1, validators=between(1, 10))
    rank_each_round = models.BooleanField(default=True)

    card = models.CharField(max_length=10, choices=Card, default=Card.ALWAYS)
    card_preview_s = models.PositiveSmallIntegerField(default=20, validators=between(3, 300))
    slips = models.PositiveSmallIntegerField(default=0, validators=between(0, 3))
    plan_changes = models.PositiveSmallIntegerField(default=0, validators=between(0, 1))

    tick_seconds = models.FloatField(default=TICK_SECONDS, validators=between(0.1, 5))
    time_limit_s = models.PositiveIntegerField(default=480, validators=between(10, 3600))
    minimum_delay_s = models.FloatField(default=0, validators=between(0, registry.LONGEST_DELAY_S))
    looks_during_delay = models.BooleanField(default=False)
    pause_allowance_s = models.PositiveIntegerField(default=300, validators=between(10, 3600))

    judges = models.JSONField(default=default_judges)  # the primary ones
    interpreter = models.CharField(max_length=200, default=GRAMMAR)
    voice = models.CharField(max_length=10, choices=Voice, default=Voice.BROWSER)
    push_to_talk = models.BooleanField(default=False)

    operator_wait_s = models.PositiveSmallIntegerField(default=120, validators=between(5, 900))
    prepared_lines = models.JSONField(default=list, blank=True)  # an operator's, each on a key

    tutorial_required = models.BooleanField(default=False)
    exclude_flagged = models.BooleanField(default=False)
    fewest_commands = models.PositiveSmallIntegerField(default=3, validators=between(0, 50))
    failed_checks_allowed = models.PositiveSmallIntegerField(default=0, validators=between(0, 100))

    class Meta:
        abstract = True

    @property
    def is_between(self) -> bool:
        return self.design == self.Subjects.BETWEEN

    @property
    def is_matched(self) -> bool:
        return self.task_assignment == self.TaskAssignment.MATCHED

    @property
    def is_staged(self) -> bool:
        return bool(self.slips or self.plan_changes)

    @property
    def limit_ticks(self) -> int:
        return round(self.time_limit_s / self.tick_seconds)

    @property
    def model_interpreter(self) -> str | None:
        return None if self.interpreter == GRAMMAR else self.interpreter

    @property
    def consent_version(self) -> str:
        """A hash of the consent text. It covers the pictures, which are named by their hashes."""
        text = self.consent_text.replace("\r\n", "\n") + RATING_CONSENT * self.allows_rating
        return hashlib.sha256(text.encode()).hexdigest()[:8]

    @property
    def markdown_texts(self) -> dict[str, str]:
        """The texts that are written in Markdown, by field."""
        both = ["consent_text", "instructions"] * (self.text_format == self.TextFormat.MARKDOWN)
        return {name: getattr(self, name) for name in [*both, "debrief"]}

    @property
    def consent_html(self) -> SafeString:
        rating = format_html("<p>{}</p>", RATING_CONSENT) if self.allows_rating else SafeString()
        return SafeString(self._html("consent_text") + rating)

    @property
    def instructions_html(self) -> SafeString:
        return self._html("instructions")

    @property
    def debrief_html(self) -> SafeString:
        return self._html("debrief")

    def _html(self, field: str) -> SafeString:
        text = getattr(self, field)
        if field in self.markdown_texts:
            return markdown.render(text)
        return mark_safe(linebreaks(text, autoescape=True))
