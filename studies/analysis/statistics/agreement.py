"""Does a metric order assistants as people do?"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from studies.analysis.statistics.permutation import p_value
from studies.analysis.statistics.rankings import Rankings, Row
from studies.figures.bootstrap import DRAWS, Floats, Integers, divide, ratio, ratios
from studies.figures.estimate import Estimate, Interval

# Means are rounded to this many digits, so that equal ones tie however they were summed.
_DIGITS = 10


@dataclass(frozen=True, slots=True)
class Tally:
    """For each participant, how many of their pairs are of each sort."""

    concordant: Floats
    discordant: Floats
    metric_ties: Floats

    @classmethod
    def of(cls, rankings: Rankings, preferred: Floats, scored: Floats) -> "Tally":
        sorts = (preferred * scored > 0, preferred * scored < 0, (preferred != 0) & (scored == 0))
        return cls(*(rankings.by_person(sort.astype(float)) for sort in sorts))

    @property
    def pairs(self) -> Floats:
        return self.concordant + self.discordant + self.metric_ties

    @property
    def agreeing(self) -> Floats:
        return self.concordant + self.metric_ties / 2

    @property
    def taus(self) -> Floats:
        return divide(self.concordant - self.discordant, self.pairs)

    @property
    def totals(self) -> tuple[int, int, int]:
        return int(self.concordant.sum()), int(self.discordant.sum()), int(self.metric_ties.sum())

    def share(self, seed: int) -> Estimate:
        return ratio(self.agreeing, self.pairs, seed)


@dataclass(frozen=True, slots=True)
class Agreement:
    participants: int
    participants_with_pairs: int
    rankings: int
    pairs: int
    concordant: int
    discordant: int
    metric_ties: int
    person_ties: int
    missing_scores: int
    agreement: float | None
    tau: float | None
    tau_b: float | None
    interval: Interval | None
    tau_interval: Interval | None
    p_value: float | None
    draws: int
    permutations: int
    seed: int


def tally(rankings: Rankings, metrics: Floats | None = None) -> Tally:
    """By the rows' own metric, or by another one with a value for each of `rankings.rows`."""
    scored = rankings.scored(rankings.metrics if metrics is None else metrics)
    return Tally.of(rankings, rankings.preferred, scored)


def agreement(rankings: Rankings, seed: int = 0) -> Agreement:
    counts, scored = tally(rankings), rankings.scored(rankings.metrics)
    concordant, discordant, metric_ties = counts.totals
    share, tied = counts.share(seed), rankings.preferred == 0
    tau = (concordant - discordant) / share.count if share.count else None
    scale = sqrt(share.count * int((np.abs(scored) == 1).sum()))
    p, permutations = (None, 0) if tau is None else p_value(rankings, tau, seed)
    return Agreement(
        participants=len(rankings.participants),
        participants_with_pairs=int(np.count_nonzero(counts.pairs)),
        rankings=len(rankings.sizes),
        pairs=share.count,
        concordant=concordant,
        discordant=discordant,
        metric_ties=metric_ties,
        person_ties=int(tied.sum()),
        missing_scores=int((~tied & np.isnan(scored)).sum()),
        agreement=share.value,
        tau=tau,
        tau_b=(concordant - discordant) / scale if scale else None,
        interval=share.interval,
        tau_interval=share.interval and (2 * share.interval[0] - 1, 2 * share.interval[1] - 1),
        p_value=p,
        draws=DRAWS,
        permutations=permutations,
        seed=seed,
    )


def in_round(rankings: Rankings, round: str) -> Tally:
    inside = np.array([row.round == round for row in rankings.rows])
    return tally(rankings, np.where(inside, rankings.metrics, np.nan))


def by_participant(rankings: Rankings, metrics: Floats | None = None) -> Tally:
    """One pair for each participant and two assistants, over all the rounds.

    The preferred one is ahead in more rounds, and a metric is the mean of those that are known.
    """
    metrics = rankings.metrics if metrics is None else metrics
    _, cell = np.unique(_cells(rankings), return_inverse=True)
    known = ~np.isnan(metrics)
    means = divide(np.bincount(cell, np.where(known, metrics, 0)), np.bincount(cell, known))
    keys = cell[rankings.first] * len(rankings.rows) + cell[rankings.second]
    _, earliest, pair = np.unique(keys, return_index=True, return_inverse=True)
    preferred = np.zeros(len(keys))
    preferred[earliest] = np.sign(np.bincount(pair, rankings.preferred))
    return Tally.of(rankings, preferred, rankings.scored(_rounded(means)[cell]))


def consensus(rankings: Rankings) -> Floats:
    """For each row, how well the other participants placed its assistant, as a metric."""
    sizes = np.repeat(rankings.sizes, rankings.sizes)
    beaten = divide(sizes - rankings.places, sizes - 1)  # the share of its rivals
    cells, cell = np.unique(_cells(rankings), return_inverse=True)
    ranked = np.bincount(cell, sizes > 1) > 0
    own = np.nan_to_num(
        divide(np.bincount(cell, np.nan_to_num(beaten)), np.bincount(cell, sizes > 1))
    )
    assistant = cells % max(len(rankings.assistants), 1)
    others = divide(
        np.bincount(assistant, own)[assistant] - own,
        np.bincount(assistant, ranked)[assistant] - ranked,
    )
    return _rounded(others)[cell]


def shares(tallies: Sequence[Tally], seed: int) -> list[Estimate]:
    """As each one's `share`, but quicker, since they have their resamples in common."""
    return _ratios([(counts.agreeing, counts.pairs) for counts in tallies], seed)


def leads(rankings: Rankings, others: Sequence[Floats], seed: int) -> list[Estimate]:
    """The metric's agreement minus each other's, on the pairs that both have scores for."""
    columns = []
    for other in others:
        both = ~np.isnan(rankings.metrics) & ~np.isnan(other)
        ours, theirs = (
            tally(rankings, np.where(both, m, np.nan)) for m in (rankings.metrics, other)
        )
        columns.append((ours.agreeing - theirs.agreeing, ours.pairs))
    return _ratios(columns, seed)


def _ratios(columns: list[tuple[Floats, Floats]], seed: int) -> list[Estimate]:
    parts, wholes = zip(*columns, strict=True)
    return ratios(np.column_stack(parts), np.column_stack(wholes), seed)


def disagreements(rankings: Rankings) -> list[tuple[Row, Row]]:
    """The discordant pairs, each with the row that the person preferred first."""
    discordant = rankings.preferred * rankings.scored(rankings.metrics) < 0
    pairs = sorted(zip(rankings.first[discordant], rankings.second[discordant], strict=True))
    rows = [(rankings.rows[first], rankings.rows[second]) for first, second in pairs]
    return [(a, b) if a.rank < b.rank else (b, a) for a, b in rows]


def _cells(rankings: Rankings) -> Integers:
    """For each row, a number for its participant and its assistant together."""
    return rankings.person * len(rankings.assistants) + rankings.assistant


def _rounded(means: Floats) -> Floats:
    largest = np.nanmax(np.abs(means), initial=0) or 1
    return divide(means, largest).round(_DIGITS)
