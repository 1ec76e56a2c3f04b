"""What a phrase refers to, from where the user stands now."""

import math
from collections.abc import Callable, Iterable

from simulators.vhsim.phrases import Phrase
from simulators.vhsim.plan import bearing, gap, turn_to
from simulators.vhsim.progress import is_done
from simulators.vhsim.sight import position
from simulators.vhsim.state import State

_BESIDE_METRES = 1.5
# Degrees to the right of straight ahead. They overlap, as they do in speech.
_SIDES: dict[str, Callable[[float], bool]] = {
    "left": lambda off: -150 <= off <= -10,
    "right": lambda off: 10 <= off <= 150,
    "ahead": lambda off: abs(off) <= 45,
    "behind": lambda off: abs(off) >= 110,
}


def find(state: State, phrase: Phrase, *, known: bool = False) -> list[str]:
    """With `known`, things that the user has not seen are left out."""
    ids = [
        id
        for id in _of_sort(state, phrase)
        if (not known or id not in state.origins or id in state.seen)
        and (phrase.number is None or id.endswith(f"-{phrase.number}"))
        and all(_has(state, id, quality) for quality in phrase.qualities)
    ]
    for outer in phrase.within:
        places = find(state, outer, known=known)
        ids = [id for id in ids if not set(places).isdisjoint(whereabouts(state, id))]
    if phrase.beside:
        ids = _beside(state, ids, find(state, phrase.beside, known=known))
    return _outermost(state, ids, phrase)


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
    point = position(state, id) if id in state.origins else state.centre(id)
    return turn_to(state.heading, bearing(state.point, point))


def walk_to(state: State, id: str) -> int:
    return 0 if id in state.home.hands else state.distance(state.home.holder(id) or id)


def preferring(ids: list[str], *tests: Callable[[str], bool]) -> list[str]:
    for test in tests:
        if len(ids) > 1:
            ids = list(filter(test, ids)) or ids
    return ids


def _of_sort(state: State, phrase: Phrase) -> Iterable[str]:
    floor = state.floor
    match phrase.sort:
        case "room":
            return (id for id, room in floor.rooms.items() if room.kind in phrase.kinds)
        case "door":
            return floor.doorways
        case "it":
            near = [id for id in (*floor.usable, *floor.doorways) if floor.reaches(state.cell, id)]
            near += [id for id in state.origins if state.home.holder(id) in near]
            return dict.fromkeys(filter(None, [state.last_handled, *state.home.held, *near]))
    if len(phrase.kinds) == 1:
        return state.by_kind.get(phrase.kinds[0], ())
    return (id for id, kind in state.kinds.items() if kind.kind in phrase.kinds)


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


def _outermost(state: State, ids: list[str], phrase: Phrase) -> list[str]:
    qualities = phrase.qualities
    if "other" in qualities:
        others = [id for id in ids if id not in (state.last_handled, *state.home.hands)]
        ids = preferring(others or ids, lambda id: not is_done(state, state.aim, id))
    if not ids:
        return ids
    if "nearest" in qualities or "farthest" in qualities:
        pick = min if "nearest" in qualities else max
        ids = [pick(ids, key=lambda id: _how_far(state, id))]
    if "leftmost" in qualities or "rightmost" in qualities:
        here = preferring(ids, lambda id: state.room in whereabouts(state, id))
        ids = [(min if "leftmost" in qualities else max)(here, key=lambda i: off_centre(state, i))]
    return ids


def _how_far(state: State, id: str) -> tuple[int, float]:
    """The walk to its room decides, and then the straight line."""
    rooms = whereabouts(state, id) or (id,)
    walk = 0 if state.room in rooms else state.distance(rooms[-1])
    return walk, round(math.dist(state.point, state.centre(id)), 6)
