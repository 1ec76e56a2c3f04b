import msgspec
from django.core.exceptions import ValidationError
from django.db import models

from simulators.assistants import human, registry
from simulators.core.settings import AssistantSettings
from studies.models.design import between
from studies.models.study import Study

_NO_OPTIONS = {"name", "added_delay_s", "minimum_delay_s", "looks_during_delay"}


class Assistant(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="assistants")
    title = models.CharField(max_length=240, blank=True)
    name = models.CharField(max_length=200)
    added_delay_s = models.FloatField(default=0, validators=between(0, registry.LONGEST_DELAY_S))
    options = models.JSONField(default=dict, blank=True)  # other fields of `AssistantSettings`

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        delay = f"+{self.added_delay_s:g}s" if self.added_delay_s else ""
        return self.title or f"{self.name}{delay}"

    def clean(self) -> None:
        if self.is_control and self.added_delay_s:
            raise ValidationError("There is nothing to delay in a game with no assistant.")
        if clash := self.options.keys() & _NO_OPTIONS:
            raise ValidationError(f"options: {min(clash)} is not an option.")
        try:
            msgspec.convert(self.options, AssistantSettings)
        except msgspec.ValidationError as error:
            raise ValidationError(f"options: {error}") from None

    @property
    def about(self) -> str:
        return registry.about(self.settings())

    @property
    def is_scripted(self) -> bool:
        return self.name in registry.BASELINES

    @property
    def is_human(self) -> bool:
        return self.name == human.NAME

    @property
    def is_model(self) -> bool:
        return not (self.is_scripted or self.is_human)

    @property
    def is_control(self) -> bool:
        """Whether it is `none`, which stands for playing alone."""
        return self.name == registry.CONTROL

    def settings(self, minimum_delay_s: float = 0) -> AssistantSettings:
        delays = {"added_delay_s": self.added_delay_s, "minimum_delay_s": minimum_delay_s}
        return msgspec.convert(self.options | delays | {"name": self.name}, AssistantSettings)

    def settings_in(self, study: Study) -> AssistantSettings:
        """What its games get: its own settings, and the study's."""
        settings = self.settings(study.minimum_delay_s)
        looks = study.looks_during_delay or msgspec.UNSET
        return msgspec.structs.replace(settings, looks_during_delay=looks)
