"""The Settings app as a tree of screens, with every reference resolved."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from simulators.worlds.screensim.screens import LONGEST_TEXT, Ask

ON, OFF = "on", "off"
KEPT, GONE = "kept", "gone"  # of what an action destroys
IDLE, RUNNING, FINISHED = "idle", "running", "finished"


class Gate(NamedTuple):
    """A row is greyed out unless the setting has this value."""

    setting: str
    value: str


@dataclass(slots=True, eq=False)
class Setting:
    name: str
    kind: Literal["switch", "choice", "slider", "field", "action", "job"]
    values: tuple[str, ...]
    default: str
    shortest: int = 0
    after: str = ""  # an action's word for having been done
    removes: bool = False  # an action takes its screen with it
    noun: str = ""  # a job in a sentence
    ticks: int = 0
    rows: list["Row"] = field(default_factory=list)

    @property
    def screen(self) -> "Screen":
        return self.rows[0].screen

    @property
    def gates(self) -> tuple[Gate, ...]:
        return self.rows[0].gates

    def row_for(self, value: str) -> "Row":
        return self.rows[self.values.index(value) if self.kind == "choice" else 0]

    def allows(self, value: str) -> bool:
        if self.kind == "field":
            fits = self.shortest <= len(value) <= LONGEST_TEXT
            return fits and value.isprintable() and value == value.strip()
        return value in self.values


@dataclass(slots=True, eq=False)
class Row:
    kind: str  # a setting's kind, or link, search, result, query, button or info
    label: str
    screen: "Screen"
    index: int
    setting: Setting | None = None
    leads_to: "Screen | None" = None
    finds: "Row | None" = None  # what a search result scrolls to
    shows: Setting | None = None
    value: str = ""
    gates: tuple[Gate, ...] = ()  # its own and all that it inherits, outermost first
    asks: Ask | None = None
    icon: str = ""
    tint: str = ""
    style: str = ""
    meter: int = 0


class Group(NamedTuple):
    header: str
    rows: list[Row]
    footer: str


@dataclass(slots=True, eq=False)
class Screen:
    name: str
    way: tuple[Row, ...]  # the links that lead here from the first screen
    intro: str = ""
    groups: list[Group] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)

    @property
    def path(self) -> list["Screen"]:
        return [*(link.screen for link in self.way), self]

    @property
    def is_search(self) -> bool:
        return bool(self.way) and self.way[-1].kind == "search"

    def row(self, label: str) -> Row | None:
        return next((row for row in self.rows if row.label == label), None)

    def contains(self, other: "Screen") -> bool:
        return other.way[: len(self.way)] == self.way


@dataclass(slots=True, eq=False)
class App:
    screens: dict[str, Screen] = field(default_factory=dict)  # in the order of a walk through them
    settings: dict[str, Setting] = field(default_factory=dict)
    looks: dict[str, Setting] = field(default_factory=dict)

    @property
    def root(self) -> Screen:
        return next(iter(self.screens.values()))
