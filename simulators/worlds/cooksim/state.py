"""Everything that can change in a kitchen, and plain questions about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter

from simulators.core.data import shallow_copy
from simulators.core.scenario import Event
from simulators.core.world import Command, Ending, Happening
from simulators.worlds.cooksim.floor import Station, floor_plan
from simulators.worlds.cooksim.setup import Ingredient, Rules, Setup

_HEAT = attrgetter("heat")
PLATE = Ingredient("plate")


@dataclass(slots=True, eq=False)
class Item:
    """A portion of food, or a plate."""

    id: int
    food: Ingredient
    state: str = "raw"
    chops: int = 0
    heat: int = 0
    contents: list["Item"] = field(default_factory=list)
    name: str = field(init=False)
    is_plate: bool = field(init=False)

    def __post_init__(self) -> None:
        self.name, self.is_plate = self.food.name, self.food is PLATE

    @property
    def choppable(self) -> bool:
        return self.food.chop and self.state == "raw"

    def copy(self) -> "Item":
        contents = list(map(Item.copy, self.contents))
        return Item(self.id, self.food, self.state, self.chops, self.heat, contents)


Placed = tuple[Item, Station | None]


@lru_cache(maxsize=16)
def _shared(rules: Rules) -> Rules:
    """Return one object for equal rules, so that caches of phrases can go by identity."""
    return rules


class State:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = _shared(setup.rules)
        self.dish = setup.dish
        self.plan = floor_plan(setup.kitchen.map)
        self.foods = {food.name: food for food in setup.rules.ingredients}
        self.cookers = {str(cooker.kind): cooker for cooker in setup.rules.cookers}
        crates = zip(self.plan.of_kind("crate"), setup.crates, strict=True)
        self.supplies = {station: self.foods[name] for station, name in crates}
        self.supplies |= dict.fromkeys(self.plan.of_kind("plates"), PLATE)

        self.tick = 0
        self.cell = self.plan.start
        self.facing = "south"
        self.held: Item | None = None
        self.items: dict[Station, list[Item]] = {}  # only the stations that hold something
        self.lit: list[Station] = []
        self.command: Command | None = None
        self.motion: Command | None = None  # what the cook's body did in the last tick
        self.last_active = 0
        self.items_made = 0
        self.history: list[Happening] = []
        self.ending: Ending | None = None
        self.slips: dict[str, Event] = {}  # replaced and never changed, so copies may share it
        self.look_alike: Ingredient | None = None  # what the crate gives in the coming tick

    def copy(self) -> "State":
        twin = shallow_copy(self)
        twin.held = self.held.copy() if self.held else None
        twin.items = {at: list(map(Item.copy, items)) for at, items in self.items.items()}
        twin.lit = list(self.lit)
        twin.history = list(self.history)
        return twin

    @property
    def busy(self) -> bool:
        return self.command is not None

    def at(self, station: Station) -> list[Item]:
        return self.items.get(station, [])

    def everything(self) -> list[Placed]:
        """Each plate and each loose portion, with where it is. None is the cook's hands."""
        found: list[Placed] = [(self.held, None)] if self.held else []
        return found + [(item, at) for at, items in self.items.items() for item in items]

    def item_at(self, station: Station, id: str) -> Item | None:
        return next((item for item in self.at(station) if str(item.id) == id), None)

    def plate_at(self, station: Station) -> Item | None:
        items = self.at(station)
        # A plate has its place to itself.
        return items[0] if items and items[0].is_plate else None

    def steps_to(self, station: Station) -> int:
        return station.steps_from[self.cell]

    def nearest(self, stations: Iterable[Station]) -> Station | None:
        return min(stations, key=self.steps_to, default=None)

    def has_room(self, station: Station) -> bool:
        cooker = self.cookers.get(station.kind)
        return len(self.at(station)) < (cooker.holds if cooker else 1)

    def done_at(self, item: Item) -> int:
        """The heat at which an item that can be cooked is done."""
        return self.cookers[item.food.cooker or ""].ticks

    def smokes_at(self, item: Item) -> int:
        return self.done_at(item) + self.rules.safe_ticks

    def burns_at(self, item: Item) -> int:
        return self.smokes_at(item) + self.rules.smoke_ticks

    def hottest(self, station: Station) -> Item:
        items = self.items[station]
        return items[0] if len(items) == 1 else max(items, key=_HEAT)

    def stage(self, station: Station) -> str:
        """How a cooker looks: off, cooking, done, overdue, smoking or burnt."""
        if station not in self.lit:
            return "off"
        item = self.hottest(station)
        if item.state != "cooked":
            return "burnt" if item.state == "burnt" else "cooking"
        if item.heat >= self.smokes_at(item):
            return "smoking"
        return "overdue" if item.heat >= self.done_at(item) + self.rules.overdue_ticks else "done"
