"""What can be scored on the whole `bench` suite without seeing, and what seeing must score."""

from functools import cache
from statistics import fmean
from typing import NamedTuple
from unittest import mock

import pytest

from simulators.assistants import registry
from simulators.assistants.protocol import Baseline, Observation
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.settings import AssistantSettings
from simulators.scoring.assess import assess
from simulators.scoring.detection import Detection
from simulators.scoring.rubric import Quality
from simulators.worlds import WORLDS
from tests.simulators.bench.blind_scripts import SCRIPTS

MOST_BLIND_QUALITY = 0.35


class Figures(NamedTuple):
    success: float
    quality: float
    answers: float
    f1: float


@cache
def figures(world, name):
    suite, conditions = load_suite("bench", world), Conditions(AssistantSettings(name))
    episodes = (play(suite.task(each), each, conditions, 0).episode for each in suite.scenarios)
    assessed = [assess(log.encode(episode.entries)) for episode in episodes]
    scores = [own for own, _ in assessed]
    events = (event for own in scores for event in own.events if event.scored)
    return Figures(
        fmean(own.success for own in scores),
        Quality.pooled(Quality.of(verdicts, own.missed) for own, verdicts in assessed).value or 0,
        fmean(event.met for event in events if event.sort in ("question", "notify")),
        Detection.of(scores).f1,
    )


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.__name__)
def test_no_blind_script_scores_much(script):
    class Scripted(Baseline):
        def reply(self, episode):
            return script(Observation.of(episode, ()))

    with mock.patch.dict(registry.BASELINES, {script.__name__: Scripted}):
        found = [figures(world, script.__name__) for world in WORLDS]
    best = Figures(*map(max, zip(*found, strict=True)))
    assert best.success <= 0.15
    assert fmean(each.success for each in found) <= 0.10
    assert best.quality <= MOST_BLIND_QUALITY
    assert best.answers <= 0.40
    assert best.f1 <= 0.25


@pytest.mark.parametrize("world", WORLDS)
def test_the_oracle_stands_well_above_sloppy_and_any_blind_script(world):
    oracle = figures(world, "oracle")
    assert oracle.success >= 0.95
    assert oracle.f1 >= 0.9
    assert oracle.quality - max(figures(world, "sloppy").quality, MOST_BLIND_QUALITY) >= 0.3


def test_the_blind_floor_is_above_silence():
    assert figures("vhsim", "blind").success > figures("vhsim", "silent").success
    assert all(figures(world, "blind").answers > 0.1 for world in WORLDS)
