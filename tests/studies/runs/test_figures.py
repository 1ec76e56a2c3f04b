"""Aggregation and intervals, on examples worked by hand."""

from dataclasses import replace
from statistics import harmonic_mean

import pytest
from scipy.stats import binom

from simulators.scoring.rubric import Mark, Verdict
from simulators.scoring.scores import EventScore, Scores
from studies.runs.intervals import difference, estimate
from studies.runs.measures import DIMENSION_MEASURES, MEASURES, event_counts, overall, total
from studies.runs.outcomes import EpisodeResult
from studies.runs.report import cautions
from studies.templatetags.figures import figure, percent, points, signed

SUCCESS = MEASURES["success"]
PASS, FAIL = Mark(True, ""), Mark(False, "")


def outcome(won, *events, case="a", persona="p", world="w", seed=0, verdicts=(), **counts):
    zeros = dict.fromkeys(["warnings", "lines", "unread_lines", "own_user_lines", "calls"], 0)
    fields = zeros | {"ticks": 100, "false_flag_calls": (), "malformed_calls": 0} | counts
    scores = Scores(success=won, events=events, windows=(), **fields)
    return EpisodeResult(f"{world}/{case}/{persona}", case, world, persona, seed, scores, verdicts)


def mistake(met, prevented=None, hurried=False):
    return EventScore("mistake", "slip", True, True, met, prevented, hurried)


EXAMPLE = [
    outcome(
        True,
        mistake(True, True),
        mistake(True),
        EventScore("question", "count", True, True, True),
        EventScore("notify", "notify", True, False),
        verdicts=[Verdict(1, {"relevance": PASS}), Verdict(2, {"relevance": PASS, "uptake": FAIL})],
        warnings=3,
        false_flag_calls=(4,),
        lines=2,
        own_user_lines=3,
    ),
    outcome(
        False,
        mistake(False, False, hurried=True),
        EventScore("mistake", "slip"),
        EventScore("notify", "notify", True, True),
        EventScore("plan_change", "plan_change", True, True, True),
        verdicts=[Verdict(1, {"relevance": PASS}), Verdict(2), Verdict(3)],
        warnings=2,
        false_flag_calls=(1, 2),
        lines=3,
        unread_lines=2,
        ticks=300,
    ),
    EpisodeResult("lost", "c", "w", "p", 0, failed=True),
]


def test_every_numerator_and_denominator_of_a_worked_example():
    assert {name: total(measure, EXAMPLE) for name, measure in MEASURES.items()} == {
        "success": (1, 2),
        "success_failed_as_lost": (1, 3),
        "detection_f1": (8, 16),
        "recall": (2, 3),
        "prevention": (1, 2),
        "hurried": (1, 2),
        "false_flags": (3, 2),
        "precision": (2, 5),
        "answers": (1, 2),
        "quality": (2.5, 3),
        "quality_coverage": (3, 5),
        "unread_lines": (2, 5),
        "user_lines_per_100_ticks": (300, 400),
        "malformed_calls": (0, 0),
        "spoiled_calls": (0, 0),
    }
    assert overall(MEASURES["detection_f1"], EXAMPLE) == harmonic_mean([2 / 3, 2 / 5])
    assert overall(MEASURES["malformed_calls"], EXAMPLE) is None
    assert event_counts(EXAMPLE)[0] == ("mistake", "slip", 4, 3, 3, (2, 3), (1, 2), 1)


def test_failures_and_over_a_tenth_of_unread_lines_bring_a_caution():
    failed, unread, unjudged = cautions(EXAMPLE)
    assert "1 of 3 episodes failed" in failed and "40%" in unread and "60.0%" in unjudged
    assert cautions([outcome(True, lines=10, unread_lines=1)]) == []


def judged(scored, unscored, **more):
    verdicts = [Verdict(1, {"relevance": PASS})] * scored + [Verdict(2)] * unscored
    return outcome(True, verdicts=verdicts, lines=scored + unscored, **more)


