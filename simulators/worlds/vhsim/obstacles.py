"""What stands in a line of sight. All is taken for solid boxes, which errs towards hidden."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from simulators.worlds.vhsim.berths import Berth, Spot, in_flat, in_model, shape_of
from simulators.worlds.vhsim.eye import Eye
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.plan import PASSAGE_WIDTH, Fixture
from simulators.worlds.vhsim.setup import Size

_MARGIN = 0.03  # for knobs, rims and leaves
_HALF_WALL, _DOOR_EDGE = 0.08, 0.15  # An open door's edge stays out of the wall.
# Small things are drawn up to this many times life size, and no longer than this.
LARGER, LARGER_UP_TO = 1.5, 0.33


class Solid(NamedTuple):
    id: str
    x0: float
    y0: float
    z0: float
    x1: float
    y1: float
    z1: float


def solid_of(id: str, size: Size, berth: Berth) -> Solid:
    """A thing as it is drawn: enlarged, but no larger than its berth."""
    scale = min(LARGER, max(1, LARGER_UP_TO / max(*size, 0.01)))
    width, height, depth = (side * scale for side in size)
    if berth.lean and height < 0.4 * max(width, depth) and depth > height:
        height = height * math.cos(berth.lean) + depth * math.sin(berth.lean)
    if berth.width and berth.headroom:
        fit = min(1, 0.92 * berth.width / max(width, 0.01), berth.headroom / max(height, 0.01))
        width, height, depth = width * fit, height * fit, depth * fit
    (x, y, z), half = berth.spot, max(width, depth) / 2
    return Solid(id, x - half, y, z - half, x + half, y + height, z + half)


@lru_cache(maxsize=256)
def furniture(floor: Floor, opened: frozenset[str]) -> tuple[Solid, ...]:
    solids = []
    for id, fixture in floor.fixtures.items():
        (x0, z0, x1, z1), shape = fixture.box, shape_of(fixture)
        top = in_flat(fixture, (0, max(shape.rises, shape.size[1]), 0))[1]
        margin = _MARGIN * (not fixture.kind.relation)
        solids.append(Solid(id, x0 - margin, fixture.y, z0 - margin, x1 + margin, top, z1 + margin))
        solids += _open_doors(fixture) if id in opened else ()
    return tuple(solids)


def _open_doors(fixture: Fixture) -> Iterator[Solid]:
    shape = shape_of(fixture)
    width, height, depth = shape.size
    corners: list[tuple[Spot, Spot]] = [
        (
            (side * (width / 2 - 0.1), 0, depth / 2),
            (side * (width / 2 + door * 0.8), height, depth / 2 + door),
        )
        for side, door in zip((-1, 1), shape.doors, strict=True)
        if door
    ]
    if shape.flap:
        corners.append(((-width / 2, 0, depth / 2), (width / 2, 0.55, depth / 2 + shape.flap)))
    for one, other in corners:
        spots = (in_flat(fixture, (x, y, z)) for x, y, z in product(*zip(one, other, strict=True)))
        xs, ys, zs = zip(*spots, strict=True)
        yield Solid(fixture.id, min(xs), min(ys), min(zs), max(xs), max(ys), max(zs))


def is_blocked(eye: Eye, spot: Spot, solids: Iterable[Solid], apart_from: tuple[str, ...]) -> bool:
    (ex, ey, ez), (x, y, z) = eye.spot, spot
    west, east, north, south, low = min(ex, x), max(ex, x), min(ez, z), max(ez, z), min(ey, y)
    for id, x0, y0, z0, x1, y1, z1 in solids:
        if x1 < west or x0 > east or z1 < north or z0 > south or y1 <= low or id in apart_from:
            continue
        enters, leaves = 0.0, 1.0
        for start, span, a, b in ((ex, x - ex, x0, x1), (ey, y - ey, y0, y1), (ez, z - ez, z0, z1)):
            if span:
                first, last = sorted(((a - start) / span, (b - start) / span))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not a <= start <= b:
                leaves = -1
        if round(leaves - enters, 6) > 0:
            return True
    return False


def is_behind_a_wall(floor: Floor, eye: Eye, spot: Spot, room: str, shut: frozenset[str]) -> bool:
    """Whether the line to a spot misses a doorway. Rooms are convex, so nothing else counts."""
    start, end, here, passed = eye.point, (spot[0], spot[2]), eye.room, set(shut)
    while here != room:
        for way in floor.ways_out[here]:
            along, across = way.along, 1 - way.along
            if way.id in passed or not (span := end[across] - start[across]):
                continue
            share, slant = (way.centre[across] - start[across]) / span, end[along] - start[along]
            offset = abs(start[along] + share * slant - way.centre[along])
            clear = PASSAGE_WIDTH / 2 - (_DOOR_EDGE if way.has_door else _MARGIN)
            if 0 <= share <= 1 and round(offset + _HALF_WALL * abs(slant / span), 6) < clear:
                here = way.beyond(here)
                passed.add(way.id)
                break
        else:
            return True
    return False


def is_hidden_by_holder(eye: Eye, spot: Spot, holder: Fixture) -> bool:
    """Whether its own side, back or rim is in the way."""
    shape = shape_of(holder)
    if shape.within == 180 and not shape.rim:
        return False
    at, viewer = in_model(holder, spot), in_model(holder, eye.spot)
    right, up, front = (a - b for a, b in zip(viewer, at, strict=True))
    if round(math.degrees(math.atan2(abs(right), front)), 6) > shape.within:
        return True
    if not shape.rim or at[1] >= shape.rim[0]:
        return False
    share = (shape.rim[0] - at[1]) / up if up > 0 else 1
    sideways, forwards = abs(at[0] + share * right), abs(at[2] + share * front)
    return round(sideways, 6) > shape.rim[1] or round(forwards, 6) > shape.rim[2]
