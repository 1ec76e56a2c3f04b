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
    lying: bool = False

    def copy(self) -> "Household":
        states, places, taken = dict(self.states), dict(self.places), dict(self.taken_from)
        return Household(self.things, states, places, self.hands, taken, self.seat, self.lying)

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
    "eat": ({"EATABLE"}, "is not for eating"),
    "cut": ({"CUTTABLE"}, "cannot be cut"),
    "pour": ({"POURABLE", "DRINKABLE"}, "cannot be poured"),
    "wear": ({"CLOTHES"}, "cannot be worn"),
    "type": ({"HAS_SWITCH", "KEYS"}, "has no keys"),
    "move": ({"MOVABLE"}, "does not move"),
    "squeeze": ({"CLOTHES", "SOFT"}, "cannot be squeezed"),
    "watch": ({"LOOKABLE"}, "is not for watching"),
    "greet": ({"PERSON"}, "is not a person"),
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
_IN_HAND = ("put_on", "put_in", "put_back", "drop", "drink", "read", "pour", "wear")
_WITH_A_FREE_HAND = ("plug_in", "unplug", "move", "squeeze")
_HANDS_FULL = "Both your hands are full. Put something down first."
_ITSELF = "A thing cannot hold itself."
_NOT_STANDING = "You are not standing. Stand up first."


def objection(home: Household, verb: str, id: str = "", holder: str = "") -> str | None:
    """Why the verb cannot be applied to the thing, if so."""
    if verb == "stand":
        return None if home.seat else "You are standing already."
    if verb == "walk":
        return _NOT_STANDING if home.seat else None
    if verb == "rest":
        return None if home.seat else "Sit or lie down first."
    thing = home.things[id]
    if verb in _NEEDS and thing.can.isdisjoint(_NEEDS[verb][0]):
        return f"The {thing.name} {_NEEDS[verb][1]}."
    if verb in _TOGGLES and home.has(id, _TOGGLES[verb][0]) == _TOGGLES[verb][1]:
        return f"The {thing.name} is {_TOGGLES[verb][2]} already."
    if verb in _IN_HAND and id not in home.hands:
        return f"You are not holding the {thing.name}."
    if verb in _WITH_A_FREE_HAND and all(home.hands):
        return _HANDS_FULL
    return _OBJECTIONS[verb](home, id, holder) if verb in _OBJECTIONS else None


def _shut(home: Household, places: tuple[Place, ...]) -> str | None:
    shut = (p.holder for p in places if p.relation == "inside" and home.is_closed(p.holder))
    return next((f"The {home.things[holder].name} is closed." for holder in shut), None)


def _cannot_pick_up(home: Household, id: str, _: str) -> str | None:
    if id in home.hands:
        return f"You are holding the {home.things[id].name} already."
    return _shut(home, home.places.get(id, ())) or (_HANDS_FULL if all(home.hands) else None)


def _cannot_put(home: Household, id: str, place: Place) -> str | None:
    is_circular = id in (place.holder, home.holder(place.holder))
    return _ITSELF if is_circular else _shut(home, (place,))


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


def _cannot_put_back(home: Household, id: str, _: str) -> str | None:
    if id not in home.taken_from:
        return f"You did not pick up the {home.things[id].name}, so it has no place to go back to."
    return _shut(home, home.taken_from[id])


def _cannot_get_at(home: Household, id: str, _: str) -> str | None:
    return _shut(home, home.places.get(id, ()))


def _cannot_pour(home: Household, id: str, holder: str) -> str | None:
    if home.things[holder].can.isdisjoint({"RECIPIENT", "CONTAINERS"}):
        return f"Nothing can be poured into the {home.things[holder].name}."
    return _ITSELF if id == holder else None


def _cannot_cut(home: Household, *_: str) -> str | None:
    has_knife = any("BLADE" in home.things[id].can for id in home.held)
    return None if has_knife else "You are not holding a knife."


def _cannot_take_off(home: Household, id: str, wearer: str) -> str | None:
    is_worn = Place("on", wearer) in home.places.get(id, ())
    return None if is_worn else f"You are not wearing the {home.things[id].name}."


_OBJECTIONS: dict[str, Callable[[Household, str, str], str | None]] = {
    "pick_up": _cannot_pick_up,
    **dict.fromkeys(("touch", "move", "watch"), _cannot_get_at),
    "put_on": lambda home, id, holder: _cannot_put(home, id, Place("on", holder)),
    "put_in": lambda home, id, holder: _cannot_put(home, id, Place("inside", holder)),
    "put_back": _cannot_put_back,
    "open": _cannot_open,
    "switch_on": _cannot_switch_on,
    "sit": lambda home, *_: _NOT_STANDING if home.seat and not home.lying else None,
    "lie": lambda home, *_: "You are lying down already." if home.lying else None,
    "wipe": lambda home, *_: None if home.held else "You are holding nothing to wipe with.",
    "pour": _cannot_pour,
    "cut": _cannot_cut,
    "take_off": _cannot_take_off,
}


def apply(home: Household, verb: str, id: str = "", holder: str = "") -> None:
    right, left = home.hands
    if verb in _TOGGLES:
        home.set(id, *_TOGGLES[verb][:2])
    elif verb == "pick_up":
        home.taken_from[id] = home.places.pop(id, ())
        home.hands = (right, id) if right else (id, left)
    elif verb in ("put_on", "put_in", "put_back", "drop", "wear"):
        home.hands = (None, left) if id == right else (right, None)
        home.places[id] = {
            "put_in": (Place("inside", holder),),
            "put_back": home.taken_from.get(id, ()),
            "drop": (),
        }.get(verb, (Place("on", holder),))
    elif verb == "pour":
        # What was poured stays in the hand if it came in a bottle, but water does not.
        if home.things[id].name == "water":
            apply(home, "put_in", id, holder)
        home.places[id] = (Place("inside", holder),)
    elif verb == "take_off":
        home.places[id] = ()
    elif verb in ("wash", "wipe"):
        home.set(id, "clean", True)
    elif verb in ("sit", "lie", "stand"):
        home.seat, home.lying = None if verb == "stand" else id, verb == "lie"
