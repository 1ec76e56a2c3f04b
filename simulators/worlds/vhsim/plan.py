"""An apartment's rooms, passages and furniture, with ids and measurements worked out."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from simulators.worlds.vhsim.setup import Apartment, Kind, Passage, Piece, Size

Point = tuple[float, float]
Box = tuple[float, float, float, float]

PASSAGE_WIDTH = 1.0
ROOM_WORDS = {
    "livingroom": ("living room", "lounge", "sitting room"),
    "hall": ("hall", "hallway"),
    "study": ("study", "office"),
}


def gap(point: Point, box: Box) -> float:
    """From the point to the nearest part of the box."""
    (x, z), (x0, z0, x1, z1) = point, box
    return math.hypot(max(x0 - x, 0, x - x1), max(z0 - z, 0, z - z1))


def bearing(origin: Point, point: Point) -> float:
    # Rounded, so that the last bit of another machine's arithmetic cannot change an episode.
    return round(math.degrees(math.atan2(point[0] - origin[0], origin[1] - point[1])), 6)


def turn_to(heading: float, wanted: float) -> float:
    """From -180 to 180, positive to the right."""
    return (wanted - heading + 180) % 360 - 180


def ahead(origin: Point, heading: float, metres: float, to_the_right: float = 0) -> Point:
    sin, cos = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    x, z = metres * sin + to_the_right * cos, to_the_right * sin - metres * cos
    return round(origin[0] + x, 3), round(origin[1] + z, 3)


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    kind: str
    words: tuple[str, ...]
    box: Box

    @property
    def name(self) -> str:
        return self.words[0]

    @property
    def centre(self) -> Point:
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2


@dataclass(frozen=True, slots=True)
class Doorway:
    id: str
    centre: Point
    along: int  # the axis of its wall: 0 is x
    rooms: tuple[str, str]
    has_door: bool

    def beyond(self, room: str) -> str:
        return self.rooms[room == self.rooms[0]]

    def offsets(self, point: Point) -> Point:
        """How far the point is along the wall from the middle, and how far from the wall."""
        along, across = self.along, 1 - self.along
        return abs(point[along] - self.centre[along]), abs(point[across] - self.centre[across])


@dataclass(frozen=True, slots=True)
class Fixture:
    id: str
    kind: Kind
    centre: Point
    y: float
    size: Size
    heading: int
    box: Box
    room: str


class Plan:
    def __init__(self, apartment: Apartment, kinds: Mapping[str, Kind]) -> None:
        """Raises ValueError, naming the field, if the parts do not fit together."""
        self._numbers: Counter[str] = Counter()
        self.rooms: dict[str, Area] = {}
        for room in apartment.rooms:
            words = ROOM_WORDS.get(room.kind, (room.kind.replace("_", " "),))
            area = Area(self._id(room.kind), room.kind, words, room.box)
            self.rooms[area.id] = area
        self.doorways = {way.id: way for way in map(self._doorway, apartment.passages)}
        fixtures = (self._fixture(piece, kinds) for piece in apartment.furniture)
        self.fixtures = {fixture.id: fixture for fixture in fixtures}
        self.ways_out = {
            room: [way for way in self.doorways.values() if room in way.rooms]
            for room in self.rooms
        }

    def room_of(self, point: Point) -> str:
        return min(self.rooms, key=lambda id: gap(point, self.rooms[id].box))

    def _id(self, kind: str) -> str:
        self._numbers[kind] += 1
        return f"{kind}-{self._numbers[kind]}"

    def _doorway(self, passage: Passage) -> Doorway:
        point = passage.x, passage.z
        rooms = [room for room in self.rooms.values() if gap(point, room.box) == 0]
        if len(rooms) != 2:
            raise ValueError(f"`passages`: {point} is not on an edge between two rooms")
        along = int(passage.x in (rooms[0].box[0], rooms[0].box[2]))
        return Doorway(self._id("door"), point, along, (rooms[0].id, rooms[1].id), passage.door)

    def _fixture(self, piece: Piece, kinds: Mapping[str, Kind]) -> Fixture:
        if piece.kind not in kinds or piece.kind == "door":
            raise ValueError(f"`furniture`: there is no kind {piece.kind!r}")
        kind, centre = kinds[piece.kind], (piece.x, piece.z)
        size, room = piece.size or kind.size, self.room_of(centre)
        if gap(centre, self.rooms[room].box) > 0:
            raise ValueError(f"`furniture`: the {piece.kind} at {centre} is in no room")
        corners = [
            ahead(centre, piece.heading, front * size[2] / 2, side * size[0] / 2)
            for front in (-1, 1)
            for side in (-1, 1)
        ]
        xs, zs = zip(*corners, strict=True)
        box = min(xs), min(zs), max(xs), max(zs)
        return Fixture(self._id(piece.kind), kind, centre, piece.y, size, piece.heading, box, room)
