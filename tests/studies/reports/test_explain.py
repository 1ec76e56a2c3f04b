"""`explain`, which needs no database."""

import json

import pytest
from django.core.management import CommandError, call_command

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Heard
from simulators.core.settings import AssistantSettings
from simulators.scoring.assess import assess


@pytest.fixture(scope="module")
def episode():
    suite = load_suite()
    scenario = suite.find("cooksim/cheeseburger/diner/bench-4/expert")
    conditions = Conditions(AssistantSettings("oracle"), latency=20)
    return play(suite.task(scenario), scenario, conditions, 0).episode


@pytest.fixture
def explain(tmp_path, capsys):
    def give(data, *options):
        (tmp_path / "log.jsonl").write_bytes(data)
        call_command("explain", tmp_path / "log.jsonl", *options)
        return capsys.readouterr().out

    return give


def test_each_line_has_its_meaning_reaction_and_verdict_and_each_mistake_its_window(
    episode, explain
):
    data = log.encode(episode.entries)
    (scores, verdicts), said, text = (
        assess(data),
        json.loads(explain(data, "--json")),
        explain(data),
    )
    own = [line for line in said["lines"] if line["speaker"] == "assistant"]
    assert [line["text"] for line in said["lines"]] == [line.text for line in episode.dialogue]
    assert [line["score"] for line in own] == [verdict.score for verdict in verdicts]
    assert [x["reaction"] for x in own] == [e.reaction for e in episode.entries if type(e) is Heard]
    assert (said["won"], said["loss"]["cause"]) == (False, "too_late")
    assert text.count("Means: ") == len(episode.dialogue) and "Cause: too late" in text
    assert text.count("Rule judge: ") == text.count("  The user ") == len(own) > 0
    assert all(mark.reason in text for verdict in verdicts for mark in verdict.marks.values())
    assert all(f"first sign at {window.shown}" in text for window in scores.windows)


def test_a_log_that_is_unfinished_is_explained_and_one_that_is_wrong_is_not(episode, explain):
    assert "Not finished" in explain(log.encode(episode.entries[:30]))
    with pytest.raises(CommandError, match=r"log.jsonl, line \d+: the log disagrees"):
        explain(log.encode(episode.entries).replace(b'"won":false', b'"won":true'))


def test_a_models_words_cannot_command_the_terminal(episode, explain):
    data = log.encode(episode.entries).replace(b'"text":"', b'"text":"\\u001b[2J\\n')
    assert "[2J" in explain(data) and "\x1b" not in explain(data)
