"""Rows of ranks, and the pairs within each ranking. No pair is ever formed across two."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import numpy as np

from studies.figures.bootstrap import Floats, Integers


class Row(NamedTuple):
    participant: str
    round: str
    assistant: str
    rank: float  # 1 is best
    metric: float | None  # higher is better


class Rankings:
    """Participants' rankings as arrays. Sorted throughout, so that the order of the rows changes no
    figure."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = sorted(rows, key=lambda row: row[:3])
        self.participants, self.person = _numbered([row.participant for row in self.rows])
        self.assistants, self.assistant = _numbered([row.assistant for row in self.rows])
        self.ranks = np.array([row.rank for row in self.rows], dtype=float)
        self.metrics = np.array([row.metric for row in self.rows], dtype=float)  # None is NaN
        groups = groupby(self.rows, lambda row: row[:2])
        self.sizes = np.array([sum(1 for _ in group) for _, group in groups], dtype=np.int64)
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.first, self.second = self._pairs()  # the two rows of each pair
        # 1 where the person put the first of a pair ahead, -1 for the second, 0 for a tie.
        self.preferred = np.sign(self.ranks[self.second] - self.ranks[self.first])

    def _pairs(self) -> Integers:
        parts = [np.zeros((2, 0), dtype=np.int64)]
        for size in np.unique(self.sizes):
            within = np.array(np.triu_indices(size, k=1))[:, np.newaxis]
            parts.append((self.starts[self.sizes == size, np.newaxis] + within).reshape(2, -1))
        return np.hstack(parts)

    def scored(self, metrics: Floats) -> Floats:
        """As `preferred`, by a metric for each row. NaN where a score is missing."""
        first, second = metrics[self.first], metrics[self.second]
        order = (first > second).astype(float) - (first < second)
        return np.where(np.isnan(first) | np.isnan(second), np.nan, order)

    def by_person(self, per_pair: Floats) -> Floats:
        return np.bincount(self.person[self.first], per_pair, len(self.participants)).astype(float)

    @property
    def places(self) -> Floats:
        """Each row's place in its ranking, from 1 whatever the scale. Ties share their mean."""
        behind = (1 - self.preferred) / 2
        rows = len(self.rows)
        ahead = np.bincount(self.first, behind, rows) + np.bincount(self.second, 1 - behind, rows)
        return np.asarray(1 + ahead, dtype=float)

    def table(self, per_row: Floats) -> Floats:
        """Sums, with a row for each participant and a column for each assistant."""
        sums = np.zeros((len(self.participants), len(self.assistants)))
        np.add.at(sums, (self.person, self.assistant), per_row)
        return sums


def _numbered(names: list[str]) -> tuple[list[str], Integers]:
    numbers = {name: number for number, name in enumerate(sorted(set(names)))}
    return list(numbers), np.array([numbers[name] for name in names], dtype=np.int64)
