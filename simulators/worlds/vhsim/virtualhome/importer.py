"""Turns a scene graph with geometry into an apartment."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from simulators.core.bad_input import as_bad_input
from simulators.core.errors import BadInputError
from simulators.worlds.vhsim.floor import FAR, Floor
from simulators.worlds.vhsim.plan import PASSAGE_WIDTH, bearing, gap
from simulators.worlds.vhsim.setup import Apartment, Kind, Passage, Placed, Pose, Room
from simulators.worlds.vhsim.virtualhome import rooms as outline
from simulators.worlds.vhsim.virtualhome.blocks import Block, around
from simulators.worlds.vhsim.virtualhome.classes import classes, words_for
from simulators.worlds.vhsim.virtualhome.furnishing import furnish, support_of
from simulators.worlds.vhsim.virtualhome.graph import Bounds, Graph, Node
from simulators.worlds.vhsim.virtualhome.rooms import middle

MOST_ROOMS, MOST_OBJECTS, LARGEST_AREA = 30, 2_000, 1_000
_LARGEST_CARRIED, _SMALLEST_HOLDER = 0.8, 0.3
_MOST_ON_A_HOLDER = 4
_HOLDING = frozenset({"SURFACES", "CONTAINERS", "CAN_OPEN", "SITTABLE"})


class Imported(NamedTuple):
    kinds: tuple[Kind, ...]
    apartment: Apartment
    belongings: tuple[Placed, ...]  # small things, where the graph has them
    connected: bool
    left_out: Mapping[str, int]  # how many of each class


def import_graph(graph: Graph, name: str, title: str, ours: Sequence[Kind]) -> Imported:
    """Make an apartment of a graph, or raise `BadInputError` with the cause."""
    importer = _Importer(graph, {kind.kind: kind for kind in ours})
    with as_bad_input("the graph does not make an apartment"):
        return importer.apartment(name, title)


class _Importer:
    def __init__(self, graph: Graph, ours: Mapping[str, Kind]) -> None:
        self.graph, self.ours, self.kinds = graph, ours, dict(ours)
        self.measured = outline.measured_rooms(graph)
        ignored = classes().ignored
        self.objects = [n for n in graph.nodes.values() if not n.is_room and n.kind not in ignored]
        self._check()
        self.rooms = outline.snapped(self.measured)
        self.ways = outline.ways(graph, self.rooms)
        # The engine's coordinates are bounded, and a scene can lie anywhere.
        self.west, self.north = (min(box[axis] for box in self.rooms.values()) for axis in (0, 1))

    def _check(self) -> None:
        graph = self.graph
        if not any(node.bounding_box for node in graph.nodes.values()):
            raise BadInputError(
                "the graph has no geometry: no node has a `bounding_box`. "
                "It can still be used with `virtualhome run`"
            )
        if not graph.rooms:
            raise BadInputError("the graph has no node of the category Rooms")
        for id, room in graph.rooms.items():
            if id not in self.measured:
                raise BadInputError(f"{room} has no geometry: neither floor tiles nor a box")
        for count, most, what in (
            (len(graph.rooms), MOST_ROOMS, "rooms"),
            (len(self.objects), MOST_OBJECTS, "objects"),
            (round(sum(map(outline.area, self.measured.values()))), LARGEST_AREA, "m² of floor"),
        ):
            if count > most:
                raise BadInputError(f"the graph has {count:,} {what}, and the limit is {most:,}")

    def apartment(self, name: str, title: str) -> Imported:
        furniture: list[Block] = []
        carried: list[Block] = []
        for room in self.rooms:
            fixed, loose = self._contents(room)
            furniture += fixed
            carried += loose
        apartment = self._assemble(name, title, furniture)
        floor = Floor(apartment, list(self.kinds.values()))
        ids = dict(zip(furniture, floor.fixtures, strict=True))
        holders = {block: id for block, id in ids.items() if id in floor.usable}
        belongings = dict(self._belongings(carried, holders))
        used = {block.kind.kind for block in (*furniture, *belongings)} - self.ours.keys()
        kinds = (*self.ours.values(), *(self.kinds[kind] for kind in sorted(used)))
        kept = {block.id for block in (*furniture, *belongings)}
        left_out = Counter(node.class_name for node in self.objects if node.id not in kept)
        things = tuple(belongings.values())
        return Imported(kinds, apartment, things, floor.connected, dict(left_out.most_common()))

    def _contents(self, room: int) -> tuple[list[Block], list[Block]]:
        """Its furniture, and the things in it that can be carried."""
        nodes = (node for node in self.objects if self.graph.room_of(node.id) == room)
        blocks = [block for node in nodes if (block := self._block(node, room))]
        carried = [block for block in blocks if "GRABBABLE" in block.kind.can]
        fixed = [b for b in blocks if b not in carried and not self._is_put_away(b, blocks)]
        doorways = [around(way.point, PASSAGE_WIDTH, PASSAGE_WIDTH) for way in self.ways]
        return furnish(fixed, carried, self.rooms[room], doorways, self.ours), carried

    def _block(self, node: Node, room: int) -> Block | None:
        bounds = node.bounding_box
        if not bounds or gap(bounds.centre, self.measured[room]) > 0.5:
            return None
        box, base, top = bounds.footprint, bounds.base, bounds.top
        kind = self.kinds.setdefault(node.kind, _new_kind(node, bounds))
        block = Block(node.id, kind, box, base, top, node.heading)
        # It goes with its room, which has moved onto the grid.
        was, now = self.measured[room], self.rooms[room]
        shifts = [new - old for new, old in zip(now, was, strict=True)]
        block.move(min(shifts[0::2], key=abs), min(shifts[1::2], key=abs))
        return block

    def _is_put_away(self, block: Block, blocks: Sequence[Block]) -> bool:
        """Whether it is a part that its furniture's model has already, like an oven's tray."""
        holders = self.graph.related(block.id, "INSIDE")
        return not (block.stands or block.kind.kind in self.ours) and any(
            other.id in holders
            and other.stands
            and not other.kind.kind.endswith("counter")
            and outline.area(other.box) > outline.area(block.box)
            for other in blocks
        )

    def _assemble(self, name: str, title: str, furniture: Sequence[Block]) -> Apartment:
        x, z = self.west, self.north
        rooms = tuple(
            Room(self.graph.rooms[id].kind, (x0 - x, z0 - z, x1 - x, z1 - z))
            for id, (x0, z0, x1, z1) in self.rooms.items()
        )
        passages = tuple(Passage(w.point[0] - x, w.point[1] - z, bool(w.door)) for w in self.ways)
        pieces = tuple(
            msgspec.structs.replace(piece, x=round(piece.x - x, 3), z=round(piece.z - z, 3))
            for piece in (block.piece() for block in furniture)
        )
        style = len(self.graph.nodes) % 5
        apartment = Apartment(name, title, style, Pose(0, 0, 0), rooms, passages, pieces)
        msgspec.convert(msgspec.to_builtins(apartment), Apartment)
        start = max(self._starts(apartment), key=lambda start: start[0])[1]
        return msgspec.structs.replace(apartment, start=start)

    def _starts(self, apartment: Apartment) -> Iterator[tuple[int, Pose]]:
        """Yield a pose just inside each door, with the number of rooms that it can get to."""
        kinds = list(self.kinds.values())
        doors = [(passage.x, passage.z) for passage in apartment.passages]
        for room in sorted(apartment.rooms, key=lambda room: room.kind != "livingroom"):
            centre = middle(room.box)
            door = next((door for door in doors if gap(door, room.box) == 0), centre)
            share = min(1, 1 / max(math.dist(door, centre), 1e-6))
            x, z = (round(a + share * (b - a), 2) for a, b in zip(door, centre, strict=True))
            pose = Pose(x, z, round(bearing(door, centre) / 30) * 30 % 360)
            floor = Floor(msgspec.structs.replace(apartment, start=pose), kinds)
            yield sum(floor.distance(floor.start, id) < FAR for id in floor.rooms), pose
            if floor.connected:
                return

    def _belongings(
        self, carried: Sequence[Block], holders: Mapping[Block, str]
    ) -> Iterator[tuple[Block, Placed]]:
        """Yield things with their holders: no more than can be told apart, and up to two alike."""
        able = [block for block in holders if block.kind.relation and not block.kind.runs]
        counts: Counter[str] = Counter()
        for thing in carried:
            holder = self._holder_of(thing, able)
            id, kind = holders[holder] if holder else "", thing.kind.kind
            if holder and counts[id] < _room_on(holder) and counts[id + kind] < 2:
                counts.update((id, id + kind))
                yield thing, Placed(kind, id)

    def _holder_of(self, thing: Block, able: Sequence[Block]) -> Block | None:
        named = self.graph.related(thing.id, "INSIDE") + self.graph.related(thing.id, "ON")
        around_it = [
            b for b in able if b.base <= thing.base < b.top and not gap(thing.centre, b.box)
        ]
        by_edge = [block for block in able if block.id in named]
        nearest = min(by_edge, key=lambda block: gap(thing.centre, block.box), default=None)
        return nearest or support_of(thing, able) or next(iter(around_it), None)


def _room_on(holder: Block) -> int:
    return min(_MOST_ON_A_HOLDER, max(1, int(max(holder.sides(0)) / 0.4)))


def _new_kind(node: Node, bounds: Bounds) -> Kind:
    """Return a node's kind, with only the properties that the engine uses and its size can show."""
    x, height, z = (round(min(max(abs(side), 0.02), 30), 3) for side in bounds.size)
    width, depth = max(x, z), min(x, z)
    can = node.can & (_HOLDING | {"HAS_SWITCH"})
    if node.kind in classes().decoration:
        can = frozenset()
    elif "GRABBABLE" in node.can and max(width, height) <= _LARGEST_CARRIED:
        can = node.can & {"GRABBABLE", "DRINKABLE"}
    elif depth < _SMALLEST_HOLDER or "GRABBABLE" in node.can:
        can -= _HOLDING
    return Kind(
        node.kind, (words_for(node.class_name),), (width, height, depth), tuple(sorted(can))
    )
