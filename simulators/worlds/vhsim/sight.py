"""What the user sees: only that which is sure to be in the picture, whatever its shape."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from simulators.worlds.vhsim import obstacles, view_cone
from simulators.worlds.vhsim.berths import Berth, Spot, berth, first_spots, in_flat, shape_of
from simulators.worlds.vhsim.eye import LAP, SEATED, STANDING, Eye, hand_patch, pitch_towards
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.obstacles import Solid
from simulators.worlds.vhsim.plan import (
    PASSAGE_WIDTH,
    Doorway,
    Fixture,
    Point,
    bearing,
    gap,
    turn_to,
)
from simulators.worlds.vhsim.setup import Size
from simulators.worlds.vhsim.state import State, rounded

# The area below which a thing is a speck, as a share of the square of its distance.
_SPECK = 0.0003
_ROUND_ABOUT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_SIZES_AWAY = 16  # So far off, in its own lengths, a tap or a kettle is a speck too.


class _Lying:
    """The things that are not in a hand. Equal arrangements share one, so it hashes quickly."""

    def __init__(self, floor: Floor, things: tuple[tuple[str, Size, str, int], ...]) -> None:
        slots: dict[str, int] = {}
        for _, _, holder, slot in things:
            slots[holder] = max(slots.get(holder, 0), slot + 1)
        self.berths = {id: berth(floor, at, slot, slots[at]) for id, _, at, slot in things}
        self.sizes = {id: size for id, size, _, _ in things}
        self.solids = [obstacles.solid_of(id, size, self.berths[id]) for id, size, _, _ in things]
        self.at: dict[str, list[Solid]] = {}
        for solid, (_, _, holder, _) in zip(self.solids, things, strict=True):
            self.at.setdefault(holder, []).append(solid)


_lying = lru_cache(maxsize=512)(_Lying)


class _Scene(NamedTuple):
    """All that decides what is in sight."""

    floor: Floor
    eye: Eye
    shut: frozenset[str]  # doors
    opened: frozenset[str]  # furniture
    lying: _Lying
    seat: str

    def shows(self, spot: Spot, room: str, *apart_from: str) -> bool:
        floor, eye, ignored = self.floor, self.eye, (*apart_from, self.seat)
        return eye.frames(spot) and not (
            obstacles.is_behind_a_wall(floor, eye, spot, room, self.shut)
            or obstacles.is_blocked(eye, spot, obstacles.furniture(floor, self.opened), ignored)
            or obstacles.is_blocked(eye, spot, self.lying.solids, ignored)
        )


def eye_of(state: State) -> Eye:
    home = state.home
    covered = [LAP] if home.seat else []
    for side, id in zip((1, -1), home.hands, strict=True):
        covered += [hand_patch(side, state.kinds[id].size)] if id else []
    room = state.floor.fixtures[home.seat].room if home.seat else state.room
    height = SEATED if home.seat else STANDING
    return Eye(state.viewpoint, height, state.gaze, state.pitch, room, tuple(covered))


def _things(state: State) -> _Lying:
    places, kinds, slots = state.home.places, state.kinds, state.slots
    things = [(id, kinds[id].size, at[0].holder, slots[id]) for id, at in places.items()]
    return _lying(state.floor, tuple(things))


def berths(state: State) -> dict[str, Berth]:
    return _things(state).berths


def _scene(state: State) -> _Scene:
    floor, home = state.floor, state.home
    opened = [id for id, now in home.states.items() if "open" in now and id in floor.fixtures]
    return _Scene(
        floor, eye_of(state), state.shut_doors, frozenset(opened), _things(state), home.seat or ""
    )


@lru_cache(maxsize=8192)
def _holders_near(floor: Floor, point: Point, heading: int) -> tuple[Fixture, ...]:
    return tuple(
        fixture
        for fixture in floor.usable.values()
        if fixture.kind.relation
        and (metres := gap(point, fixture.box)) <= view_cone.RANGE[fixture.kind.relation]
        and (metres < 1 or abs(turn_to(heading, bearing(point, fixture.centre))) <= 70)
    )


def _open_holders(scene: _Scene) -> Iterator[Fixture]:
    for holder in _holders_near(scene.floor, scene.eye.point, scene.eye.heading):
        is_closed = "CAN_OPEN" in holder.kind.can and holder.id not in scene.opened
        if holder.id != scene.seat and (holder.kind.relation == "on" or not is_closed):
            yield holder


def _shows_at(scene: _Scene, holder: Fixture, spot: Spot, *apart_from: str) -> bool:
    return scene.shows(spot, holder.room, holder.id, *apart_from) and (
        not obstacles.is_hidden_by_holder(scene.eye, spot, holder)
    )


def _shows_thing(scene: _Scene, holder: Fixture, thing: Solid) -> bool:
    (x, y, z), height = scene.lying.berths[thing.id].spot, thing.y1 - thing.y0
    (width, _, depth), longer = scene.lying.sizes[thing.id], thing.x1 - thing.x0
    shorter = longer * min(width, depth) / max(width, depth, 0.01)
    middle = x, y + height * 0.6, z
    metres = math.dist(scene.eye.spot, middle)
    area = round(shorter * (height + longer * abs(scene.eye.height - y) / metres) / metres**2, 9)
    spots = [middle] * (area >= _SPECK)
    if holder.kind.relation == "on" and area >= 8 * _SPECK:  # of which a side is enough
        aside = 0.35 * shorter
        spots += [(x + i * aside, middle[1], z + j * aside) for i, j in _ROUND_ABOUT]
    return any(_shows_at(scene, holder, spot, thing.id) for spot in spots)


@lru_cache(maxsize=32768)
def _look_at(scene: _Scene, id: str) -> tuple[tuple[str, ...], bool]:
    """The holder's things that are in sight, and whether it is plain that it has no others."""
    holder, things = scene.floor.fixtures[id], scene.lying.at.get(id, [])
    shown = tuple(thing.id for thing in things if _shows_thing(scene, holder, thing))
    spots = () if things else first_spots(scene.floor, id)
    is_whole = len(shown) == len(things) and all(
        _shows_at(scene, holder, (x, y + 0.08, z)) for x, y, z in spots
    )
    return shown, is_whole


