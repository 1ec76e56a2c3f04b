"""What lies ahead of the user on the floor plan, with no wall or door between.

This is the rule for what a click may pick up. It is generous, so that a thing of which only a
corner shows can be taken. It does not depend on how the flat is drawn, so logs outlive the drawing.
`sight` has what the user is known to see.
"""

from collections.abc import Container, Iterator
from functools import lru_cache

from simulators.worlds.vhsim.berths import slot_point
from simulators.worlds.vhsim.eye import FIELD_OF_VIEW
from simulators.worlds.vhsim.floor import Floor
from simulators.worlds.vhsim.plan import PASSAGE_WIDTH, Fixture, Point, bearing, gap, turn_to
from simulators.worlds.vhsim.state import State

FACING = 30  # degrees off centre within which a piece of furniture is faced
RANGE = {"on": 4.0, "inside": 2.0}  # metres within which small things can be made out


def _is_clear(floor: Floor, cell: int, point: Point, room: str, shut: frozenset[str]) -> bool:
    """Whether the line to a point passes through doorways, which is enough in convex rooms."""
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
        for fixture in floor.usable.values()
        if fixture.kind.relation
        and gap(eye, fixture.box) <= RANGE[fixture.kind.relation]
        and (off := abs(turn_to(heading, bearing(eye, fixture.centre)))) <= FIELD_OF_VIEW
        and _is_clear(floor, cell, fixture.centre, fixture.room, shut)
    )


def _open_to_view(state: State, apart_from: Container[str] = ()) -> Iterator[tuple[Fixture, float]]:
    """The holders whose things could be made out, and how far off centre each is."""
    for fixture, off in _holders_ahead(state.floor, state.cell, state.heading, state.shut_doors):
        if fixture.id in apart_from:
            continue
        if fixture.kind.relation == "on" or not state.home.is_closed(fixture.id):
            yield fixture, off


def _things_in_cone(state: State, fixture: Fixture, off: float) -> list[str]:
    return [
        thing
        for thing in state.home.contents(fixture.id)
        if off <= FACING or _is_in_cone(state, slot_point(state.floor, fixture, state.slots[thing]))
    ]


def _is_in_cone(state: State, point: Point) -> bool:
    return abs(turn_to(state.heading, bearing(state.point, point))) <= FIELD_OF_VIEW / 2


def sweep(state: State) -> None:
    """Note the things in the cone. Only the user moves things, so that stays true."""
    for fixture, off in _open_to_view(state, apart_from=state.faced):
        state.passed = state.passed.union(_things_in_cone(state, fixture, off))
        if off <= FACING:
            state.faced |= {fixture.id}


def in_cone(state: State) -> list[str]:
    floor, shut = state.floor, state.shut_doors
    return [
        *(t for fixture, off in _open_to_view(state) for t in _things_in_cone(state, fixture, off)),
        *(
            id
            for id, fixture in floor.usable.items()
            if _is_clear(floor, state.cell, fixture.centre, fixture.room, shut)
            and any(_is_in_cone(state, corner) for corner in _outline(fixture))
        ),
        *(
            way.id
            for way in floor.doorways.values()
            if _is_in_cone(state, way.centre)
            and any(_is_clear(floor, state.cell, way.centre, room, shut) for room in way.rooms)
        ),
    ]


def _outline(fixture: Fixture) -> list[Point]:
    x0, z0, x1, z1 = fixture.box
    return [fixture.centre, (x0, z0), (x0, z1), (x1, z0), (x1, z1)]
