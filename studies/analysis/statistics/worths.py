"""Plackett-Luce worths: each assistant's chance of being chosen first among them all."""

from collections import Counter
from itertools import groupby

import numpy as np

from studies.analysis.statistics.rankings import Rankings
from studies.figures.bootstrap import DRAWS, Floats, interval, resampled_sums
from studies.figures.estimate import Estimate

# Each assistant is given this many first places among all, so one that always wins or always
# loses still has a finite worth.
PRIOR_WINS = 0.5
# Every resample is a fit of its own, whose cost grows with the number of different fields.
_MOST_FIELDS = 2_000
_MOST_COUNTS = 20_000_000  # participants times fields
_LEAST_PRIOR = 1e-9  # with none at all, a field could have no worth to share out
_CELLS_A_STEP = 400_000
_MOST_STEPS = 5_000
_TOLERANCE = 1e-9


def worths(rankings: Rankings, seed: int, prior: float = PRIOR_WINS) -> list[Estimate]:
    """One for each of `rankings.assistants`, summing to 1.

    A ranking is a series of choices, each from the field of those not yet placed. Assistants
    that tie are each chosen from the same field.
    """
    size, people = len(rankings.assistants), len(rankings.participants)
    choices = _choices(rankings)
    fields = {field: n for n, field in enumerate(sorted({field for _, _, field in choices}))}
    if not fields or len(fields) > min(_MOST_FIELDS, _MOST_COUNTS / people):
        return [Estimate(None)] * size
    prior = max(prior, _LEAST_PRIOR)
    counts = np.zeros((people, size + len(fields)))
    for (person, chosen, field), times in choices.items():
        counts[person, [chosen, size + fields[field]]] += times
    members = np.array([np.isin(range(size), field) for field in fields], dtype=float)
    best = _fit(counts.sum(axis=0, keepdims=True), members, prior, np.full(size, 1 / size))[0]
    draws = max(200, min(DRAWS, _CELLS_A_STEP // members.size))
    resampled = _fit(resampled_sums(counts, seed, draws), members, prior, best, tolerance=1e-6)
    choosers = int(counts.any(axis=1).sum())
    return [
        Estimate(float(worth), interval(drawn, choosers), choosers)
        for worth, drawn in zip(best, resampled.T, strict=True)
    ]


def _choices(rankings: Rankings) -> Counter[tuple[int, int, tuple[int, ...]]]:
    """How often each participant chose each assistant from each field."""
    found: Counter[tuple[int, int, tuple[int, ...]]] = Counter()
    placed = list(zip(rankings.ranks.tolist(), rankings.assistant.tolist(), strict=True))
    for start, size in zip(rankings.starts.tolist(), rankings.sizes.tolist(), strict=True):
        ranking, person = sorted(placed[start : start + size]), int(rankings.person[start])
        levels = [[a for _, a in tied] for _, tied in groupby(ranking, lambda entry: entry[0])]
        for depth, level in enumerate(levels[:-1]):
            field = tuple(sorted(assistant for below in levels[depth:] for assistant in below))
            found.update((person, chosen, field) for chosen in level)
    return found


def _fit(
    counts: Floats, members: Floats, prior: float, start: Floats, tolerance: float = _TOLERANCE
) -> Floats:
    """Hunter's minorise-maximise steps, for every row of counts at once."""
    size = members.shape[1]
    wins, offered = counts[:, :size] + prior, counts[:, size:]
    found = np.tile(start, (len(counts), 1))
    moving = np.arange(len(counts))
    for _ in range(_MOST_STEPS):
        now = found[moving]
        rivalry = offered[moving] / np.einsum("da,fa->df", now, members)
        better = wins[moving] / (np.einsum("df,fa->da", rivalry, members) + prior * size)
        found[moving] = better = better / better.sum(axis=1, keepdims=True)
        moving = moving[np.abs(better - now).max(axis=1) > tolerance]
        if not len(moving):
            break
    return found
