import shutil

import pytest
from msgspec.structs import replace

from simulators.bench.suites import load_suite
from simulators.core.errors import BadInputError
from simulators.core.protocols import UserBeliefs
from simulators.worlds import open_world
from simulators.worlds.vhsim.floor import floor_of
from simulators.worlds.vhsim.suites import variant
from simulators.worlds.vhsim.tasks import DATA, load_apartments, load_kinds, load_tasks
from simulators.worlds.vhsim.world import VHSim


def test_the_suite_has_25_cases_of_at_least_12_chores_in_five_flats():
    suite = load_suite("bench", "vhsim")
    tasks = [suite.task(scenario) for scenario in suite.scenarios]
    assert (len(suite.scenarios), len({scenario.case for scenario in suite.scenarios})) == (75, 25)
    assert len({task.name for task in tasks}) >= 12
    assert len({task.place for task in tasks}) == 5


def test_a_turned_and_mirrored_flat_keeps_its_rooms_and_furniture_usable():
    for flat in load_apartments():
        new = variant(flat, f"new_{flat.name}")
        old_floor, new_floor = (floor_of(each, load_kinds()) for each in (flat, new))
        assert new.furniture != flat.furniture
        assert new_floor.connected
        assert list(new_floor.usable) == list(old_floor.usable)
        assert all(f.id in new_floor.usable for f in new_floor.fixtures.values() if f.kind.can)


def test_generated_tasks_can_be_done_by_somebody_who_must_search():
    assert all(VHSim(task).plan(UserBeliefs()) for task in VHSim.suite_tasks("heldout", 7))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("chores", "kind: plate", "kind: platter", "clear_meal: there is no kind 'platter'"),
        ("chores", "to: sink", "to: tv", "clear_meal: the tv holds nothing"),
        ("chores", "kind: tv, switch", "kind: bed, switch", "bed cannot be switched"),
        ("chores", ", to: fridge", "", "needs `from` and `to`"),
        ("apartments", "{x: 6, z: 5,", "{x: 6, z: 4,", "canal: `passages`.*not on an edge"),
        ("apartments", "    - {x: 6, z: 5, door: true}\n", "", "canal.*cannot be reached"),
        ("apartments", "kind: sofa", "kind: settee", "canal: `furniture`.*settee"),
    ],
)
def test_a_wrong_data_file_is_refused_with_its_field(tmp_path, file, old, new, message):
    path = shutil.copytree(DATA, tmp_path / "data") / f"{file}.yaml"
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(BadInputError, match=f"^{file}.yaml: .*{message}"):
        load_tasks(path.parent)


def test_a_doorway_with_no_door_cannot_be_shut():
    task = next(iter(load_tasks().values()))
    doorways = open_world(task).state.floor.doorways
    world = open_world(replace(task, setup=task.setup | {"shut_doors": list(doorways)}))
    doors = {id for id, way in doorways.items() if way.has_door}
    assert world.state.shut_doors == doors < doorways.keys()
    assert world.plan()
