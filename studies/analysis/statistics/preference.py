"""Which assistant is preferred: mean ranks, Friedman's test, and each pair on its own."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import scipy

from studies.analysis.statistics.rankings import Rankings
from studies.analysis.statistics.worths import PRIOR_WINS, worths
from studies.figures.bootstrap import Floats, divide, ratios
from studies.figures.estimate import Estimate

MOST_ASSISTANTS = 30


@dataclass(frozen=True, slots=True)
class Friedman:
    people: int
    chi_square: float
    degrees: int
    p_value: float
    kendalls_w: float


@dataclass(frozen=True, slots=True)
class Duel:
    """A participant is for the assistant that they put ahead in more rounds."""

    first: str
    second: str
    for_first: int
    for_second: int
    undecided: int
    p_value: float | None  # of the exact sign test
    adjusted_p_value: float | None  # by Holm's method, over all the pairs


@dataclass(frozen=True, slots=True)
class Standing:
    assistant: str
    place: Estimate  # the mean
    worth: Estimate


@dataclass(frozen=True, slots=True)
class Preference:
    standings: list[Standing]  # the best mean rank first
    friedman: Friedman | None
    pairs: list[Duel]


def preference(rankings: Rankings, seed: int, prior: float = PRIOR_WINS) -> Preference | None:
    """None if there are too many assistants, or nothing but ties."""
    if len(rankings.assistants) > MOST_ASSISTANTS or not rankings.preferred.any():
        return None
    columns = rankings.assistants, mean_ranks(rankings, seed), worths(rankings, seed, prior)
    standings = sorted(map(Standing, *columns), key=lambda standing: standing.place.value or 0)
    return Preference(standings, friedman(places_by_person(rankings)), duels(rankings))


def mean_ranks(rankings: Rankings, seed: int) -> list[Estimate]:
    """One for each of `rankings.assistants`."""
    return ratios(rankings.table(rankings.places), _times_ranked(rankings), seed)


def places_by_person(rankings: Rankings) -> Floats:
    """A row for each participant, for `friedman`: rounds are not independent people."""
    return divide(rankings.table(rankings.places), _times_ranked(rankings))


def friedman(table: Floats) -> Friedman | None:
    """With the correction for ties, over the rows with no NaN. None if nothing can be tested.

    SciPy's own refuses two columns.
    """
    whole = table[~np.isnan(table).any(axis=1)]
    people, columns = whole.shape
    if people < 2 or columns < 2:
        return None
    centred = scipy.stats.rankdata(whole.round(10), axis=1) - (columns + 1) / 2
    if not centred.any():
        return None
    chi_square = float((columns - 1) * (centred.sum(axis=0) ** 2).sum() / (centred**2).sum())
    p_value = float(scipy.stats.chi2.sf(chi_square, columns - 1))
    return Friedman(people, chi_square, columns - 1, p_value, chi_square / people / (columns - 1))


def duels(rankings: Rankings) -> list[Duel]:
    """For each two assistants that somebody ranked together."""
    first, second = rankings.assistant[rankings.first], rankings.assistant[rankings.second]
    votes = {}
    for ours, theirs in combinations(range(len(rankings.assistants)), 2):
        met = (first == ours) & (second == theirs)
        if met.any():
            _, person = np.unique(rankings.person[rankings.first[met]], return_inverse=True)
            margins = np.bincount(person, rankings.preferred[met])
            votes[ours, theirs] = [int(n.sum()) for n in (margins > 0, margins < 0, margins == 0)]
    raw = {
        pair: float(scipy.stats.binomtest(ahead, ahead + behind).pvalue)
        for pair, (ahead, behind, _) in votes.items()
        if ahead + behind
    }
    adjusted, names = dict(zip(raw, holm(list(raw.values())), strict=True)), rankings.assistants
    return [
        Duel(names[a], names[b], ahead, behind, undecided, raw.get((a, b)), adjusted.get((a, b)))
        for (a, b), (ahead, behind, undecided) in votes.items()
    ]


def holm(p_values: list[float]) -> list[float]:
    order = np.argsort(p_values)
    stepped = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return [min(1.0, float(p)) for p in stepped[np.argsort(order)]]


def _times_ranked(rankings: Rankings) -> Floats:
    return rankings.table(np.ones(len(rankings.rows)))
