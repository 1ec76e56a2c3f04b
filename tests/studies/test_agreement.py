from itertools import combinations
from random import Random

import pytest

from simulators.core.errors import BadInputError
from studies.analysis.agreement import Row, agreement
from studies.analysis.table import read_table


def ranking(participant, metrics, round="", ranks=None):
    ranks = ranks or range(1, len(metrics) + 1)
    return [
        Row(str(participant), round, name, rank, metric)
        for name, rank, metric in zip("ABCDEFGHI", ranks, metrics, strict=False)
    ]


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
        random = Random(seed)
        rows = [
            Row(str(person), str(round), name, random.randint(1, 3), random.choice([None, 1, 2, 3]))
            for person in range(random.randint(1, 5))
            for round in range(random.randint(1, 3))
            for name in random.sample("ABCDE", random.randint(1, 4))
        ]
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


HEADER = "participant,assistant,rank,metric\n"


@pytest.mark.parametrize(
    "data",
    [
        (HEADER + "Pé,A,1,0.5\nPé,B,2,\n").encode(),
        (HEADER + "Pé,A,1,0.5\nPé,B,2,NA").encode("utf-16"),
        "Results\r\n\r\n Rank ;METRIC;Participant;Assistant;note\r\n"
        "1;0,5;Pé;A;x\r\n;;;;\r\n2,0;;Pé;B;\r\n".encode("cp1252"),
        '\ufeff"participant"\t"assistant"\trank\tmetric\nPé\tA\t1\t5e-1\nPé\tB\t2\tnan\n'.encode(),
    ],
)
def test_a_table_is_read_however_it_was_saved(data):
    assert read_table(data) == [Row("Pé", "", "A", 1, 0.5), Row("Pé", "", "B", 2, None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("participant,assistant,rank\n", "no column metric"),
        (HEADER + "P,A,first,1\n", "row 2: rank 'first' is not a number"),
        (HEADER + "P,A,1,1e999\n", "row 2: metric '1e999' is not a number"),
        (HEADER + "P,A,1,1\nP,A,2,1\n", "row 3: P ranked A in row 2 already"),
        (HEADER + "P,A,1,0,5\n", "row 2: 5 cells"),
        (HEADER + "P,A,1\n", "row 2: 3 cells"),
        (HEADER + ",A,1,1\n", "row 2: participant is empty"),
        (HEADER + 'P,A,1,"1,200"\nP,B,2,950\n', "thousands separator"),
        (HEADER + 'P,A,1,"1,200"\nP,B,2,950.5\n', "mixes decimal points and commas"),
        ("PK\x03\x04", "save the table as CSV"),
    ],
)
def test_a_wrong_table_is_refused_with_the_row_and_the_cause(text, message):
    with pytest.raises(BadInputError, match=message):
        read_table(text.encode())
