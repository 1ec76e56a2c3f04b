"""Statements and questions about a kitchen."""

import pytest

from tests.plays import BURGER, answer, check, world_after

# The patty has cooked for 40 ticks, the cheese lies chopped, and the cook holds some butter.
PLAY = [
    *("take some cheese", "chop it on board 1", "take a plate", "put it on counter 1"),
    *("take a bun", "plate it", "take a patty", "put it in pan 1", "turn it on"),
    *("take some butter", "wait 30"),
]


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("The patty is done.", "The patty is still cooking."),
        ("Your patty's about to burn!", "The patty is burning!"),
        ("The cheese has been sliced.", "The cheese isn't chopped yet."),
        ("The left pan is on.", "The right pan is on."),
        ("The fryer is empty.", "The pan with the patty is off."),
        ("The cheese is on the chopping board.", "The cheese is on the plate."),
        ("The bun is already on the plate.", "The lettuce is on the counter."),
        ("You're holding some butter.", "You are holding a bun."),
        ("That's the butter.", "Your hands are empty."),
        ("You need cheese, not butter.", "You need butter, not cheese."),
        ("The recipe doesn't need some butter.", "There is no cheese in this dish."),
        ("The patty goes before the cheese.", "The bun comes after the patty."),
        ("The lettuce needs chopping.", "The cheese still needs to be chopped."),
        ("The plate is missing the lettuce.", "You forgot the bun."),
        ("You already have the cheese.", "You already have the lettuce."),
        ("The dish is not ready.", "The plate is spoiled."),
    ],
)
def test_statements_are_checked_against_the_state(true, false):
    world = world_after(BURGER, *PLAY)
    assert check(world, true).true
    assert not check(world, false).true


@pytest.mark.parametrize("text", ["Nice work!", "The patty is delicious.", "Take a bun."])
def test_what_is_not_a_readable_statement_is_neither_true_nor_false(text):
    assert check(world_after(BURGER, *PLAY), text) is None


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("What did I pick up first?", "First you picked up the cheese."),
        ("What did I chop last?", "Last you chopped the cheese."),
        ("How many things have I picked up?", "5 so far."),
        ("How many times did I take a bun?", "1 so far."),
        ("How long does the patty take?", "The pan takes 30 seconds."),
        ("Did I turn on the pan?", "Yes, you started the patty."),
        ("Have I chopped the lettuce?", "No, you have not done that yet."),
        ("Is the patty ready?", "Yes, it is."),
        (
            "Where's the cheese?",
            "The cheese is on the left chopping board. "
            "The cheese crate is at the right of the kitchen, seen from above.",
        ),
        ("where is the bin", "The bin is at the left of the kitchen, seen from above."),
    ],
)
def test_questions_are_answered_from_the_history(question, text):
    assert answer(world_after(BURGER, *PLAY), question, tick_seconds=2).text == text


def test_times_are_in_seconds_and_may_be_off_by_a_second_and_a_half_or_15_per_cent():
    world = world_after(BURGER, "take a patty", "put it in pan 1", "turn it on", "wait 5")
    elapsed = answer(world, "How long ago did I turn the pan on?", tick_seconds=1.2)
    assert (elapsed.number, elapsed.tolerance) == (6, 1.5)
    left = answer(world, "How much longer for the patty?", tick_seconds=1.2)
    assert (left.number, left.tolerance) == (12, pytest.approx(1.8))
