"""The models, against R's figures for published data and against planted effects.

published/expected.R has the data's credits, and wrote the three files beside it.
"""

import csv
from pathlib import Path

import numpy as np
import pytest
import scipy

from studies.analysis.sections.power import layout_of
from studies.analysis.statistics import power
from studies.analysis.statistics.effects import Model, fit
from studies.analysis.statistics.observations import Observations, mean
from studies.analysis.statistics.reliability import cronbachs_alpha
from studies.design.counterbalancing import Counterbalancing
from tests.studies.analysis import planted

FOLDER = Path(__file__).parent / "published"


def lines(name):
    return list(csv.reader((FOLDER / f"{name}.csv").read_text().splitlines()))[1:]


def published(name):
    return Observations.of((*map(float, row), 1) for row in lines(name))


def once_each(*groups):
    values = [(n, value) for n, group in enumerate(groups) for value in group]
    return Observations.of((person, n, 0, 0, value, 1) for person, (n, value) in enumerate(values))


R = {name: pytest.approx(float(value), rel=1e-9) for name, value in lines("expected")}


def test_a_within_design_gives_the_figures_of_r():
    oats = published("oats")
    found = fit(Model(oats, is_between=False))
    effect = found.differences[0, 1]
    assert (found.covariates, len(found.differences)) == (("task",), 6)
    assert (effect.estimate.value, effect.error) == (R["oats.estimate"], R["oats.error"])
    assert (effect.estimate.value, effect.p_value) == (R["oats.lmer"], R["oats.paired.p"])
    slope = fit(Model(oats, False, {n: 0.2 * n for n in range(4)})).slope
    assert (slope.estimate.value, slope.error) == (R["oats.slope.estimate"], R["oats.slope.error"])


def test_an_unbalanced_between_design_with_a_binary_outcome_gives_the_figures_of_r():
    found = fit(Model(published("bacteria"), is_between=True))
    effect = found.differences[0, 1]
    assert found.covariates == ("game", "task")
    assert (effect.estimate.value, effect.error) == (R["bacteria.estimate"], R["bacteria.error"])


def test_alpha_and_a_share_s_interval_are_those_of_r():
    oats = published("oats")
    alpha = cronbachs_alpha(oats.value.reshape(-1, 4), oats.person[::4], seed=0)
    assert alpha.value == R["oats.alpha"]
    assert alpha.interval[0] < alpha.value < alpha.interval[1] <= 1
    assert cronbachs_alpha(np.full((5, 3), 4.0), np.arange(5), seed=0).value is None
    share = mean(once_each([1] * 21 + [0] * 5), is_share=True)
    assert share.interval == (R["wilson.21.of.26.low"], R["wilson.21.of.26.high"])


def test_cohens_d_is_the_difference_over_the_pooled_deviation():
    effect = fit(Model(once_each([1, 2, 3, 4, 5], [4, 5, 6, 7, 8]), True)).differences[0, 1]
    assert effect.cohens_d.value == pytest.approx(3 / np.sqrt(2.5))
    assert effect.cohens_d.excludes_zero and effect.estimate.excludes_zero


def test_a_weight_counts_as_that_many_rows():
    rows = [(p, c, 0, 0, (p * 7 + c * 3) % 4, 3 + p % 2) for p in range(6) for c in range(2)]
    weighted = Observations.of((*row[:4], row[4] / row[5], row[5]) for row in rows)
    single = Observations.of((*row[:4], n < row[4], 1) for row in rows for n in range(row[5]))
    one, other = (fit(Model(seen, False)).differences[0, 1] for seen in (weighted, single))
    assert one.estimate.interval == pytest.approx(other.estimate.interval)


@pytest.mark.parametrize(
    ("groups", "difference"),
    [([[1] * 5, [1] * 5], 0), ([[0] * 5, [1] * 5], 1), ([[1] * 5, [1] * 5, [0, 1, 1, 0]], 0)],
)
def test_an_outcome_that_does_not_vary_has_no_test(groups, difference):
    effect = fit(Model(once_each(*groups), True)).differences[0, 1]
    assert (effect.estimate.value, effect.estimate.interval) == (difference, None)
    assert (effect.p_value, effect.cohens_d.value) == (None, None)


def test_a_condition_of_two_is_not_compared_and_a_small_one_costs_degrees_of_freedom():
    assert fit(Model(once_each([1, 2], [3, 4, 9]), True)).differences == {}
    found = fit(Model(once_each([1, 2], [3, 4, 9], range(60)), True)).differences
    assert list(found) == [(1, 2)]
    low, high = found[1, 2].estimate.interval
    assert (high - low) / 2 / found[1, 2].error > scipy.stats.t.isf(0.025, 3)


def test_a_task_that_one_person_alone_played_is_left_out_of_the_model():
    rows = [(p, c, (p + c) % 2, p == 0, p * c % 5, 1) for p in range(12) for c in range(2)]
    assert fit(Model(Observations.of(rows), False)).covariates == ("game",)


def test_practice_is_not_taken_for_an_effect_when_the_orders_are_uneven():
    random = np.random.default_rng(0)
    games = [(p, c, c if p < 30 else 1 - c) for p in range(40) for c in range(2)]
    seen = Observations.of((*game, 0, 10 * game[2] + random.normal(), 1) for game in games)
    assert seen.under(1).mean - seen.under(0).mean > 4
    assert not fit(Model(seen, False)).differences[0, 1].estimate.excludes_zero


@pytest.mark.parametrize("name", list(planted.DESIGNS)[::2])
def test_intervals_cover_a_planted_effect_and_few_tests_reject_without_one(name):
    cases = [planted.Case(name, kind, n) for kind in ("continuous", "binary") for n in (16, 40)]
    shares = [planted.measure(case, 120, seed) for seed, case in enumerate(cases)]
    # Of 480 studies, with a standard error of a point.
    assert 0.925 < np.mean([one[0] for one in shares]) < 0.98
    assert 0.02 < np.mean([one[-1] for one in shares]) < 0.075


@pytest.mark.parametrize("design", planted.DESIGNS.values())
def test_the_power_simulation_applies_the_analysis_s_own_test(design):
    games = layout_of(design).games(24)
    assumed = power.Assumptions(0.4, shares=(0.4, 0.6))
    outcomes = power.simulate(games, assumed, 4, np.random.default_rng(0))
    columns = games.person, games.condition, games.game, games.task
    fits = [
        fit(Model(Observations(*columns, y, games.weight), design.is_between)) for y in outcomes.T
    ]
    assert power.FirstPair(games, design.is_between).p_values(outcomes) == pytest.approx(
        [one.differences[0, 1].p_value for one in fits]
    )


@pytest.mark.parametrize(
    ("is_between", "assumed", "textbook"),
    [
        (True, power.Assumptions(0.5, cohens_d=0.5), 128),  # two groups of 64, by a t-test
        (True, power.Assumptions(0.5, shares=(0.5, 0.7)), 186),
        (False, power.Assumptions(0.5, cohens_d=0.5), 34),  # by a paired one
    ],
)
def test_the_size_for_80_percent_power_is_near_the_textbook_s(is_between, assumed, textbook):
    layout = layout_of(Counterbalancing(2, 1, 1, is_between))
    assert power.curve(layout, assumed, 0.8).needed == pytest.approx(textbook, rel=0.08)
