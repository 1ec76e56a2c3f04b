import numpy as np
import pytest

from studies.analysis.statistics import planning, similarity
from tests.studies.analysis.simulated_studies import coverage, study, truth


def test_the_interval_covers_the_truth_about_95_times_in_100_at_45_participants():
    # Two standard errors of 300 studies.
    assert coverage(300, people=45, rounds=3) == pytest.approx(0.95, abs=0.025)


def test_45_people_give_about_seven_and_a_half_points_and_five_takes_about_100():
    spread = planning.assumed_spread(0.785, assistants=3, rounds=1, correlation=0)
    assert planning.half_width(spread, 45) == pytest.approx(0.075, abs=0.002)
    needed = planning.participants_for(spread, 0.05)
    assert needed == pytest.approx(100, abs=5)
    assert planning.half_width(spread, needed) <= 0.05 < planning.half_width(spread, needed - 1)


def test_a_planned_size_gives_the_planned_width():
    spread = planning.assumed_spread(truth([0.34]), assistants=3, rounds=2, correlation=0)
    needed = planning.participants_for(spread, 0.05)
    studies = [study(seed, needed, 2, [0.34]) for seed in range(20)]
    widths = [np.diff(counts.share(0).interval)[0] / 2 for counts in studies]
    assert np.mean(widths) == pytest.approx(0.05, abs=0.003)
    assert np.mean(list(map(planning.observed_spread, studies))) == pytest.approx(spread, rel=0.05)


def test_two_assistants_are_a_coin_and_identical_rounds_add_nothing():
    assert planning.assumed_spread(0.8, 2, 1, 0) == pytest.approx(0.4)
    assert planning.assumed_spread(0.5, 2, 5, 1) == pytest.approx(0.5)


def totals(*people):
    return np.array(people, dtype=float)


def test_similarity_pools_counts_and_has_no_value_where_a_side_has_nothing_to_count():
    people = totals([(1, 10), (0, 5), (3, 3)], [(3, 10), (0, 5), (1, 1)])
    simulated = totals([(6, 10), (0, 9), (0, 0)], [(6, 10), (0, 9), (0, 0)])
    unlike, zeros, uncounted = similarity.compare(people, simulated, seed=0)
    assert (unlike.people.value, unlike.simulated.value) == (0.2, 0.6)
    assert unlike.similarity.value == pytest.approx(0.5)
    assert unlike.similarity.interval == pytest.approx((2 / 7, 2 / 3))
    assert unlike.ceiling == pytest.approx(0.5)
    assert (zeros.similarity.value, uncounted.similarity.value) == (1, None)


def test_the_interval_of_two_sides_that_cannot_be_told_apart_reaches_one():
    people, simulated = np.random.default_rng(0).poisson(5, (2, 30, 1, 1)) * [1, 0] + [0.0, 10]
    (alike,) = similarity.compare(people, simulated, seed=0)
    assert alike.similarity.interval[0] < alike.similarity.value < alike.similarity.interval[1] == 1


def test_a_gain_is_over_the_measures_that_both_sides_have():
    people, before = totals([(1, 1), (1, 1)]), totals([(3, 1), (0, 0)])
    gain = similarity.gain(people, before, people, seed=0)
    assert (gain.measures, gain.before, gain.after, gain.change.interval) == (1, 0.5, 1, None)
