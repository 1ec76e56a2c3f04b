"""Commands as people type them do what their plain twins do."""

import pytest

from tests.plays import do, new_episode

FISH = "cooksim/fish_and_chips/nook"
MEAL = "vhsim/clear_meal/canal"
PHONE = "screensim/practice/everyday"
CHOPPED = ["take a potato", "chop the potato", "pick up the potato"]
LOADED = ["take a fish", "put the fish in the fryer"]
FRYING = [*LOADED, "turn on the fryer"]


@pytest.mark.parametrize(
    ("task", "before", "text", "plain"),
    [
        (FISH, FRYING, "stop the fryer", ["turn off the fryer"]),
        (FISH, FRYING, "kill the heat!!", ["turn off the fryer"]),
        (FISH, CHOPPED, "throw the chips in the fryer", ["put the potato in the fryer"]),
        (FISH, CHOPPED, "pop it in the fryer", ["put the potato in the fryer"]),
        (FISH, [], "take a potato and chop it", ["take a potato", "chop the potato"]),
        (FISH, [], "grab a fish, stick it in the fryer then turn it on", FRYING),
        (FISH, LOADED, "start frying", ["turn on the fryer"]),
        (FISH, [], "I need a potato", ["take a potato"]),
        (FISH, [], "could you get me a potatoe please", ["take a potato"]),
        (FISH, ["take a fish"], "throw it away", ["throw the fish in the bin"]),
        (MEAL, ["look for the mug"], "GRAB THE MUG", ["pick up the mug"]),
        (MEAL, ["open the fridge"], "shut it again", ["close the fridge"]),
        (PHONE, [], "tap on bluetooth", ["select Bluetooth"]),
    ],
)
def test_a_command_does_what_its_plain_twin_does(task, before, text, plain):
    typed, twin = (do(new_episode(task), *before, *steps) for steps in ([text], plain))
    assert typed.world.graph() == twin.world.graph()
    assert typed.world.graph() != do(new_episode(task), *before).world.graph()


def test_a_wait_in_seconds_lasts_that_long():
    episode = do(new_episode(FISH), "wait 6 seconds")
    assert episode.tick * episode.header.tick_seconds == 6


def test_looking_for_a_thing_goes_on_until_it_is_seen():
    episode = new_episode(MEAL)
    assert "not seen" in episode.attempt("pick up the glass").reason
    do(episode, "look for the glass", "pick up the glass")
    assert [episode.world.state.name(id) for id in episode.world.state.home.held] == ["glass"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("take the fish off the plate", "off a plate"),
        ("help", "Type what you want to do here"),
        ("where are the plates?", "use the chat"),
        (" and ".join(["go to the bin", "go to the fryer"] * 5), "up to 8 steps"),
    ],
)
def test_a_refusal_names_the_real_rule_or_the_right_place(text, reason):
    plated = ["take a plate", "put the plate on a counter", "take a fish", "put it on the plate"]
    assert reason in do(new_episode(FISH), *plated).attempt(text).reason


@pytest.mark.parametrize("task", [FISH, MEAL, PHONE])
def test_the_hint_in_a_refusal_is_possible_here(task):
    episode = new_episode(task)
    hint = episode.attempt("frobnicate").reason.rpartition("“")[2].removesuffix("”.")
    assert episode.attempt(hint).command


def test_a_refused_step_ends_the_steps_after_it():
    episode = do(new_episode(FISH), "take a fish, turn on the fryer and throw the fish away")
    assert episode.world.state.held.name == "fish"
    assert episode.entries[-1].reason
