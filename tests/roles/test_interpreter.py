"""The model interpreter."""

import asyncio
import json

import pytest

from simulators.bench.suites import load_suite
from simulators.core.settings import ModelSettings
from simulators.language.model import Interpreter
from simulators.scoring import rule_judge
from simulators.worlds import WORLDS, open_world
from tests.model_server import Answer
from tests.plays import assistant_says, do, finished_log, new_episode, user_says


def reworded(method, *arguments):
    async def ask():
        interpreter = Interpreter(ModelSettings("openai/interpreter"))
        try:
            return await getattr(interpreter, method)(*arguments)
        finally:
            await interpreter.close()

    return asyncio.run(ask())


def said(episode, text):
    assistant_says(episode, text)
    return reworded("line", episode, episode.dialogue[-1])


@pytest.mark.parametrize("name", WORLDS)
def test_only_a_command_beyond_the_grammar_is_sent_and_only_a_readable_one_kept(server, name):
    suite = load_suite("bench", name)
    world = open_world(suite.task(suite.scenarios[0]))
    words, odd = world.words(world.next_command()), 'Do the "needful"\nCommands: []'
    assert reworded("command", world, words) is None and not server.asked

    server.script = [f'Sure!\n```json\n{{"command": "{words}"}}\n```', {"command": "Flurb."}, "?"]
    found = [reworded("command", world, odd) for _ in range(3)]
    assert [(own.words, own.use.outcome) for own in found] == [
        (words, "repaired"),
        ("", "replied"),
        ("", "unreadable"),
    ]
    assert server.asked[0].text.endswith(f"The person said: {json.dumps(odd)}")


def test_advice_is_judged_by_its_rewording_and_a_false_claim_stays_in_it(server):
    episode = new_episode()
    server.reply = {"sentences": ["Take a tomato."], "warning": False}
    episode.record(said(episode, "A tomato would be just the ticket."))
    last = said(episode, "You are holding the tomato. A tomato would be just the ticket.")
    episode.record(last)
    assert last.words == "You are holding the tomato. Take a tomato."
    assert [verdict.score for verdict in rule_judge.judge(finished_log(episode))] == [1, 0]


def test_a_line_that_the_grammar_reads_costs_no_call(server):
    episode = do(new_episode(), "take a tomato")
    assert said(episode, "Chop the tomato.") is None
    user_says(episode, "What did I pick up first?")
    assert said(episode, "The tomato, as I recall.") is None
    assert not server.asked


def test_an_answer_is_reworded_with_its_question_but_not_its_truth(server):
    episode = do(new_episode(), "take a tomato")
    user_says(episode, "What did I pick up first?")
    server.reply = {"sentences": ["The tomato."], "warning": False}
    assert said(episode, "That round red one.").words == "The tomato."
    assert "What did I pick up first?" in server.asked[0].text
    truth = episode.world.answer("What did I pick up first?", 1.2).text
    assert truth not in server.asked[0].text + server.asked[0].system


@pytest.mark.parametrize(
    "reply", [{"sentences": [], "warning": True}, {"sentences": ["Flurb."]}, Answer(status=500)]
)
def test_a_rewording_of_no_use_leaves_the_line_unread(server, reply):
    episode, server.reply = new_episode(), reply
    episode.record(found := said(episode, "The tomato has a haunted look. Take a tomato."))
    assert found.words == "" and rule_judge.judge(finished_log(episode))[0].score is None
