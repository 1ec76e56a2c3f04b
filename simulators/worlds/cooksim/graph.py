"""The kitchen as a scene graph, and the order as a goal over it."""

from simulators.core.goals import Want
from simulators.core.scene import Edge, Node, SceneGraph
from simulators.worlds.cooksim.names import on
from simulators.worlds.cooksim.setup import Dish
from simulators.worlds.cooksim.state import Item, State


def goal(dish: Dish) -> Want:
    parts = tuple(Want(name, (state,)) for name, state in dish.parts)
    plate = Want("plate", holds=parts, nothing_else=True, in_order=dish.ordered)
    return Want("pass", holds=(plate,))


def scene_graph(state: State) -> SceneGraph:
    x, y = state.cell
    nodes = [Node("cook", "cook", values={"x": x, "y": y, "facing": state.facing})]
    edges: list[Edge] = []

    def add(item: Item, relation: str, holder: str) -> None:
        id = f"item-{item.id}"
        if item.is_plate:
            nodes.append(Node(id, "plate"))
        else:
            values: dict[str, int | float | str] = {"chops": item.chops, "heat": item.heat}
            nodes.append(Node(id, item.name, (item.state,), values))
        edges.append(Edge(id, relation, holder))
        for part in item.contents:
            add(part, "on", id)

    if state.held:
        add(state.held, "held_by", "cook")
    for station in state.plan.stations.values():
        values: dict[str, int | float | str] = {"x": station.cell[0], "y": station.cell[1]}
        if station in state.supplies:
            values["supplies"] = state.supplies[station].name
        states = ("on" if station in state.lit else "off",) if station.kind in state.cookers else ()
        nodes.append(Node(station.id, station.kind, states, values))
        for item in state.at(station):
            add(item, "inside" if on(station) == "in" else "on", station.id)
    return SceneGraph(tuple(nodes), tuple(edges))
