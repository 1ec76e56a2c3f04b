"""What is set up once, and then chosen by name."""

from typing import get_args

import msgspec
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from simulators.core.entries import Population
from simulators.core.errors import BadInputError
from simulators.core.settings import ImageDetail, ModelSettings, ReasoningEffort
from simulators.providers import registry
from studies.runs.models.runs import in_a_study_of


def _choices(options: object) -> list[tuple[str, str]]:
    return [(option, option) for option in get_args(options) if option]


class ModelProfile(models.Model):
    """How a model is called as a user, an interpreter or a judge. Only an admin sets it."""

    name = models.CharField(max_length=200, unique=True, help_text="PROVIDER/MODEL")
    temperature = models.FloatField(null=True, blank=True)
    reasoning_effort = models.CharField(max_length=9, blank=True, choices=_choices(ReasoningEffort))
    max_tokens = models.PositiveIntegerField("token limit", null=True, blank=True)
    image_detail = models.CharField(max_length=9, blank=True, choices=_choices(ImageDetail))
    deadline_s = models.FloatField("deadline in seconds", default=60)
    base_url = models.CharField("URL", max_length=300, blank=True)
    key_variable = models.CharField("key's variable", max_length=100, blank=True)
    input_price = models.FloatField(null=True, blank=True, help_text="US$ for a million tokens")
    output_price = models.FloatField(null=True, blank=True, help_text="US$ for a million tokens")

    def __str__(self) -> str:
        return self.name

    @property
    def settings(self) -> ModelSettings:
        return msgspec.convert(self, ModelSettings, from_attributes=True)

    def clean(self) -> None:
        try:
            registry.check(self.settings, admin=True)
        except (BadInputError, msgspec.ValidationError) as error:
            raise ValidationError(str(error)) from error


class SavedPopulation(models.Model):
    """Rates for the rule user. A row is never changed, so its name keeps one meaning."""

    name = models.SlugField(max_length=60, unique=True)
    owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="populations")
    study = models.ForeignKey("studies.Study", models.PROTECT, null=True, related_name="+")
    definition = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def visible_to(cls, user: User) -> models.QuerySet["SavedPopulation"]:
        own = models.Q(study=None, owner=user) | in_a_study_of(user)
        return (cls.objects.all() if user.is_superuser else cls.objects.filter(own)).order_by(
            "name"
        )

    @property
    def population(self) -> Population:
        return msgspec.convert(self.definition, Population)
