"""95% intervals for a run's metrics, and for the differences between two runs.

The episodes of one case share their task and mistakes, so whole cases are resampled, within each
world. The figure is always the plain mean of the worlds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from studies.runs.measures import Measure, overall, total
from studies.runs.outcomes import Outcome, by_world, split

DRAWS = 4000
SEED = 0
Draws = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    interval: tuple[float, float] | None  # None unless two cases had something to score
    count: int  # the denominator; for a difference, the pairs of episodes

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and (self.interval[0] > 0 or self.interval[1] < 0)


def estimate(measure: Measure, found: Sequence[Outcome]) -> Estimate:
    interval = _interval(_resample(measure, found)) if _varies(measure, found) else None
    return Estimate(overall(measure, found), interval, total(measure, found).whole)


def pairs(ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> list[tuple[Outcome, Outcome]]:
    """The episodes that both runs have scored, of the same scenario and seed."""
    other = {(o.scenario, o.seed): o for o in theirs if o.scores}
    keyed = (((o.scenario, o.seed), o) for o in ours if o.scores)
    return [(outcome, other[key]) for key, outcome in keyed if key in other]


def difference(measure: Measure, ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> Estimate:
    """Ours minus theirs. Each draw takes the same cases from both."""
    paired = pairs(ours, theirs)
    left, right = [pair[0] for pair in paired], [pair[1] for pair in paired]
    high, low = overall(measure, left), overall(measure, right)
    if high is None or low is None:
        return Estimate(None, None, len(paired))
    interval = None
    if _varies(measure, left) and _varies(measure, right):
        interval = _interval(_resample(measure, left) - _resample(measure, right))
    return Estimate(high - low, interval, len(paired))


def _varies(measure: Measure, found: Sequence[Outcome]) -> bool:
    worlds = by_world(found).values()
    return any(len({o.case for o in own if measure(o)[1]}) > 1 for own in worlds)


def _resample(measure: Measure, found: Sequence[Outcome]) -> Draws:
    """The figure in each draw, or NaN in a draw that holds nothing to score."""
    sums, worlds = np.zeros(DRAWS), np.zeros(DRAWS)
    for number, (_, own) in enumerate(sorted(by_world(found).items())):
        cases = sorted(split(own, lambda outcome: outcome.case).items())
        counts = np.array([total(measure, episodes) for _, episodes in cases], dtype=float)
        part, whole = np.einsum("dc,ck->kd", _times_drawn(len(cases), number), counts)
        sums += np.divide(part, whole, out=np.zeros(DRAWS), where=whole > 0)
        worlds += whole > 0
    means: Draws = np.divide(sums, worlds, out=np.full(DRAWS, np.nan), where=worlds > 0)
    return means


@lru_cache(maxsize=16)
def _times_drawn(cases: int, world: int) -> Draws:
    generator = np.random.default_rng([SEED, world])
    return generator.multinomial(cases, np.full(cases, 1 / cases), DRAWS).astype(float)


def _interval(draws: Draws) -> tuple[float, float]:
    low, high = np.nanquantile(draws, [0.025, 0.975])
    return float(low), float(high)
