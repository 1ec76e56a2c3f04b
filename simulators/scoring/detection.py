"""Recall and precision of warnings, and their harmonic mean."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from simulators.scoring.scores import Scores

Count = Any  # a number, or an array with one for each resample


class Detection(NamedTuple):
    detected: int
    staged: int
    right: int  # the first warning of a mistake, staged or not
    warnings: int  # right or false

    @classmethod
    def of(cls, episodes: Iterable[Scores]) -> "Detection":
        listed = list(episodes)
        met = [e.met for s in listed for e in s.events if e.sort == "mistake" and e.scored]
        warnings = sum(s.warnings - s.spare_warnings for s in listed)
        false = sum(len(s.false_flag_calls) for s in listed)
        return cls(sum(met), len(met), warnings - false, warnings)

    @property
    def recall(self) -> float | None:
        return self.detected / self.staged if self.staged else None

    @property
    def f1(self) -> float | None:
        part, whole = f1_ratio(*self)
        return part / whole if whole else None


def f1_ratio(detected: Count, staged: Count, right: Count, warnings: Count) -> tuple[Count, Count]:
    """F1 as a numerator and a denominator. It is 0 if mistakes were staged and none detected."""
    return 2 * detected * right, detected * warnings + right * staged + (detected == 0) * staged
