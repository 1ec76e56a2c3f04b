"""Builds the app from the screen files, and refuses one that does not hold together."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from simulators.core.errors import BadInputError
from simulators.worlds.screensim.app import (
    FINISHED,
    GONE,
    IDLE,
    KEPT,
    OFF,
    ON,
    RUNNING,
    App,
    Gate,
    Group,
    Row,
    Screen,
    Setting,
)
from simulators.worlds.screensim.screens import GroupData, RowData, ScreenData, as_text
from simulators.worlds.screensim.spelling import key

Files = Mapping[str, Sequence[ScreenData]]


@lru_cache(maxsize=8)
def app_from(files: bytes) -> App:
    """Build the app from JSON, which is the cache key: every task carries the same screens."""
    return _Builder(msgspec.json.decode(files, type=dict[str, list[ScreenData]])).app


class _Builder:
    def __init__(self, files: Files) -> None:
        self.app = App()
        self._unreached: dict[str, ScreenData] = {}
        self._files: dict[str, str] = {}
        self._references: dict[Row, tuple[RowData, GroupData]] = {}
        self._taken: set[tuple[str, str]] = set()
        for file in sorted(files):
            for data in files[file]:
                self._files[data.name] = file
                self._claim("screen", data.name, data.name)
                self._unreached[data.name] = data
        if not self._unreached:
            raise BadInputError("there are no screens")
        self._screen(self._unreached.pop(next(iter(self._unreached))), ())
        for name in self._unreached:
            raise self._fault(name, "no `link` leads to it")
        for row, (row_data, _) in self._references.items():
            row.gates = self._gates(row, ())
            row.shows = self._find(row, "shows", row_data.shows) if row_data.shows else row.shows

    def _fault(self, screen: str, cause: str) -> BadInputError:
        return BadInputError(f"{self._files[screen]}: screen {screen}: {cause}")

    def _claim(self, among: str, name: str, screen: str) -> None:
        """Reserve a name. People say names, so two must differ in more than spelling."""
        if not key(name) or (among, key(name)) in self._taken:
            raise self._fault(screen, f"the {among} name {name!r} is used twice, or has no words")
        self._taken.add((among, key(name)))

    def _screen(self, data: ScreenData, way: tuple[Row, ...]) -> Screen:
        screen = self.app.screens[data.name] = Screen(data.name, way, data.intro)
        for group in data.groups:
            first = len(screen.rows)
            for row in group.rows:
                self._control(screen, row, group, group.names or data.names or "{}")
            screen.groups.append(Group(group.header, screen.rows[first:], group.footer))
        return screen

    def _control(self, screen: Screen, data: RowData, group: GroupData, names: str) -> None:
        name = data.name.replace("{}", screen.name) or names.replace("{}", data.label)
        setting = self._setting(screen, data, name)
        for label in data.options if data.kind == "choice" else [data.label]:
            self._claim(f"{screen.name} row", label, screen.name)
            row = Row(
                "link" if data.kind == "pick" else data.kind,
                label,
                screen,
                len(screen.rows),
                setting,
                value="" if setting or data.options else as_text(data.value),
                asks=data.asks
                and replace(data.asks, title=data.asks.title.replace("{}", screen.name)),
                icon=data.icon,
                tint=data.tint,
                style=data.style,
                meter=data.meter,
            )
            screen.rows.append(row)
            self._references[row] = data, group
            if setting:
                setting.rows.append(row)
            elif data.kind in ("link", "pick", "search"):
                self._lead_on(row, data, name)

    def _lead_on(self, row: Row, data: RowData, name: str) -> None:
        way = (*row.screen.way, row)
        if data.kind == "link":
            if name not in self._unreached:
                cause = "has a link already" if name in self._files else "does not exist"
                raise self._fault(row.screen.name, f"`link`: the screen {name!r} {cause}")
            row.leads_to = self._screen(self._unreached.pop(name), way)
            return
        self._claim("screen", name, row.screen.name)
        self._files[name] = self._files[row.screen.name]
        if data.kind == "search":
            row.leads_to = self.app.screens[name] = Screen(name, way)
            return
        choice = RowData(choice=name, options=data.options, value=data.value, look=data.look)
        page = ScreenData(name, (GroupData((choice,), footer=data.footer),))
        row.leads_to = self._screen(page, way)
        row.shows = self.app.settings[name]

    def _setting(self, screen: Screen, data: RowData, name: str) -> Setting | None:
        value = as_text(data.value)
        match data.kind:
            case "switch":
                setting = Setting(name, "switch", (OFF, ON), value or OFF)
            case "choice" | "slider":
                setting = Setting(name, data.kind, data.options, value)
            case "field":
                setting = Setting(name, "field", (), value, shortest=data.shortest)
            case "action":
                setting = Setting(name, "action", (KEPT, GONE), KEPT)
                setting.after, setting.removes = data.after, data.removes and bool(screen.way)
            case "job":
                setting = Setting(name, "job", (IDLE, RUNNING, FINISHED), IDLE)
                setting.noun, setting.ticks = data.noun, data.ticks
            case _:
                return None
        if not setting.allows(setting.default):
            raise self._fault(screen.name, f"`value`: {name} cannot be {value!r}")
        self._claim("setting", name, screen.name)
        self.app.settings[name] = setting
        if data.look:
            self.app.looks[data.look] = setting
        return setting

    def _find(self, row: Row, field: str, name: str) -> Setting:
        """Return a setting by its label on the same screen, or by its name."""
        beside = row.screen.row(name)
        if setting := (beside and beside.setting) or self.app.settings.get(name):
            return setting
        raise self._fault(row.screen.name, f"`{field}`: there is no setting {name!r}")

    def _gates(self, row: Row, waiting: tuple[Row, ...]) -> tuple[Gate, ...]:
        if row in waiting:
            raise self._fault(row.screen.name, f"`needs`: {row.label} depends on itself")
        data, group = self._references[row]
        waiting = (*waiting, row)
        gates = list(self._gates(row.screen.way[-1], waiting)) if row.screen.way else []
        for field, name in (("needs", group.needs), ("needs", data.needs), ("unless", data.unless)):
            if not name:
                continue
            switch = self._find(row, field, name)
            if switch.kind != "switch":
                raise self._fault(row.screen.name, f"`{field}`: {name} is not a switch")
            gates += self._gates(switch.rows[0], waiting)
            gates.append(Gate(switch.name, ON if field == "needs" else OFF))
        for inner in row.leads_to.rows if row.leads_to else ():
            if inner.setting and inner.setting.removes:
                gates.append(Gate(inner.setting.name, KEPT))
        unique = tuple(dict.fromkeys(gates))
        if len(unique) > len(dict(unique)):
            raise self._fault(row.screen.name, f"`needs`: {row.label} needs a switch on and off")
        return unique
