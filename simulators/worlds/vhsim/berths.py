"""Where exactly each thing lies. The browser draws it there, and `sight` looks for it there."""

import math
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from simulators.core.data import Record, load
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.plan import Fixture, Point, ahead, gap
from simulators.worlds.vhsim.setup import Size

Spot = tuple[float, float, float]  # x, y and z

_SLOT_WIDTH, _SLOT_DEPTH = 0.3, 0.3
_SHOWN_INSIDE = 6
_ON_THE_WALL = {"kitchencabinet": "wallcabinet", "bathroomcabinet": "mirrorcabinet"}
_LEAN_IN_A_PIT, _LEAN_ON_A_SHELF = 0.45, 0.9  # radians


class Shape(Record, frozen=True):
    """What matters to sight in a model of furniture. data/berths.yaml explains the fields."""

    size: Size
    top: Spot | None = None
    share: tuple[float, float] = (1, 1)
    rows: tuple[Spot, ...] = ()
    width: float = 0
    headroom: float = 0
    columns: int = 1
    bare: bool = False
    within: int = 180
    rim: Spot | None = None
    doors: tuple[float, float] = (0, 0)
    flap: float = 0
    rises: float = 0


class Berth(NamedTuple):
    """Room for one thing. On a surface it has no limits."""

    spot: Spot
    width: float | None = None
    headroom: float | None = None
    lean: float = 0  # how far a flat thing is tipped up, so that it is not seen edge on


@cache
def _shapes() -> dict[str, Shape]:
    return load(Path(__file__).parent / "data/berths.yaml", dict[str, Shape])


def shape_of(fixture: Fixture) -> Shape:
    kind, (width, height, depth) = fixture.kind.kind, fixture.size
    if shape := _shapes().get(_ON_THE_WALL.get(kind, kind) if fixture.y > 0.5 else kind):
        return shape
    if "CAN_OPEN" not in fixture.kind.can or min(fixture.size) <= 0.15:
        return Shape(fixture.size)
    # The cupboard that the browser improvises.
    return Shape(
        fixture.size,
        rows=((0, height / 2, depth / 5), (0, 0.025, depth / 5)),
        width=width - 0.08,
        headroom=height / 2.4,
        within=55,
        doors=(width / 2, width / 2),
    )


def scale_of(fixture: Fixture) -> Size:
    """Return the factors from the model's size to the furniture's."""
    x, y, z = (
        max(a, 0.01) / max(b, 0.01)
        for a, b in zip(fixture.size, shape_of(fixture).size, strict=True)
    )
    return x, y, z


def in_flat(fixture: Fixture, spot: Spot) -> Spot:
    """Return where a spot of the model is in the flat. Its right is that of somebody facing it."""
    right, up, front = (a * b for a, b in zip(spot, scale_of(fixture), strict=True))
    x, z = ahead(fixture.centre, fixture.heading, front, -right)
    return x, round(fixture.y + up, 3), z


def in_model(fixture: Fixture, spot: Spot) -> Spot:
    east, south = spot[0] - fixture.centre[0], spot[2] - fixture.centre[1]
    sin, cos = math.sin(math.radians(fixture.heading)), math.cos(math.radians(fixture.heading))
    x, y, z = scale_of(fixture)
    return (
        -(east * cos + south * sin) / x,
        (spot[1] - fixture.y) / y,
        (east * sin - south * cos) / z,
    )


@lru_cache(maxsize=8192)
def berth(floor: Floor, holder: str, slot: int, slots: int) -> Berth:
    """Return a slot's place in a holder that must have room for `slots` things."""
    fixture = floor.fixtures[holder]
    shape = shape_of(fixture)
    if fixture.kind.relation == "inside" and shape.rows:
        return _inside(fixture, shape, slot, slots)
    x, z = slot_point(floor, fixture, slot)
    right, _, front = in_model(fixture, (x, 0, z))
    top, (wide, deep) = shape.top or (0, shape.size[1], 0), shape.share
    return Berth(in_flat(fixture, (top[0] + right * wide, top[1], top[2] + front * deep)))


def _inside(fixture: Fixture, shape: Shape, slot: int, slots: int) -> Berth:
    rows = shape.rows
    is_pit = len(rows) > 1 and rows[0][1] == rows[1][1]
    # In rows that lie one behind the other, things zigzag, so that none is right behind another.
    if is_pit:
        column, columns = slot / 2, (max(shape.columns, slots) + 1) / 2
    else:
        column, columns = slot // len(rows), max(shape.columns, math.ceil(slots / len(rows)))
    right, up, front = rows[slot % len(rows)]
    right += ((column + 0.5) / columns - 0.5) * shape.width
    wider, taller, _ = scale_of(fixture)
    return Berth(
        in_flat(fixture, (right, up, front)),
        round(shape.width / columns * wider, 3),
        round(shape.headroom * taller, 3),
        _LEAN_IN_A_PIT if is_pit else _LEAN_ON_A_SHELF,
    )


@lru_cache(maxsize=2048)
def first_spots(floor: Floor, holder: str) -> tuple[Spot, ...]:
    """The places that fill first. Whoever sees them all can tell that the holder is empty."""
    fixture = floor.fixtures[holder]
    count = min(4, capacity(floor, fixture)) if fixture.kind.relation == "on" else 3
    return tuple(berth(floor, holder, slot, count).spot for slot in range(count))


def slot_point(floor: Floor, holder: Fixture, slot: int) -> Point:
    """Where the rules take a thing to be, which is near its berth."""
    if holder.kind.relation == "inside":
        return holder.centre
    slots = _slots(floor, holder.id)
    return slots[slot % len(slots)]


def capacity(floor: Floor, holder: Fixture) -> int:
    """How many things it shows without one hiding another."""
    return len(_slots(floor, holder.id)) if holder.kind.relation == "on" else _SHOWN_INSIDE


@lru_cache(maxsize=1024)
def _slots(floor: Floor, id: str) -> list[Point]:
    """Places on a surface, from the middle of its front outwards, clear of what stands on it."""
    surface = floor.fixtures[id]
    width, _, depth = surface.size
    # The back of a seat, or the head of a bed, holds nothing.
    back = 0.3 * depth if "SITTABLE" in surface.kind.can else 0
    columns = max(2, int((width - back) / _SLOT_WIDTH))
    rows = max(1, min(3, int((depth - back) / _SLOT_DEPTH)))
    sideways = [((n + 0.5) / columns - 0.5) * (width - back) for n in range(columns)]
    slots = [
        ahead(
            surface.centre, surface.heading, depth / 2 - (row + 0.5) * (depth - back) / rows, side
        )
        for row in range(rows)
        for side in sorted(sideways, key=lambda side: round(abs(side), 6))
    ]
    standing = [
        f.box for f in floor.fixtures.values() if 0 < f.y - surface.y < surface.size[1] + 0.1
    ]
    return [slot for slot in slots if all(gap(slot, box) > 0.08 for box in standing)] or slots
