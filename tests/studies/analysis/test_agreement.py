from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
import pytest
from scipy import stats

from studies.analysis.statistics import agreement as statistics
from studies.analysis.statistics.rankings import Rankings
from studies.figures import bootstrap
from tests.studies.analysis.tables import random_rows, ranking


def agreement(rows):
    return statistics.agreement(Rankings(rows))


def sign(number):
    return (number > 0) - (number < 0)


def test_a_worked_example():
    rows = ranking(1, [3, 2, 1]) + ranking(2, [1, 2, 2]) + ranking(3, [5, 4, None], ranks=[1, 1, 2])
    result = agreement(rows)
    assert (result.concordant, result.discordant, result.metric_ties, result.pairs) == (3, 2, 1, 6)
    assert (result.person_ties, result.missing_scores) == (1, 2)
    assert (result.participants, result.participants_with_pairs) == (3, 2)
    assert (result.agreement, result.tau) == (pytest.approx(3.5 / 6), pytest.approx(1 / 6))
    assert result.interval == pytest.approx((0.5 / 3, 1))


def test_one_persons_rank_is_never_compared_with_anothers_score():
    rows = [row for p in range(5) for row in ranking(p, [20 * p + 3, 20 * p + 2, 20 * p + 1])]
    assert (agreement(rows).agreement, agreement(rows).tau) == (1, 1)


def test_the_counts_are_those_of_a_brute_force_count_in_any_order_of_rows():
    for seed in range(25):
        random, rows = Random(seed), random_rows(seed)
        products = [
            (b.rank - a.rank) * (a.metric - b.metric)
            for a, b in combinations(rows, 2)
            if (a.participant, a.round) == (b.participant, b.round)
            and a.rank != b.rank
            and None not in (a.metric, b.metric)
        ]
        result = agreement(rows)
        assert (result.concordant, result.discordant, result.metric_ties) == (
            sum(product > 0 for product in products),
            sum(product < 0 for product in products),
            products.count(0),
        )
        assert agreement(random.sample(rows, len(rows))) == result


def test_more_rounds_of_the_same_answers_are_no_more_evidence():
    people = [[3, 2, 1], [3, 2, 1], [2, 3, 1], [1, 3, 2], [3, 1, 2]]
    once, thrice = (
        agreement([row for p, m in enumerate(people) for r in rounds for row in ranking(p, m, r)])
        for rounds in ("1", "123")
    )
    assert thrice.pairs == 3 * once.pairs
    assert (thrice.interval, thrice.p_value) == (once.interval, once.p_value)


@pytest.mark.parametrize(
    ("people", "size", "exact"), [(1, 3, 2 / 6), (2, 3, 2 / 36), (4, 2, 2 / 16), (1, 8, 0)]
)
def test_the_p_value_is_the_two_sided_share_of_relabellings(people, size, exact):
    rows = [row for p in range(people) for row in ranking(p, range(size, 0, -1))]
    assert agreement(rows).p_value == pytest.approx(exact, abs=0.012)


@pytest.mark.parametrize("rows", [[], ranking(1, [1]), ranking(1, [None, None])])
def test_with_no_pairs_there_are_no_figures(rows):
    result = agreement(rows)
    assert (result.agreement, result.tau, result.interval, result.p_value) == (None,) * 4


def test_tau_b_of_one_ranking_is_scipys():
    ranks, metrics = [1, 1, 2, 3, 3, 4], [9, 7, 7, 8, 2, 2]
    expected = stats.kendalltau(np.negative(ranks), metrics).statistic
    assert agreement(ranking(1, metrics, ranks=ranks)).tau_b == pytest.approx(expected)


def test_counting_once_a_participant_is_a_brute_force_count():
    for seed in range(25):
        rows, products = random_rows(seed), []
        for person in {row.participant for row in rows}:
            own = [row for row in rows if row.participant == person]
            for a, b in combinations("ABCDE", 2):
                ours, theirs = ([row for row in own if row.assistant == name] for name in (a, b))
                wins = sum(
                    sign(y.rank - x.rank) for x in ours for y in theirs if x.round == y.round
                )
                scores = [
                    [r.metric for r in side if r.metric is not None] for side in (ours, theirs)
                ]
                if wins and all(scores):
                    products.append(sign(wins) * sign(fmean(scores[0]) - fmean(scores[1])))
        counts = statistics.by_participant(Rankings(rows)).totals
        assert counts == tuple(map(products.count, (1, -1, 0)))


def test_the_rounds_add_up_to_the_whole():
    rankings = Rankings(random_rows(7))
    by_round = [statistics.in_round(rankings, round).totals for round in "012"]
    assert len(set(by_round)) > 1
    assert tuple(np.sum(by_round, axis=0)) == statistics.tally(rankings).totals


def test_the_consensus_leaves_the_participant_out_and_weighs_the_others_alike():
    keen = [row for round in "123" for row in ranking("keen", [0, 0], round, ranks=[1, 2])]
    rankings = Rankings(keen + ranking(1, [0, 0], ranks=[2, 1]) + ranking(2, [0, 0], ranks=[2, 1]))
    # The two others are against the keen one; each of them sees one for and one against.
    assert statistics.tally(rankings, statistics.consensus(rankings)).totals == (0, 3, 2)


def test_a_lead_is_over_the_pairs_that_both_metrics_score():
    rankings = Rankings(ranking(1, [3, 2, 1]) + ranking(2, [1, 2, None]))
    (lead,) = statistics.leads(rankings, [np.array([1, 2, np.nan, 1, 2, 3])], seed=0)
    assert (lead.value, lead.count) == (0.5, 2)


def test_a_disagreement_names_the_preferred_assistant_first():
    found = statistics.disagreements(Rankings(ranking(1, [3, 2, 1], ranks=[2, 1, 3])))
    assert [(ahead.assistant, behind.assistant) for ahead, behind in found] == [("B", "A")]


@pytest.mark.parametrize("distinct", [3, 40])
def test_resampled_sums_vary_as_sums_of_participants_do(distinct):
    people = (np.arange(40) % distinct).astype(float)[:, np.newaxis]
    sums = bootstrap.resampled_sums(people, seed=1)
    assert sums.mean() == pytest.approx(people.sum(), rel=0.005)
    assert sums.var() == pytest.approx(40 * people.var(), rel=0.05)
