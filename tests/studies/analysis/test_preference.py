import numpy as np
import pytest
from scipy import optimize, stats

from studies.analysis.statistics import preference
from studies.analysis.statistics.rankings import Rankings
from studies.analysis.statistics.worths import worths
from tests.studies.analysis.tables import ordering, random_rows, ranking


def of(*orderings):
    return Rankings(row for person, one in enumerate(orderings) for row in ordering(person, one))


def test_places_are_scipys_ranks_whatever_the_scale():
    for seed in range(10):
        rankings = Rankings(row._replace(rank=10 * row.rank) for row in random_rows(seed))
        each = np.split(rankings.ranks, rankings.starts[1:])
        assert rankings.places.tolist() == np.concatenate(list(map(stats.rankdata, each))).tolist()


def test_friedmans_test_is_scipys_with_ties():
    for seed in range(10):
        table = np.random.default_rng(seed).integers(4, size=(9, 4)).astype(float)
        test, expected = preference.friedman(table), stats.friedmanchisquare(*table.T)
        assert (test.chi_square, test.p_value) == pytest.approx(tuple(expected))


def test_friedmans_test_has_one_row_a_person_and_only_whole_rows():
    rows = [row for p in range(4) for round in "123" for row in ordering(p, "ABC", round)]
    test = preference.friedman(preference.places_by_person(Rankings(rows + ordering(9, "BA"))))
    assert (test.people, test.chi_square, test.degrees, test.kendalls_w) == (4, 8, 2, 1)


def test_friedmans_test_takes_two_assistants_and_declines_only_ties():
    test = preference.friedman(preference.places_by_person(of(*["AB"] * 7, "BA")))
    assert test.chi_square == pytest.approx((7 - 1) ** 2 / 8)
    assert preference.friedman(np.ones((5, 3))) is None
    assert preference.friedman(np.array([[1.0, 2, 3]])) is None


def test_each_pair_has_a_sign_test_over_participants_with_holms_correction():
    torn = ordering("torn", "ABC", "1") + ordering("torn", "BAC", "2")
    found = preference.duels(Rankings([*of(*["ABC"] * 5, "ACB").rows, *torn]))
    votes = [(d.first + d.second, d.for_first, d.for_second, d.undecided) for d in found]
    assert votes == [("AB", 6, 0, 1), ("AC", 7, 0, 0), ("BC", 6, 1, 0)]
    assert [d.p_value for d in found] == pytest.approx([2 / 64, 2 / 128, 16 / 128])
    assert [d.adjusted_p_value for d in found] == pytest.approx([4 / 64, 6 / 128, 16 / 128])


def test_holms_p_values_never_fall_and_stop_at_one():
    assert preference.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
    assert preference.holm([0.6, 0.7]) == [1, 1]


def test_worths_without_a_prior_maximise_the_likelihood():
    orderings = ["ABCD", "BACD", "ACDB", "DAB", "CA", "BDCA", "ABDC"]

    def surprise(free):
        worth = dict(zip("ABCD", np.exp([0, *free]), strict=True))
        stages = (one[n:] for one in orderings for n in range(len(one) - 1))
        return -sum(np.log(worth[left[0]] / sum(map(worth.get, left))) for left in stages)

    best = np.exp([0, *optimize.minimize(surprise, np.zeros(3)).x])
    found = [worth.value for worth in worths(of(*orderings), seed=0, prior=0)]
    assert found == pytest.approx(best / best.sum(), abs=1e-5)


def test_the_prior_keeps_an_unbeaten_assistants_worth_under_one():
    first, second = worths(of(*["AB"] * 9), seed=0)
    assert (first.value, second.value) == pytest.approx((9.5 / 10, 0.5 / 10))


def test_assistants_that_always_tie_have_one_worth():
    rows = [row for p in range(5) for row in ranking(p, [0] * 3, ranks=[1, 1, 3])]
    a, b, c = (worth.value for worth in worths(Rankings(rows), seed=0))
    assert a == pytest.approx(b)
    assert b > c
