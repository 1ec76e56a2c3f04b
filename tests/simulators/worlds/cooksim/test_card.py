"""What the order card and the ending tell a participant."""

import pytest

from simulators.worlds.cooksim.setup import Dish
from simulators.worlds.cooksim.state import PLATE, Item
from simulators.worlds.cooksim.verdict import faults
from tests.plays import BURGER, CAPRESE, world_after

ORDER = Dish("burger", "Burger", (("bun", "raw"), ("patty", "cooked"), ("onion", "chopped")), True)


@pytest.mark.parametrize(
    ("served", "words"),
    [
        ("bun raw, patty cooked, onion chopped", ""),
        ("bun raw, onion chopped, patty cooked", "The onion went on before the patty."),
        ("bun raw, patty raw, onion chopped", "The patty had to be cooked, not raw."),
        ("bun raw, bun raw, patty cooked, onion chopped", "There was more bun than the order has."),
        (
            "doughnut raw",
            "The order has no doughnut. It lacked bun, cooked patty and chopped onion.",
        ),
    ],
)
def test_a_wrong_dish_is_told_by_how_it_differs(served, words):
    foods = world_after(BURGER).state.foods
    parts = [part.split() for part in served.split(", ")]
    plate = Item(0, PLATE, contents=[Item(1, foods[name], state) for name, state in parts])
    assert " ".join(faults(ORDER, plate)) == words


def test_the_ticks_are_those_of_the_plate_in_hand_and_the_ending_says_what_is_wrong_with_it():
    good = ["take a tomato", "chop it", "take a plate", "scoop the tomato", "put it down"]
    bad = ["take a tomato", "put it down", "take a plate", "scoop the raw tomato"]
    assert world_after(CAPRESE, *good).view()["plated"] == [["tomato", "chopped"]]
    assert world_after(CAPRESE, *good, *bad).view()["plated"] == []
    served = world_after(CAPRESE, *good, *bad, "serve")
    assert served.view()["plated"] == []
    assert "The tomato had to be chopped, not raw." in served.ending.words


def test_a_fire_names_the_food_and_the_cooker():
    world = world_after(BURGER, "take a patty", "fry it", "turn on the pan", "wait 200")
    assert world.ending.words == "The patty stayed in the hot pan too long, and burnt."
