"""Power, from simulated studies that are analysed as `effects` would analyse them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, sqrt
from typing import NamedTuple

import numpy as np
import scipy

from studies.analysis.statistics.effects import (
    FEWEST_PARTICIPANTS,
    degrees_of_freedom,
    design_matrix,
    indicators,
)
from studies.analysis.statistics.observations import Observations
from studies.figures.bootstrap import Floats

STUDIES = 2_000  # for each size
MOST_PARTICIPANTS, MOST_GAMES = 2_000, 12_000
# In standard deviations of the outcome. The model adjusts for both, so they matter little.
PRACTICE, TASK_SPREAD = 0.5, 0.3
_BATCH = 250


@dataclass(frozen=True, slots=True)
class Layout:
    """Who plays what. Each later set of participants starts one task further on."""

    orders: tuple[tuple[tuple[int, int], ...], ...]  # each game's condition and task
    tasks: int
    is_between: bool

    @property
    def conditions(self) -> int:
        return len({condition for order in self.orders for condition, _ in order})

    @property
    def sizes(self) -> range:
        """The numbers of participants that fill every order, and can be simulated."""
        step, games = len(self.orders), len(self.orders[0])
        fewest = FEWEST_PARTICIPANTS * (self.conditions if self.is_between else 1)
        return range(
            -(-fewest // step) * step, min(MOST_PARTICIPANTS, MOST_GAMES // games) + 1, step
        )

    def games(self, participants: int) -> Observations:
        count = len(self.orders)
        return Observations.of(
            (person, condition, game, (task + person // count) % self.tasks, 0, 1)
            for person in range(participants)
            for game, (condition, task) in enumerate(self.orders[person % count])
        )


@dataclass(frozen=True, slots=True)
class Assumptions:
    """The second condition differs from the others: by `cohens_d`, or else as `shares` say."""

    correlation: float  # between one person's games; for a share, of the normal value behind it
    cohens_d: float = 0
    shares: tuple[float, float] | None = None


class Curve(NamedTuple):
    needed: int | None  # None if the largest size is too small
    powers: dict[int, float]  # by the number of participants


def simulate(
    games: Observations, assumed: Assumptions, studies: int, random: np.random.Generator
) -> Floats:
    """Outcomes, with a row for each game and a column for each study."""
    people = random.standard_normal((games.person.max() + 1, studies))[games.person]
    noise = random.standard_normal((len(games.person), studies))
    tasks = np.resize([-TASK_SPREAD, TASK_SPREAD], games.task.max() + 1)[games.task]
    fixed = tasks + PRACTICE * (1 - 0.5**games.game)
    drawn = sqrt(assumed.correlation) * people + sqrt(1 - assumed.correlation) * noise
    is_second = games.condition == 1
    if assumed.shares is None:
        # The tasks and practice widen the spread that d is measured in.
        shifts = fixed + assumed.cohens_d * sqrt(1 + fixed.var()) * is_second
        return np.asarray(drawn + shifts[:, np.newaxis])
    others, second = (_shift_for(share, fixed) for share in assumed.shares)
    shifts = fixed + np.where(is_second, second, others)
    return np.asarray(drawn + shifts[:, np.newaxis] > 0, dtype=float)


def _shift_for(share: float, fixed: Floats) -> float:
    """What to add to normal values around `fixed` for that share of them to be above 0."""
    return scipy.optimize.brentq(lambda s: scipy.special.ndtr(fixed + s).mean() - share, -10, 10)


class FirstPair:
    """The test of the first two conditions, for many studies of the same games at once.

    With the games fixed, the estimate and each participant's influence on it are weighted sums.
    """

    def __init__(self, games: Observations, is_between: bool) -> None:
        self._matrix, _ = design_matrix(games, indicators(games.condition))
        self._solver = np.linalg.pinv(self._matrix)
        self._starts = np.unique(games.person, return_index=True)[1]
        self._influence = np.empty(len(self._matrix))
        contrast = self._solver[1] - self._solver[0]
        for own in np.split(np.arange(len(self._matrix)), self._starts[1:]):
            leverage = self._matrix[own] @ self._solver[:, own]
            self._influence[own] = np.linalg.solve(np.eye(len(own)) - leverage, contrast[own])
        self._degrees = degrees_of_freedom(games.under(0).people, games.under(1).people, is_between)
        self._sides = games.condition == 0, games.condition == 1

    def p_values(self, outcomes: Floats) -> Floats:
        """One for each column, and 1 where there is no test."""
        coefficients, people = self._solver @ outcomes, len(self._starts)
        residuals = outcomes - self._matrix @ coefficients
        shifts = np.add.reduceat(self._influence[:, np.newaxis] * residuals, self._starts)
        errors = np.sqrt((people - 1) / people * (shifts**2).sum(axis=0))
        varies = sum(np.ptp(outcomes[side], axis=0) for side in self._sides) > 0
        errors[~varies | (errors < 1e-7)] = np.inf
        t = np.abs(coefficients[1] - coefficients[0]) / errors
        return np.asarray(2 * scipy.special.stdtr(self._degrees, -t))


def level(layout: Layout) -> float:
    """The strictest that Holm's method asks of a pair."""
    return 0.05 / comb(layout.conditions, 2)


def power(layout: Layout, assumed: Assumptions, participants: int) -> float:
    games, random = layout.games(participants), np.random.default_rng(participants)
    test = FirstPair(games, layout.is_between)
    batches = (simulate(games, assumed, _BATCH, random) for _ in range(STUDIES // _BATCH))
    return sum(int((test.p_values(one) < level(layout)).sum()) for one in batches) / STUDIES


def powers(layout: Layout, assumptions: Sequence[Assumptions], participants: int) -> list[float]:
    return [power(layout, assumed, participants) for assumed in assumptions]


def curve(layout: Layout, assumed: Assumptions, wanted: float, also: int | None = None) -> Curve:
    """Double the size until it has the wanted power, and then bisect. `also` is a size to add."""
    sizes, found = layout.sizes, dict[int, float]()

    def suffices(index: int) -> bool:
        found[sizes[index]] = power(layout, assumed, sizes[index])
        return found[sizes[index]] >= wanted

    low, high, last = -1, 0, len(sizes) - 1
    while not (is_enough := suffices(high)) and high < last:
        low, high = high, min(2 * high + 1, last)
    while is_enough and high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if suffices(middle) else (middle, high)
    beyond = sizes[min(high * 3 // 2 + 1, last)]
    for size in {beyond, also or beyond} - set(found):
        found[size] = power(layout, assumed, size)
    return Curve(sizes[high] if is_enough else None, dict(sorted(found.items())))
