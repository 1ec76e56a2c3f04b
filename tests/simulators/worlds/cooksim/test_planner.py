"""The planner's "lost", checked against a search that tries everything and prunes nothing."""

from collections import Counter
from random import Random

from simulators.worlds import find_task, open_world
from simulators.worlds.cooksim.rescue import first_to_turn_off
from simulators.worlds.cooksim.state import Item
from tests.plays import BURGER, world_after

HORIZON = 6
TASKS = [
    f"cooksim/{dish}/{kitchen}"
    for dish in ("caprese", "breakfast")
    for kitchen in ("nook", "diner")
]


def can_escape(world):
    """Whether any commands serve the dish, or get every cooker off, before something burns."""
    frontier = [world]
    while frontier:
        reached = {}
        for before in frontier:
            # A command that first walks does, for one tick, what some step does.
            near = {
                id for id, at in before.state.plan.stations.items() if not before.state.steps_to(at)
            }
            for command in before.options():
                if command.target and command.target not in near:
                    continue
                after = before.copy()
                after.start(command)
                after.advance()
                if after.ending.won if after.ending else not after.state.lit:
                    return True
                if not after.ending:
                    after.state.facing = "south"  # it changes nothing that can be done
                    reached[after.graph().digest()] = after
        frontier = list(reached.values())
    return False


def about_to_burn(seed):
    """A game near its end, with forgotten food a few ticks from burning in one or two cookers."""
    random = Random(seed)
    world = open_world(find_task(random.choice(TASKS)))
    plan = world.plan()
    for command in plan[: len(plan) - random.choice([1, 1, 2, 3, 8])]:
        world.perform(command)
    state = world.state
    state.cell = random.choice(sorted(state.plan.floor))
    for kind, food in random.sample([("pot", "rice"), ("fryer", "fish")], random.choice([1, 2])):
        state.items_made += 1
        item = Item(state.items_made, state.foods[food], "cooked")
        item.heat = state.burns_at(item) - random.randint(1, HORIZON)
        cooker = state.plan.of_kind(kind)[0]
        state.items[cooker] = [item]
        state.lit.append(cooker)
    return world


def test_the_planner_says_lost_exactly_when_no_play_escapes_the_fire():
    cases = Counter()
    for seed in range(200):
        world = about_to_burn(seed)
        plan = world.plan()
        assert (plan is not None) == can_escape(world), seed
        assert (plan is None) == (world.next_command() is None), seed
        cases[
            "lost" if plan is None else "saved" if first_to_turn_off(world.state) else "outran"
        ] += 1
    assert min(cases[case] for case in ("lost", "saved", "outran")) >= 10, cases


def test_a_game_that_is_left_alone_is_lost_from_the_very_tick_that_the_pan_is_out_of_reach():
    world = world_after(BURGER, "take a patty", "put it in pan 1", "turn it on", "go to the bin")
    while world.plan():
        before = world.copy()
        world.advance()
    assert world.ending is None
    assert can_escape(before)
    assert not can_escape(world)


def test_the_planner_finds_room_in_a_kitchen_full_of_clutter():
    fill = ["take a plate", "put it down", "take an apple", "put it on the plate"]
    fill += ["take a tomato", "put it on a counter"] * 5
    world = world_after("cooksim/breakfast/nook", *fill, "take an apple", "put it on the board")
    assert all(world.state.at(counter) for counter in world.state.plan.of_kind("counter"))
    assert world.plan()
