"""What the card, the labels and the clicks tell a participant."""

import re

import pytest

from simulators.core.protocols import UserBeliefs
from simulators.core.world import DONE, Command
from simulators.worlds import open_world
from simulators.worlds.vhsim.wording import the
from simulators.worlds.vhsim.world import VHSim
from tests.plays import new_episode, read, wander, world_after
from tests.simulators.worlds.vhsim.flats import DISHES, MEAL, MILK
from tests.simulators.worlds.vhsim.test_rules import all_but_done

FLATS = {
    task.place: task for suite in ("bench", "train") for task in VHSim.suite_tasks(suite, 0)
}.values()


def labels(world, id):
    return [action["label"] for action in world.view()["actions"][id]]


@pytest.mark.parametrize(
    ("slips", "words"),
    [
        (["switch on the stove"], "The stove in the kitchen was left on."),
        (["open the fridge"], "The fridge in the kitchen was left open."),
        (["get the bowl"], "The bowl was in your hand, not back on the dining table."),
        (
            ["get the plate from the sink", "put it on the sofa"],
            "A plate was on the sofa in the living room, not in the sink.",
        ),
    ],
)
def test_the_last_line_is_not_ticked_after_a_slip_and_the_ending_names_it(slips, words):
    world = all_but_done(MEAL)
    assert all(world.view()["ticked"])
    for text in slips:
        world.perform(read(world, text))
    assert not world.view()["ticked"][-1]
    world.perform(DONE)
    assert (world.ending.won, world.ending.words) == (False, words)


def test_the_card_is_all_ticked_just_when_done_would_win():
    outcomes = set()
    for seed, task in enumerate(list(VHSim.tasks())[::2]):
        episode = new_episode(task)
        while (command := episode.world.next_command()) != DONE:
            episode.world.perform(command)
        world = wander(episode, seed, commands=6).world
        if not world.ending:
            ticked = all(world.view()["ticked"])
            world.perform(DONE)
            assert world.ending.won == ticked and world.ending.words, task
            outcomes.add(ticked)
    assert outcomes == {True, False}


def test_an_ending_gives_no_hiding_place_away():
    words = world_after(MILK, "done").ending.words
    assert "The milk had not been warmed." in words
    assert "The phone was not on the nightstand." in words
    assert "fridge" not in words and "counter" not in words


def test_a_hazard_names_the_things_that_caused_it():
    assert "lacked two plates, one mug and one frying pan" in (
        world_after(DISHES, "start the dishwasher").ending.words
    )
    steps = ["get the phone from the counter by the kettle"] * 2
    steps += ["open the microwave", "put the phone in the microwave", "close it", "start it"]
    assert "phone in it. Metal sparks" in world_after(MILK, *steps).ending.words


def test_every_click_does_something_or_is_refused_with_a_reason():
    reasons = set()
    for seed in range(40):
        episode = wander(new_episode(MEAL), seed)
        view = episode.world.view()
        for id in () if episode.end else view["in_sight"]:
            assert view["actions"][id] or id in view["refusals"], (seed, id)
            if refusal := view["refusals"].get(id):
                attempt = episode.snapshot().press(Command(**refusal["command"]))
                assert attempt.reason == refusal["reason"]
                reasons.add(attempt.reason)
    assert "Both your hands are full. Put something down first." in reasons


@pytest.mark.parametrize(("name", "id"), [("sofa", "sofa-1"), ("stove", "stove-1")])
def test_a_click_to_see_what_lies_there_neither_sits_down_nor_lights_it(name, id):
    first, _ = labels(world_after(MEAL, f"go to the {name}"), id)
    assert first == f"Look on the {name}"


def test_a_seated_user_looks_out_from_the_seat_and_any_walk_stands_them_up():
    world = world_after(MEAL, "sit on the sofa")
    user, sofa = world.view()["user"], world.state.floor.fixtures["sofa-1"]
    assert sofa.box[0] < user["x"] < sofa.box[2] and user["heading"] == sofa.heading
    assert "tv-1" in world.view()["in_sight"]
    for text in ("walk", "step back", "stand up", "go to the kitchen", "open the fridge"):
        twin = world.copy()
        twin.perform(read(twin, text))
        assert twin.view()["user"]["sitting"] is None, text
    assert twin.state.home.has("fridge-1", "open")


def test_the_coffee_table_is_in_sight_from_the_middle_of_its_room():
    world, seen = world_after(MEAL, "go to the living room"), set()
    for _ in range(12):
        world.perform(Command("turn", detail="30"))
        seen |= {*world.view()["in_sight"]}
    assert {"coffeetable-1", *world.state.home.contents("coffeetable-1")} <= seen


def test_a_look_down_lasts_through_turns_and_ends_with_a_step():
    level = world_after(MEAL).state.pitch
    assert world_after(MEAL, "look down", "turn left a little").state.pitch == level - 20
    assert world_after(MEAL, "look down", "look up").state.pitch == level
    assert (
        world_after(MEAL, "look down", "walk").state.pitch == world_after(MEAL, "walk").state.pitch
    )


@pytest.mark.parametrize("task", FLATS, ids=lambda task: task.place)
def test_furniture_is_named_by_what_can_be_seen_of_it(task):
    world = open_world(task)
    shown = {piece["id"]: piece["words"] for piece in world.layout()["furniture"]}
    for id, fixture in world.state.floor.usable.items():
        words = the(world.state, id)
        assert read(world, f"go to {words}").target == id
        if re.search(r"\d", words):
            # No chore has to do with a chair, and its label then has the number.
            assert (fixture.kind.kind, shown[id]) == ("chair", words)


@pytest.mark.parametrize("task", FLATS, ids=lambda task: task.place)
def test_a_look_at_any_furniture_brings_all_that_it_holds_into_sight(task):
    world = open_world(task)
    world.perform(world.next_command(UserBeliefs()))
    for id, fixture in world.state.floor.usable.items():
        if world.state.home.contents(id) and fixture.kind.relation:
            if world.state.home.is_closed(id):
                world.perform(Command("open", id))
            world.perform(Command("look_at", id))
            assert {*world.state.home.contents(id)} <= {*world.view()["in_sight"]}, id


def test_like_things_are_told_apart_by_their_warmth():
    world = world_after(
        MEAL, "get the plate", "put it in the sink", "get the plate from the coffee table"
    )
    for text in ("get the plate from the coffee table", "put it in the sink"):
        world.perform(read(world, text))
    world.state.home.set("plate-2", "warm", True)
    for id, words in (("plate-1", "the cold plate"), ("plate-2", "the warm plate")):
        assert words in (said := world.words(Command("pick_up", id)))
        assert read(world, said).target == id
