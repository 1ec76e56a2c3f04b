"""The scene graph: a world's present state in a form that needs no knowledge of the world."""

import hashlib

import msgspec

from simulators.core.data import Record


class Node(Record, frozen=True):
    id: str
    kind: str
    states: tuple[str, ...] = ()
    values: dict[str, int | float | str] = {}


class Edge(Record, frozen=True):
    """`thing` is `on`, `inside` or `held_by` its `holder`."""

    thing: str
    relation: str
    holder: str


class SceneGraph(Record, frozen=True):
    """Things and where they are. Edges to one holder are listed in the order in which the things
    arrived."""

    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]

    def contents(self, holder: Node) -> list[Node]:
        nodes = {node.id: node for node in self.nodes}
        return [nodes[edge.thing] for edge in self.edges if edge.holder == holder.id]

    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self, order="sorted")).hexdigest()[:16]
