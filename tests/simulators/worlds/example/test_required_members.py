"""A world with none of the optional protocols serves participants, and not the benchmark."""

import pytest

from simulators.bench import suites
from simulators.bench.behaviour_stats import observe
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.generate import generate
from simulators.bench.trial import try_assistant
from simulators.core import log
from simulators.core.data import shallow_copy
from simulators.core.entries import Header
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.goals import Want
from simulators.core.scenario import Scenario
from simulators.core.scene import Node, SceneGraph
from simulators.core.settings import AssistantSettings
from simulators.core.world import Command, Ending, Happening, Task, Traits, World
from simulators.scoring.assess import assess
from simulators.scoring.evidence import evidence
from simulators.scoring.summary import summarise
from simulators.users.personas import PERSONAS
from simulators.worlds import WORLDS, begin, replay
from tests.plays import assistant_says, user_says

TASK = Task("bell", "ring", "tower", "Ring twice", "The tower", {})
RING = Command("ring", "bell")


class Bell(World):
    traits = Traits("Bell tower", "Ring the bell twice.")
    tick = 0
    busy = False
    goal = Want("bell", ("rung", "rung twice"))

    @classmethod
    def tasks(cls):
        return {TASK.id: TASK}

    def __init__(self, task):
        self.rings = 0

    def copy(self):
        return shallow_copy(self)

    @property
    def ending(self):
        return Ending("rung", "Well rung.", won=True) if self.goal.met_in(self.graph()) else None

    def graph(self):
        return SceneGraph((Node("bell", "bell", ("rung", "rung twice")[: self.rings]),), ())

    def start(self, command):
        if command != RING:
            raise RefusedError("You can only ring the bell.")
        self.busy = True

    def advance(self):
        self.tick += 1
        rang, self.busy = self.busy, False
        self.rings += rang
        return [Happening(self.tick, "ring", "bell")] * rang

    def briefing(self):
        return "The bell must be rung twice."

    def view(self):
        return {"tick": self.tick, "rings": self.rings}


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(WORLDS, "bell", Bell)


@pytest.fixture
def episode():
    episode = begin(Header(user="participant", task=TASK))
    assistant_says(episode, "Ring the bell.")
    episode.step([RING])
    user_says(episode, "How many times did I ring it?")
    assistant_says(episode, "Once.")
    episode.step()
    assistant_says(episode, "Careful! You forgot the second ring.", flag="stall")
    episode.attempt("ring the bell")
    episode.press(Command("kick", "bell"))
    episode.press(RING)
    episode.step()
    return episode


def test_the_world_of_these_tests_has_nothing_optional():
    assert set(vars(Bell)) & set(vars(World)) >= World.__abstractmethods__
    own = {name for name in vars(Bell) if not name.startswith("_")}
    assert own - World.__abstractmethods__ == {"traits"}


def test_it_is_played_by_commands_and_controls_and_replayed(episode):
    assert episode.end.won
    assert [entry.reason for entry in episode.entries if hasattr(entry, "command")] == [
        None,
        "This game has no typed commands. Use its controls.",
        "You can only ring the bell.",
        None,
    ]
    assert replay(log.encode(episode.entries), whole=True).entries == episode.entries


def test_it_is_scored_and_only_a_model_can_judge_its_lines(episode):
    data = log.encode(episode.entries)
    scores, verdicts = assess(data)
    assert (scores.success, scores.lines, scores.warnings) == (True, 3, 1)
    assert [bool(verdict.marks) for verdict in verdicts] == [False] * 3
    shown = [each.text for each in evidence(data)]
    assert len(shown) == 3 and all("The bell must be rung twice." in text for text in shown)
    assert "rung" in shown[1].partition("The state at")[2]


def test_with_no_planner_a_win_is_in_time_and_has_no_efficiency(episode):
    summary = summarise(episode)
    assert (summary.budget_ticks, summary.within_budget) == (None, True)
    conduct = observe(log.encode(episode.entries))
    assert conduct.measures["task_success"] == (1, 1)
    assert conduct.measures["action_efficiency"] == (0, 0)
    assert conduct.measures["speech_rate"] == (1, 3)
    assert conduct.evidence.assistant_lines == 3


def test_an_assistant_can_be_tried_in_it():
    assert try_assistant(AssistantSettings("silent"), "bell").result.outcome == "replied"


def test_the_benchmark_refuses_it_and_goes_on_without_it():
    scenario = Scenario("trial", "trial", "trial", "", PERSONAS["typical"], (), 10, 20)
    for start in (
        lambda: suites.load_suite("bench", "bell"),
        lambda: generate("bell", "bench", 0, ["typical"], tell=print),
        lambda: play(TASK, scenario, Conditions(AssistantSettings("silent")), 0),
    ):
        with pytest.raises(BadInputError, match="“Bell tower” serves human studies only"):
            start()
    suites._built_in.cache_clear()
    assert len(suites.load_suite("bench").scenarios) == 315
