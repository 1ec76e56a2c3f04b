"""The example world in the closed loop. The conformance tests run over it too."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.generate import generate
from simulators.bench.suites import SUITES, load_suite
from simulators.core import log
from simulators.core.entries import Header
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.scenario import Event, Scenario
from simulators.core.settings import AssistantSettings
from simulators.frames import camera
from simulators.scoring.assess import assess
from simulators.users.personas import SUITE_PERSONAS
from simulators.worlds import WORLDS, all_tasks, begin, find_world, open_world
from simulators.worlds.example.world import PostRoom
from tests.plays import advice, answer, do

MORNING = PostRoom.tasks()["example/morning/depot"]
EVENTS = open_world(MORNING).possible_events()
every_persona = pytest.mark.parametrize("persona", SUITE_PERSONAS, ids=lambda p: p.name)


def played(assistant, persona, *events, latency=2):
    scenario = Scenario("trial", "trial", "trial", "", persona, events, 150, 300)
    episode = play(MORNING, scenario, Conditions(AssistantSettings(assistant), latency), 0).episode
    return assess(log.encode(episode.entries))


def after(*commands):
    return do(begin(Header(user="terminal", task=MORNING)), *commands)


@every_persona
def test_with_nothing_staged_the_rule_user_wins_alone(persona):
    scores, _ = played("silent", persona)
    assert scores.success and not scores.windows


@every_persona
def test_the_oracle_saves_every_mistake_that_silence_loses(persona):
    mistakes = [event for event in EVENTS if event.sort == "mistake"]
    assert {event.kind for event in mistakes} == {"wrong_sack", "no_stamp"}
    for mistake in mistakes:
        silent, _ = played("silent", persona, mistake)
        assert (silent.success, silent.events[0].scored) == (False, True), mistake
        helped, verdicts = played("oracle", persona, mistake)
        assert helped.success and helped.events[0].prevented, mistake
        assert (helped.unread_lines, helped.false_flag_calls) == (0, ()), mistake
        assert all(verdict.marks for verdict in verdicts), mistake


def test_a_warning_that_comes_after_the_van_has_left_saves_nothing():
    last = Event("mistake", "no_stamp", "teapot")
    wins = [played("oracle", SUITE_PERSONAS[1], last, latency=n)[0].success for n in (2, 20)]
    assert wins == [True, False]


def test_the_oracle_answers_the_questions_and_keeps_to_a_change_of_plan():
    for event in (event for event in EVENTS if event.sort != "mistake"):
        scores, _ = played("oracle", SUITE_PERSONAS[1], replace(event, at=0.0))
        assert scores.success and scores.events[0].met, event


@pytest.mark.parametrize(
    ("line", "true"),
    [
        ("The book is in the wrong sack.", True),
        ("The lamp is in the wrong sack.", False),
        ("The book goes in the red sack.", True),
        ("The book goes in the blue sack.", False),
        ("The book is not stamped.", True),
        ("You forgot to stamp the lamp.", False),
    ],
)
def test_statements_are_checked_against_the_state(line, true):
    episode = after("take the lamp, stamp it and put it in the blue sack", "take the book")
    world = do(episode, "drop it in the blue bag").world
    assert [claim.true for claim in advice(world, line).claims.values()] == [true]


def test_questions_are_answered_from_the_state_and_the_history():
    world = after("take the kite", "stamp it", "put it in the blue sack", "take the book").world
    assert answer(world, "Where is the kite?").text == "The kite is in the blue sack."
    assert answer(world, "Where does the kite go?").text == "The kite goes in the red sack."
    assert [answer(world, f"Did I stamp the {p}?").yes for p in ("kite", "book")] == [True, False]
    assert answer(world, "How many parcels have I stamped?").number == 1
    assert answer(world, "Did I stamp it?") is None


def test_an_ambiguous_command_asks_which():
    with pytest.raises(RefusedError, match="Which one: the red sack or the blue sack"):
        after("take the book").read("put it in the sack")


def test_it_is_in_no_suite_and_is_not_offered():
    suites = [load_suite(name) for name in SUITES]
    assert {s.task(scenario).world for s in suites for scenario in s.scenarios} == set(WORLDS)
    assert MORNING.id not in all_tasks()
    with pytest.raises(BadInputError, match="no world 'example'"):
        find_world("example")


def test_once_it_is_listed_a_suite_can_be_calibrated(monkeypatch):
    monkeypatch.setitem(WORLDS, "example", PostRoom)
    suite = generate("example", "bench", 0, ["typical"], tell=lambda task: None)
    assert suite.report["cases lost if nobody speaks"] == len(suite.cases) == 2


def test_its_view_draws_frames_that_show_the_state():
    worlds = [after("take the book").world, after("take the book", "stamp it").world]
    jpegs = camera.draw("example", worlds[0].layout(), [world.view() for world in worlds])
    plain, stamped = (Image.open(io.BytesIO(jpeg)) for jpeg in jpegs)
    assert plain.size == (800, 320)
    assert plain.tobytes() != stamped.tobytes()
