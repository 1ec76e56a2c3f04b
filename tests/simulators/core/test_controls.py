"""Clicks and keys, which reach a world as commands and pass no reader of English."""

from random import Random

import pytest

from simulators.core import log
from simulators.core.world import DONE, Command
from simulators.worlds import WORLDS, find_world, replay
from tests.plays import CAPRESE, new_episode, wander
from tests.simulators.worlds.vhsim.flats import MEAL


def work(episode, *controls):
    for control in controls:
        attempt = episode.press(control)
        assert attempt.reason is None
        episode.step()
        while episode.world.busy:
            episode.step()
    return attempt


def test_a_click_in_the_kitchen_is_logged_as_sent_and_as_resolved():
    episode = new_episode(CAPRESE)
    attempt = work(episode, Command("use", "plates-1"))
    assert (attempt.text, attempt.command) == ("use plates-1", Command("pick_up", "plates-1"))
    refused = episode.press(Command("use", "moon-1"), ms=7)
    assert (refused.text, refused.ms, refused.command) == ("use moon-1", 7, None)
    assert "no station" in refused.reason
    assert replay(log.encode(episode.entries)).entries == episode.entries


def test_the_action_key_uses_the_station_in_front():
    episode = new_episode(CAPRESE)
    attempt = work(episode, Command("go_to", "plates-1"), Command("use"))
    assert attempt.command == Command("pick_up", "plates-1")
    back = {"north": "south", "south": "north", "east": "west", "west": "east"}
    work(episode, Command("step", detail=back[episode.world.state.facing]))
    assert episode.press(Command("use")).reason == "You are not facing anything."


def test_the_off_key_takes_the_nearest_cooker_that_is_on():
    episode = new_episode("cooksim/breakfast/nook")
    assert episode.press(Command("turn_off")).reason == "No cooker is on."
    state = episode.world.state
    cookers = [at for at in state.plan.stations.values() if at.kind in state.cookers]
    nearest, *others = sorted(cookers, key=state.steps_to)
    state.lit += [others[-1], nearest]
    assert episode.press(Command("turn_off")).command == Command("turn_off", nearest.id)
    state.lit.remove(nearest)
    assert episode.press(Command("turn_off")).command == Command("turn_off", others[-1].id)


def test_every_action_that_the_flat_offers_is_accepted_for_its_own_thing():
    offered = 0
    for seed in range(25):
        episode = wander(new_episode(MEAL), seed)
        for id, actions in episode.world.view()["actions"].items():
            for action in actions:
                assert episode.snapshot().press(Command(**action["command"])).command.target == id
                offered += 1
    assert offered > 50


@pytest.mark.parametrize("name", WORLDS)
def test_any_control_is_played_or_refused_and_the_log_replays(name):
    random, accepted = Random(0), 0
    odd = ["", "", "", "-1", "\u0663", "\u00b2", "9" * 150, "\0", "<b>", "up 0"]
    for task in random.sample(list(find_world(name).tasks()), 4):
        episode = new_episode(task)
        while episode.tick < 60 and not episode.end:
            options = episode.world.options()
            verbs = sorted({command.verb for command in options} | {"use", "turn_off", "set", ""})
            for _ in range(20):
                like = random.choice(options)
                parts = [
                    like.target,
                    like.detail,
                    random.choice(options).target,
                    random.choice(odd),
                ]
                control = Command(random.choice(verbs), *random.choices(parts, k=2))
                accepted += episode.press(control).reason is None
            episode.step()
            episode.world.view()
            if not episode.end:
                episode.press(random.choice(episode.world.options()))
                episode.step()
        assert replay(log.encode(episode.entries)).entries == episode.entries
    assert accepted > 50


def test_nothing_is_logged_after_the_end():
    episode = new_episode(MEAL)
    work(episode, DONE)
    assert episode.press(DONE).reason == "The episode is over."
    assert episode.entries[-1] == episode.end
