import pytest

from simulators.core.errors import RefusedError
from simulators.core.world import WAIT
from tests.plays import BURGER, CAPRESE, read, world_after

PATTY_ON = ("take a patty", "put it in the left pan", "turn on the pan")
READY_CAPRESE = ("take a plate", "put it down", "take a tomato", "chop it", "pick up the tomato")


def ticks_until(world, verb):
    start = world.tick
    while verb not in [happening.verb for happening in world.advance()]:
        assert world.tick < start + 200
    return world.tick - start


def test_chopping_takes_four_ticks_and_survives_an_interruption():
    world = world_after(CAPRESE, "take a tomato", "put it on the board")
    world.start(read(world, "chop"))
    world.advance()
    world.perform(WAIT)
    world.start(read(world, "chop"))
    assert ticks_until(world, "chop") == 3


@pytest.mark.parametrize(
    ("task", "food", "cooker", "ticks", "holds"),
    [
        ("cooksim/rice_bowl/nook", "rice", "pot", 20, 3),
        ("cooksim/breakfast/nook", "egg", "pan", 15, 2),
        ("cooksim/fish_and_chips/nook", "fish", "fryer", 14, 3),
    ],
)
def test_each_cooker_has_its_size_and_its_time(task, food, cooker, ticks, holds):
    load = (f"take some {food}", f"put it in the {cooker}")
    world = world_after(task, *load * holds, f"turn on the {cooker}")
    assert ticks_until(world, "cooked") == ticks
    world.perform(read(world, load[0]))
    with pytest.raises(RefusedError, match="is full"):
        read(world, load[1])


def test_done_food_is_safe_for_40_ticks_smokes_for_45_and_then_ends_the_episode():
    world = world_after(BURGER, *PATTY_ON)
    assert [ticks_until(world, verb) for verb in ("cooked", "smoking", "burnt")] == [15, 40, 45]
    assert (world.ending.reason, world.ending.won) == ("burnt", False)


@pytest.mark.parametrize("rescue", ["turn off the pan", "pick up the patty"])
def test_food_off_the_heat_never_burns(rescue):
    assert world_after(BURGER, *PATTY_ON, "wait 60", rescue, "wait 200").ending is None


@pytest.mark.parametrize("order", [("tomato", "mozzarella"), ("mozzarella", "tomato")])
def test_an_unordered_dish_is_right_in_any_order(order):
    commands = ["take a plate", "put it down"]
    for food in order:
        commands += [f"take some {food}", "chop it", f"pick up the {food}", "put it on the plate"]
    assert world_after(CAPRESE, *commands, "pick up the plate", "serve").ending.won


@pytest.mark.parametrize(
    ("plated", "won"),
    [
        (["tortilla", "fish", "lettuce"], True),
        (["fish", "tortilla", "lettuce"], False),
        (["tortilla", "fish"], False),
        (["tortilla", "fish", "lettuce", "tortilla"], False),
        (["tortilla", "fish", "raw lettuce"], False),
    ],
)
def test_an_ordered_dish_needs_exactly_its_parts_in_order(plated, won):
    # Prepared back to front, which must not matter.
    commands = ["take some lettuce", "chop it", "take a fish", "fry it", "turn on the fryer"]
    commands += ["take a plate", "put it down", "wait 14"]
    fetch = {"tortilla": "a tortilla", "raw lettuce": "some lettuce"}
    for food in plated:
        commands += [f"take {fetch.get(food, f'the {food}')}", "put it on the plate"]
    world = world_after("cooksim/fish_taco/cottage", *commands, "pick up the plate", "serve")
    assert (world.ending.won, world.ending.reason) == (won, "served" if won else "wrong_dish")


@pytest.mark.parametrize(
    ("before", "command", "reason"),
    [
        (["take a tomato"], "take some mozzarella", "hands are full"),
        (["take a tomato"], "put it in the tomato crate", "Nothing goes back"),
        (["take a tomato"], "put it in the pot", "Chop the tomato first"),
        (["take a tomato"], "put it in the pan", "cooked in a pot"),
        (["take a tomato"], "serve", "need a plate"),
        (["take a plate"], "serve", "plate is empty"),
        (["take a plate"], "put it on the board", "only be put on a counter"),
        ([], "turn on the pan", "pan is empty"),
        ([], "chop", "nothing to chop"),
        ([], "wait 999", "from 1 to 200"),
        (
            [*READY_CAPRESE, "put it on the plate"],
            "take the tomato off the plate",
            "Nothing comes off a plate",
        ),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(before, command, reason):
    with pytest.raises(RefusedError, match=reason):
        read(world_after(CAPRESE, *before), command)


def test_a_step_towards_a_station_only_turns_the_cook():
    cook = world_after(CAPRESE, "step north", "step west", "step north").view()["cook"]
    assert (cook["x"], cook["y"], cook["facing"]) == (1, 1, "north")


def test_a_new_command_replaces_the_one_under_way():
    world = world_after(CAPRESE)
    world.start(read(world, "take a plate"))
    world.advance()
    world.perform(read(world, "take a tomato"))
    assert world.view()["cook"]["holding"]["name"] == "tomato"
