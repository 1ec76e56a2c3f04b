import os
import re

import pytest

from simulators.core.protocols import UserBeliefs
from simulators.worlds import find_task, open_world
from simulators.worlds.cooksim.tasks import load_tasks
from simulators.worlds.cooksim.world import CookSim
from studies.design.estimate import shortest_play
from tests.site import ROOT

MANUAL = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/worlds.md").read_text(), re.S)[1]


@pytest.fixture
def recipes(tmp_path, monkeypatch):
    monkeypatch.setenv("IVG_DATA_DIR", str(tmp_path))
    (tmp_path / "recipes.yaml").write_text(MANUAL)
    return tmp_path / "recipes.yaml"


def test_the_manuals_recipe_can_be_won_and_changes_no_built_in_task(recipes):
    world = open_world(find_task("cooksim/soup/shed"))
    for command in world.plan(UserBeliefs()):
        world.perform(command)
    assert world.ending.won
    tasks = CookSim.tasks()
    assert {"cooksim/soup/bistro", "cooksim/caprese/shed"} <= set(tasks)
    assert {id: tasks[id] for id in load_tasks()} == load_tasks()


def test_an_edit_is_seen_without_a_restart(recipes):
    before = shortest_play(find_task("cooksim/soup/shed"))
    recipes.write_text(MANUAL.replace("[onion, cooked], ", ""))
    os.utime(recipes, (1, 1))
    assert shortest_play(find_task("cooksim/soup/shed")) < before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("onion", "leek", "there is no ingredient leek"),
        ("name: soup", "name: caprese", "`name` caprese is used twice"),
        ("name: shed", "name: nook", "`name` nook is used twice"),
        ("version: 1", "version: 2", "$.version"),
        ("dishes:", "dishes: [", "line"),
    ],
)
def test_a_fault_is_named_and_leaves_the_built_in_tasks(recipes, caplog, old, new, cause):
    recipes.write_text(MANUAL.replace(old, new))
    assert CookSim.tasks() == load_tasks()
    assert "recipes.yaml" in caplog.text
    assert cause in caplog.text
