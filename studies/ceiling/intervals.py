"""95% confidence intervals for people's figures.

One person plays several cases, and several people play one. So people and cases are resampled
independently, and an episode counts as often as both were drawn. This is the pigeonhole bootstrap,
which errs towards wide intervals.
"""

from collections.abc import Hashable, Sequence

import numpy as np

from studies.figures.bootstrap import Floats, divide, interval
from studies.figures.estimate import Estimate, Interval
from studies.runs.measures import Measure, overall
from studies.runs.outcomes import EpisodeResult

DRAWS = 4000


class Resamples:
    def __init__(self, people: Sequence[Hashable], episodes: Sequence[EpisodeResult]) -> None:
        """`people` says whose each episode is."""
        random = np.random.default_rng(0)
        self._people, self._episodes = people, episodes
        self._worlds: list[tuple[list[int], Floats]] = []
        by_person = _drawn(people, random)
        for world in sorted({one.world for one in episodes}):
            own = [index for index, one in enumerate(episodes) if one.world == world]
            by_case = _drawn([episodes[index].case for index in own], random)
            self._worlds.append((own, by_person[:, own] * by_case))

    def estimate(self, measure: Measure) -> Estimate:
        value = overall(measure, self._episodes)
        count = int(sum(measure.counts(one)[1] for one in self._episodes))
        if value is None:
            return Estimate(None, None, count)
        return Estimate(value, self._interval(measure, self._draws(measure, self._episodes)), count)

    def difference(self, measure: Measure, theirs: Sequence[EpisodeResult]) -> Estimate:
        """The people's figure less that of `theirs`, which pairs with theirs one by one."""
        high, low = overall(measure, self._episodes), overall(measure, theirs)
        if high is None or low is None:
            return Estimate(None, None, len(theirs))
        draws = self._draws(measure, self._episodes) - self._draws(measure, theirs)
        return Estimate(high - low, self._interval(measure, draws), len(theirs))

    def _draws(self, measure: Measure, episodes: Sequence[EpisodeResult]) -> Floats:
        """The plain mean of the worlds, in each resample."""
        counts = np.array([measure.counts(one) for one in episodes], float)
        # Not `@`: BLAS would keep every core busy, on a server that is also running live games.
        sums = (np.einsum("de,ec->cd", weights, counts[own]) for own, weights in self._worlds)
        shares = np.array([divide(*measure.ratio(*columns)) for columns in sums])
        return divide(np.nansum(shares, axis=0), np.sum(~np.isnan(shares), axis=0))

    def _interval(self, measure: Measure, draws: Floats) -> Interval | None:
        """It is widened for the scarcer of people and cases, of those with anything to count."""
        whose = zip(self._people, self._episodes, strict=True)
        counted = [(person, one.case) for person, one in whose if measure.counts(one)[1]]
        people, cases = ({pair[side] for pair in counted} for side in (0, 1))
        return interval(draws, min(len(people), len(cases)) if len(cases) > 1 else len(people))


def _drawn(clusters: Sequence[Hashable], random: np.random.Generator) -> Floats:
    """For each resample, how often the cluster of each episode was drawn."""
    columns = {cluster: column for column, cluster in enumerate(dict.fromkeys(clusters))}
    times = random.multinomial(len(columns), np.full(len(columns), 1 / len(columns)), DRAWS)
    return times[:, [columns[cluster] for cluster in clusters]].astype(float)
