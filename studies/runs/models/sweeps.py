"""A sweep: runs that share one spending limit."""

from django.db import models


class Sweep(models.Model):
    """Known by its name, so that its runs and their spending outlast edits to its file."""

    name = models.CharField(max_length=200, unique=True)
    max_calls = models.PositiveIntegerField(null=True)
    max_cost = models.FloatField(null=True)  # US dollars

    def __str__(self) -> str:
        return self.name

    @property
    def spent(self) -> tuple[int, float]:
        """Calls and US dollars, over every run that it has ever had."""
        used = self.runs.aggregate(
            calls=models.Sum("spendings__calls", default=0),
            cost=models.Sum("spendings__cost", default=0.0),
        )
        return used["calls"], used["cost"]