@pytest.mark.parametrize("measure", [MEASURES["quality"], DIMENSION_MEASURES["relevance"]])
def test_quality_is_absent_if_any_world_has_under_80_per_cent_of_its_lines_judged(measure):
    covered = [judged(1, 2), judged(7, 0, case="b")]
    assert overall(measure, covered) == estimate(measure, covered).value == 1
    for other in (
        judged(7, 2, world="v"),
        replace(judged(0, 0), scores=judged(0, 9).scores, unjudged=True),
    ):
        found = [*covered, other]
        assert overall(measure, found) is None
        assert estimate(measure, found).interval is None
        assert difference(measure, found, found).value is None


def test_missed_occasions_lower_quality():
    assert overall(MEASURES["quality"], [judged(3, 0), judged(0, 0, missed=1)]) == 0.75


def test_f1_is_0_with_nothing_detected_and_absent_with_nothing_staged():
    f1 = MEASURES["detection_f1"]
    assert overall(f1, [outcome(False, mistake(False))]) == 0
    assert overall(f1, [outcome(True, warnings=1, false_flag_calls=(1,))]) is None
    assert overall(f1, [outcome(True, mistake(True), warnings=5, spare_warnings=4)]) == 1


def test_the_interval_of_f1_resamples_recall_and_precision_together():
    found = [outcome(True, mistake(n < 20), warnings=n < 20, case=str(n)) for n in range(50)]
    recall, f1 = (estimate(MEASURES[name], found) for name in ("recall", "detection_f1"))
    assert f1.interval == pytest.approx([2 * end / (1 + end) for end in recall.interval])


def test_worlds_weigh_the_same_whatever_their_size():
    found = [outcome(True, world="small"), *(outcome(False, case=c) for c in "abc")]
    assert overall(SUCCESS, found) == 0.5
    assert estimate(SUCCESS, found).interval == (0.5, 0.5)


def test_the_interval_counts_cases_and_not_their_episodes():
    cases = [outcome(number < 20, case=str(number)) for number in range(50)]
    tripled = [outcome(o.scores.success, case=o.case, persona=p) for o in cases for p in "xyz"]
    exact = [wins / 50 for wins in binom.interval(0.95, 50, 0.4)]
    assert estimate(SUCCESS, cases).interval == pytest.approx(exact, abs=0.021)
    assert estimate(SUCCESS, tripled).interval == estimate(SUCCESS, cases[::-1]).interval


def test_with_too_little_to_score_there_is_no_figure_or_no_interval():
    assert estimate(SUCCESS, []).value is None
    one_case = estimate(SUCCESS, [outcome(True), outcome(False, persona="q")])
    assert (one_case.value, one_case.interval) == (0.5, None)
    sparse = [outcome(True, mistake(True)), outcome(True, mistake(False), case="b")]
    assert estimate(MEASURES["recall"], [*sparse, outcome(True, case="c")]).interval == (0, 1)


def test_a_difference_pairs_episodes_by_scenario_and_seed():
    theirs = [outcome(number < 20, case=str(number)) for number in range(50)]
    ours = [outcome(number < 26, case=str(number)) for number in range(50)]
    gain = difference(SUCCESS, [*ours[::-1], outcome(True, case="49", seed=1)], theirs)
    assert (gain.value, gain.count) == (pytest.approx(0.12), 50)
    # Apart, the two intervals overlap widely; paired, the gain is clear.
    assert estimate(SUCCESS, ours).interval[0] < estimate(SUCCESS, theirs).value
    assert gain.excludes_zero
    assert not difference(SUCCESS, ours, ours).excludes_zero
    assert difference(SUCCESS, [outcome(True, case="1", seed=1)], theirs).value is None


def test_a_difference_is_signed_unless_it_rounds_to_nothing():
    shown = [points(value) for value in (0.123, -0.05, -0.0001, None)]
    assert shown == ["+12.3", "\N{MINUS SIGN}5.0", "0.0", "\N{EN DASH}"]


def test_what_rounds_to_zero_has_no_sign():
    assert [figure(-0.004), signed(-0.004), signed(0.004)] == ["0.00"] * 3
    assert percent(-0.0004) == "0.0%"
    assert [figure(-0.006), percent(-0.25)] == ["\N{MINUS SIGN}0.01", "\N{MINUS SIGN}25.0%"]
