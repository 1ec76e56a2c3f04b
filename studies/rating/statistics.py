"""Agreement among raters and with a judge, and Bradley-Terry scores.

Each figure is a function of sums over items, so one cluster bootstrap serves them all.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from studies.figures.bootstrap import Floats, divide, interval, known, resampled_sums
from studies.figures.estimate import Estimate

DRAWS = 2_000
FEWEST_ITEMS, FEWEST_CLUSTERS = 10, 5
# Each pair that was compared starts with this many wins each way, so that no score is infinite.
PRIOR_WINS = 0.25
_MOST_STEPS, _TOLERANCE = 5_000, 1e-9


@dataclass(frozen=True, slots=True)
class Unit:
    """One item's votes on one question."""

    cluster: Hashable
    votes: Counter[str]
    judge: str | None = None


@dataclass(frozen=True, slots=True)
class Agreement:
    """All on the same items: those with two raters or more, and with the judge's verdict."""

    items: int
    raters_alpha: Estimate
    judge_alpha: Estimate  # of the judge with one rater
    alpha_difference: Estimate
    raters_pairwise: Estimate  # the chance that two raters of an item agree
    judge_pairwise: Estimate  # that the judge agrees with one
    raters_left_out: Estimate  # that a rater agrees with the others, where those have a majority
    judge_left_out: Estimate  # that the judge, in their place, does


def raters_alpha(units: Sequence[Unit], seed: int) -> Estimate:
    """Krippendorff's alpha for nominal values. It has no value if all answers are the same."""
    pairable = [unit for unit in units if unit.votes.total() > 1]
    kinds = sorted({kind for unit in pairable for kind in unit.votes})
    rows = [_coincidences(unit.votes, kinds) for unit in pairable]
    return _estimates(pairable, rows, seed, [_alpha])[0]


def agreement(units: Sequence[Unit], seed: int) -> Agreement:
    shared = [unit for unit in units if unit.votes.total() > 1 and unit.judge is not None]
    kinds = sorted({kind for unit in shared for kind in (*unit.votes, unit.judge or "")})
    width = len(kinds) + 1
    rows = [
        np.concatenate([_coincidences(u.votes, kinds), _with_judge(u, kinds), _shares(u)])
        for u in shared
    ]

    def raters(sums: Floats) -> Floats:
        return _alpha(sums[..., :width])

    def judge(sums: Floats) -> Floats:
        return _alpha(sums[..., width : 2 * width])

    def share(column: int) -> Callable[[Floats], Floats]:
        part = 2 * width + 2 * column
        return lambda sums: divide(sums[..., part], sums[..., part + 1])

    figures = [raters, judge, lambda sums: judge(sums) - raters(sums), *map(share, range(4))]
    return Agreement(len(shared), *_estimates(shared, rows, seed, figures))


def mean(units: Sequence[Unit], parts: Sequence[tuple[float, float]], seed: int) -> Estimate:
    """The sum of the parts over that of the wholes, given for each unit."""
    kept = [
        (unit, np.array(part, float)) for unit, part in zip(units, parts, strict=True) if part[1]
    ]
    figure = [lambda sums: divide(sums[..., 0], sums[..., 1])]
    return _estimates([unit for unit, _ in kept], [row for _, row in kept], seed, figure)[0]


def bradley_terry(wins: Floats, prior: float = 0) -> Floats:
    """Log strengths that sum to 0, where `wins[..., i, j]` is how often i beat j.

    By Zermelo's iteration. All are NaN if some cannot be compared with others even indirectly.
    """
    met = (wins + np.swapaxes(wins, -1, -2)) > 0
    wins = wins + prior * met
    games, size = wins + np.swapaxes(wins, -1, -2), wins.shape[-1]
    is_connected = np.asarray(np.linalg.matrix_power(met + np.eye(size), size).all(axis=(-1, -2)))
    strengths = np.ones(wins.shape[:-1])
    won = np.where(is_connected[..., np.newaxis], wins.sum(axis=-1), 1)
    games = np.where(is_connected[..., np.newaxis, np.newaxis], games, 1 - np.eye(size))
    for _ in range(_MOST_STEPS):
        pairs = strengths[..., np.newaxis] + strengths[..., np.newaxis, :]
        better = won / (games / pairs).sum(axis=-1)
        better /= scipy.stats.gmean(better, axis=-1, keepdims=True)
        better, strengths = strengths, better
        if np.abs(np.log(better / strengths)).max() < _TOLERANCE:
            break
    return np.where(is_connected[..., np.newaxis], np.log(strengths), np.nan)


