"""Where a program's character and things are: from a graph's edges, and its boxes if it has any."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from simulators.worlds.vhsim.floor import REACH
from simulators.worlds.vhsim.household import Household
from simulators.worlds.vhsim.plan import Point, ahead, bearing, gap
from simulators.worlds.vhsim.virtualhome import rooms
from simulators.worlds.vhsim.virtualhome.graph import Bounds, Edge, Graph

_STANDS_OFF = 0.4
_HAND_HEIGHT = 1.0


class Whereabouts:
    def __init__(self, graph: Graph, home: Household, me: int) -> None:
        self.graph, self.home, self.me = graph, home, me
        self.room = {id: graph.room_of(id) for id in graph.nodes}
        self.boxes = {id: n.bounding_box for id, n in graph.nodes.items() if n.bounding_box}
        self.close: defaultdict[int, set[int]] = defaultdict(set)
        for source, relation, target in graph.edges:
            if relation == "CLOSE":
                self.bring_together(source, target)
        self.facing = set(graph.related(me, "FACING"))
        self.moved: set[int] = set()
        self._spot = self.boxes[me].centre if me in self.boxes else None
        self._ways = list(self._ways_between_rooms())
        if self.room[me] is None:
            self.room[me] = next(iter(graph.rooms), None)
            self.moved.add(me)

    def is_near(self, id: int) -> bool:
        """Whether it is within reach, or close: itself, by a neighbour, or by its holder."""
        near = self.close[self.me] - self.graph.rooms.keys()
        if id in near or id == self.room[self.me] or id in self.carried():
            return True
        if "BODY_PART" in self.graph.nodes[id].can or near & (self.close[id] | self.holders(id)):
            return True
        bounds = self.boxes.get(id)
        if not (bounds and self._spot and self.room[self.me] in self._sides(id)):
            return False
        return gap(self._spot, bounds.footprint) <= REACH

    def faces(self, id: int) -> bool:
        return id in self.facing or any(id in self.graph.related(f, "FACING") for f in self.facing)

    def holders(self, id: int) -> set[int]:
        ids = (int(place.holder) for place in self.home.places.get(str(id), ()))
        return {holder for holder in ids if self.graph.nodes[holder].kind != "floor"}

    def carried(self) -> set[int]:
        """What is held or worn, with whatever is in or on that."""
        return self._with_load({self.me, *map(int, self.home.held)})

    def door_in_the_way(self, id: int) -> int | None:
        here = self.room[self.me]
        shut = [(door, link) for door, link in self._ways if self._is_shut(door)]
        clear = [link for door, link in self._ways if not self._is_shut(door)]
        if here is None or (reached := rooms.joined_to(here, clear)) & self._sides(id):
            return None
        for door, link in shut:
            # A door is to blame only if the goal lies beyond it.
            beyond = set(link) - reached
            outside = [link for _, link in self._ways if not reached & set(link)]
            if len(beyond) == 1 and rooms.joined_to(beyond.pop(), outside) & self._sides(id):
                return door
        return None

    def is_cut_off(self, id: int) -> bool:
        """Whether no passage leads to it. A graph with no passages at all counts as connected."""
        here, sides = self.room[self.me], self._sides(id)
        if here is None or not self._ways or None in sides:
            return False
        return not rooms.joined_to(here, (link for _, link in self._ways)) & sides

    def walk_to(self, id: int) -> None:
        carried, here = self.carried(), self.room[self.me]
        if id in carried:
            return
        if here not in self._sides(id) and self.room[id] is not None:
            here = self.room[id]
        self._spot = self._beside(id, here)
        for thing in carried:
            self.room[thing] = here
            self.part(thing)
            if self._spot:
                self._shift(thing, self._spot, None if thing == self.me else _HAND_HEIGHT)
        self.facing = set()
        if id in self.graph.rooms:
            self._spot = None  # being in a room puts nothing within reach
            at_hand = carried
        else:
            at_hand = carried | {id} | self.holders(id) | self._held_by({id})
        for thing in at_hand - {self.me}:
            self.bring_together(self.me, thing)

    def take(self, id: int, holders: Iterable[int]) -> None:
        for thing in self._with_load({id}):
            self.part(thing)
            self.room[thing] = self.room[self.me]
            if self._spot:
                self._shift(thing, self._spot, _HAND_HEIGHT)
        for thing in {id, *holders} - {self.me}:
            self.bring_together(self.me, thing)

    def set_down(self, id: int, *, where_it_was: Bounds | None = None) -> None:
        places = self.home.places.get(str(id), ())
        for holder in self.holders(id):
            self.bring_together(id, holder)
            self.bring_together(self.me, holder)
        below = self.boxes.get(int(places[0].holder)) if places else None
        for thing in self._with_load({id}):
            if where_it_was:
                self._shift(thing, where_it_was.centre, where_it_was.base)
            elif below:
                height = below.top if places[0].relation == "on" else below.center[1]
                self._shift(thing, below.centre, height)
            elif self._spot:
                self._shift(thing, self._spot, 0)

    def bring_together(self, a: int, b: int) -> None:
        if a != b:
            self.close[a].add(b)
            self.close[b].add(a)

    def part(self, id: int) -> None:
        self.moved.add(id)
        for other in self.close.pop(id, ()):
            self.close[other].discard(id)

    def edges(self) -> Iterator[Edge]:
        """Yield the edges of room, closeness and facing that a program can have changed."""
        for id in sorted(self.moved):
            if (room := self.room[id]) is not None:
                yield Edge(id, "INSIDE", room)
        for id in sorted(self.moved | {self.me}):
            for other in sorted(self.close[id]):
                yield from (Edge(id, "CLOSE", other), Edge(other, "CLOSE", id))
        yield from (Edge(self.me, "FACING", id) for id in sorted(self.facing))

    def _held_by(self, holders: set[int]) -> set[int]:
        names = set(map(str, holders))
        places = self.home.places.items()
        return {int(id) for id, at in places if any(place.holder in names for place in at)}

    def _with_load(self, things: set[int]) -> set[int]:
        # Dumps have edges such as a drawer INSIDE a pile of clothes, and furniture never rides.
        while more := {
            id
            for id in self._held_by(things) - things
            if "GRABBABLE" in self.home.things[str(id)].can
        }:
            things = things | more
        return things

    def _sides(self, id: int) -> set[int | None]:
        """The rooms from which it can be reached: two, for a door."""
        return {self.room[id], *(room for door, link in self._ways if door == id for room in link)}

    def _is_shut(self, door: int | None) -> bool:
        if door is None or self.home.has(str(door), "open"):
            return False
        # One whose state is not given stands open.
        return self.graph.nodes[door].has("CLOSED") or self.graph.nodes[door].has("OPEN")

    def _ways_between_rooms(self) -> Iterator[tuple[int | None, tuple[int, int]]]:
        graph = self.graph
        between = {id: sorted(graph.related(id, "BETWEEN")) for id in graph.nodes}
        links = {id: (sides[0], sides[1]) for id, sides in between.items() if len(sides) == 2}
        doors = {id: link for id, link in links.items() if graph.nodes[id].kind != "doorjamb"}
        yield from doors.items()
        yield from ((None, link) for link in links.values() if link not in doors.values())
        for way in rooms.ways(graph, rooms.snapped(rooms.measured_rooms(graph))):
            if tuple(sorted(way.rooms)) not in links.values():
                yield way.door.id if way.door else None, way.rooms

    def _beside(self, id: int, room: int | None) -> Point | None:
        """Return a point just off its box, on the side of the middle of the room."""
        bounds = self.boxes.get(id)
        around = self.boxes.get(room) if room is not None else None
        if not bounds or not around or id == room:
            return bounds.centre if bounds else None
        (x, z), (x0, z0, x1, z1) = around.centre, bounds.footprint
        edge = min(max(x, x0), x1), min(max(z, z0), z1)
        return ahead(edge, bearing(edge, (x, z)), min(_STANDS_OFF, math.dist(edge, (x, z))))

    def _shift(self, id: int, point: Point, base: float | None) -> None:
        if bounds := self.boxes.get(id):
            y = bounds.center[1] + (0 if base is None else base - bounds.base)
            self.boxes[id] = Bounds((point[0], round(y, 6), -point[1]), bounds.size)
