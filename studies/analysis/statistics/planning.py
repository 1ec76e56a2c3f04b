"""How many participants give an interval of a chosen width on agreement."""

from bisect import bisect_left
from math import sqrt

import numpy as np
import scipy

from studies.analysis.statistics.agreement import Tally

MOST_PARTICIPANTS = 1_000_000


def assumed_spread(agreement: float, assistants: int, rounds: int, correlation: float) -> float:
    """The standard deviation of one participant's agreement, before there are any data.

    The pairs of one ranking are not independent, so it is taken to follow Mallows' model: its
    chance falls by a fixed factor with each pair that it gets the other way round.
    """
    pairs = assistants * (assistants - 1) / 2
    wrong = min(agreement, 1 - agreement) * pairs
    factor = scipy.optimize.brentq(lambda q: _inversions(q, assistants)[0] - wrong, 0, 1 + 1e-9)
    variance = _inversions(factor, assistants)[1] / pairs**2
    return sqrt(variance * (1 + (rounds - 1) * correlation) / rounds)


def _inversions(factor: float, assistants: int) -> tuple[float, float]:
    """Their mean and variance. Each assistant overtakes some of those before it, independently."""
    mean = variance = 0.0
    for options in range(2, assistants + 1):
        overtaken = np.arange(options)
        weights = factor**overtaken
        own = float(np.average(overtaken, weights=weights))
        mean += own
        variance += float(np.average((overtaken - own) ** 2, weights=weights))
    return mean, variance


def observed_spread(counts: Tally) -> float | None:
    """The same, from a study's own participants. None until two of them differ."""
    if np.count_nonzero(counts.pairs) < 2:
        return None
    residuals = counts.agreeing - counts.agreeing.sum() / counts.pairs.sum() * counts.pairs
    spread = float(residuals.std(ddof=1) / counts.pairs.mean())
    return spread if spread > 1e-12 else None


def half_width(spread: float, participants: int) -> float:
    return float(scipy.stats.t.isf(0.025, participants - 1)) * spread / sqrt(participants)


def participants_for(spread: float, wanted_half_width: float) -> int:
    sizes = range(2, MOST_PARTICIPANTS)
    return 2 + bisect_left(sizes, True, key=lambda n: half_width(spread, n) <= wanted_half_width)
