"""A piece of furniture while it is being fitted into its room."""

from dataclasses import dataclass

from simulators.worlds.vhsim.plan import Box, Point
from simulators.worlds.vhsim.setup import Kind, Piece
from simulators.worlds.vhsim.virtualhome.rooms import middle

HEADINGS = (0, 90, 180, 270)
ON_THE_FLOOR = 0.15  # a base below this
_BEHIND = {0: 3, 90: 0, 180: 1, 270: 2}  # the side of a box that is its back


@dataclass(slots=True, eq=False)
class Block:
    id: int  # of its node
    kind: Kind
    box: Box
    base: float
    top: float
    hint: float | None = None  # the heading that the file suggests
    heading: int | None = None

    @property
    def centre(self) -> Point:
        return middle(self.box)

    @property
    def stands(self) -> bool:
        """Whether it stands on the floor, and in the way."""
        return self.base < ON_THE_FLOOR < self.top

    def sides(self, heading: int) -> Point:
        """Its width and depth, were it to face that way."""
        x, z = self.box[2] - self.box[0], self.box[3] - self.box[1]
        return (z, x) if round(heading / 90) % 2 else (x, z)

    def move(self, x: float, z: float) -> None:
        self.box = self.box[0] + x, self.box[1] + z, self.box[2] + x, self.box[3] + z

    def lift_to(self, base: float) -> None:
        self.base, self.top = base, base + self.top - self.base

    def resize(self, width: float, depth: float) -> None:
        x, z = (depth, width) if round((self.heading or 0) / 90) % 2 else (width, depth)
        self.box = around(self.centre, x, z)

    def piece(self) -> Piece:
        width, depth = self.sides(self.heading or 0)
        x, z, y, width, height, depth = (
            round(n, 3) + 0.0 for n in (*self.centre, self.base, width, self.top - self.base, depth)
        )
        size = max(width, 0.02), max(height, 0.01), max(depth, 0.02)
        return Piece(self.kind.kind, x, z, self.heading or 0, y, size)


def around(point: Point, x: float, z: float) -> Box:
    return point[0] - x / 2, point[1] - z / 2, point[0] + x / 2, point[1] + z / 2


def behind(box: Box, heading: int, room: Box) -> float:
    """From its back to the wall."""
    side = _BEHIND[heading]
    return abs(box[side] - room[side])


def against(box: Box, heading: int, room: Box, depth: float) -> Box:
    """As wide as the box, with its back to the wall."""
    side, edges = _BEHIND[heading], list(box)
    edges[side], edges[side ^ 2] = room[side], room[side] + (depth if side < 2 else -depth)
    return edges[0], edges[1], edges[2], edges[3]


def span(box: Box, heading: int) -> Point:
    """Where its width begins and ends."""
    return (box[1], box[3]) if heading % 180 else (box[0], box[2])


def with_span(box: Box, heading: int, low: float, high: float) -> Box:
    return (box[0], low, box[2], high) if heading % 180 else (low, box[1], high, box[3])
