from collections import Counter
from random import Random

import numpy as np
import pytest

from studies.rating import statistics
from studies.rating.line_section import conclusion
from studies.rating.statistics import Unit

# Krippendorff (2011), Computing Krippendorff's Alpha-Reliability, example C: 4 observers, 12 units.
OBSERVERS = ("123321412...", "1233224125.3", ".3332342251.", "12332441251.")
# The American League's eastern division in 1987, from Agresti, Categorical Data Analysis. A row
# has a team's wins: Milwaukee, Detroit, Toronto, New York, Boston, Cleveland and Baltimore.
BASEBALL = [
    [0, 7, 9, 7, 7, 9, 11],
    [6, 0, 7, 5, 11, 9, 9],
    [4, 6, 0, 7, 7, 8, 12],
    [6, 8, 6, 0, 6, 7, 10],
    [6, 2, 6, 7, 0, 7, 12],
    [4, 4, 5, 6, 6, 0, 6],
    [2, 4, 1, 3, 1, 7, 0],
]


def test_alpha_matches_the_published_example():
    votes = [Counter("".join(unit).replace(".", "")) for unit in zip(*OBSERVERS, strict=True)]
    found = statistics.raters_alpha([Unit(n, one) for n, one in enumerate(votes)], 0)
    assert (found.value, found.count) == (pytest.approx(0.743, abs=5e-4), 11)


def test_a_judges_alpha_with_unanimous_raters_is_the_published_one_of_two_observers():
    # Example A of the same paper.
    pairs = zip("0100000010", "1110010000", strict=True)
    units = [Unit(n, Counter(rater * 3), judge) for n, (rater, judge) in enumerate(pairs)]
    found = statistics.agreement(units, 0)
    assert (found.judge_alpha.value, found.raters_alpha.value) == (
        pytest.approx(0.095, abs=5e-4),
        1,
    )


def test_bradley_terry_matches_the_published_table():
    scores = statistics.bradley_terry(np.array(BASEBALL, float))
    published = [1.5814, 1.4364, 1.2945, 1.2476, 1.1077, 0.6839, 0]
    assert scores - scores[-1] == pytest.approx(published, abs=1e-4)


def test_an_unbeaten_assistant_has_a_score_and_unlinked_ones_have_none():
    unbeaten = statistics.bradley_terry(np.array([[0, 5.0], [0, 0]]), prior=0.25)
    assert unbeaten[0] - unbeaten[1] == pytest.approx(np.log(5.25 / 0.25))
    apart = np.kron(np.eye(2), [[0, 3], [2, 0]])
    assert np.isnan(statistics.bradley_terry(apart, prior=0.25)).all()


def test_leaving_one_out_by_hand():
    # Of yyn only the no leaves a majority, which is the judge's. Of nnn all three do, and none is.
    units = [Unit(n, Counter("yyn" if n % 2 else "nnn"), "y") for n in range(10)]
    found = statistics.agreement(units, 0)
    shares = [
        found.raters_left_out,
        found.judge_left_out,
        found.raters_pairwise,
        found.judge_pairwise,
    ]
    assert [share.value for share in shares] == pytest.approx([3 / 4, 1 / 4, 2 / 3, 1 / 3])


def test_there_is_no_alpha_without_variation_or_with_few_items():
    assert statistics.raters_alpha([Unit(n, Counter("yy")) for n in range(30)], 0).value is None
    assert statistics.raters_alpha([Unit(n, Counter("yn")) for n in range(9)], 0).value is None


def simulated(random, items, raters, judge, yes=0.5):
    def answer(truth, accuracy):
        return "ny"[truth == (random.random() < accuracy)]

    truths = [random.random() < yes for _ in range(items)]
    return [
        Unit(
            n // 2, Counter(answer(t, raters) for _ in range(3)), answer(t, judge) if judge else "y"
        )
        for n, t in enumerate(truths)
    ]


def test_intervals_cover_the_true_alpha():
    random, truth = Random(1), (2 * 0.85 - 1) ** 2
    found = [
        statistics.raters_alpha(simulated(random, 100, 0.85, 1), 0).interval for _ in range(200)
    ]
    assert 0.91 <= np.mean([low <= truth <= high for low, high in found]) <= 0.99


@pytest.mark.parametrize(
    ("raters", "judge", "yes", "expected"),
    [
        (0.9, 0.97, 0.5, "Yes"),
        (0.9, 0.6, 0.5, "No"),
        (0.9, None, 0.85, "No"),  # it always says yes, and so agrees with most
        (0.55, 0.55, 0.5, "Raters may not agree enough"),
    ],
)
def test_only_a_judge_as_good_as_a_rater_can_stand_in(raters, judge, yes, expected):
    units = simulated(Random(2), 400, raters, judge, yes)
    assert conclusion(statistics.agreement(units, 0)) == expected
