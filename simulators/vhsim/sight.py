"""What the user can see. Only walls, shut doors and closed containers hide things."""

from collections.abc import Container, Iterator
from functools import lru_cache

from simulators.vhsim.floor import Floor
from simulators.vhsim.plan import PASSAGE_WIDTH, Fixture, Point, ahead, bearing, gap, turn_to
from simulators.vhsim.state import State

FIELD_OF_VIEW = 90
FACING = 30  # degrees off centre within which a piece of furniture is seen whole
RANGE = {"on": 4.0, "inside": 2.0}  # metres within which small things can be made out
_SLOT_WIDTH, _SLOT_DEPTH = 0.3, 0.3
_SHOWN_INSIDE = 6


def is_clear(floor: Floor, cell: int, point: Point, room: str, shut: frozenset[str]) -> bool:
    """Rooms are convex, so a line of sight only has to pass through their doorways."""
    eye, here, passed = floor.points[cell], floor.room_at[cell], set(shut)
    while here != room:
        for way in floor.ways_out[here]:
            along, across = way.along, 1 - way.along
            span = point[across] - eye[across]
            share = (way.centre[across] - eye[across]) / span if span else -1
            offset = eye[along] + share * (point[along] - eye[along]) - way.centre[along]
            if way.id not in passed and 0 <= share <= 1 and abs(offset) < PASSAGE_WIDTH / 2:
                here = way.beyond(here)
                passed.add(way.id)
                break
        else:
            return False
    return True


@lru_cache(maxsize=8192)
def _holders_ahead(
    floor: Floor, cell: int, heading: int, shut: frozenset[str]
) -> tuple[tuple[Fixture, float], ...]:
    eye = floor.points[cell]
    return tuple(
        (fixture, off)
        for fixture, metres in _holders(floor)
        if gap(eye, fixture.box) <= metres
        and (off := abs(turn_to(heading, bearing(eye, fixture.centre)))) <= FIELD_OF_VIEW
        and is_clear(floor, cell, fixture.centre, fixture.room, shut)
    )


@lru_cache(maxsize=32)
def _holders(floor: Floor) -> list[tuple[Fixture, float]]:
    return [(f, RANGE[f.kind.relation]) for f in floor.usable.values() if f.kind.relation]


def _open_to_view(state: State, apart_from: Container[str] = ()) -> Iterator[tuple[Fixture, float]]:
    """The holders whose things could be made out, and how far off centre each is."""
    for fixture, off in _holders_ahead(state.floor, state.cell, state.heading, state.shut_doors):
        if fixture.id in apart_from:
            continue
        if fixture.kind.relation == "on" or not state.home.is_closed(fixture.id):
            yield fixture, off


def _things_in_sight(state: State, fixture: Fixture, off: float) -> list[str]:
    return [
        thing
        for thing in state.home.contents(fixture.id)
        if off <= FACING or is_in_view(state, position(state, thing))
    ]


def is_in_view(state: State, point: Point) -> bool:
    return abs(turn_to(state.heading, bearing(state.point, point))) <= FIELD_OF_VIEW / 2


def look(state: State) -> None:
    """Remember what is in sight. Only the user moves things, so it stays known."""
    for fixture, off in _open_to_view(state, apart_from=state.searched):
        state.seen = state.seen.union(_things_in_sight(state, fixture, off))
        if off <= FACING:
            state.searched |= {fixture.id}


def in_sight(state: State) -> list[str]:
    floor, shut = state.floor, state.shut_doors
    return [
        *(
            t
            for fixture, off in _open_to_view(state)
            for t in _things_in_sight(state, fixture, off)
        ),
        *(
            id
            for id, fixture in floor.usable.items()
            if is_clear(floor, state.cell, fixture.centre, fixture.room, shut)
            and any(is_in_view(state, corner) for corner in _outline(fixture))
        ),
        *(
            way.id
            for way in floor.doorways.values()
            if is_in_view(state, way.centre)
            and any(is_clear(floor, state.cell, way.centre, room, shut) for room in way.rooms)
        ),
    ]


def _outline(fixture: Fixture) -> list[Point]:
    x0, z0, x1, z1 = fixture.box
    return [fixture.centre, (x0, z0), (x0, z1), (x1, z0), (x1, z1)]


def position(state: State, thing: str) -> Point:
    holder = state.holder(thing)
    if holder is None or holder.kind.relation == "inside":
        return holder.centre if holder else state.point
    slots = _slots(state.floor, holder.id)
    return slots[state.slots[thing] % len(slots)]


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
