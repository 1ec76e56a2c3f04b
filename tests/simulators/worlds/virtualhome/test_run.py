"""Programs, on a graph with geometry and on the same graph with edges alone."""

import re

import pytest

from simulators.core.errors import BadInputError
from simulators.worlds.vhsim.virtualhome.graph import Graph
from simulators.worlds.vhsim.virtualhome.program import read_program
from simulators.worlds.vhsim.virtualhome.runner import run
from tests.simulators.worlds.virtualhome.scenes import OBJECTS, ROOMS, edge, encoded, home, node

IDS = {row[0]: id for id, row in (ROOMS | OBJECTS).items()}
ME = 304  # one more than the last floor tile


@pytest.fixture(params=[True, False], ids=["boxes", "edges"])
def graph(request):
    return home(geometry=request.param)


def script(steps):
    """From `Walk mug, Grab mug`."""
    lines = (step.split() for step in steps.split(","))
    return "\n".join(
        f"[{verb}] " + " ".join(f"<{name}> ({IDS[name]})" for name in names)
        for verb, *names in lines
    )


def after(graph, steps):
    return run(Graph(encoded(graph)), read_program(script(steps).encode())).graph


def edges_from(graph, id):
    return {
        (e["relation_type"], e["to_id"])
        for e in graph["edges"]
        if e["from_id"] == id and e["relation_type"] != "CLOSE"
    }


def test_a_thing_is_carried_to_another_room_and_shut_in(graph):
    final = after(
        graph, "Find mug, Grab mug, Run fridge, Open fridge, PutIn mug fridge, Close fridge"
    )
    assert edges_from(final, 33) == {("INSIDE", 24), ("INSIDE", 1)}
    assert edges_from(final, ME) == {("INSIDE", 1)}
    assert [n["id"] for n in final["nodes"] if n not in graph["nodes"] and n["id"] != 33] == [ME]
    untouched = [e for e in graph["edges"] if e["from_id"] != 33]
    assert final["edges"][: len(untouched)] == untouched


def test_the_right_hand_is_first_and_a_load_rides_on_its_plate(graph):
    final = after(
        graph,
        "Walk coffeetable, Grab apple, PutBack apple plate, Grab plate, Grab mug, Walk toilet",
    )
    assert edges_from(final, ME) == {("INSIDE", 3), ("HOLDS_RH", 34), ("HOLDS_LH", 33)}
    assert edges_from(final, 35) == {("INSIDE", 3), ("ON", 34)}


@pytest.mark.parametrize(
    ("steps", "id", "states", "edges"),
    [
        ("Walk sink, SwitchOn faucet", 22, ["ON"], {("INSIDE", 1)}),
        ("Find faucet, SwitchOn faucet, SwitchOff faucet", 22, ["OFF"], {("INSIDE", 1)}),
        (
            "Find toaster, PlugIn toaster, SwitchOn toaster",
            25,
            ["ON", "PLUGGED_IN"],
            {("INSIDE", 1)},
        ),
        (
            "Find mug, Grab mug, Walk sink, Put mug sink, Wash mug",
            33,
            ["CLEAN"],
            {("INSIDE", 1), ("ON", 21)},
        ),
        (
            "Find mug, Grab mug, Drink mug, PutObjBack mug",
            33,
            ["DIRTY"],
            {("INSIDE", 2), ("ON", 31)},
        ),
        ("Find mug, Grab mug, Walk bathroom, Drop mug", 33, ["DIRTY"], {("INSIDE", 3)}),
        (
            "Find milk, Open fridge, Grab milk, PutObjBack milk",
            26,
            [],
            {("INSIDE", 1), ("INSIDE", 24)},
        ),
        (
            "Walk sofa, Sit sofa, TurnTo tv, LookAt tv, Watch tv",
            ME,
            ["SITTING"],
            {("INSIDE", 2), ("ON", 30), ("FACING", 32)},
        ),
        ("Walk sofa, Sit sofa, Lie sofa, Sleep", ME, ["LYING"], {("INSIDE", 2), ("ON", 30)}),
        ("Walk sofa, Sit sofa, StandUp, Walk kitchen", ME, [], {("INSIDE", 1)}),
        (
            "Walk sofa, Grab clothesshirt, PutOn clothesshirt, Walk kitchen",
            37,
            [],
            {("INSIDE", 1), ("ON", ME)},
        ),
        (
            "Walk door, Close door, Open door, Walk tv, Walk door, Close door",
            ME,
            [],
            {("INSIDE", 2)},
        ),
    ],
)
def test_effects(graph, steps, id, states, edges):
    final = after(graph, steps)
    assert (node(final, id)["states"], edges_from(final, id)) == (states, edges)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("Walk livingroom, Grab mug", "not close to the mug"),
        ("Walk fridge, SwitchOn tv", "not close to the tv"),  # a metre away, through the wall
        ("Walk sofa, Grab sofa", "cannot be picked up"),
        ("Find milk, Grab milk", "fridge is closed"),
        ("Walk coffeetable, Grab mug, Grab plate, Grab apple", "hands are full"),
        ("Walk coffeetable, Grab mug, Grab plate, Walk fridge, Open fridge", "hands are full"),
        ("Find mug, Grab mug, Walk fridge, PutIn mug fridge", "fridge is closed"),
        ("Find mug, Grab mug, Walk fridge, PutObjBack mug", "not close to the coffeetable"),
        ("Walk coffeetable, PutBack mug coffeetable", "not holding the mug"),
        ("Find mug, Drink mug", "not holding the mug"),
        ("Find fridge, Close fridge", "closed already"),
        ("Find toaster, SwitchOn toaster", "unplugged"),
        ("Find dishwasher, SwitchOn dishwasher, Open dishwasher", "Switch it off first"),
        ("Find sofa, Sit sofa, Walk kitchen", "Stand up first"),
        ("Find sofa, Sit sofa, Find fridge", "Stand up first"),
        ("StandUp", "standing already"),
        ("TurnTo tv, Walk sofa, LookAt tv", "not facing the tv"),
        ("Find apple, Cut apple", "not holding a knife"),
        ("Walk door, Close door, Walk toilet", r"<door> \(12\), which is closed"),
    ],
)
def test_a_failed_precondition_names_its_line(graph, steps, cause):
    with pytest.raises(BadInputError, match=rf"^line {steps.count(',') + 1}, .*{cause}"):
        after(graph, steps)


