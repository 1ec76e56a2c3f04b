import pytest

from simulators.core.errors import NotUnderstoodError, RefusedError
from tests.plays import BURGER, read, world_after

# diner:  #FP#PO##   The cook starts at @, facing south.
#         #......C
#         D......C
#         S...@..C
#         #......C
#         X......C
#         ##B#BCC#
HOLDING_PATTY = ["take a patty"]
PATTY_IN_PAN = ["take a patty", "put it in pan 1"]
PATTY_DONE = [*PATTY_IN_PAN, "turn it on", "wait 15"]
CHEESE_ON_BOARD = ["take some cheese", "put it on board 2"]
PLATE_DOWN = ["take a plate", "put it on counter 1"]


@pytest.mark.parametrize(
    ("before", "text", "verb", "target"),
    [
        ([], "go to the nearest pan", "go_to", "pan-2"),
        ([], "walk over to the farthest pan", "go_to", "pan-1"),
        ([], "Um, could you PLEASE go to the left pan, thanks!", "go_to", "pan-1"),
        ([], "go to the top left pan", "go_to", "pan-1"),
        ([], "go to the second frying pan", "go_to", "pan-2"),
        ([], "the pan on your right", "go_to", "pan-1"),
        (["step west", "step north"], "the pan on your left", "go_to", "pan-1"),
        (["step west", "step north"], "go to the pan on my right", "go_to", "pan-2"),
        (["step west", "step west", "step east"], "go to the pan behind me", "go_to", "pan-1"),
        (PATTY_IN_PAN, "go to the empty pan", "go_to", "pan-2"),
        (PATTY_IN_PAN, "go to the pan with the patty", "go_to", "pan-1"),
        (PATTY_IN_PAN, "go to the patty", "go_to", "pan-1"),
        ([], "grab a clean plate", "pick_up", "plates-1"),
        (PLATE_DOWN, "pick the plate up", "pick_up", "counter-1"),
        (PLATE_DOWN, "go get another plate", "pick_up", "plates-1"),
        (HOLDING_PATTY, "put it in a pan", "put_down", "pan-2"),
        (HOLDING_PATTY, "place the patty in the pan on the left", "put_down", "pan-1"),
        (HOLDING_PATTY, "take the patty to the left pan", "put_down", "pan-1"),
        (HOLDING_PATTY, "fry the patty", "put_down", "pan-2"),
        (HOLDING_PATTY, "throw it away", "trash", "bin-1"),
        (HOLDING_PATTY, "put it in the trash", "trash", "bin-1"),
        (PATTY_IN_PAN, "cook the patty", "turn_on", "pan-1"),
        (PATTY_IN_PAN, "switch the stove on", "turn_on", "pan-1"),
        (PATTY_DONE, "turn off the heat", "turn_off", "pan-1"),
        (PATTY_DONE, "take the cooked patty out of the pan", "pick_up", "pan-1"),
        ([*PATTY_DONE, "take a plate"], "scoop", "scoop", "pan-1"),
        ([*PATTY_DONE, "take a plate"], "put the patty on the plate", "scoop", "pan-1"),
        ([*PATTY_DONE, "take a plate"], "scoop the patty onto the plate", "scoop", "pan-1"),
        ([*PLATE_DOWN, "take a bun"], "add the bun to the plate", "put_down", "counter-1"),
        ([*PLATE_DOWN, "take a bun"], "plate it", "put_down", "counter-1"),
        (CHEESE_ON_BOARD, "slice the cheddar", "chop", "board-2"),
        (CHEESE_ON_BOARD, "pick up the raw cheese", "pick_up", "board-2"),
        ([*PATTY_DONE, "take a plate", "scoop"], "serve the cheeseburger", "serve", "pass-1"),
        # What clicks and the action key send:
        (HOLDING_PATTY, "use pan-1", "put_down", "pan-1"),
        (PATTY_IN_PAN, "use", "turn_on", "pan-1"),
        ([*PATTY_IN_PAN, "use"], "use pan-1", "go_to", "pan-1"),
        ([*PATTY_DONE, "take a bun"], "use pan-1", "turn_off", "pan-1"),
        (PATTY_DONE, "turn off the nearest hot cooker", "turn_off", "pan-1"),
        (["take some cheese"], "use board-1", "chop", "board-1"),
    ],
)
def test_everyday_words_become_the_command_that_they_mean(before, text, verb, target):
    command = read(world_after(BURGER, *before), text)
    assert (command.verb, command.target) == (verb, target)


def test_a_patty_is_a_new_one_and_the_patty_is_the_one_at_hand():
    world = world_after(BURGER, *PATTY_IN_PAN)
    assert read(world, "take a patty").target.startswith("crate")
    assert read(world, "take the patty").target == "pan-1"


@pytest.mark.parametrize(
    ("before", "text", "reason"),
    [
        ([], "go to the pan", "Which one: the left pan or the right pan?"),
        (HOLDING_PATTY, "put it in the pan", "Which one: the left pan or the right pan?"),
        ([*PATTY_DONE, "take a patty", "put it down"], "take the patty", "Which one: the"),
        ([], "go to pan 3", "There is no pan 3 here."),
        ([], "go to the pan on your left", "There is no pan on that side."),
        ([], "take a sweet potato", "There is no sweet potato"),
        (HOLDING_PATTY, "put the bun down", "You are holding the raw patty, not the bun."),
        (HOLDING_PATTY, "put it on the plate", "There is no plate on a counter."),
        ([], "chop the cheese", "There is no cheese in your hands or on a board."),
        ([], "use", "You are not facing anything."),
    ],
)
def test_an_ambiguous_or_impossible_command_is_refused_with_the_reason(before, text, reason):
    with pytest.raises(RefusedError) as refusal:
        read(world_after(BURGER, *before), text)
    assert str(refusal.value).startswith(reason)
    assert not isinstance(refusal.value, NotUnderstoodError)


@pytest.mark.parametrize(
    "text",
    ["take a banana", "juggle", "do not take a bun", "the pan is hot"],
)
def test_words_beyond_the_grammar_are_not_guessed_at(text):
    with pytest.raises(NotUnderstoodError):
        read(world_after(BURGER), text)
