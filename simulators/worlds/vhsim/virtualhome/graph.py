"""Reading a scene graph. Its z runs north and ours south, so boxes are mirrored on the way in."""

import json
import math
from collections import defaultdict
from typing import Annotated, Any, NamedTuple

import msgspec

from simulators.core.errors import BadInputError
from simulators.worlds.vhsim.plan import Box, Point, bearing
from simulators.worlds.vhsim.virtualhome.classes import kind_of

MOST_NODES = 20_000
_RELATIONS = ("ON", "INSIDE", "BETWEEN", "CLOSE", "FACING", "HOLDS_RH", "HOLDS_LH", "SITTING")
_ROOMS = {"kitchen", "livingroom", "bedroom", "bathroom", "hall"}
_Number = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
_Vector = tuple[_Number, _Number, _Number]


class Bounds(msgspec.Struct):
    center: _Vector
    size: _Vector

    @property
    def centre(self) -> Point:
        return self.center[0], -self.center[2]

    @property
    def footprint(self) -> Box:
        (x, z), across, along = self.centre, abs(self.size[0]) / 2, abs(self.size[2]) / 2
        return x - across, z - along, x + across, z + along

    @property
    def base(self) -> float:
        return self.center[1] - abs(self.size[1]) / 2

    @property
    def top(self) -> float:
        return self.center[1] + abs(self.size[1]) / 2


class Transform(msgspec.Struct):
    position: _Vector | None = None
    rotation: tuple[_Number, _Number, _Number, _Number] | None = None


class Node(msgspec.Struct):
    id: int
    class_name: str
    category: str | None = None
    properties: list[str] | None = None
    states: list[str] | None = None
    bounding_box: Bounds | None = None
    obj_transform: Transform | None = None

    @property
    def kind(self) -> str:
        return kind_of(self.class_name)

    @property
    def is_room(self) -> bool:
        return self.category.lower() == "rooms" if self.category else self.kind in _ROOMS

    @property
    def can(self) -> frozenset[str]:
        return frozenset(name.upper() for name in self.properties or ())

    @property
    def heading(self) -> float | None:
        """The heading of its own x axis, which is the front of most of VirtualHome's models."""
        if not (self.obj_transform and self.obj_transform.rotation):
            return None
        x, y, z, w = self.obj_transform.rotation
        return bearing((0, 0), (1 - 2 * (y * y + z * z), 2 * (w * y - x * z)))

    def has(self, state: str) -> bool:
        return any(mine.upper() == state for mine in self.states or ())

    def __str__(self) -> str:
        return f"<{self.class_name}> ({self.id})"


class Edge(NamedTuple):
    from_id: int
    relation_type: str
    to_id: int


class _Edge(msgspec.Struct):
    from_id: int
    relation_type: str
    to_id: int


class _File(msgspec.Struct):
    nodes: Annotated[list[Node], msgspec.Meta(max_length=MOST_NODES)]
    edges: list[_Edge]


class Graph:
    def __init__(self, data: bytes) -> None:
        """Raises BadInputError with the cause."""
        # Kept whole, so that fields of which we know nothing are written out again.
        self.document, file = _decode(data)
        self.nodes: dict[int, Node] = {}
        for node in file.nodes:
            if self.nodes.setdefault(node.id, node) is not node:
                raise BadInputError(f"two nodes have the id {node.id}")
        self.edges = [Edge(e.from_id, e.relation_type.strip().upper(), e.to_id) for e in file.edges]
        self._from: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        for source, relation, target in dict.fromkeys(self.edges):
            edge = f"{source} {relation[:40]} {target}"
            if relation not in _RELATIONS:
                raise BadInputError(
                    f"the edge {edge} has none of the relations {', '.join(_RELATIONS)}"
                )
            for id in (source, target):
                if id not in self.nodes:
                    raise BadInputError(f"the edge {edge} names node {id}, which is missing")
            self._from[source, relation].append(target)
        self.rooms = {id: node for id, node in self.nodes.items() if node.is_room}

    def related(self, id: int, relation: str) -> list[int]:
        return self._from.get((id, relation), [])

    def character(self) -> int:
        """Return the first character's id. Dumps of an empty home have none, and are given one."""
        ids = [id for id, node in self.nodes.items() if node.kind == "character"]
        if not ids:
            node = Node(max(self.nodes, default=0) + 1, "character", "Characters", [], [])
            self.nodes[node.id] = node
            self.document["nodes"].append(msgspec.to_builtins(node))
            return node.id
        return min(ids)

    def room_of(self, id: int) -> int | None:
        """Return a node's room: by its edges, or those of what holds it, or else by its box."""
        chain = [id]
        for link in chain:
            if link in self.rooms:
                return link
            holders = self.related(link, "INSIDE") + self.related(link, "ON")
            if rooms := [holder for holder in holders if holder in self.rooms]:
                return self._around(id, rooms) or rooms[0]
            chain += [holder for holder in holders if holder not in chain]
        return self._around(id, list(self.rooms))

    def _around(self, id: int, rooms: list[int]) -> int | None:
        """Return the room that a node is deepest in, since room boxes are padded and overlap."""
        if not (bounds := self.nodes[id].bounding_box):
            return None
        x, z = bounds.centre

        def depth(room: int) -> float:
            if not (box := self.nodes[room].bounding_box):
                return -math.inf
            x0, z0, x1, z1 = box.footprint
            return min(x - x0, x1 - x, z - z0, z1 - z)

        return max((room for room in rooms if depth(room) >= 0), key=depth, default=None)


def _decode(data: bytes) -> tuple[dict[str, Any], _File]:
    try:
        document = msgspec.json.decode(data.decode(json.detect_encoding(data)))
        # The published data set keeps the graphs before and after a program in one file.
        if isinstance(document, dict) and "nodes" not in document:
            document = document.get("init_graph", document)
        return document, msgspec.convert(document, _File, strict=False)
    except msgspec.ValidationError as error:
        raise BadInputError(f"this is not a scene graph: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInputError(f"this is not JSON: {error}") from error
