from functools import cached_property

import msgspec
from django.db import models
from django.utils import timezone

from simulators.core.entries import Population
from studies.figures.estimate import Estimate
from studies.models import Study
from studies.runs.models import Run


class Comparison(models.Model):
    """A study's design, played by simulated users: one run for each assistant."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="comparisons")
    user = models.CharField(max_length=200)
    runs = models.ManyToManyField(Run, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    # A fit's comparison plays only the participants that the fit left out.
    before = models.ForeignKey("self", models.CASCADE, null=True, related_name="fits")
    fitted_on = models.PositiveIntegerField(default=0)  # participants
    stored_population = models.JSONField(null=True)
    stored_rates = models.JSONField(default=dict)  # with their intervals and counts

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.study} played by {self.user}"

    @cached_property
    def population(self) -> Population | None:
        return msgspec.convert(self.stored_population, Population | None)

    @cached_property
    def rates(self) -> dict[str, Estimate]:
        return msgspec.convert(self.stored_rates, dict[str, Estimate])

    @property
    def has_work(self) -> bool:
        return Run.objects.with_work().filter(pk__in=self.runs.all()).exists()
