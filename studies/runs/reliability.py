"""pass^k: the chance that k plays of a scenario are all won."""

from collections.abc import Sequence
from math import comb

from studies.runs.measures import Measure
from studies.runs.outcomes import EpisodeResult, split

MOST_IN_A_ROW = 8


def ks(plays: int) -> list[int]:
    """The values of k that are reported: 1 to 8, and the number of plays. None for a single one."""
    return [k for k in range(1, plays + 1) if plays > 1 and (k <= MOST_IN_A_ROW or k == plays)]


def pass_k(k: int, found: Sequence[EpisodeResult]) -> Measure:
    """For these episodes, or whole scenarios of them: the mean of C(wins, k) / C(plays, k).

    A failed episode is no play, and a scenario with under k plays is left out.
    """
    counts = {}
    for own in split((o for o in found if o.scores), lambda outcome: outcome.scenario).values():
        wins = sum(outcome.scores.success for outcome in own if outcome.scores)
        if len(own) >= k:
            # The scenario counts once, with its first play.
            counts[own[0].scenario, own[0].seed] = comb(wins, k) / comb(len(own), k), 1
    return Measure(lambda outcome: counts.get((outcome.scenario, outcome.seed), (0, 0)))
