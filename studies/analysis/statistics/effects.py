"""Differences between conditions, by linear models with cluster-robust standard errors.

The errors are the jackknife's over participants (CRV3), which holds up with few of them and
assumes nothing about how one person's games are related.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import isfinite, sqrt
from typing import NamedTuple

import numpy as np
import scipy

from studies.analysis.statistics.observations import Observations
from studies.figures.bootstrap import Floats, Integers
from studies.figures.estimate import Estimate

FEWEST_PARTICIPANTS = 3  # in a condition, for it to be compared
ROWS_A_COEFFICIENT = 4  # with fewer, a covariate costs more precision than it gives
COVARIATES = ("game", "task")  # the last is the first to be left out
Pair = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Effect:
    """It has no interval and no p-value if the outcome does not vary."""

    estimate: Estimate
    p_value: float | None = None
    error: float | None = None
    cohens_d: Estimate = field(default=Estimate(None))


@dataclass(frozen=True, slots=True)
class Fit:
    differences: dict[Pair, Effect] = field(default_factory=dict)  # the second less the first
    slope: Effect | None = None
    covariates: tuple[str, ...] = ()  # those that it is adjusted for


class Model(NamedTuple):
    seen: Observations
    is_between: bool
    doses: Mapping[int, float] | None = None  # by condition; with them it fits a slope

    @property
    def sizes(self) -> dict[int, int]:
        """The participants in each condition that has enough of them."""
        conditions = np.unique(self.seen.condition).tolist() if self.doses is None else self.doses
        sizes = {condition: self.seen.under(condition).people for condition in conditions}
        return {condition: n for condition, n in sizes.items() if n >= FEWEST_PARTICIPANTS}

    @property
    def can_be_fitted(self) -> bool:
        return len({self.doses[c] if self.doses else c for c in self.sizes}) > 1


def fit_all(models: Sequence[Model]) -> list[Fit]:
    return [fit(model) for model in models]


def fit(model: Model) -> Fit:
    if not model.can_be_fitted:
        return Fit()
    sizes = model.sizes
    seen = model.seen.under(*sizes)
    if model.doses:
        dose = np.array([model.doses[condition] for condition in seen.condition])
        terms = np.column_stack([np.ones(len(dose)), dose])
    else:
        terms = indicators(seen.condition)
    matrix, covariates = design_matrix(seen, terms)
    coefficients, covariance = _regress(seen, matrix)
    unit = np.eye(matrix.shape[1])

    def effect(contrast: Floats, own: Observations, degrees: float) -> Effect:
        variance = max(float(contrast @ covariance @ contrast), 0)
        return _tested(float(contrast @ coefficients), sqrt(variance), own, degrees)

    if model.doses:
        slope = effect(unit[1], seen, seen.people - 1 - model.is_between)
        return Fit(slope=slope, covariates=covariates)
    differences = {}
    for (i, first), (j, second) in combinations(enumerate(sizes), 2):
        a, b = seen.under(first), seen.under(second)
        if not (a.varies or b.varies):
            # Any standard error would be borrowed from other conditions through the covariates.
            differences[first, second] = Effect(Estimate(b.mean - a.mean))
            continue
        degrees = degrees_of_freedom(sizes[first], sizes[second], model.is_between)
        found = effect(unit[j] - unit[i], seen.under(first, second), degrees)
        size = _cohens_d(found, sqrt((a.value.var(ddof=1) + b.value.var(ddof=1)) / 2), degrees)
        differences[first, second] = Effect(found.estimate, found.p_value, found.error, size)
    return Fit(differences, covariates=covariates)


def degrees_of_freedom(first: int, second: int, is_between: bool) -> float:
    """From the participants in two conditions: a paired t-test's, or else Satterthwaite's for
    equal variances, which are few if either group is small."""
    if not is_between:
        return min(first, second) - 1
    return (1 / first + 1 / second) ** 2 / sum(1 / (n * n * (n - 1)) for n in (first, second))


def indicators(levels: Integers) -> Floats:
    """A column for each level, in rising order."""
    return np.equal.outer(levels, np.unique(levels)).astype(float)


def design_matrix(seen: Observations, terms: Floats) -> tuple[Floats, tuple[str, ...]]:
    """The terms, followed by as many of the covariates as the data can bear, and their names."""
    columns = {name: indicators(getattr(seen, name))[:, 1:] for name in COVARIATES}
    for count in range(len(COVARIATES), 0, -1):
        names = tuple(name for name in COVARIATES[:count] if columns[name].size)
        matrix = np.hstack([terms, *(columns[name] for name in names)])
        if len(matrix) >= ROWS_A_COEFFICIENT * matrix.shape[1] and _is_identified(matrix, seen):
            return matrix, names
    return terms, ()


def _is_identified(matrix: Floats, seen: Observations) -> bool:
    """Whether every coefficient can be estimated without any one participant."""
    if np.linalg.matrix_rank(matrix) < matrix.shape[1]:
        return False
    basis = np.linalg.qr(matrix).Q
    # That fails at a leverage of 1. The sum over a person's rows bounds it, and is quick.
    suspects = np.flatnonzero(np.bincount(seen.person, (basis**2).sum(axis=1)) > 0.99)
    return all(np.linalg.norm(basis[seen.person == one], 2) < 1 - 1e-8 for one in suspects)


def _regress(seen: Observations, matrix: Floats) -> tuple[Floats, Floats]:
    # Here, since it brings pandas, and the web process has this module for its types alone.
    from statsmodels.regression.linear_model import WLS

    people = np.unique(seen.person, return_inverse=True)[1]
    result = WLS(seen.value, matrix, seen.weight).fit(
        cov_type="cluster-crv3", cov_kwds={"groups": people}
    )
    return result.params, result.cov_params()


def _tested(value: float, error: float, seen: Observations, degrees: float) -> Effect:
    if not seen.varies:
        return Effect(Estimate(0.0))
    if error <= 1e-7 * np.ptp(seen.value):
        return Effect(Estimate(value))
    half = float(scipy.special.stdtrit(degrees, 0.975)) * error
    p_value = 2 * float(scipy.special.stdtr(degrees, -abs(value) / error))
    return Effect(Estimate(value, (value - half, value + half), seen.people), p_value, error)


def _cohens_d(effect: Effect, deviation: float, degrees: float) -> Estimate:
    """Its interval is the noncentral t's, so it excludes 0 just when the difference's does."""
    value, error = effect.estimate.value, effect.error
    if value is None or error is None:
        return Estimate(None)
    centres = scipy.special.nctdtrinc(degrees, [0.975, 0.025], value / error)
    low, high = (float(centre) * error / deviation for centre in centres)
    is_found = isfinite(low + high) and low < value / deviation < high
    return Estimate(value / deviation, (low, high) if is_found else None, effect.estimate.count)
