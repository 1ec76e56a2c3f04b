"""Simulated studies with a known true agreement. Run it to measure the interval's coverage."""

from itertools import combinations, permutations

import numpy as np

from studies.analysis.statistics.agreement import Tally, tally
from studies.analysis.statistics.rankings import Rankings
from tests.studies.analysis.tables import ranking

ORDERS = list(permutations([3, 2, 1]))
WRONG_PAIRS = np.array([sum(a < b for a, b in combinations(order, 2)) for order in ORDERS])


def chances(factor):
    """Of each order, by Mallows' model."""
    return factor**WRONG_PAIRS / (factor**WRONG_PAIRS).sum()


def truth(factors):
    return 1 - np.mean([chances(factor) @ WRONG_PAIRS for factor in factors]) / 3


def study(seed, people, rounds, factors) -> Tally:
    """Each participant has one of the factors for all their rounds, which makes those alike."""
    random = np.random.default_rng(seed)
    rows = [
        row
        for person, factor in enumerate(random.choice(factors, people))
        for round, order in enumerate(random.choice(len(ORDERS), rounds, p=chances(factor)))
        for row in ranking(person, ORDERS[order], str(round))
    ]
    return tally(Rankings(rows))


def coverage(studies, people, rounds, factors=(0.1, 0.6)):
    bounds = (study(seed, people, rounds, factors).share(seed).interval for seed in range(studies))
    return sum(low <= truth(factors) <= high for low, high in bounds) / studies


if __name__ == "__main__":
    for people, rounds in [(45, 3), (45, 1), (10, 3)]:
        print(f"{people} participants, {rounds} rounds: {coverage(2000, people, rounds):.1%}")
