"""Does a metric order assistants as people do? Pairs are formed within one ranking, never across.

docs/metrics.md has the definitions.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from math import factorial

import numpy as np
from numpy.typing import NDArray
from scipy import stats

DRAWS = 10_000
Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Row:
    participant: str
    round: str
    assistant: str
    rank: float  # 1 is best
    metric: float | None  # higher is better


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
    interval: tuple[float, float] | None
    tau_interval: tuple[float, float] | None
    p_value: float | None
    draws: int
    seed: int


@dataclass(frozen=True, slots=True)
class _Block:
    """One participant's rankings of one set of assistants: a row a round, a column an assistant."""

    ranks: Floats
    metrics: Floats  # NaN where there is no score

    def counts(self, labellings: NDArray[np.int64]) -> NDArray[np.int64]:
        """Concordant, discordant, metric ties, person ties and missing, for each labelling."""
        first, second = np.triu_indices(self.ranks.shape[1], k=1)
        totals = np.zeros((len(labellings), 5), dtype=np.int64)
        for ranks, metrics in zip(self.ranks, self.metrics, strict=True):
            person = np.sign(ranks[second] - ranks[first])
            metric = np.sign(metrics[labellings[:, first]] - metrics[labellings[:, second]])
            tied = np.broadcast_to(person == 0, metric.shape)
            sorts = (person * metric > 0, person * metric < 0, ~tied & (metric == 0), tied)
            totals += np.stack([*sorts, ~tied & np.isnan(metric)], axis=1).sum(axis=2)
        return totals

    def observed(self) -> NDArray[np.int64]:
        counts: NDArray[np.int64] = self.counts(np.arange(self.ranks.shape[1])[np.newaxis])[0]
        return counts

    def shuffled(self, random: np.random.Generator) -> NDArray[np.int64]:
        size = self.ranks.shape[1]
        if factorial(size) > DRAWS:
            return self.counts(random.permuted(np.tile(np.arange(size), (DRAWS, 1)), axis=1))
        every = self.counts(np.array(list(permutations(range(size)))))
        return every[random.integers(len(every), size=DRAWS)]


def agreement(rows: Iterable[Row], seed: int = 0) -> Agreement:
    people = _blocks(rows)
    counts = np.array([sum(block.observed() for block in blocks) for blocks in people], np.int64)
    counts = counts.reshape(-1, 5)
    concordant, discordant, metric_ties, person_ties, missing = map(int, counts.sum(axis=0))
    pairs = concordant + discordant + metric_ties
    with_pairs = counts[counts[:, :3].sum(axis=1) > 0]
    tau = (concordant - discordant) / pairs if pairs else None
    interval = _interval(with_pairs, seed) if len(with_pairs) > 1 else None
    return Agreement(
        participants=len(people),
        participants_with_pairs=len(with_pairs),
        rankings=sum(len(block.ranks) for blocks in people for block in blocks),
        pairs=pairs,
        concordant=concordant,
        discordant=discordant,
        metric_ties=metric_ties,
        person_ties=person_ties,
        missing_scores=missing,
        agreement=(concordant + metric_ties / 2) / pairs if pairs else None,
        tau=tau,
        interval=interval,
        tau_interval=(2 * interval[0] - 1, 2 * interval[1] - 1) if interval else None,
        p_value=None if tau is None else _p_value(people, tau, seed),
        draws=DRAWS,
        seed=seed,
    )


def _blocks(rows: Iterable[Row]) -> list[list[_Block]]:
    """Sorted throughout, so that the order of the rows changes no draw."""
    rankings: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in sorted(rows, key=lambda row: (row.participant, row.round, row.assistant)):
        rankings[row.participant][row.round].append(row)
    people = []
    for rounds in rankings.values():
        by_assistants = defaultdict(list)
        for ranking in rounds.values():
            by_assistants[tuple(row.assistant for row in ranking)].append(ranking)
        people.append(
            [
                _Block(
                    np.array([[row.rank for row in ranking] for ranking in group], np.float64),
                    np.array([[row.metric for row in ranking] for ranking in group], np.float64),
                )
                for group in by_assistants.values()
            ]
        )
    return people


def _interval(counts: NDArray[np.int64], seed: int) -> tuple[float, float]:
    """A 95% percentile interval from resampling whole participants."""

    def share(agreeing: Floats, pairs: Floats, axis: int) -> Floats:
        shares: Floats = agreeing.sum(axis=axis) / pairs.sum(axis=axis)
        return shares

    low, high = stats.bootstrap(
        (counts[:, 0] + counts[:, 2] / 2, counts[:, :3].sum(axis=1).astype(np.float64)),
        share,
        paired=True,
        vectorized=True,
        n_resamples=DRAWS,
        batch=250,
        method="percentile",
        rng=np.random.default_rng([seed, 0]),
    ).confidence_interval
    return float(low), float(high)


def _p_value(people: list[list[_Block]], tau: float, seed: int) -> float:
    """Two-sided. A participant's assistants are relabelled alike in all of their rounds."""
    random = np.random.default_rng([seed, 1])
    totals = np.zeros((DRAWS, 5), dtype=np.int64)
    for blocks in people:
        for block in blocks:
            totals += block.shuffled(random)
    taus = (totals[:, 0] - totals[:, 1]) / np.maximum(totals[:, :3].sum(axis=1), 1)
    return (1 + int((np.abs(taus) >= abs(tau) - 1e-12).sum())) / (1 + DRAWS)
