"""The flat as a scene graph, and the chore as a goal over that graph."""

from collections.abc import Mapping

from simulators.core.data import Record
from simulators.core.scene import Edge, Node, SceneGraph
from simulators.worlds.vhsim.state import State


def scene_graph(state: State) -> SceneGraph:
    floor, home = state.floor, state.home
    pose: dict[str, int | float | str] = dict(zip("xz", state.point, strict=True))
    kinds = {id: kind.kind for id, kind in state.kinds.items()}
    kinds |= dict.fromkeys(floor.doorways, "door")
    nodes = (
        Node("user", "character", ("done",) * state.said_done, pose | {"heading": state.heading}),
        *(Node(id, room.kind) for id, room in floor.rooms.items()),
        *(Node(id, kind, tuple(sorted(home.states.get(id, ())))) for id, kind in kinds.items()),
    )
    edges = (
        Edge("user", "inside", state.room),
        *([Edge("user", "on", home.seat)] if home.seat else []),
        *(Edge(id, "inside", fixture.room) for id, fixture in floor.fixtures.items()),
        *(Edge(id, *place) for id, places in home.places.items() for place in places),
        *(Edge(id, "held_by", "user") for id in home.held),
    )
    return SceneGraph(nodes, edges)


class Tidy(Record, frozen=True):
    """A chore's goal, of the present state alone: a fridge that is opened again is not shut."""

    homes: Mapping[str, str]
    warm: frozenset[str]
    on: frozenset[str]

    def met_in(self, graph: SceneGraph) -> bool:
        kinds = {node.id: node.kind for node in graph.nodes}
        holders = {edge.thing: kinds[edge.holder] for edge in graph.edges}

        def that_are(state: str) -> set[str]:
            return {node.id for node in graph.nodes if state in node.states and node.kind != "door"}

        return (
            bool(that_are("done"))
            and all(holders[thing] == kind for thing, kind in self.homes.items())
            and self.warm <= that_are("warm")
            and self.on == that_are("on")
            and not that_are("open")
        )


def goal(state: State) -> Tidy:
    aim = state.aim
    return Tidy(aim.homes, aim.warm, frozenset(id for id, on in aim.switches.items() if on))
