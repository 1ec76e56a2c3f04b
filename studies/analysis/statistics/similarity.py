"""How alike simulated users and participants behave, on each of the ten measures.

`Totals` has a row for each participant, a column for each measure, and in each cell a numerator
and a denominator. A simulated row holds the episodes that mirror that participant's.
"""

import warnings
from dataclasses import dataclass

import numpy as np

from studies.figures.bootstrap import Floats, divide, interval, known, resampled_sums
from studies.figures.estimate import Estimate

SPLITS = 1_000
Totals = Floats


@dataclass(frozen=True, slots=True)
class Likeness:
    people: Estimate
    simulated: Estimate
    similarity: Estimate
    ceiling: float | None  # between two halves of the participants


@dataclass(frozen=True, slots=True)
class Gain:
    """Mean similarity, over the measures that have one both before and after."""

    measures: int
    before: float
    after: float
    change: Estimate


def similarity(ours: Floats, theirs: Floats) -> Floats:
    """2 min(a, b) / (a + b). Two zeros are alike, and NaN on either side gives NaN."""
    share = _share(ours, theirs)
    return 2 * np.minimum(share, 1 - share)


def compare(people: Totals, simulated: Totals, seed: int) -> list[Likeness]:
    ours, theirs = _resampled_values([people, simulated], seed)
    alike = similarity(_values(people), _values(simulated))
    shares, ceilings = _share(ours, theirs), _ceilings(people, seed)
    found = []
    for m in range(people.shape[1]):
        sides = _side(people, ours, m), _side(simulated, theirs, m)
        counted = min(np.count_nonzero(side[:, m, 1]) for side in (people, simulated))
        bounds = interval(shares[:, m], int(counted))
        if bounds:
            # Similarity peaks where the two are equal. Percentiles of its own draws would never
            # reach 1, so the interval is of the people's share of the sum, and folded after.
            ends = [2 * min(bound, 1 - bound) for bound in bounds]
            bounds = min(ends), 1.0 if bounds[0] <= 0.5 <= bounds[1] else max(ends)
        found.append(Likeness(*sides, Estimate(known(alike[m]), bounds), known(ceilings[m])))
    return found


def gain(people: Totals, before: Totals, after: Totals, seed: int) -> Gain | None:
    old, new = (similarity(_values(people), _values(side)) for side in (before, after))
    both = ~np.isnan(old + new)
    if not both.any():
        return None
    ours, *sides = _resampled_values([people, before, after], seed)
    changes = (similarity(ours, sides[1]) - similarity(ours, sides[0]))[:, both]
    means = divide(np.nansum(changes, axis=1), (~np.isnan(changes)).sum(axis=1))
    change = Estimate(float((new - old)[both].mean()), interval(means, len(people)), len(people))
    return Gain(int(both.sum()), float(old[both].mean()), float(new[both].mean()), change)


def _share(ours: Floats, theirs: Floats) -> Floats:
    return np.where(ours + theirs == 0, 0.5, divide(ours, ours + theirs))


def _values(totals: Totals) -> Floats:
    return divide(totals[..., 0].sum(axis=0), totals[..., 1].sum(axis=0))


def _side(totals: Totals, draws: Floats, measure: int) -> Estimate:
    wholes = totals[:, measure, 1]
    bounds = interval(draws[:, measure], int(np.count_nonzero(wholes)))
    return Estimate(known(_values(totals)[measure]), bounds, round(wholes.sum()))


def _resampled_values(sides: list[Totals], seed: int) -> list[Floats]:
    """Each draw takes a participant together with the simulated episodes that mirror theirs."""
    together = np.stack(sides, axis=1)
    sums = resampled_sums(together.reshape(len(together), -1), seed).reshape(
        -1, *together.shape[1:]
    )
    return [divide(sums[:, side, :, 0], sums[:, side, :, 1]) for side in range(len(sides))]


def _ceilings(people: Totals, seed: int) -> Floats:
    """The median over many splits, since any one of them is luck."""
    halves = np.tile(np.arange(len(people)) % 2, (SPLITS, 1))
    chosen = np.random.default_rng([seed, 2]).permuted(halves, axis=1).astype(float)
    one = np.einsum("sp,pmk->smk", chosen, people)
    other = people.sum(axis=0) - one
    alike = similarity(divide(one[..., 0], one[..., 1]), divide(other[..., 0], other[..., 1]))
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # no split has a value
        medians: Floats = np.nanmedian(alike, axis=0)
    return medians
