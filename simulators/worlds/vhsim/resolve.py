"""What a reference stands for, from where the user stands now."""

import math
from collections.abc import Callable, Iterable

from simulators.core.meaning import Ref
from simulators.worlds.vhsim.berths import slot_point
from simulators.worlds.vhsim.plan import ahead, bearing, gap, turn_to
from simulators.worlds.vhsim.progress import is_done
from simulators.worlds.vhsim.sight import may_see
from simulators.worlds.vhsim.state import State

DOOR = "door"
_BESIDE_METRES = 1.5
# Degrees to the right of straight ahead. They overlap, as they do in speech.
_SIDES: dict[str, Callable[[float], bool]] = {
    "your left": lambda off: -150 <= off <= -10,
    "your right": lambda off: 10 <= off <= 150,
    "ahead": lambda off: abs(off) <= 45,
    "behind": lambda off: abs(off) >= 110,
}


def find(state: State, ref: Ref, *, known: bool = False) -> list[str]:
    """Return the ids that fit. `known` leaves out things that are neither seen nor in view."""
    ids = [
        id
        for id in _of_sort(state, ref)
        if (not known or id not in state.origins or id in state.seen or may_see(state, id))
        and all(_has(state, id, quality) for quality in ref.states)
    ]
    if ref.number:
        # Only furniture has a number that people can go by: "the second mug" is another mug.
        numbered = [id for id in ids if id.endswith(f"-{ref.number}")]
        is_loose = all(id in state.origins for id in ids) and (
            not numbered or "other" in ref.states
        )
        ids = ids if is_loose else numbered
    beside = ref.beside
    is_a_room = beside is not None and is_room(state, beside)  # "the bedroom lamp"
    for outer in (*ref.within, *([beside] if beside and is_a_room else [])):
        places = find(state, outer, known=known)
        ids = [id for id in ids if not set(places).isdisjoint(whereabouts(state, id))]
    if beside and not is_a_room:
        # People describe by landmarks loosely, so one that fits nothing is passed over.
        ids = _beside(state, ids, find(state, beside, known=known)) or ids
    return _outermost(state, ids, ref)


def is_room(state: State, ref: Ref) -> bool:
    rooms = state.floor.rooms.values()
    return any(room.name in ref.names for room in rooms) if ref.names else ref.sort == "room"


def whereabouts(state: State, id: str) -> tuple[str, ...]:
    """Its holder and its room, or the two rooms of a door."""
    floor = state.floor
    if id in floor.doorways:
        return floor.doorways[id].rooms
    if id in floor.fixtures:
        return (floor.fixtures[id].room,)
    if id in floor.rooms:
        return ()
    holder = state.holder(id)
    return (holder.id, holder.room) if holder else (state.room,)


def off_centre(state: State, id: str) -> float:
    holder = state.holder(id)
    point = slot_point(state.floor, holder, state.slots[id]) if holder else state.centre(id)
    return turn_to(state.gaze, bearing(state.viewpoint, point))


def walk_to(state: State, id: str) -> int:
    return 0 if id in state.home.hands else state.distance(state.home.holder(id) or id)


def preferring(ids: list[str], *tests: Callable[[str], bool]) -> list[str]:
    for test in tests:
        if len(ids) > 1:
            ids = list(filter(test, ids)) or ids
    return ids


def _of_sort(state: State, ref: Ref) -> Iterable[str]:
    floor = state.floor
    if is_room(state, ref):
        named = [id for id, room in floor.rooms.items() if room.name in ref.names]
        return named or [state.room]
    if DOOR in ref.names:
        return floor.doorways
    if not ref.names:
        near = [id for id in (*floor.usable, *floor.doorways) if floor.reaches(state.cell, id)]
        near += [id for id in state.origins if state.home.holder(id) in near]
        return dict.fromkeys(filter(None, [state.last_handled, *state.home.held, *near]))
    return (id for id, kind in state.kinds.items() if kind.name in ref.names)


def _has(state: State, id: str, quality: str) -> bool:
    home = state.home
    if quality in _SIDES:
        return id not in home.hands and _SIDES[quality](off_centre(state, id))
    match quality:
        case "open" | "closed":
            return id in home.things and home.is_closed(id) == (quality == "closed")
        case "held":
            return id in home.hands
    return True


def _beside(state: State, ids: list[str], landmarks: list[str]) -> list[str]:
    def metres(id: str, landmark: str) -> float:
        if set(whereabouts(state, id)).isdisjoint(whereabouts(state, landmark)):
            return math.inf
        pair = [state.floor.fixtures.get(state.home.holder(x) or x) for x in (id, landmark)]
        points = state.centre(landmark), state.centre(id)
        gaps = [gap(point, f.box) for f, point in zip(pair, points, strict=True) if f]
        return round(min(gaps, default=math.dist(*points)), 6)

    gaps = {id: min((metres(id, x) for x in landmarks if x != id), default=math.inf) for id in ids}
    return [id for id in ids if gaps[id] == min(gaps.values()) <= _BESIDE_METRES]


def _outermost(state: State, ids: list[str], ref: Ref) -> list[str]:
    qualities = ref.states
    if "other" in qualities and (not ref.number or all(id in state.origins for id in ids)):
        others = [id for id in ids if id not in (state.last_handled, *state.home.hands)]
        ids = preferring(others or ids, lambda id: not is_done(state, state.aim, id))
    if not ids:
        return ids
    if "done" in qualities or "cold" in qualities:
        ids = preferring(ids, lambda id: state.home.has(id, "warm") == ("done" in qualities))
    if "nearest" in qualities or "farthest" in qualities:
        pick = min if "nearest" in qualities else max
        ids = [pick(ids, key=lambda id: _how_far(state, id))]
    if "left" in qualities or "right" in qualities:
        here = preferring(ids, lambda id: state.room in whereabouts(state, id))
        rightwards = _along_a_row if is_a_row(state, here) else off_centre
        ids = [(min if "left" in qualities else max)(here, key=lambda id: rightwards(state, id))]
    return ids


def is_a_row(state: State, ids: list[str]) -> bool:
    """Whether they stand in one room and face one way, which gives them a left and a right."""
    fixtures = [state.floor.fixtures.get(id) for id in ids]
    return all(fixtures) and len({(f.room, f.heading) for f in fixtures if f}) == 1


def _along_a_row(state: State, id: str) -> float:
    fixture = state.floor.fixtures[id]
    (x, z), (east, south) = fixture.centre, ahead((0, 0), fixture.heading, 0, -1)
    return round(x * east + z * south, 6)


def _how_far(state: State, id: str) -> tuple[int, float]:
    """Sort key of nearness: the walk to its room, and then the straight line."""
    rooms = whereabouts(state, id) or (id,)
    walk = 0 if state.room in rooms else state.distance(rooms[-1])
    return walk, round(math.dist(state.point, state.centre(id)), 6)
