"""A figure with its interval. It stands apart so that the models load without SciPy."""

from dataclasses import dataclass

Interval = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    interval: Interval | None = None  # None unless two participants had something to count
    count: int = 0  # the denominator
