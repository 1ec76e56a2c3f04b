"""95% intervals from resampling whole participants."""

import numpy as np
import scipy
from numpy.typing import ArrayLike, NDArray

from studies.analysis.statistics.estimate import Estimate, Interval

DRAWS = 10_000
_CELLS_A_BATCH = 2_000_000
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


def resampled_sums(people: Floats, seed: int, draws: int = DRAWS) -> Floats:
    """From a row of counts for each participant to a row of their sums for each resample.

    Equal rows are drawn as one, which is quick, and makes the order of the rows irrelevant.
    """
    rows, times = np.unique(people, axis=0, return_counts=True)
    random, batch = np.random.default_rng(seed), max(1, _CELLS_A_BATCH // len(rows))
    sizes = [min(batch, draws - done) for done in range(0, draws, batch)]
    # Not `@`: BLAS would keep every core busy, on a server that is also running live games.
    return np.concatenate(
        [np.einsum("dr,rc->dc", _times_drawn(times, size, random), rows) for size in sizes]
    )


def _times_drawn(times: Integers, draws: int, random: np.random.Generator) -> Floats:
    rows, people = len(times), int(times.sum())
    if people > 4 * rows:
        return random.multinomial(people, times / people, draws).astype(float)
    # With few equal rows, drawing people one by one is the quicker way to the same thing.
    drawn = np.repeat(np.arange(rows), times)[random.integers(people, size=(draws, people))]
    cells = drawn + rows * np.arange(draws)[:, np.newaxis]
    return np.bincount(cells.ravel(), minlength=draws * rows).reshape(draws, rows).astype(float)


def interval(draws: Floats, people: int) -> Interval | None:
    """Percentiles, widened as Student's t would have it. A draw with no figure is NaN."""
    known = draws[~np.isnan(draws)]
    if people < 2 or not len(known):
        return None
    widened = scipy.stats.t.isf(0.025, people - 1) * np.sqrt(people / (people - 1))
    tail = scipy.stats.norm.sf(widened)
    low, high = np.quantile(known, [tail, 1 - tail])
    return float(low), float(high)


def divide(parts: ArrayLike, wholes: ArrayLike) -> Floats:
    """NaN where there is no whole."""
    wholes = np.asarray(wholes, dtype=float)
    shares: Floats = np.asarray(parts) / np.where(wholes > 0, wholes, np.nan)
    return shares


def known(value: float) -> float | None:
    return None if np.isnan(value) else float(value)


def ratios(parts: Floats, wholes: Floats, seed: int) -> list[Estimate]:
    """For each column, the sum of the parts over that of the wholes. A row is a participant."""
    counted, columns = wholes.any(axis=1), wholes.shape[1]
    if not counted.any():
        return [Estimate(None)] * columns
    sums = resampled_sums(np.hstack([parts, wholes])[counted], seed)
    draws = divide(sums[:, :columns], sums[:, columns:])
    return [
        Estimate(
            known(float(divide(part.sum(), whole.sum()))),
            interval(drawn, int(np.count_nonzero(whole))),
            round(whole.sum()),
        )
        for part, whole, drawn in zip(parts.T, wholes.T, draws.T, strict=True)
    ]


def ratio(parts: Floats, wholes: Floats, seed: int) -> Estimate:
    return ratios(parts[:, np.newaxis], wholes[:, np.newaxis], seed)[0]
