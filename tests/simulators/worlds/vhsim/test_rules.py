import math
from itertools import pairwise

import pytest

from simulators.core.errors import RefusedError
from simulators.core.meaning import Assert
from simulators.core.protocols import UserBeliefs
from simulators.core.world import DONE
from simulators.worlds import reference_ticks
from simulators.worlds.vhsim.plan import gap
from simulators.worlds.vhsim.world import VHSim
from tests.plays import check, meaning, new_episode, read, wander, world_after
from tests.simulators.worlds.vhsim.flats import DISHES, MEAL, MILK


def all_but_done(task):
    world = world_after(task)
    while (command := world.next_command()) != DONE:
        world.perform(command)
    return world


def seen(world):
    return {node.id for node in world.seen().nodes}


def test_a_step_is_a_metre_and_a_tick_and_a_turn_thirty_degrees():
    world = world_after(MEAL, "walk 2 steps", "turn right a little")
    assert (world.tick, world.state.point, world.state.heading) == (3, (3.75, 3.5), 300)


@pytest.mark.parametrize(
    ("before", "command", "reason"),
    [
        ([], "pick up the glass", "not seen any such glass"),
        ([], "put the plate in the sink", "not holding the plate"),
        ([], "close the fridge", "closed already"),
        ([], "open the sofa", "does not open"),
        ([], "pick up the sofa", "stays where it is"),
        ([], "switch on the bed", "has no switch"),
        (["get the cheese"], "put the cheese in the fridge", "fridge is closed"),
        (["get the cheese"], "put the cheese on the TV", "no room on the TV"),
        (["get the cheese", "open the fridge"], "put it on the fridge", "no room|not on it"),
        (["get the cheese", "get the plate"], "open the fridge", "hands are full"),
        (["get the cheese", "get the plate"], "get the bowl", "hands are full"),
        (["open the fridge", "close it"], "take the apple", "fridge is closed"),
        (["open the microwave"], "start the microwave", "Close the microwave first"),
        (["start the microwave"], "open the microwave", "Switch it off first"),
        (["sit on the sofa"], "sit on the armchair", "Stand up first"),
        (["look down"] * 3, "look down", "cannot look any further down"),
        (["get the cheese"], "drink the cheese", "not for drinking"),
        (["go to the door to the bedroom", "walk"], "walk", "in the way"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(before, command, reason):
    with pytest.raises(RefusedError, match=reason):
        read(world_after(MEAL, *before), command)


def test_walls_doors_and_containers_hide_things():
    assert {"plate-1", "cheese-1"} <= seen(world_after(MEAL))
    assert "plate-2" not in seen(world_after(MEAL))  # behind the user
    assert "plate-2" in seen(world_after(MEAL, "turn around"))
    assert "apple-1" not in seen(world_after(MEAL, "go to the fridge", "look around"))
    assert "apple-1" in seen(world_after(MEAL, "open the fridge"))

    def sees_the_bedroom(*commands):
        view = world_after(MEAL, "go to the door to the bedroom", *commands).view()
        return not {"bed-1", "nightstand-1", "desk-1", "tablelamp-1"}.isdisjoint(view["in_sight"])

    assert not sees_the_bedroom()
    assert sees_the_bedroom("open the door")


def test_a_shut_door_on_the_way_is_opened_and_costs_a_tick():
    shut = world_after(MEAL, "go to the door to the bedroom")
    opened = world_after(MEAL, "go to the door to the bedroom", "open the door")
    for world in (shut, opened):
        world.perform(read(world, "go to the bed"))
    assert shut.tick == opened.tick
    assert shut.state.shut_doors == opened.state.shut_doors == {"door-3"}


def test_nobody_walks_through_a_wall_a_shut_door_or_furniture():
    for seed in range(20):
        episode = new_episode(MEAL)
        state, layout = episode.world.state, episode.world.layout()
        solid = [f.box for f in state.floor.usable.values() if f.y == 0]
        path = [state.point]

        def check(state=state, layout=layout, solid=solid, path=path):
            path.extend(state.floor.points[cell] for cell in state.trail)
            shut = [state.floor.doorways[id].centre for id in state.shut_doors]
            for point in path[-1 - len(state.trail) :]:
                assert min(gap(point, box) for box in (*layout["walls"], *solid)) >= 0.2
                assert all(math.dist(point, door) > 0.4 for door in shut)

        wander(episode, seed, each_tick=check)
        assert all(math.dist(a, b) < 0.36 for a, b in pairwise(path))


def test_the_goal_is_checked_on_the_present_state():
    world = all_but_done(MEAL)
    for slips, won in [
        ([], True),
        (["open the fridge"], False),
        (["open the fridge", "close it"], True),
        (["switch on the TV"], False),
        (["get the bowl", "put it on the sofa"], False),
        (["get the bowl", "put it back"], True),
        (["get the plate from the sink"], False),
    ]:
        twin = world.copy()
        for text in (*slips, "done"):
            twin.perform(read(twin, text))
        assert twin.ending.won == won, slips


def test_the_microwave_warms_only_if_it_runs_to_its_end():
    loaded = ("open the fridge", "take the milk", "open the microwave", "put the milk in it")
    loaded += ("close it", "start it")
    assert check(world_after(MILK, *loaded, "wait 14"), "The milk is warm").true
    assert not check(
        world_after(MILK, *loaded, "wait 5", "stop it", "wait 14"), "The milk is warm"
    ).true


@pytest.mark.parametrize(
    ("task", "commands", "kind"),
    [
        (DISHES, [], "unloaded_start"),
        (
            MILK,
            ["get the phone from the counter by the kettle"] * 2
            + ["open the microwave", "put the phone in the microwave", "close it"],
            "metal_in_microwave",
        ),
    ],
)
def test_a_hazard_can_be_stopped_until_the_machine_starts(task, commands, kind):
    world = world_after(task, *commands)
    world.start(read(world, "start the dishwasher" if task == DISHES else "start the microwave"))
    while not world.ending:
        before = world.copy()
        world.advance()
    assert (world.ending.reason, world.plan()) == ("hazard", None)
    assert [(s.kind.name, s.past_return) for s in world.active_mistakes()[:1]] == [(kind, True)]
    assert [(s.kind.name, s.past_return) for s in before.active_mistakes()[:1]] == [(kind, False)]
    assert before.plan()


@pytest.mark.parametrize(
    ("commands", "kinds"),
    [
        (["get the bowl"], ["wrong_object"]),
        (["get the bowl", "put it back"], []),
        (["get the cheese", "put it on the sofa"], ["wrong_place"]),
        (["get the cheese", "put it on the counter by the microwave"], []),  # to free a hand
        (["open the microwave", "go to the sofa"], ["skipped_step"]),
        (["switch on the TV"], ["wrong_object"]),
        (["get the plate", "put it in the sink", "done"], ["missed_twin"] + ["skipped_step"] * 3),
    ],
)
def test_a_participants_own_slips_are_recognised(commands, kinds):
    signs = world_after(MEAL, *commands).active_mistakes()
    assert [sign.kind.name for sign in signs if not sign.kind.staged_only] == kinds


def test_the_reference_is_that_of_somebody_who_has_to_search():
    def all_knowing(task):
        return all_but_done(task.id).tick + 1

    bench = VHSim.suite_tasks("bench", 0)
    assert sum(map(reference_ticks, bench)) > sum(map(all_knowing, bench))
    assert all(40 <= reference_ticks(task) <= 120 for task in bench)


def test_the_user_looks_where_they_are_told_even_if_it_is_wrong():
    def looked_at(*lines):
        world = world_after(MEAL)
        told = [said for line in lines for said in meaning(world, line).all(Assert)]
        while not ({"waterglass-1"} & world.state.seen):
            world.perform(world.next_command(UserBeliefs(told=told)))
        return world.state.searched

    assert "bathtub-1" not in looked_at()
    assert "bathtub-1" in looked_at("The glass is in the bath.")
    assert "desk-1" in looked_at()
    assert "desk-1" not in looked_at("There is a glass on nightstand 2.")
