"""What a reference says of a station or an item, and which of them fit it."""

from typing import Any

from simulators.core.data import Record
from simulators.core.meaning import Ref
from simulators.worlds.cooksim.floor import COOKERS, DIRECTIONS, Station
from simulators.worlds.cooksim.state import Item, State

# The field of `Phrase` that each state or selector of the vocabulary sets, and its value.
_FIELDS: dict[str, tuple[str, str | bool]] = {
    **{state: ("state", state) for state in ("raw", "chopped", "cooked", "burnt")},
    **{side: ("side", side) for side in ("left", "right", "top", "bottom", "ahead", "behind")},
    **{"whole": ("state", "raw"), "done": ("state", "cooked"), "any": ("any", True)},
    **{"empty": ("condition", "empty"), "on": ("condition", "lit")},
    **{"smoking": ("condition", "smoking"), "near": ("nearness", "near")},
    **{"far": ("nearness", "far"), "your left": ("side", "left"), "your right": ("side", "right")},
}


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

    def lies_at(self, state: State, station: Station) -> bool:
        return any(map(self.fits_item, state.at(station)))

    def is_supplied_at(self, state: State, station: Station) -> bool:
        return station in state.supplies and self.fits_item(Item(0, state.supplies[station]))

    def stations(self, state: State) -> list[Station]:
        """Return those that fit by kind, number and condition. `narrow` does sides and nearness."""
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


def phrase_of(state: State, ref: Ref | None) -> Phrase:
    """Return what a reference says. In "the board by the pan" the first station is meant."""
    said: dict[str, Any] = {}
    for part in ref.parts() if ref else ():
        for name in part.names[:1]:
            if said.get("kind") == "cooker" and name in COOKERS:  # "the heat under the pan"
                del said["kind"]
            field = "plate" if name == "plate" else "food" if name in state.foods else "kind"
            if said.setdefault(field, name == "plate" or name) not in (True, name):
                return Phrase(**said)
            if field == "kind" and part.number:
                said["number"] = part.number
        for word in part.states:
            if word in _FIELDS and (part is ref or word != "any"):
                field, value = _FIELDS[word]
                said[field] = value  # the last is nearest the noun: "the top left pan"
                said["personal"] = said.get("personal") or word.startswith("your")
    return Phrase(**said)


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
