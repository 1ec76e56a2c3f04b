"""Where one can stand, and the shortest ways between, on a grid of 25 cm."""

import math
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from simulators.worlds.vhsim.plan import Doorway, Fixture, Plan, Point, ahead, bearing, gap, turn_to
from simulators.worlds.vhsim.setup import Apartment, Kind

CELL = 0.25
REACH = 1.5
FAR = 2**31 - 1
_FROM_WALLS, _FROM_FURNITURE = 0.3, 0.2
_HEAD_ROOM, _DOOR_SWING = 1.2, 0.5
_SCREENS = ("tv", "computer")
_MOVES = [(i, j, 35 if i and j else 25) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]  # cm


@lru_cache(maxsize=32)
def floor_of(apartment: Apartment, kinds: tuple[Kind, ...]) -> "Floor":
    return Floor(apartment, kinds)


class Floor(Plan):
    """A cell is an index into `points`. Routes take every door to be open."""

    def __init__(self, apartment: Apartment, kinds: Sequence[Kind]) -> None:
        self.kinds = {kind.kind: kind for kind in kinds}
        super().__init__(apartment, self.kinds)
        rooms = dict(self._free_points())
        if not rooms:
            raise ValueError("`furniture`: there is no floor left to stand on")
        self.points, self.room_at = list(rooms), list(rooms.values())
        self.neighbours = self._link()
        self.start = self.nearest((apartment.start.x, apartment.start.z))
        self._from_start = self._spread([self.start])
        self.thresholds = {
            cell: way.id
            for way in self.doorways.values()
            for cell, point in enumerate(self.points)
            if self.room_at[cell] in way.rooms and max(way.offsets(point)) < _FROM_WALLS
        }
        self.cells_in: dict[str, list[int]] = {room: [] for room in self.rooms}
        for cell, room in enumerate(self.room_at):
            if self._from_start[cell] < FAR and cell not in self.thresholds:
                self.cells_in[room].append(cell)
        self._fields: dict[str, Sequence[int]] = {}
        self.reaches = lru_cache(maxsize=8192)(self._reaches)
        self.usable = {
            id: fixture
            for id, fixture in self.fixtures.items()
            if fixture.kind.can and any(self.reaches(c, id) for c in self.cells_in[fixture.room])
        }
        self.of_kind: dict[str, list[Fixture]] = {}
        self.usable_in: dict[str, dict[str, Fixture]] = {room: {} for room in self.rooms}
        for fixture in self.usable.values():
            self.usable_in[fixture.room][fixture.id] = fixture
            self.of_kind.setdefault(fixture.kind.kind, []).append(fixture)
        self.kinds_in = {
            room: {fixture.kind.kind for fixture in here.values()}
            for room, here in self.usable_in.items()
        }

    @property
    def connected(self) -> bool:
        return all(self.cells_in.values())

    def nearest(self, point: Point, cells: Sequence[int] | None = None) -> int:
        every = range(len(self.points)) if cells is None else cells
        return min(every, key=lambda cell: round(math.dist(point, self.points[cell]), 6))

    def _reaches(self, cell: int, id: str) -> bool:
        point, room = self.points[cell], self.room_at[cell]
        if way := self.doorways.get(id):
            is_clear = self.thresholds.get(cell) != id
            return is_clear and room in way.rooms and math.dist(point, way.centre) <= REACH
        fixture = self.fixtures[id]
        if room != fixture.room or (metres := gap(point, fixture.box)) > REACH:
            return False
        # From where the frame shows what changes: the inside of a cupboard, or a screen.
        if "CAN_OPEN" in fixture.kind.can:
            return metres >= _DOOR_SWING and _off_front(fixture, point) <= 40
        return fixture.kind.kind not in _SCREENS or _off_front(fixture, point) <= 55

    def distance(self, cell: int, goal: str) -> int:
        """In cm, to a room, a fixture, a doorway, `DOORWAY>ROOM` just beyond one, or `@CELL`."""
        if goal not in self._fields:
            self._fields[goal] = self._spread(self._ends(goal))
        return self._fields[goal][cell]

    def route(self, cell: int, goal: str) -> Iterator[int]:
        left = self.distance(cell, goal)
        field = self._fields[goal]
        while 0 < left < FAR:
            # Straight moves are listed first, which keeps a route from zigzagging.
            for onward, cost in self.neighbours[cell]:
                if field[onward] + cost == left:
                    cell, left = onward, left - cost
                    break
            yield cell

    def _free_points(self) -> Iterator[tuple[Point, str]]:
        for room in self.rooms.values():
            x0, z0, x1, z1 = room.box
            boxes = [f.box for f in self.fixtures.values() if f.room == room.id and _blocks(f)]
            for i in range(math.ceil(x0 / CELL), math.floor(x1 / CELL) + 1):
                x = i * CELL
                near = [box for box in boxes if gap((x, box[1]), box) < _FROM_FURNITURE]
                for j in range(math.ceil(z0 / CELL), math.floor(z1 / CELL) + 1):
                    point = x, z = x, j * CELL
                    if (
                        min(x - x0, x1 - x, z - z0, z1 - z) >= _FROM_WALLS
                        and all(gap(point, box) >= _FROM_FURNITURE for box in near)
                    ) or any(_is_in(way, point) for way in self.ways_out[room.id]):
                        yield point, room.id

    def _link(self) -> list[list[tuple[int, int]]]:
        cells = {(round(x / CELL), round(z / CELL)): n for n, (x, z) in enumerate(self.points)}
        moves = sorted(_MOVES, key=lambda move: move[2])
        return [
            [
                (cells[i + di, j + dj], cost)
                for di, dj, cost in moves
                if (i + di, j + dj) in cells and (i + di, j) in cells and (i, j + dj) in cells
            ]
            for i, j in cells
        ]

    def _spread(self, ends: Sequence[int]) -> Sequence[int]:
        field, queue = [FAR] * len(self.points), [(0, cell) for cell in sorted(ends)]
        for cell in ends:
            field[cell] = 0
        while queue:
            so_far, cell = heappop(queue)
            if so_far == field[cell]:
                for other, cost in self.neighbours[cell]:
                    if so_far + cost < field[other]:
                        field[other] = so_far + cost
                        heappush(queue, (so_far + cost, other))
        return array("i", field)

    def _ends(self, goal: str) -> list[int]:
        if goal.startswith("@"):
            return [int(goal[1:])]
        id, _, beyond = goal.partition(">")
        if id in self.rooms:
            return self._closest(self.rooms[id].centre, id)
        if way := self.doorways.get(id):
            return [
                cell
                for room in ([beyond] if beyond else way.rooms)
                for cell in self._closest(self._inside(way, room), room, reaching=id)
            ]
        fixture = self.fixtures[id]
        width, _, depth = fixture.size
        sides = [(0, depth)]
        if fixture.kind.can == ("SURFACES",):
            sides += [(90, width), (180, depth), (270, width)]
        wishes = [ahead(fixture.centre, fixture.heading + s, half / 2 + 0.9) for s, half in sides]
        found = [(w, c) for w in wishes for c in self._closest(w, fixture.room, reaching=id)]
        good = [cell for wish, cell in found if math.dist(wish, self.points[cell]) <= CELL]
        return good or [cell for _, cell in found[:1]]

    def _inside(self, way: Doorway, room: str) -> Point:
        heading = bearing(way.centre, self.rooms[room].centre)
        normals = (90, 270) if way.along else (0, 180)
        return ahead(way.centre, min(normals, key=lambda n: abs(turn_to(heading, n))), 1)

    def _closest(self, point: Point, room: str, reaching: str | None = None) -> list[int]:
        cells = [c for c in self.cells_in[room] if not reaching or self.reaches(c, reaching)]
        return [self.nearest(point, cells)] if cells else []


def _blocks(fixture: Fixture) -> bool:
    width, height, depth = fixture.size
    return fixture.y < _HEAD_ROOM and fixture.y + height > 0.15 and min(width, depth) > 0.15


def _is_in(way: Doorway, point: Point) -> bool:
    along, across = way.offsets(point)
    return along < _FROM_WALLS and across <= 2 * CELL


def _off_front(fixture: Fixture, point: Point) -> float:
    return abs(turn_to(fixture.heading, bearing(fixture.centre, point)))
