"""95% intervals for a run's metrics, and for the differences between two runs.

The episodes of one case share their task and mistakes, so whole cases are resampled, within each
world. The figure is always the plain mean of the worlds.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from studies.analysis.statistics.estimate import Estimate
from studies.runs.measures import Measure, overall
from studies.runs.outcomes import Outcome, by_world

DRAWS = 4000
SEED = 0
Floats = NDArray[np.float64]


def estimate(measure: Measure, found: Sequence[Outcome]) -> Estimate:
    value, worlds = overall(measure, found), _count(measure, found)
    has_interval = value is not None and _varies(worlds)
    interval = _interval(_resample(measure, worlds)) if has_interval else None
    return Estimate(value, interval, int(sum(cases[:, 1].sum() for cases in worlds)))


def pairs(ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> list[tuple[Outcome, Outcome]]:
    """The episodes that both runs have scored, of the same scenario and seed."""
    other = {(o.scenario, o.seed): o for o in theirs if o.scores}
    keyed = (((o.scenario, o.seed), o) for o in ours if o.scores)
    return [(outcome, other[key]) for key, outcome in keyed if key in other]


def difference(measure: Measure, ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> Estimate:
    """Ours minus theirs. Each draw takes the same cases from both. The count is of pairs."""
    paired = pairs(ours, theirs)
    sides = [[pair[side] for pair in paired] for side in (0, 1)]
    high, low = (overall(measure, side) for side in sides)
    if high is None or low is None:
        return Estimate(None, None, len(paired))
    left, right = (_count(measure, side) for side in sides)
    interval = None
    if _varies(left) and _varies(right):
        interval = _interval(_resample(measure, left) - _resample(measure, right))
    return Estimate(high - low, interval, len(paired))


def _count(measure: Measure, found: Sequence[Outcome]) -> list[Floats]:
    """For each world, a row of counts for each case. The second is what the figure is out of."""
    worlds = []
    for _, own in sorted(by_world(found).items()):
        rows = {case: row for row, case in enumerate(sorted({outcome.case for outcome in own}))}
        counts = np.array([measure.counts(outcome) for outcome in own], float)
        worlds.append(np.zeros((len(rows), counts.shape[1])))
        np.add.at(worlds[-1], [rows[outcome.case] for outcome in own], counts)
    return worlds


def _varies(worlds: list[Floats]) -> bool:
    return any(np.count_nonzero(cases[:, 1]) > 1 for cases in worlds)


def _resample(measure: Measure, worlds: list[Floats]) -> Floats:
    """The figure in each draw, or NaN in a draw that holds nothing to score."""
    sums, counted = np.zeros(DRAWS), np.zeros(DRAWS)
    for number, cases in enumerate(worlds):
        drawn = _times_drawn(len(cases), number)
        part, whole = measure.ratio(*(np.einsum("dc,c->d", drawn, c.copy()) for c in cases.T))
        sums += np.divide(part, whole, out=np.zeros(DRAWS), where=whole > 0)
        counted += whole > 0
    means: Floats = np.divide(sums, counted, out=np.full(DRAWS, np.nan), where=counted > 0)
    return means


@lru_cache(maxsize=16)
def _times_drawn(cases: int, world: int) -> Floats:
    generator = np.random.default_rng([SEED, world])
    return generator.multinomial(cases, np.full(cases, 1 / cases), DRAWS).astype(float)


def _interval(draws: Floats) -> tuple[float, float]:
    low, high = np.nanquantile(draws, [0.025, 0.975])
    return float(low), float(high)
