"""Noun phrases: "the nearest empty pan", "the chopped tomato", "the board on your left"."""

from dataclasses import dataclass
from functools import lru_cache

from simulators.cooksim.floor import COOKERS, DIRECTIONS, Station
from simulators.cooksim.setup import Ingredient
from simulators.cooksim.state import Item, State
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


@dataclass(slots=True)
class Phrase:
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

    def fits_station(self, state: State, station: Station) -> bool:
        """By kind, number and condition. Sides and nearness are relative, so `narrow` has them."""
        conditions = {
            "": True,
            "empty": self.plate or not state.at(station),
            "lit": station in state.lit,
            "smoking": state.stage(station) == "smoking",
        }
        return (
            (self.kind in ("", station.kind) or (self.kind == "cooker" and station.kind in COOKERS))
            and self.number in (None, station.number)
            and conditions[self.condition]
        )

    def narrow(self, state: State, stations: list[Station]) -> list[Station]:
        if self.side:
            stations = _on_side(state, stations, self.side, self.personal)
        if self.nearness and stations:
            stations = [(min if self.nearness == "near" else max)(stations, key=state.steps_to)]
        return stations


@lru_cache(maxsize=16)
def _nouns(foods: tuple[Ingredient, ...]) -> dict[str, tuple[str, str]]:
    nouns = {word: ("kind", kind) for word, kind in _STATIONS.items()}
    nouns |= {word: ("food", food.name) for food in foods for word in (food.name, *food.aliases)}
    return nouns | dict.fromkeys(("plate", "dish", "order", "meal"), ("plate", "plate"))


def _terms(state: State, text: str) -> list[tuple[str, str]]:
    """Each noun as (sort, meaning), and each other word as ("", word). Longer nouns win."""
    nouns, words, terms = _nouns(state.rules.ingredients), text.split(), []
    while words:
        length = 2 if " ".join(words[:2]) in nouns else 1
        term = " ".join(words[:length])
        terms.append(nouns.get(term, ("", term)))
        del words[:length]
    return terms


def mentions(state: State, text: str) -> frozenset[str]:
    return frozenset(meaning for sort, meaning in _terms(state, plain(text)) if sort)


def read_phrase(state: State, text: str) -> Phrase:
    phrase = Phrase()
    for sort, word in _terms(state, text.replace(plain(state.dish.title), "dish")):
        if sort == "plate":
            phrase.plate = True
        elif sort and getattr(phrase, sort) not in ("", word):
            raise NotUnderstoodError("Name one thing at a time.")
        elif sort:
            setattr(phrase, sort, word)
        else:
            _read_modifier(phrase, word)
    return phrase


def _read_modifier(phrase: Phrase, word: str) -> None:
    tables = {"state": STATES, "condition": _CONDITIONS, "side": _SIDES, "nearness": _NEARNESS}
    for name, table in tables.items():
        if word in table:
            if getattr(phrase, name) not in ("", table[word]):
                raise NotUnderstoodError(f"Give one {name} at a time.")
            setattr(phrase, name, table[word])
            return
    if word in _PERSONAL:
        phrase.personal = True
    elif word in _ANY:
        phrase.any = True
    elif word in _IDLE:
        pass
    elif (count := ORDINALS.get(word, number(word))) is not None:
        phrase.number = count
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
