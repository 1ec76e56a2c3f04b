import pytest

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.errors import LogError
from simulators.core.settings import AssistantSettings
from simulators.scoring.assess import assess
from simulators.scoring.metrics import score
from simulators.scoring.rule_judge import judge
from simulators.worlds import WORLDS, find_world, open_world

pytestmark = pytest.mark.parametrize("world", WORLDS)


def test_one_replay_gives_what_two_give_and_refuses_a_cut_log(world):
    suite, conditions = load_suite("bench", world), Conditions(AssistantSettings("sloppy"), 6)
    lines = 0
    for scenario in suite.scenarios[::20]:
        entries = play(suite.task(scenario), scenario, conditions, 0).episode.entries
        text = log.encode(entries)
        scores, verdicts = assess(text)
        assert (scores, verdicts) == (score(text), judge(text))
        assert len(verdicts) == scores.lines
        lines += scores.lines
    assert lines > 10
    with pytest.raises(LogError, match="before the episode's end"):
        assess(log.encode(entries[:20]))


def test_an_episode_leaves_nothing_behind_for_the_next_of_its_task(world):
    suite, conditions = load_suite("bench", world), Conditions(AssistantSettings("oracle"))
    changed = [s for s in suite.scenarios if any(e.sort == "plan_change" for e in s.events)]
    task = suite.task(changed[0])
    play(task, changed[0], conditions, 0)
    opened, new = open_world(task), find_world(world)(task)
    assert (opened.graph(), opened.view(), opened.plan()) == (new.graph(), new.view(), new.plan())