def scores(
    units: Sequence[Unit], wins: Sequence[Mapping[tuple[int, int], float]], size: int, seed: int
) -> list[Estimate]:
    """The Bradley-Terry score of each of `size` assistants, from each unit's wins."""
    rows = [np.array([own.get(divmod(cell, size), 0) for cell in range(size**2)]) for own in wins]
    if not (drawn := _bootstrap(units, rows, seed)):
        return [Estimate(None)] * size
    total, draws, clusters = drawn
    best = bradley_terry(total.reshape(size, size), PRIOR_WINS)
    resampled = bradley_terry(draws.reshape(-1, size, size), PRIOR_WINS)
    return [_estimate(best[i], resampled[:, i], clusters, len(units)) for i in range(size)]


def _coincidences(votes: Counter[str], kinds: Sequence[str]) -> Floats:
    """How many of its values are of each kind, and then its disagreeing coincidences."""
    counts, size = np.array([votes[kind] for kind in kinds], float), votes.total()
    return np.append(counts, (size**2 - (counts**2).sum()) / (size - 1))


def _with_judge(unit: Unit, kinds: Sequence[str]) -> Floats:
    """The same for the judge and one rater, averaged over the raters."""
    pairs = (
        n * _coincidences(Counter([kind, unit.judge or ""]), kinds)
        for kind, n in unit.votes.items()
    )
    averaged: Floats = np.sum(list(pairs), axis=0) / unit.votes.total()
    return averaged


def _alpha(sums: Floats) -> Floats:
    counts, size = sums[..., :-1], sums[..., :-1].sum(axis=-1)
    # Rounded, so that a question on which nobody differed has no alpha, and not one of noise.
    expected = np.round(size**2 - (counts**2).sum(axis=-1), 6)
    return 1 - divide((size - 1) * sums[..., -1], expected)


def _shares(unit: Unit) -> list[float]:
    """The part and the whole of each of the four shares of `Agreement`."""
    votes, size = unit.votes, unit.votes.total()
    rater = judge = cases = 0.0
    for kind, count in votes.items():
        ((majority, backers),) = (votes - Counter([kind])).most_common(1)
        if backers > (size - 1) / 2:
            cases += count / size
            rater += (kind == majority) * count / size
            judge += (unit.judge == majority) * count / size
    pairwise = sum(count * (count - 1) for count in votes.values()) / (size * (size - 1))
    return [pairwise, 1, votes[unit.judge or ""] / size, 1, rater, cases, judge, cases]


def _estimates(
    units: Sequence[Unit],
    rows: Sequence[Floats],
    seed: int,
    figures: Sequence[Callable[[Floats], Floats]],
) -> list[Estimate]:
    if not (drawn := _bootstrap(units, rows, seed)):
        return [Estimate(None, count=len(units))] * len(figures)
    total, draws, clusters = drawn
    return [_estimate(float(of(total)), of(draws), clusters, len(units)) for of in figures]


def _estimate(value: float, draws: Floats, clusters: int, items: int) -> Estimate:
    # An interval from only the resamples that happen to have a value would be too narrow.
    is_steady = clusters >= FEWEST_CLUSTERS and np.isnan(draws).mean() < 0.025
    return Estimate(known(value), interval(draws, clusters) if is_steady else None, items)


def _bootstrap(
    units: Sequence[Unit], rows: Sequence[Floats], seed: int
) -> tuple[Floats, Floats, int] | None:
    """The sums over all units, those of each resample, and the number of clusters."""
    if len(units) < FEWEST_ITEMS:
        return None
    clusters: dict[Hashable, list[Floats]] = defaultdict(list)
    for unit, row in zip(units, rows, strict=True):
        clusters[unit.cluster].append(row)
    table = np.array([np.sum(own, axis=0) for own in clusters.values()], float)
    return table.sum(axis=0), resampled_sums(table, seed, DRAWS), len(table)
