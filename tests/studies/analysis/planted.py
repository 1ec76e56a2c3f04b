"""Simulated studies with a known effect, laid out by the product's own counterbalancing.

People differ in skill and in how much they gain, tasks differ, the first games are the worst,
times are skewed, and one game in twenty is lost to a fault.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from studies.analysis.statistics.effects import Model, fit
from studies.analysis.statistics.observations import Observations, mean
from studies.design.counterbalancing import Counterbalancing

DESIGNS = {
    "within, matched, 2 x 2 rounds": Counterbalancing(2, 4, 2, is_matched=True),
    "within, shared, 3 x 1 round": Counterbalancing(3, 3, 1),
    "between, 2 x 1 round": Counterbalancing(2, 4, 1, is_between=True, is_matched=True),
    "between, 3 x 3 rounds": Counterbalancing(3, 3, 3, is_between=True, is_matched=True),
}
OUTCOMES = {
    "continuous": lambda latent: latent,
    "time, capped": lambda latent: np.minimum(100 * np.exp(-0.4 * latent), 180),
    "binary": lambda latent: (latent > 0.3).astype(float),
    "binary, near 90%": lambda latent: (latent > -1).astype(float),
}
EFFECT = 0.6  # for each step from one condition to the next


class Case(NamedTuple):
    name: str
    outcome: str
    people: int


CASES = [
    Case(name, outcome, people * (design.assistants if design.is_between else 1))
    for name, design in DESIGNS.items()
    for outcome in OUTCOMES
    for people in (12, 48)
]


def games_of(design, people):
    cells, random = [], Random(0)
    for _ in range(people):
        cells.append(design.next_cell(cells, random))
    return Observations.of(
        (person, game.assistant, number, game.task, 0, 1)
        for person, cell in enumerate(cells)
        for number, game in enumerate(design.games(cell))
    )


def outcomes(games, outcome, effect, studies, random, condition=None):
    """A row for each study. `condition` puts every game under that one."""
    dose = games.condition if condition is None else condition
    skill, gain = random.standard_normal((2, studies, games.people))[:, :, games.person]
    practice = np.array([0, 0.6, 0.8, 0.9])[games.game]
    tasks = np.array([0.3, -0.3, 0, -0.5])[games.task]
    noise = random.standard_normal(skill.shape)
    latent = effect * (1 + 0.4 * gain) * dose + 0.7 * skill + practice + tasks + 0.7 * noise
    return OUTCOMES[outcome](latent)


def measure(case, studies, seed=0):
    """The shares of intervals that cover the difference, a mean, d and the slope, and of tests
    that reject with no effect. A study that gives no interval is not counted."""
    design, random = DESIGNS[case.name], np.random.default_rng(seed)
    games, is_share = games_of(design, case.people), case.outcome.startswith("binary")
    many = 1_000_000 // len(games.person)
    a, b = (outcomes(games, case.outcome, EFFECT, many, random, condition) for condition in (0, 1))
    truth = b.mean() - a.mean()
    size = truth / np.sqrt((a.var() + b.var()) / 2)
    doses = {condition: 2.0 * condition for condition in range(design.assistants)}
    has_slope = case.outcome == "continuous" and len(doses) > 2
    hits = [[] for _ in range(5)]

    def study(values):
        whole = Observations(
            games.person, games.condition, games.game, games.task, values, games.weight
        )
        return whole.where(random.random(len(values)) > 0.05)

    def note(column, estimate, value):
        if estimate.interval:
            hits[column].append(estimate.interval[0] <= value <= estimate.interval[1])

    for values in outcomes(games, case.outcome, EFFECT, studies, random):
        seen = study(values)
        found = fit(Model(seen, design.is_between)).differences[0, 1]
        note(0, found.estimate, truth)
        note(1, mean(seen.under(1), is_share=is_share), b.mean())
        if not is_share:
            note(2, found.cohens_d, size)
        if has_slope:
            note(3, fit(Model(seen, design.is_between, doses)).slope.estimate, EFFECT / 2)
    for values in outcomes(games, case.outcome, 0, studies, random):
        p_value = fit(Model(study(values), design.is_between)).differences[0, 1].p_value
        hits[4] += [] if p_value is None else [p_value < 0.05]
    return [np.mean(own) if own else None for own in hits]
