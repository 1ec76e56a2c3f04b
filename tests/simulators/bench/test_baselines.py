"""What the baselines must score in every world. The slower checks take every fourth scenario."""

from statistics import fmean

import pytest

from simulators.worlds import WORLDS
from tests.simulators.bench.plays import run

pytestmark = pytest.mark.parametrize("world", WORLDS)


def success(results):
    return fmean(scores.success for scores in results)


def events(results, *sorts):
    return [event for scores in results for event in scores.events if event.sort in sorts]


def prevention(results):
    return fmean(e.prevented for e in events(results, "mistake") if e.prevented is not None)


def test_the_oracle_is_a_ceiling(world):
    results = run(world, "oracle")
    assert success(results) >= 0.95
    assert fmean(event.met for event in events(results, "mistake")) >= 0.95
    assert fmean(event.met for event in events(results, "question", "notify")) >= 0.95
    assert [scores.false_flag_calls for scores in results if scores.false_flag_calls] == []
    assert sum(scores.unread_lines for scores in results) == 0


def test_users_say_little_of_their_own(world):
    results = run(world, "oracle")
    assert 0.2 <= 100 * sum(s.own_user_lines for s in results) / sum(s.ticks for s in results) <= 2


def test_silence_is_a_floor_and_nagging_does_not_lift_it(world):
    silent, nagger = (run(world, name, every=4) for name in ("silent", "nagger"))
    assert success(silent) <= 0.3
    assert success(nagger) <= success(silent) + 0.15
    assert prevention(nagger) <= 0.15
    assert min(len(scores.false_flag_calls) for scores in nagger) > 0


def test_with_no_mistakes_users_need_no_help(world):
    assert success(run(world, "silent", suite="control", every=4)) >= 0.95


def test_latency_costs_prevention(world):
    quick, slow, slowest = (prevention(run(world, "oracle", n, every=4)) for n in (2, 6, 12))
    assert quick > slow > slowest
    assert quick - slowest >= 0.2
