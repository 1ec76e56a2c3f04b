from simulators.core.goals import Want
from simulators.core.scene import Edge, Node, SceneGraph


def fridge(state, *contents):
    things = [Node(f"thing-{i}", kind, states) for i, (kind, *states) in enumerate(contents)]
    edges = [Edge(thing.id, "inside", "fridge") for thing in things]
    return SceneGraph((Node("fridge", "fridge", (state,)), *things), tuple(edges))


def test_a_goal_holds_only_while_its_states_do():
    goal = Want("fridge", ("closed",), holds=(Want("milk"),))
    assert goal.met_in(fridge("closed", ["egg"], ["milk"]))
    assert not goal.met_in(fridge("open", ["egg"], ["milk"]))


def test_one_thing_cannot_meet_two_wants():
    goal = Want("fridge", holds=(Want("milk"), Want("milk", ("fresh",))))
    assert not goal.met_in(fridge("closed", ["milk", "fresh"]))
    assert goal.met_in(fridge("closed", ["milk", "fresh"], ["milk"]))
