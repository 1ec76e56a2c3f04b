"""The phone at one moment."""

from typing import NamedTuple, Self

from simulators.core.data import shallow_copy
from simulators.core.scenario import Event
from simulators.core.world import Ending, Happening
from simulators.worlds.screensim.app import GONE, IDLE, ON, RUNNING, App, Gate, Row, Screen
from simulators.worlds.screensim.geometry import STANDARD_FONT, Page, Type, lay_out
from simulators.worlds.screensim.screens import as_text
from simulators.worlds.screensim.search import Index, results_page
from simulators.worlds.screensim.setup import Chore, Phone

CANCEL = "Cancel"
NEWS_SHOWN_TICKS = 6  # in the black pill


class Dialog(NamedTuple):
    """An alert or a sheet. Its last button gives the row's setting `value`, if there is one."""

    row: Row
    title: str
    text: str
    buttons: tuple[str, ...]
    value: str | None
    opened: int

    @property
    def is_sheet(self) -> bool:
        return self.row.kind == "action"


class Touch(NamedTuple):
    tick: int
    points: tuple[tuple[int, int], ...]  # a tap, or the two ends of a swipe


class State:
    def __init__(self, app: App, chore: Chore, phone: Phone, index: Index) -> None:
        self.app, self.chore, self.phone, self.index = app, chore, phone, index
        self.start = {name: setting.default for name, setting in app.settings.items()}
        self.start |= {name: as_text(value) for name, value in (phone.start | chore.start).items()}
        self.wants = {want.setting: want.aim(app) for want in chore.wants}
        self.sought_on: dict[
            str, Screen
        ] = {}  # only when imagined: settings believed to be elsewhere

        self.changes: dict[str, str] = {}  # what differs from the start
        self.jobs: dict[str, int] = {}  # the tick at which each finishes, or finished
        self.screen = app.root
        self.positions: tuple[int, ...] = (0,)  # of each screen on the way here
        self.arrived: int | None = None  # when this screen was opened, if nothing was done since
        self.dialog: Dialog | None = None
        self.typing: Row | None = None
        self.draft = ""
        self.touch: Touch | None = None

        self.tick = 0
        self.busy = False
        self.history: list[Happening] = []
        self.fate: Ending | None = None  # settled by a gesture, and the ending once its tick passes
        self.slips: dict[str, Event] = {}  # replaced and never changed, so copies may share it
        if phone.running:
            self.changes[phone.running] = RUNNING
            self.jobs[phone.running] = self.job_ticks(phone.running)

    def job_ticks(self, name: str) -> int:
        on_this_phone = self.phone.running_ticks if name == self.phone.running else 0
        return on_this_phone or self.app.settings[name].ticks

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.changes, twin.jobs = dict(self.changes), dict(self.jobs)
        twin.history = self.history[:]
        return twin

    @property
    def ending(self) -> Ending | None:
        return None if self.busy else self.fate

    def initial(self, name: str) -> str:
        return self.start[name]

    def value(self, name: str) -> str:
        return self.changes.get(name, self.start[name])

    def target(self, name: str) -> str:
        return self.wants.get(name, self.start[name])

    def shut_gate(self, row: Row) -> Gate | None:
        for gate in row.gates:
            if self.value(gate.setting) != gate.value:
                return gate
        return None

    @property
    def shown(self) -> Screen:
        """`screen`, with its results if it is the search page."""
        if self.screen.is_search:
            return results_page(self.index, self.screen, self.draft)
        return self.screen

    @property
    def type(self) -> Type:
        size, bold = self.app.looks.get("size"), self.app.looks.get("bold")
        steps = 0
        if size:
            steps = size.values.index(self.value(size.name)) - size.values.index(size.default)
        return Type(STANDARD_FONT + 2 * steps, bold is not None and self.value(bold.name) == ON)

    @property
    def page(self) -> Page:
        return lay_out(self.shown, self.type, self.typing is not None)

    @property
    def position(self) -> int:
        return self.positions[-1] and min(self.positions[-1], self.page.last_position)

    def visible_rows(self) -> list[Row]:
        page, position = self.page, self.position
        return [b.row for b in page.rows[position:] if b.row and page.shows(b, position)]

    def side_of(self, row: Row) -> str | None:
        """Which way to scroll to a row of this screen, or None if it shows."""
        page = self.page
        position = min(self.positions[-1], page.last_position)
        if page.shows(page.rows[row.index], position):
            return None
        return "up" if row.index < position else "down"

    def is_on(self, row: Row) -> bool:
        """Whether a switch is on, or a choice is the chosen one."""
        on = {"switch": ON, "choice": row.label}.get(row.kind)
        return row.setting is not None and self.value(row.setting.name) == on

    def is_greyed_out(self, row: Row) -> bool:
        spent = row.setting and row.kind in ("action", "job") and row.setting.name in self.changes
        return bool(spent or self.shut_gate(row))

    def value_on(self, row: Row) -> str:
        """The words beside or under a row's label."""
        if row is self.typing or row.kind == "query":
            return self.draft
        if (gate := self.shut_gate(row)) and (after := self.app.settings[gate.setting].after):
            return after
        setting = row.shows or row.setting
        if setting is None or row.kind in ("switch", "choice"):
            return row.value
        value = self.value(setting.name)
        if setting.kind == "action":
            return setting.after if value == GONE else ""
        if setting.kind in ("switch", "job"):
            return "" if value == IDLE else value.capitalize()
        return value
