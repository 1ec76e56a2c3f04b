"""The values of one outcome, and their means."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf, sqrt
from typing import Self

import numpy as np
import scipy
from numpy.typing import NDArray

from studies.figures.bootstrap import Floats, Integers
from studies.figures.estimate import Estimate, Interval

UNBOUNDED = (-inf, inf)
_Z = 1.959963984540054  # the normal quantile for 95%


@dataclass(frozen=True, slots=True)
class Observations:
    """A row for each game, or for each participant where the outcome is measured once."""

    person: Integers
    condition: Integers
    game: Integers  # its place among the person's games
    task: Integers
    value: Floats
    weight: Floats  # the cases behind a value, such as the slips behind a share of them

    @classmethod
    def of(cls, rows: Iterable[tuple[int, int, int, int, float, float]]) -> Self:
        table = np.array(list(rows), dtype=float).reshape(-1, 6)
        person, condition, game, task = table[:, :4].T.astype(np.int64)
        return cls(person, condition, game, task, table[:, 4], table[:, 5])

    def where(self, kept: NDArray[np.bool_]) -> Self:
        return type(self)(*(getattr(self, name)[kept] for name in self.__slots__))

    def under(self, *conditions: int) -> Self:
        return self.where(np.isin(self.condition, conditions))

    @property
    def people(self) -> int:
        return len(np.unique(self.person))

    @property
    def mean(self) -> float:
        return float(np.average(self.value, weights=self.weight))

    @property
    def varies(self) -> bool:
        return bool(np.ptp(self.value) > 1e-12 * np.abs(self.value).max())


def mean(seen: Observations, span: Interval = UNBOUNDED, *, is_share: bool = False) -> Estimate:
    """The mean, with a 95% interval from leaving out one participant at a time."""
    if not len(seen.value):
        return Estimate(None)
    value, people, cases = seen.mean, seen.people, round(seen.weight.sum())
    if people < 2:
        return Estimate(value, None, cases)
    variance = _jackknife_variance(seen) if seen.varies else 0
    if is_share:
        # As many independent cases as would give that variance. Unlike t's, Wilson's interval
        # is right near 0 and 1 too.
        effective = value * (1 - value) / variance if variance > 1e-18 else people
        return Estimate(value, wilson(value, min(max(effective, people), cases)), cases)
    half = float(scipy.special.stdtrit(people - 1, 0.975)) * sqrt(variance)
    return Estimate(value, (max(value - half, span[0]), min(value + half, span[1])), cases)


def wilson(share: float, cases: float) -> Interval:
    pull = _Z**2 / cases
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(middle - half, 0), min(middle + half, 1)


def _jackknife_variance(seen: Observations) -> float:
    person = np.unique(seen.person, return_inverse=True)[1]
    errors = np.bincount(person, seen.weight * (seen.value - seen.mean))
    shifts = errors / (seen.weight.sum() - np.bincount(person, seen.weight))
    return float((len(shifts) - 1) / len(shifts) * (shifts**2).sum())
