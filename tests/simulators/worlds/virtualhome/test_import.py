"""From a scene graph to an apartment."""

from itertools import combinations
from random import Random

import pytest

from simulators.core.errors import BadInputError
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.plan import gap
from simulators.worlds.vhsim.setup import Passage, Placed
from simulators.worlds.vhsim.tasks import load_kinds
from simulators.worlds.vhsim.virtualhome.graph import Graph
from simulators.worlds.vhsim.virtualhome.importer import import_graph
from simulators.worlds.vhsim.virtualhome.rooms import overlap, snapped
from tests.simulators.worlds.virtualhome.scenes import encoded, home, moved, node


def imported(graph):
    return import_graph(Graph(encoded(graph)), "test", "Test", load_kinds())


def without(graph, *ids):
    return {
        "nodes": [n for n in graph["nodes"] if n["id"] not in ids],
        "edges": [e for e in graph["edges"] if not {e["from_id"], e["to_id"]} & {*ids}],
    }


@pytest.fixture(scope="module")
def flat():
    return imported(home())


@pytest.fixture(scope="module")
def floor(flat):
    return Floor(flat.apartment, flat.kinds)


def test_tiles_give_rooms_and_jambs_give_passages(flat):
    assert [(room.kind, room.box) for room in flat.apartment.rooms] == [
        ("kitchen", (0, 0, 5, 5)),
        ("livingroom", (5, 0, 10, 5)),
        ("bathroom", (10, 0, 15, 5)),
    ]
    assert flat.apartment.passages == (Passage(5, 3.75, door=True), Passage(10, 3.75, door=False))
    assert flat.connected


def test_an_l_shaped_counter_becomes_runs_that_leave_the_floor_free(floor):
    runs = floor.of_kind["kitchencounter"]
    assert [run.heading for run in runs] == [90, 90, 180, 180]
    assert {run.size[1] for run in runs} == {floor.fixtures["toaster-1"].y} == {0.95}
    units = [*runs, *floor.of_kind["sink"], *floor.of_kind["dishwasher"]]
    assert all(overlap(a.box, b.box) < 0.005 for a, b in combinations(units, 2))
    assert (2, 2) in floor.points
    sink, tap = floor.fixtures["sink-1"], floor.fixtures["faucet-1"]
    assert (gap(tap.centre, sink.box), tap.y) == (0, sink.size[1])


def test_an_enclosure_is_left_out_and_an_unknown_class_keeps_its_box(flat, floor):
    assert flat.left_out["stall"] == 1 and "toilet-1" in floor.usable
    chest = floor.usable["seachest-1"]
    assert (chest.kind.name, chest.kind.relation) == ("sea chest", "inside")
    assert (chest.size, chest.heading) == ((1.2, 0.8, 0.5), 270)
    assert {Placed("milk", "fridge-1"), Placed("mug", "coffeetable-1")} <= {*flat.belongings}


@pytest.mark.parametrize("quarters", range(4))
def test_furniture_faces_the_room_wherever_the_scene_lies(quarters):
    random = Random(quarters)
    flat = imported(moved(home(), quarters, (random.uniform(-900, 900), random.uniform(-9, 9))))
    floor = Floor(flat.apartment, flat.kinds)
    assert flat.connected and len(floor.doorways) == 2
    assert [f.id for f in floor.fixtures.values() if f.kind.can and f.id not in floor.usable] == []
    expected = {"fridge": 270, "dishwasher": 180, "sink": 90, "sofa": 180, "tv": 90}
    turned = {kind: (floor.of_kind[kind][0].heading + 90 * quarters) % 360 for kind in expected}
    assert turned == expected


def test_rooms_without_tiles_come_from_their_padded_boxes(flat):
    bare = imported(without(home(), *range(100, 400)))
    assert bare.apartment.rooms == flat.apartment.rooms


def test_rooms_that_overlap_are_parted():
    rooms = snapped({1: (0, 0, 7.5, 5), 2: (5.02, 2.5, 10, 7.5)})
    assert rooms == {1: (0, 0, 5, 5), 2: (5, 2.5, 10, 7.5)}


def test_a_room_without_a_passage_is_reported_and_not_begun_in():
    flat = imported(without(home(), 13))
    assert not flat.connected
    assert flat.apartment.start.x < 10


def test_a_graph_that_cannot_be_a_flat_is_refused_with_the_cause():
    with pytest.raises(BadInputError, match="no geometry"):
        imported(home(geometry=False))
    with pytest.raises(BadInputError, match="no node of the category Rooms"):
        imported(without(home(), 1, 2, 3))
    graph = home()
    node(graph, 300)["bounding_box"]["center"][0] = 60
    with pytest.raises(BadInputError, match="each side of the bathroom must be 1 to 30 m"):
        imported(graph)
    node(graph, 300)["bounding_box"]["center"][0] = 6000
    with pytest.raises(BadInputError, match="of floor, and the limit is 1,000"):
        imported(graph)
