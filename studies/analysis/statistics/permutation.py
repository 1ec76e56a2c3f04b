"""The p-value of agreement, from relabelling each participant's assistants."""

from collections import Counter, defaultdict
from itertools import permutations
from math import factorial

import numpy as np

from studies.analysis.statistics.rankings import Rankings
from studies.figures.bootstrap import DRAWS, Integers

# Long rankings have too many relabellings to list, and each drawn one costs a pass over its pairs.
_MOST_COMPARISONS = 200_000_000
_FEWEST_DRAWS = 99
# One participant's rankings of one set of assistants: for each round, its ranks and the order of
# its scores, with -1 for a missing one.
_Block = tuple[tuple[tuple[float, ...], tuple[int, ...]], ...]


def p_value(rankings: Rankings, tau: float, seed: int) -> tuple[float, int]:
    """Two-sided, with the number of draws. A relabelling holds for all of a person's rounds."""
    blocks = _blocks(rankings)
    long = {block: times for block, times in blocks.items() if _is_long(block)}
    pairs = sum(times * len(b) * _size(b) * (_size(b) - 1) // 2 for b, times in long.items())
    draws = max(_FEWEST_DRAWS, min(DRAWS, _MOST_COMPARISONS // max(pairs, 1)))
    random = np.random.default_rng([seed, 1])
    totals = np.zeros((draws, 2), dtype=np.int64)
    alike: Counter[tuple[tuple[int, int], ...]] = Counter()
    for block, times in sorted(blocks.items()):
        labels = np.arange(_size(block))
        if block in long:
            for _ in range(times):
                totals += _counts(block, random.permuted(np.tile(labels, (draws, 1)), axis=1))
        else:
            every = _counts(block, np.array(list(permutations(labels)))).tolist()
            alike[tuple(sorted(map(tuple, every)))] += times
    for every_count, times in alike.items():
        outcomes, ways = np.unique(every_count, axis=0, return_counts=True)
        totals += random.multinomial(times, ways / ways.sum(), draws) @ outcomes
    taus = totals[:, 0] / np.maximum(totals[:, 1], 1)
    return (1 + int((np.abs(taus) >= abs(tau) - 1e-12).sum())) / (1 + draws), draws


def _blocks(rankings: Rankings) -> Counter[_Block]:
    rounds = defaultdict(list)
    for start, size in zip(rankings.starts.tolist(), rankings.sizes.tolist(), strict=True):
        people, _, assistants, ranks, metrics = zip(
            *rankings.rows[start : start + size], strict=True
        )
        scores = sorted(metric for metric in metrics if metric is not None)
        order = tuple(-1 if metric is None else scores.index(metric) for metric in metrics)
        rounds[people[0], assistants].append((ranks, order))
    return Counter(tuple(sorted(block)) for block in rounds.values())


def _size(block: _Block) -> int:
    return len(block[0][0])


def _is_long(block: _Block) -> bool:
    return factorial(_size(block)) > DRAWS


def _counts(block: _Block, labellings: Integers) -> Integers:
    """For each labelling, C - D and the number of eligible pairs."""
    first, second = np.triu_indices(_size(block), k=1)
    totals = np.zeros((len(labellings), 2), dtype=np.int64)
    for ranks, order in block:
        preferred = np.sign(np.take(ranks, second) - np.take(ranks, first)).astype(np.int8)
        relabelled = np.array(order, dtype=np.int8)[labellings]
        ours, theirs = relabelled[:, first], relabelled[:, second]
        eligible = (ours >= 0) & (theirs >= 0) & (preferred != 0)
        totals[:, 0] += (np.sign(ours - theirs) * preferred * eligible).sum(axis=1)
        totals[:, 1] += eligible.sum(axis=1)
    return totals
