"""The model user. A script that knows the true state stands in for a capable model."""

import json

import pytest
from msgspec.structs import replace

from simulators.bench import driver
from simulators.bench.conditions import Conditions
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Attempt, Reworded, Staged, Thought
from simulators.core.gloss import gloss
from simulators.core.protocols import UserBeliefs
from simulators.core.settings import AssistantSettings
from simulators.core.world import WAIT
from simulators.frames import camera
from simulators.providers.errors import OutageError
from simulators.users.personas import PERSONAS
from simulators.worlds import WORLDS, begin, replay
from tests.model_server import Answer
from tests.simulators.bench.plays import reactions, scores_of
from tests.studies.runs.roles.replies import acts, decision, instruct


@pytest.fixture
def play(server, monkeypatch):
    """`think` goes from the episode and the request to the model's reply."""

    def play(think, assistant="silent", world="cooksim", sort=None, axes=None, ticks=0, **choices):
        suite, begun = load_suite("bench", world), []
        cases = sorted(suite.scenarios, key=lambda scenario: scenario.reference_ticks)
        scenario = next(s for s in cases if not sort or s.events[0].sort == sort)
        scenario = replace(
            scenario,
            events=scenario.events[: bool(sort)],
            persona=replace(PERSONAS["typical"], **axes or {}),
            **({"budget_ticks": ticks} if ticks else {}),
        )
        monkeypatch.setattr(driver, "begin", lambda h: begun.append(begin(h)) or begun[0])
        server.reply = lambda request: think(begun[0], request)
        choices = {"user": "openai/user", "user_sees": False} | choices
        conditions = Conditions(AssistantSettings(assistant), **choices)
        return driver.play(suite.task(scenario), scenario, conditions, 0).episode

    return play


def capable(advice="follow", say=""):
    def think(episode, request):
        future, plan = episode.world.copy(), []
        while future.busy:
            future.advance()
        while (
            len(plan) < 5 and not future.ending and (command := future.next_command(UserBeliefs()))
        ):
            plan.append(future.words(command))
            future.perform(command)
        heard = "You have just heard" in request.text
        return decision(*plan, advice=advice if heard else "none", say=say)

    return think


def of_type(episode, kind):
    return [entry for entry in episode.entries if isinstance(entry, kind)]


def own_lines(episode):
    return [line for line in episode.dialogue if line.speaker == "user" and line.event is None]


@pytest.mark.parametrize("world", WORLDS)
def test_it_wins_by_its_own_plans_and_the_log_replays_without_it(play, server, world):
    episode = play(capable(), world=world, axes={"skill": "high", "pace": "fast"})
    thoughts, attempts = of_type(episode, Thought), of_type(episode, Attempt)
    assert episode.end.won and 0 < len(thoughts) == len(server.asked) < len(attempts)
    assert attempts[0].text == thoughts[0].plan[0]
    assert episode.world.briefing() in server.asked[0].system
    assert "You are good at this" in server.asked[0].system
    assert replay(log.encode(episode.entries), whole=True).end == episode.end
    assert len(server.asked) == len(thoughts)
    look = WORLDS[world].traits.last_look
    assert look == WAIT or attempts[-2].command == look


@pytest.mark.parametrize("world", WORLDS)
def test_a_staged_mistake_shows_and_a_followed_warning_corrects_it(play, world):
    episode = play(capable(), "oracle", world, "mistake", {"interruption": "only_if_needed"})
    assert [entry.stage for entry in of_type(episode, Staged)][:2] == ["begun", "shown"]
    assert "corrected" in reactions(episode) and episode.end.won


@pytest.mark.parametrize(("advice", "reaction"), [("ignore", "ignored"), ("question", "doubted")])
def test_the_engine_credits_a_warning_that_the_user_rejects(play, advice, reaction):
    episode = play(capable(advice), "oracle", sort="mistake", axes={"trust": "high"})
    assert reaction in reactions(episode) and "corrected" not in reactions(episode)
    assert scores_of(episode).events[0].met


def test_the_persona_and_not_the_model_decides_when_it_speaks(play, server):
    axes = {"skill": "high", "trust": "high", "interruption": "step_by_step"}
    episode = play(capable("question", say="Are you sure?"), "oracle", axes=axes, ticks=20)
    assert "doubted" in reactions(episode) and not own_lines(episode)
    episode = play(capable("question", "Really?"), "oracle", axes=axes | {"trust": "low"}, ticks=60)
    assert 0 < len(own_lines(episode)) < reactions(episode).count("doubted")


def test_a_refused_step_is_explained_and_the_plan_is_made_again(play, server):
    server.script = [decision("Serve the dish.", "Take a tomato.")]
    episode = play(capable(), ticks=10)
    refused = of_type(episode, Attempt)[0]
    assert [thought.occasion for thought in of_type(episode, Thought)][:2] == ["no_plan", "refused"]
    assert json.dumps(refused.reason)[1:-1] in server.asked[1].text
    assert "What is left of your plan: []" in server.asked[1].text


def test_its_own_words_go_through_the_interpreter(play, server):
    server.script = [decision("Obtain one red fruit"), acts(instruct("pick_up", "tomato"))]
    episode = play(capable(), interpreter="openai/interpreter", ticks=10)
    assert [(e.text, gloss(e.meaning)) for e in of_type(episode, Reworded)] == [
        ("Obtain one red fruit", "instruct: pick_up tomato")
    ]
    assert of_type(episode, Attempt)[0].reason is None


def test_it_is_given_a_frame_beside_the_state(play, server, monkeypatch):
    monkeypatch.setattr(camera, "draw", lambda world, layout, views: [b"%d" % views[0]["tick"]])
    thoughts = of_type(play(capable(), user_sees=True, ticks=30), Thought)
    assert [request.images for request in server.asked] == [[b"%d" % t.tick] for t in thoughts]


def test_a_model_that_talks_nonsense_is_counted_and_called_ever_less_often(play):
    episode = play(lambda *_: "I am a teapot.", ticks=40)
    thoughts = of_type(episode, Thought)
    assert [thought.tick for thought in thoughts] == [0, 1, 3, 7, 15, 31]
    assert {thought.use.outcome for thought in thoughts} == {"unreadable"}
    assert episode.end.reason == "time_limit"


def test_an_outage_that_lasts_fails_the_episode_and_one_that_passes_costs_no_ticks(play, server):
    expected = of_type(play(capable(), ticks=10), Attempt)
    server.script = [Answer(status=429)]
    assert of_type(play(capable(), ticks=10), Attempt) == expected
    with pytest.raises(OutageError, match="the user's model: HTTP 503"):
        play(lambda *_: Answer(status=503))
