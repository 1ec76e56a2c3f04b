"""The `bots` command. tests/deployed/check_stack.py has it on a deployed site."""

import json
from itertools import cycle, islice
from random import Random

import pytest

from simulators.core.world import WAIT
from simulators.worlds import WORLDS, find_world, open_world
from studies.bots.measures import percentile
from tests.site import manage


def test_bots_walk_a_whole_study_and_find_all_their_commands_stored(tmp_path):
    done = manage(tmp_path, "bots", "--participants=2", "--seconds=1", "--json")
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    counts = [report[key] for key in ("participants", "finished", "commands", "refused", "lost")]
    assert counts == [2, 2, 8, 0, 0]
    assert report["ack_ms_p95"] >= report["ack_ms_p50"] > 0


@pytest.mark.parametrize("name", WORLDS)
def test_a_worlds_held_keys_stay_valid(name):
    random, kind = Random(0), find_world(name)
    assert kind.traits.held_keys != (WAIT,)
    for task in random.sample(list(kind.tasks().values()), 8):
        world = open_world(task)
        for key in islice(cycle(kind.traits.held_keys), 150):
            world.start(world.control(key))
            if random.random() < 0.2:
                world.advance()
        assert not world.ending


def test_a_percentile_is_a_value_that_was_measured():
    assert [percentile([*range(100, 0, -1)], 95), percentile([7, 1], 50)] == [95, 1]
    assert percentile([], 95) is None
