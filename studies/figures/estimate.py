"""A figure with its interval. It stands apart so that the models load without SciPy."""

from dataclasses import dataclass

Interval = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    interval: Interval | None = None  # None unless two participants or cases had something to count
    count: int = 0  # the denominator

    @property
    def has_width(self) -> bool:
        return self.interval is not None and self.interval[0] < self.interval[1]

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and (self.interval[0] > 0 or self.interval[1] < 0)