def test_a_program_can_go_on_from_the_graph_that_another_left(graph):
    first, second = "Find mug, Grab mug, Walk sofa, Sit sofa", "StandUp, Walk sink, PutIn mug sink"
    in_two, in_one = after(after(graph, first), second), after(graph, f"{first}, {second}")
    assert in_two["nodes"] == in_one["nodes"]
    assert sorted(map(str, in_two["edges"])) == sorted(map(str, in_one["edges"]))


def test_a_box_goes_with_its_thing():
    final = after(home(), "Find mug, Grab mug, Walk sofa, PutBack mug sofa")
    assert node(final, 33)["bounding_box"]["center"] == pytest.approx([7.5, 1, 4.45])


PLAIN = "[Walk] <mug> (33)\n[Grab] <mug> (33)\n"


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n\r\n").encode(),
        PLAIN.upper().encode(),
        f"[1] Café\nI [walk] to a <mug>.\n\n\n{PLAIN}".encode("cp1252"),
        b"<char0> [walk]  <Cup> (1.33)\n\t<char0> [grab] <cup>(1.33) [2]",
    ],
)
def test_how_a_program_is_written_changes_nothing(data):
    assert run(Graph(encoded(home())), read_program(data)).graph == after(
        home(), "Walk mug, Grab mug"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Title\r\n\r\n[Grap] <mug> (33)",
            "line 3, [Grap] <mug> (33): The verb 'Grap' is unknown. Did you mean Grab?",
        ),
        ("[Fly]", "line 1, [Fly]: The verb 'Fly' is unknown"),
        (f"Walk <mug> (33)\n{PLAIN}", "line 1, Walk <mug> (33): A step has the form"),
        (f"{PLAIN}then drink", "line 3, then drink: A step has the form"),
        ("[PutIn] <mug> (33)", "PutIn takes two objects"),
        ("<char1> [StandUp]", "Only one character"),
        ("[Walk] <mug> (1)", "Node 1 is <kitchen>. The graph has <mug> (33)."),
        ("[Walk] <piano> (999)", "No node is 999. The graph has no <piano>."),
        ("Only a title", "no steps"),
    ],
)
def test_a_bad_program_is_refused_with_the_cause(text, message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        run(Graph(encoded(home())), read_program(text.encode()))


def test_how_a_graph_is_written_changes_nothing(graph):
    steps = read_program(script("Find milk, Open fridge, Grab milk").encode())
    expected = run(Graph(encoded(graph)), steps).changes
    assert "+ <fridge> (24) OPEN" in expected
    for data in (encoded(graph).decode().encode("utf-8-sig"), encoded({"init_graph": graph})):
        assert run(Graph(data), steps).changes == expected
    lower = run(Graph(encoded(graph).lower()), steps).changes
    assert [line.lower() for line in lower] == [line.lower() for line in expected]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            encoded(home() | {"edges": [edge(33, "ON", 777)]}),
            "33 ON 777 names node 777, which is missing",
        ),
        (encoded({"nodes": home()["nodes"] * 2, "edges": []}), "two nodes have the id 1"),
        (
            b'{"nodes": [{"id": 1}], "edges": []}',
            "missing required field `class_name` - at `$.nodes[0]`",
        ),
        (encoded(home() | {"edges": [edge(33, "IN", 24)]}), "33 IN 24 has none of the relations"),
        (b"[]", "not a scene graph"),
        (encoded(home())[:500], "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"", "not JSON"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_graph_is_refused_with_the_cause(data, message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        Graph(data)
