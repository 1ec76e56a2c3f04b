"""Rows of ranks and scores for the tests."""

from random import Random

from studies.analysis.statistics.rankings import Row


def ranking(participant, metrics, round="", ranks=None):
    ranks = ranks or range(1, len(metrics) + 1)
    return [
        Row(str(participant), round, name, rank, metric)
        for name, rank, metric in zip("ABCDEFGHI", ranks, metrics, strict=False)
    ]


def ordering(participant, best_first, round=""):
    return [Row(str(participant), round, name, n + 1, None) for n, name in enumerate(best_first)]


def random_rows(seed):
    """With ties of both kinds, missing scores, and rankings of different assistants."""
    random = Random(seed)
    return [
        Row(str(person), str(round), name, random.randint(1, 3), random.choice([None, 1, 2, 3]))
        for person in range(random.randint(1, 5))
        for round in range(random.randint(1, 3))
        for name in random.sample("ABCDE", random.randint(1, 4))
    ]
