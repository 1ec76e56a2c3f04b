"""The cluster bootstrap. A cluster is a participant, or in a run, a case."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import ArrayLike, NDArray

from studies.figures.estimate import Estimate, Interval

DRAWS = 10_000
_CELLS_A_BATCH = 100_000
_MOST_CELLS_KEPT = 10_000_000  # of a byte each
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


def resampled_sums(people: Floats, seed: int, draws: int = DRAWS) -> Floats:
    """From a row of counts for each participant to a row of their sums for each resample.

    The rows are sorted, so their order is irrelevant. Where many are equal they are drawn as one.
    """
    rows, times = np.unique(people, axis=0, return_counts=True)
    if len(people) > 4 * len(rows):
        random, shares = np.random.default_rng(seed), times / len(people)
        drawn = (random.multinomial(len(people), shares, n) for n in _batches(draws, len(rows)))
        return _sums(drawn, rows)
    is_small = draws * len(people) <= _MOST_CELLS_KEPT
    drawer = _kept_draws if is_small else _draws
    return _sums(drawer(len(people), seed, draws), np.repeat(rows, times, axis=0))


def _sums(batches: Iterable[NDArray[np.integer]], rows: Floats) -> Floats:
    # Not `@`: BLAS would keep every core busy, on a server that is also running live games.
    return np.concatenate([np.einsum("dr,rc->dc", drawn.astype(float), rows) for drawn in batches])


def _draws(people: int, seed: int, draws: int) -> Iterator[NDArray[np.uint8]]:
    """How often each person is in each resample, in batches of resamples."""
    random = np.random.default_rng(seed)
    for size in _batches(draws, people):
        cells = random.integers(people, size=(size, people))
        cells += people * np.arange(size)[:, np.newaxis]
        yield np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(np.uint8)


@lru_cache(maxsize=4)
def _kept_draws(people: int, seed: int, draws: int) -> list[NDArray[np.uint8]]:
    """Return `_draws`, cached, since most figures of a study have the same people and seed."""
    return list(_draws(people, seed, draws))


def _batches(draws: int, width: int) -> list[int]:
    batch = max(1, _CELLS_A_BATCH // width)
    return [min(batch, draws - done) for done in range(0, draws, batch)]


def interval(draws: Floats, people: int) -> Interval | None:
    """Return the 95% percentile interval, widened by Student's t. NaN draws are left out."""
    known = draws[~np.isnan(draws)]
    if people < 2 or not len(known):
        return None
    widened = scipy.stats.t.isf(0.025, people - 1) * np.sqrt(people / (people - 1))
    tail = scipy.stats.norm.sf(widened)
    low, high = np.quantile(known, [tail, 1 - tail])
    return float(low), float(high)


def divide(parts: ArrayLike, wholes: ArrayLike) -> Floats:
    """Divide element by element, with NaN where there is no whole."""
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
