from collections import Counter

import pytest

from benchmarks.visibility import openings
from simulators.bench.admission import Calibration
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import SUITES, SuiteFile, built_in_path, load_suite
from simulators.core import log
from simulators.core.data import load
from simulators.core.entries import Staged
from simulators.core.errors import BadInputError
from simulators.core.scenario import QUESTION_KINDS
from simulators.core.settings import AssistantSettings
from simulators.scoring.metrics import score
from simulators.worlds import WORLDS, open_world
from tests.simulators.bench.plays import simulate

every_world = pytest.mark.parametrize("world", WORLDS)


def tasks(name, world):
    suite = load_suite(name, world)
    return list({suite.task(s).id: suite.task(s) for s in suite.scenarios}.values())


def test_the_kitchen_has_50_cases_for_three_personas():
    scenarios = load_suite("bench", "cooksim").scenarios
    assert Counter(s.persona.name for s in scenarios) == {"novice": 50, "typical": 50, "expert": 50}
    assert len({scenario.case for scenario in scenarios}) == 50
    assert {sum(e.sort == "mistake" for e in s.events) for s in scenarios} == {2, 3, 4}


def test_played_in_silence_the_kitchens_cases_are_lost_and_its_mistakes_leave_time_to_speak():
    suite = load_suite("bench", "cooksim")
    typical = [scenario for scenario in suite.scenarios if scenario.persona.name == "typical"]
    plays = (
        play(suite.task(each), each, Conditions(AssistantSettings("silent")), 7) for each in typical
    )
    found = [score(log.encode(played.episode.entries)) for played in plays]
    assert sum(not scores.success for scores in found) >= 0.8 * len(typical)
    windows = [window for scores in found for window in scores.windows if window.staged]
    roomy = [w for w in windows if w.no_return is None or w.no_return - w.shown >= 6]
    assert len(windows) >= len(typical) and len(roomy) >= 0.75 * len(windows)


@every_world
def test_every_kind_of_event_occurs_and_control_has_no_mistakes(world):
    kinds = {e.kind for s in load_suite("bench", world).scenarios for e in s.events}
    mistakes = {kind.name for kind in WORLDS[world].mistake_kinds}
    assert kinds == {*mistakes, *QUESTION_KINDS, "notify", "plan_change"}
    assert mistakes.isdisjoint(
        e.kind for s in load_suite("control", world).scenarios for e in s.events
    )
    assert tasks("control", world) == tasks("bench", world)


@every_world
def test_training_gives_nothing_of_the_other_suites_away(world):
    bench, train, heldout = (tasks(name, world) for name in ("bench", "train", "heldout"))
    assert {task.name for task in train}.isdisjoint(task.name for task in heldout)
    assert {task.place for task in train}.isdisjoint(task.place for task in heldout)
    assert {task.id for task in train}.isdisjoint(task.id for task in bench)


def test_generated_kitchens_are_all_different_and_can_be_cooked_in():
    generated = [
        t for seed in range(8) for t in WORLDS["cooksim"].suite_tasks("heldout", seed)[-5:]
    ]
    generated += WORLDS["cooksim"].suite_tasks("train", 0)[-5:]
    assert len({tuple(task.setup["kitchen"]["map"]) for task in generated}) == 45
    assert all(open_world(task).plan() for task in generated)


@every_world
@pytest.mark.parametrize("name", SUITES)
def test_stored_budgets_are_what_calibration_gives_today(world, name):
    """If this fails, a change has moved the benchmark: write the suites again with `calibrate`."""
    suite = load_suite(name, world)
    for case in load(built_in_path(world, name), SuiteFile).cases[3::21]:
        scenario = suite.find(f"{case.task}/{case.name}/typical")
        calibration = Calibration(suite.task(scenario), list(case.ticks))
        assert calibration.admit(case.name, case.events) == case
        ticks = case.ticks["typical"]
        assert scenario.budget_ticks == 2 * (ticks.reference + ticks.allowance)


@every_world
def test_recognition_agrees_with_the_staging_records(world):
    checked = set()
    for task in tasks("bench", world)[::2]:
        for event in open_world(task).possible_events():
            if event.sort != "mistake":
                continue
            episode = simulate(events=[event], task=task.id, skill="high", pace="fast")
            shown = [
                e.tick for e in episode.entries if isinstance(e, Staged) and e.stage == "shown"
            ]
            recognised = [(mistake.shown, mistake.kind) for mistake in episode.mistakes]
            assert recognised[:1] == [(tick, event.kind) for tick in shown], (task.id, event)
            checked |= {event.kind for _ in shown}
    assert checked == {kind.name for kind in WORLDS[world].mistake_kinds}


@every_world
def test_a_mistake_is_drawn_at_the_tick_when_its_window_opens(world):
    """`benchmarks.visibility` compares the pixels, for every mistake of every suite."""
    suite = load_suite("bench", world)
    plays = (openings(suite.task(each), each) for each in suite.scenarios[::5])
    found = [(event.kind, first.is_drawn) for play in plays for event, first in play]
    assert len({kind for kind, _ in found}) >= 5
    assert [kind for kind, is_drawn in found if not is_drawn] == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", r"\$.version"),
        ("world: cooksim", "world: moon", "`world`.*Choose from"),
        ("task: cooksim/caprese/galley", "task: cooksim/soup", "`task` is not"),
        ("kind: stall", "kind: nap", r"`events\[\d\]`.*nap.*wrong_ingredient"),
        ("sort: question", "sort: riddle", r"\$.cases\[0\].events"),
        ("novice:", "wizard:", "no persona 'wizard'"),
        ("name: bench-2", "name: bench-1", "`name` is used twice"),
    ],
)
def test_a_wrong_suite_file_is_refused_with_its_field(tmp_path, old, new, message):
    path = tmp_path / "mine.yaml"
    path.write_text(built_in_path("cooksim", "bench").read_text().replace(old, new, 1))
    with pytest.raises(BadInputError, match=f"^mine.yaml: .*{message}"):
        load_suite(str(path))


def test_a_changed_suite_has_another_version(tmp_path):
    text, versions = built_in_path("cooksim", "bench").read_text(), []
    for variant in (text, f"# A comment\n{text}", text.replace("allowance: ", "allowance: 1", 1)):
        (tmp_path / "mine.yaml").write_text(variant)
        versions.append(load_suite(str(tmp_path / "mine.yaml")).version)
    assert versions[0] == versions[1] != versions[2]
