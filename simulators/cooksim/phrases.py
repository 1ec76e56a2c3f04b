"""Noun phrases: "the nearest empty pan", "the chopped tomato", "the board on your left"."""

from functools import lru_cache
from typing import Any

from simulators.cooksim.floor import COOKERS, DIRECTIONS, Station
from simulators.cooksim.setup import Rules
from simulators.cooksim.state import Item, State
from simulators.core.data import Record
from simulators.core.errors import NotUnderstoodError
from simulators.core.language import ORDINALS, number, plain


def _table(groups: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in groups.items() for word in words.split(", ")}


_STATIONS = _table(
    {
        "counter": "counter, counters, countertop, worktop, table, surface",
        "crate": "crate, crates, box, basket",
        "board": "board, boards, chopping board, cutting board",
        "pot": "pot, pots, saucepan",
        "pan": "pan, pans, frying pan, skillet",
        "fryer": "fryer, fryers, deep fryer",
        "cooker": "cooker, stove, hob, burner, heat",
        "plates": "plates, plate rack, rack, plate stack, stack",
        "pass": "pass, hatch, serving hatch, window, serving window",
        "bin": "bin, trash, trash can, rubbish, rubbish bin, garbage",
    }
)
STATES = _table(
    {
        "raw": "raw, uncooked, whole, unchopped",
        "chopped": "chopped, sliced, cut, diced, shredded",
        "cooked": "cooked, done, fried, boiled, grilled, finished, ready",
        "burnt": "burnt, burned",
    }
)
_CONDITIONS = _table(
    {"empty": "empty, free, clear, unused", "lit": "hot, lit", "smoking": "smoking, burning"}
)
_SIDES = _table(
    {
        "left": "left, leftmost, west",
        "right": "right, rightmost, east",
        "top": "top, upper, back, north",
        "bottom": "bottom, lower, south",
        "ahead": "front, ahead, facing",
        "behind": "behind",
    }
)
_NEARNESS = _table({"near": "nearest, closest, near, nearby", "far": "farthest, furthest, far"})
_ANY = {"a", "an", "some", "any", "another", "new", "fresh", "clean", "more"}
_IDLE = {"the", "that", "this", "these", "those", "it", "them", "one", "of", "on", "in", "to", "at"}
_IDLE |= {"is", "which", "with", "holding", "containing", "has", "side", "hand", "piece", "slice"}
_IDLE |= {"number", "extra", "spare", "food", "there", "here"}
_PERSONAL = {"my", "your", "me", "you"}


class Phrase(Record, frozen=True):
    """What a phrase says of a station, of an item, or of a station by its item."""

    kind: str = ""
    food: str = ""
    plate: bool = False
    state: str = ""
    condition: str = ""
    side: str = ""
    personal: bool = False  # sides are the cook's own, not those of the overhead picture
    nearness: str = ""
    number: int | None = None
    any: bool = False

    @property
    def names_item(self) -> bool:
        return bool(self.food) or self.plate

    def fits_item(self, item: Item) -> bool:
        if self.plate:
            holds_food = not self.food or any(part.name == self.food for part in item.contents)
            return (
                item.is_plate and holds_food and not (self.condition == "empty" and item.contents)
            )
        return self.food in ("", item.name) and self.state in ("", item.state)

    def stations(self, state: State) -> list[Station]:
        """By kind, number and condition. Sides and nearness are relative, so `narrow` has them."""
        if self.kind in ("", "cooker"):
            found = [s for s in state.plan.stations.values() if not self.kind or s.kind in COOKERS]
        else:
            found = state.plan.of_kind(self.kind)
        return [s for s in found if self.number in (None, s.number) and self._holds_of(state, s)]

    def _holds_of(self, state: State, station: Station) -> bool:
        match self.condition:
            case "empty":
                return self.plate or not state.at(station)
            case "lit":
                return station in state.lit
            case "smoking":
                return state.stage(station) == "smoking"
        return True

    def narrow(self, state: State, stations: list[Station]) -> list[Station]:
        if self.side:
            stations = _on_side(state, stations, self.side, self.personal)
        if self.nearness and stations:
            stations = [(min if self.nearness == "near" else max)(stations, key=state.steps_to)]
        return stations


@lru_cache(maxsize=16)
def _nouns(rules: Rules) -> dict[str, tuple[str, str]]:
    nouns = {word: ("kind", kind) for word, kind in _STATIONS.items()}
    for food in rules.ingredients:
        nouns |= dict.fromkeys((food.name, *food.aliases), ("food", food.name))
    return nouns | dict.fromkeys(("plate", "dish", "order", "meal"), ("plate", "plate"))


def _terms(rules: Rules, text: str) -> list[tuple[str, str]]:
    """Each noun as (sort, meaning), and each other word as ("", word). Longer nouns win."""
    nouns, words, terms = _nouns(rules), text.split(), []
    while words:
        length = 2 if " ".join(words[:2]) in nouns else 1
        term = " ".join(words[:length])
        terms.append(nouns.get(term, ("", term)))
        del words[:length]
    return terms


def mentions(state: State, text: str) -> frozenset[str]:
    return _mentions(state.rules, text)


@lru_cache(maxsize=4096)
def _mentions(rules: Rules, text: str) -> frozenset[str]:
    return frozenset(meaning for sort, meaning in _terms(rules, plain(text)) if sort)


def read_phrase(state: State, text: str) -> Phrase:
    return _phrase(state.rules, text.replace(plain(state.dish.title), "dish"))


@lru_cache(maxsize=4096)
def _phrase(rules: Rules, text: str) -> Phrase:
    said: dict[str, Any] = {}
    for sort, word in _terms(rules, text):
        if sort == "plate":
            said["plate"] = True
        elif not sort:
            _read_modifier(said, word)
        elif said.setdefault(sort, word) != word:
            raise NotUnderstoodError("Name one thing at a time.")
    return Phrase(**said)


def _read_modifier(said: dict[str, Any], word: str) -> None:
    tables = {"state": STATES, "condition": _CONDITIONS, "side": _SIDES, "nearness": _NEARNESS}
    for name, table in tables.items():
        if word in table:
            if said.setdefault(name, table[word]) != table[word]:
                raise NotUnderstoodError(f"Give one {name} at a time.")
            return
    if word in _PERSONAL:
        said["personal"] = True
    elif word in _ANY:
        said["any"] = True
    elif word in _IDLE:
        pass
    elif (count := ORDINALS.get(word, number(word))) is not None:
        said["number"] = count
    else:
        raise NotUnderstoodError(f"I do not know the word “{word[:40]}”.")


def _on_side(state: State, stations: list[Station], side: str, personal: bool) -> list[Station]:
    def along(way: tuple[int, int], station: Station) -> int:
        x, y = station.cell[0] - state.cell[0], station.cell[1] - state.cell[1]
        return x * way[0] + y * way[1]

    if side in ("ahead", "behind") or (personal and side in ("left", "right")):
        x, y = DIRECTIONS[state.facing]
        way = {"ahead": (x, y), "behind": (-x, -y), "left": (y, -x), "right": (-y, x)}[side]
        return [station for station in stations if along(way, station) > 0]
    way = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}[side]
    furthest = max((along(way, station) for station in stations), default=0)
    return [station for station in stations if along(way, station) == furthest]
