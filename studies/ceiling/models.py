from functools import cached_property

import msgspec
from django.db import models

from simulators.core.scenario import Scenario
from simulators.core.world import Task
from studies.models import Assignment, Study


class Script(models.Model):
    """A scenario of a study, kept whole, so that a new release does not change an open study."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="scripts")
    scenario = models.TextField()
    case = models.TextField()
    task = models.TextField()
    persona = models.TextField()
    suite_version = models.CharField(max_length=64)
    # The task and the scenario as JSON. Text, since PostgreSQL's JSON type reorders keys.
    text = models.TextField()
    is_retired = models.BooleanField(default=False)  # a pilot had it before the study opened

    def __str__(self) -> str:
        return self.scenario

    @property
    def world(self) -> str:
        return self.task.partition("/")[0]

    @cached_property
    def parts(self) -> tuple[Task, Scenario]:
        return msgspec.json.decode(self.text, type=tuple[Task, Scenario])


class Turn(models.Model):
    """Says which scenario an episode of a participant's is of."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, primary_key=True)
    script = models.ForeignKey(Script, models.PROTECT, related_name="turns")

    def __str__(self) -> str:
        return f"{self.assignment}: {self.script}"