def look(state: State) -> None:
    """Remember what is in sight. Only the user moves things, so it stays known."""
    view_cone.sweep(state)
    scene = _scene(state)
    for holder in _open_holders(scene):
        if holder.id not in state.searched:
            shown, is_whole = _look_at(scene, holder.id)
            state.seen = state.seen.union(shown)
            if is_whole:
                state.searched |= {holder.id}


def may_see(state: State, thing: str) -> bool:
    """Whether a part of it may show now, at the picture's edge or behind something."""
    if thing not in state.passed or not (holder := state.holder(thing)):
        return False
    scene = _scene(state)
    spot = scene.lying.berths[thing].spot
    return (
        holder in _open_holders(scene)
        and scene.eye.takes_in(spot)
        and not obstacles.is_behind_a_wall(scene.floor, scene.eye, spot, holder.room, scene.shut)
    )


def in_sight(state: State) -> tuple[str, ...]:
    """Return the things, furniture and doorways that are in sight."""
    return _in_sight(_scene(state))


@lru_cache(maxsize=2048)
def _in_sight(scene: _Scene) -> tuple[str, ...]:
    floor = scene.floor
    return (
        *(thing for holder in _open_holders(scene) for thing in _look_at(scene, holder.id)[0]),
        *(
            id
            for id, fixture in floor.usable.items()
            if id != scene.seat
            and math.dist(scene.eye.point, fixture.centre) <= _SIZES_AWAY * max(fixture.size)
            and any(scene.shows(spot, fixture.room, id) for spot in _landmarks(floor, id))
        ),
        *(id for id, way in floor.doorways.items() if _shows_doorway(scene, way)),
    )


@lru_cache(maxsize=2048)
def _landmarks(floor: Floor, id: str) -> list[Spot]:
    """Spots of which any one shows that the furniture is there."""
    fixture = floor.fixtures[id]
    shape = shape_of(fixture)
    (width, height, depth), is_small = shape.size, max(shape.size) < 0.7
    heights = (
        [0.6 * height] if is_small else [shape.top[1] if shape.top else 0.95 * height, height / 2]
    )
    heights += [0.2 * height] * (height > 1.2)
    sides = (0, -0.3, 0.3) if width > 0.5 else (0,)
    spots = [(side * width, up, 0.0) for up in heights for side in sides]
    if fixture.kind.relation == "on":  # whose middle may be covered with things
        spots += [(x * width, heights[0], z * depth) for x in (-0.4, 0.4) for z in (-0.35, 0.35)]
    return [in_flat(fixture, spot) for spot in spots]


def _shows_doorway(scene: _Scene, way: Doorway) -> bool:
    """Whether a post of the doorway's frame shows, on the user's side of the wall."""
    along, across = way.along, 1 - way.along
    nearer = math.copysign(0.09, scene.eye.point[across] - way.centre[across])
    for side, up in ((side, up) for up in (1.2, 0.5) for side in (-1, 1)):
        post = list(way.centre)
        post[along] += side * PASSAGE_WIDTH / 2
        post[across] += nearer
        point = post[0], post[1]
        if scene.shows((point[0], up, point[1]), scene.floor.room_of(point)):
            return True
    return False


def vantage(state: State, holder: str) -> int:
    """The nearest cell from which a standing user who faces the holder sees all that it holds."""
    return _vantage(_scene(state), state.cell, holder)


@lru_cache(maxsize=2048)
def _vantage(scene: _Scene, start: int, id: str) -> int:
    floor = scene.floor
    holder = floor.fixtures[id]

    def will_do(cell: int) -> bool:
        point = floor.points[cell]
        if gap(point, holder.box) > view_cone.RANGE[holder.kind.relation or "on"]:
            return False
        heading = rounded(bearing(point, holder.centre))
        pitch = pitch_towards(floor, point, STANDING, holder)
        eye = Eye(point, STANDING, heading, pitch, holder.room, scene.eye.covered)
        return _look_at.__wrapped__(scene._replace(eye=eye), id)[1]

    if will_do(start):
        return start
    points = floor.points
    cells = sorted(
        floor.cells_in[holder.room], key=lambda c: round(math.dist(points[c], points[start]), 6)
    )
    return next(filter(will_do, cells), start)
