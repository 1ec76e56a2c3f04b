"""The user's eye: where a spot lands in the picture, and how far down to look."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from simulators.worlds.vhsim.berths import Spot, first_spots
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.plan import Fixture, Point, bearing, gap, turn_to

FIELD_OF_VIEW = 90  # degrees across
ASPECT = 5 / 3  # A picture of any other shape shows all that this one does, and more.
STANDING, SEATED = 1.55, 1.15  # metres
WALKING_PITCH, HIGHEST_PITCH, LOWEST_PITCH = -12, 8, -60

# Parts of the picture, in half widths from its middle: left, bottom, right and top.
Patch = tuple[float, float, float, float]
_WHOLE: Patch = (-1, -1 / ASPECT, 1, 1 / ASPECT)
# The margins hold the page's buttons and its label, and the corner holds the floor plan.
_WINDOW: Patch = (-0.87, -0.5, 0.87, 0.45)
_PLAN: Patch = (0.36, -0.04, 1, 1)
LAP: Patch = (-0.6, -1, 0.6, -0.33)
_LOWEST_GLANCE, _GLANCE_MARGIN = -48, 21


class Eye(NamedTuple):
    point: Point
    height: float
    heading: int
    pitch: int
    room: str
    covered: tuple[Patch, ...] = ()  # by the user's own hands and knees

    @property
    def spot(self) -> Spot:
        return self.point[0], self.height, self.point[1]

    def frames(self, spot: Spot) -> bool:
        """Whether the spot is in a part of the picture that nothing is drawn over."""
        x, y = self._project(spot)
        return _holds(_WINDOW, x, y) and not any(_holds(p, x, y) for p in (_PLAN, *self.covered))

    def takes_in(self, spot: Spot) -> bool:
        """Whether the spot is anywhere in the picture."""
        return _holds(_WHOLE, *self._project(spot))

    def _project(self, spot: Spot) -> Point:
        east, up, south = spot[0] - self.point[0], spot[1] - self.height, spot[2] - self.point[1]
        (sin, cos), (rise, run) = _sin_cos(self.heading), _sin_cos(self.pitch)
        forwards = east * sin - south * cos
        if (depth := forwards * run + up * rise) < 0.1:
            return math.inf, math.inf
        # Rounded, so that the last bit of another machine's arithmetic changes nothing.
        x = round((east * cos + south * sin) / depth, 6)
        y = round((up * run - forwards * rise) / depth, 6)
        return x, y


@lru_cache(maxsize=512)
def _sin_cos(degrees: int) -> tuple[float, float]:
    return math.sin(math.radians(degrees)), math.cos(math.radians(degrees))


def _holds(patch: Patch, x: float, y: float) -> bool:
    return patch[0] <= x <= patch[2] and patch[1] <= y <= patch[3]


def hand_patch(side: int, size: tuple[float, float, float]) -> Patch:
    """What a hand covers, with a thing of this size in it. `side` is 1 for the right."""
    top = 0.4 * max(size[1] / max(*size, 0.01), 0.6) - 0.4
    return (0.33, -1, 1, top) if side > 0 else (-1, -1, -0.33, top)


def _slopes(point: Point, height: float, spots: Iterable[Spot]) -> list[float]:
    return [math.degrees(math.atan2(y - height, math.dist(point, (x, z)))) for x, y, z in spots]


@lru_cache(maxsize=8192)
def glance(floor: Floor, point: Point, height: float, heading: int, room: str) -> int:
    """The pitch of somebody who stands still: low enough for the furniture right ahead."""
    ahead = (
        spot
        for fixture in floor.usable_in[room].values()
        if 0 < gap(point, fixture.box) < 2  # not the seat under them
        and fixture.kind.relation
        and "CAN_OPEN" not in fixture.kind.can
        for spot in first_spots(floor, fixture.id)
        if abs(turn_to(heading, bearing(point, (spot[0], spot[2])))) <= 30
    )
    steepest = min(_slopes(point, height, ahead), default=0)
    return max(_LOWEST_GLANCE, min(WALKING_PITCH, round(steepest) + _GLANCE_MARGIN))


def pitch_towards(floor: Floor, point: Point, height: float, fixture: Fixture) -> int:
    """The pitch that puts what it holds, or else the fixture itself, in the middle."""
    if fixture.kind.relation:
        slopes = _slopes(point, height, first_spots(floor, fixture.id))
    else:
        up = fixture.y + fixture.size[1] * (0.9 if fixture.size[1] < 1.2 else 0.6)
        slopes = _slopes(point, height, [(fixture.centre[0], up, fixture.centre[1])])
    return max(_LOWEST_GLANCE, round((min(slopes) + max(slopes)) / 2))
