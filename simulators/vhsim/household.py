"""VirtualHome's preconditions and effects, which the engine and its programs share.

Whether the user is near enough is for the caller to say: from geometry, or from a graph's edges.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Thing(NamedTuple):
    name: str
    can: frozenset[str]
    runs: int = 0


class Place(NamedTuple):
    relation: str  # "on" or "inside"
    holder: str


@dataclass(slots=True)
class Household:
    things: Mapping[str, Thing]
    # "open", "on", "unplugged" and so on. A thing that is not open is closed.
    states: dict[str, frozenset[str]] = field(default_factory=dict)
    places: dict[str, tuple[Place, ...]] = field(default_factory=dict)
    hands: tuple[str | None, str | None] = (None, None)  # right, left
    taken_from: dict[str, tuple[Place, ...]] = field(default_factory=dict)
    seat: str | None = None

    def copy(self) -> "Household":
        states, places, taken = dict(self.states), dict(self.places), dict(self.taken_from)
        return Household(self.things, states, places, self.hands, taken, self.seat)

    def has(self, id: str, state: str) -> bool:
        return state in self.states.get(id, ())

    def set(self, id: str, state: str, value: bool) -> None:
        states = self.states.get(id, frozenset())
        self.states[id] = states | {state} if value else states - {state}

    def is_closed(self, id: str) -> bool:
        return "CAN_OPEN" in self.things[id].can and not self.has(id, "open")

    def holder(self, id: str) -> str | None:
        places = self.places.get(id)
        return places[0].holder if places else None

    def contents(self, holder: str) -> list[str]:
        return [id for id, places in self.places.items() if places and places[0].holder == holder]

    @property
    def held(self) -> list[str]:
        return [id for id in self.hands if id]


# What a verb needs of its thing, and the words for a thing that lacks it.
_NEEDS = {
    "pick_up": ({"GRABBABLE"}, "cannot be picked up"),
    "open": ({"CAN_OPEN"}, "does not open"),
    "close": ({"CAN_OPEN"}, "does not close"),
    "switch_on": ({"HAS_SWITCH"}, "has no switch"),
    "switch_off": ({"HAS_SWITCH"}, "has no switch"),
    "plug_in": ({"HAS_PLUG"}, "has no plug"),
    "unplug": ({"HAS_PLUG"}, "has no plug"),
    "sit": ({"SITTABLE"}, "is not for sitting on"),
    "lie": ({"LIEABLE"}, "is not for lying on"),
    "drink": ({"DRINKABLE", "RECIPIENT"}, "is not for drinking"),
    "read": ({"READABLE"}, "is not for reading"),
}
# The state that a verb sets or clears, and the words for finding it so already.
_TOGGLES = {
    "open": ("open", True, "open"),
    "close": ("open", False, "closed"),
    "switch_on": ("on", True, "on"),
    "switch_off": ("on", False, "off"),
    "plug_in": ("unplugged", False, "plugged in"),
    "unplug": ("unplugged", True, "unplugged"),
}
_IN_HAND = ("put_on", "put_in", "put_back", "drop", "drink", "read")
_HANDS_FULL = "Both your hands are full."


def objection(home: Household, verb: str, id: str = "", holder: str = "") -> str | None:
    """Why the verb cannot be applied to the thing, if so."""
    if verb == "stand":
        return None if home.seat else "You are standing already."
    thing = home.things[id]
    if verb in _NEEDS and thing.can.isdisjoint(_NEEDS[verb][0]):
        return f"The {thing.name} {_NEEDS[verb][1]}."
    if verb in _TOGGLES and home.has(id, _TOGGLES[verb][0]) == _TOGGLES[verb][1]:
        return f"The {thing.name} is {_TOGGLES[verb][2]} already."
    if verb in _IN_HAND and id not in home.hands:
        return f"You are not holding the {thing.name}."
    return _OBJECTIONS[verb](home, id, holder) if verb in _OBJECTIONS else None


def _shut(home: Household, places: tuple[Place, ...]) -> str | None:
    shut = (p.holder for p in places if p.relation == "inside" and home.is_closed(p.holder))
    return next((f"The {home.things[holder].name} is closed." for holder in shut), None)


def _cannot_pick_up(home: Household, id: str, _: str) -> str | None:
    if id in home.hands:
        return f"You are holding the {home.things[id].name} already."
    return _shut(home, home.places.get(id, ())) or (_HANDS_FULL if all(home.hands) else None)


def _cannot_put(home: Household, id: str, place: Place) -> str | None:
    return "A thing cannot hold itself." if id == place.holder else _shut(home, (place,))


def _cannot_open(home: Household, id: str, _: str) -> str | None:
    thing = home.things[id]
    if home.has(id, "on"):
        return f"The {thing.name} is on. Switch it off first."
    return _HANDS_FULL if all(home.hands) and "PUSHABLE" not in thing.can else None


def _cannot_switch_on(home: Household, id: str, _: str) -> str | None:
    thing = home.things[id]
    if home.has(id, "unplugged"):
        return f"The {thing.name} is unplugged."
    return f"Close the {thing.name} first." if thing.runs and home.has(id, "open") else None


def _cannot_sit(home: Household, *_: str) -> str | None:
    return "You are not standing. Stand up first." if home.seat else None


_OBJECTIONS: dict[str, Callable[[Household, str, str], str | None]] = {
    "pick_up": _cannot_pick_up,
    "touch": lambda home, id, _: _shut(home, home.places.get(id, ())),
    "put_on": lambda home, id, holder: _cannot_put(home, id, Place("on", holder)),
    "put_in": lambda home, id, holder: _cannot_put(home, id, Place("inside", holder)),
    "put_back": lambda home, id, _: _shut(home, home.taken_from.get(id, ())),
    "open": _cannot_open,
    "switch_on": _cannot_switch_on,
    "sit": _cannot_sit,
}


def apply(home: Household, verb: str, id: str = "", holder: str = "") -> None:
    right, left = home.hands
    if verb in _TOGGLES:
        home.set(id, *_TOGGLES[verb][:2])
    elif verb == "pick_up":
        home.taken_from[id] = home.places.pop(id, ())
        home.hands = (right, id) if right else (id, left)
    elif verb in ("put_on", "put_in", "put_back", "drop"):
        home.hands = (None, left) if id == right else (right, None)
        home.places[id] = {
            "put_on": (Place("on", holder),),
            "put_in": (Place("inside", holder),),
            "put_back": home.taken_from.get(id, ()),
            "drop": (),
        }[verb]
    elif verb in ("sit", "lie", "stand"):
        home.seat = None if verb == "stand" else id
