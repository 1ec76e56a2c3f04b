"""95% confidence intervals for a run's metrics, and for the differences between two runs.

The episodes of one case share their task and mistakes, so whole cases are resampled, within each
world. The figure is always the plain mean of the worlds.
"""

from collections.abc import Sequence

import numpy as np

from studies.figures.bootstrap import DRAWS, Floats, divide, interval, resampled_sums
from studies.figures.estimate import Estimate, Interval
from studies.runs.measures import Measure, overall
from studies.runs.outcomes import EpisodeResult, by_world


def estimate(measure: Measure, found: Sequence[EpisodeResult]) -> Estimate:
    value, worlds = overall(measure, found), _count(measure, found)
    bounds = None if value is None else _interval(measure, worlds)
    return Estimate(value, bounds, int(sum(cases[:, 1].sum() for cases in worlds)))


def pairs(
    ours: Sequence[EpisodeResult], theirs: Sequence[EpisodeResult]
) -> list[tuple[EpisodeResult, EpisodeResult]]:
    """The episodes that both runs have scored, of the same scenario and seed."""
    other = {(o.scenario, o.seed): o for o in theirs if o.scores}
    keyed = (((o.scenario, o.seed), o) for o in ours if o.scores)
    return [(outcome, other[key]) for key, outcome in keyed if key in other]


def difference(
    measure: Measure, ours: Sequence[EpisodeResult], theirs: Sequence[EpisodeResult]
) -> Estimate:
    """Ours minus theirs. Each draw takes the same cases from both. The count is of pairs."""
    paired = pairs(ours, theirs)
    sides = [[pair[side] for pair in paired] for side in (0, 1)]
    high, low = (overall(measure, side) for side in sides)
    if high is None or low is None:
        return Estimate(None, None, len(paired))
    bounds = _interval(measure, *(_count(measure, side) for side in sides))
    return Estimate(high - low, bounds, len(paired))


def _count(measure: Measure, found: Sequence[EpisodeResult]) -> list[Floats]:
    """For each world, a row of counts for each case. The second is what the figure is out of."""
    worlds = []
    for _, own in sorted(by_world(found).items()):
        rows = {case: row for row, case in enumerate(sorted({outcome.case for outcome in own}))}
        counts = np.array([measure.counts(outcome) for outcome in own], float)
        worlds.append(np.zeros((len(rows), counts.shape[1])))
        np.add.at(worlds[-1], [rows[outcome.case] for outcome in own], counts)
    return worlds


def _interval(measure: Measure, *sides: list[Floats]) -> Interval | None:
    """Of one side's figure, or of the first's less the second's."""
    if not all(any(np.count_nonzero(cases[:, 1]) > 1 for cases in side) for side in sides):
        return None
    sums, counted = np.zeros((2, len(sides), DRAWS))
    for seed, cases in enumerate(zip(*sides, strict=True)):
        for side, drawn in enumerate(np.hsplit(resampled_sums(np.hstack(cases), seed), len(sides))):
            shares = divide(*measure.ratio(*drawn.T))
            sums[side] += np.nan_to_num(shares)
            counted[side] += ~np.isnan(shares)
    first, *second = divide(sums, counted)
    return interval(first - sum(second), sum(map(len, sides[0])))
