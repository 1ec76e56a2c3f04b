"""Which commands the phone accepts now, and the reason when it does not."""

import re
from collections.abc import Iterator

from simulators.core.prose import listed
from simulators.core.world import DONE, WAIT, Command
from simulators.worlds.screensim.app import FINISHED, GONE, IDLE, OFF, ON, Row
from simulators.worlds.screensim.screens import LONGEST_TEXT
from simulators.worlds.screensim.state import State

BACK = Command("back")
BACKSPACE, CLEAR, RETURN = Command("backspace"), Command("clear"), Command("return")
_SCROLL = re.compile(r"(up|down)(?: ([1-9][0-9]?))?")
_UNKNOWN = "The phone has no such gesture."


def flip(row: Row, value: str) -> Command:
    return Command(f"turn_{value}", row.label)


def scrolled(state: State, detail: str) -> int:
    """The position after scrolling "down", which is a screenful, or "down 3" rows."""
    direction, _, rows = detail.partition(" ")
    if not rows:
        return state.page.swiped(state.position, direction)
    moved = state.position + (int(rows) if direction == "down" else -int(rows))
    return max(0, min(moved, state.page.last_position))


def objection(state: State, command: Command) -> str | None:
    if state.fate:
        return "The episode is over."
    if command in (WAIT, DONE):
        return None
    if dialog := state.dialog:
        if command.target in dialog.buttons and command == Command("tap", command.target):
            return None
        return f"Answer the phone first: tap {listed(dialog.buttons, 'or')}."
    if command == BACK:
        return None if state.screen.way else "This is the first page of Settings."
    if command.verb == "scroll":
        return _against_scrolling(state, command)
    if command in (BACKSPACE, CLEAR, RETURN) or command == Command("type", "", command.detail):
        return _against_typing(state, command)
    if command.verb not in ("tap", "turn_on", "turn_off", "set"):
        return _UNKNOWN
    row = state.shown.row(command.target)
    if row is None:
        return "That is not on this page."
    return _out_of_reach(state, row) or _against_using(state, row, command)


def _against_scrolling(state: State, command: Command) -> str | None:
    form = _SCROLL.fullmatch(command.detail)
    if not form or (command.target and not state.shown.row(command.target)):
        return _UNKNOWN
    if scrolled(state, command.detail) == state.position:
        return f"This is the {'top' if form[1] == 'up' else 'bottom'} of the page."
    return None


def _against_typing(state: State, command: Command) -> str | None:
    if not state.typing:
        return "The keyboard is not open. Tap a text field first."
    if command.verb == "type":
        text = state.draft + command.detail
        return _against_text(text) if command.detail else "Say what to type."
    return None if command == RETURN or state.draft else "The field is empty."


def _against_text(text: str) -> str | None:
    if len(text) > LONGEST_TEXT:
        return f"A field holds up to {LONGEST_TEXT} characters."
    return None if text.isprintable() else "The keyboard has no key for some of that text."


def _out_of_reach(state: State, row: Row) -> str | None:
    if side := state.side_of(row):
        return f"{row.label} is off the screen. Scroll {side} to it."
    if gate := state.shut_gate(row):
        if after := state.app.settings[gate.setting].after:
            return f"{row.label} has been {after.lower()}."
        return f"{row.label} is greyed out while {gate.setting} is {state.value(gate.setting)}."
    return None


def _against_using(state: State, row: Row, command: Command) -> str | None:
    setting, label = row.setting, row.label
    value = state.value(setting.name) if setting else ""
    if command.verb == "set":
        return _against_setting(row, command.detail)
    if command.detail:
        return _UNKNOWN
    if command.verb != "tap":
        if row.kind != "switch":
            return f"{label} is not a switch. Select it instead."
        return f"{label} is already {value}." if command == flip(row, value) else None
    if row.kind == "job" and value != IDLE:
        assert setting
        return f"The {setting.noun} {'has finished' if value == FINISHED else 'is under way'}."
    if row.kind == "action" and value == GONE:
        return "That has been done already."
    return {
        "switch": f"{label} is a switch. Turn it on or off.",
        "slider": f"{label} is a slider. Say what to set it to.",
        "info": f"{label} only shows information.",
    }.get(row.kind)


def _against_setting(row: Row, value: str) -> str | None:
    setting = row.setting
    if row.kind in ("search", "query"):
        return _against_text(value)
    if setting is None or row.kind not in ("slider", "field"):
        return f"{row.label} is neither a slider nor a text field."
    if setting.allows(value):
        return None
    if row.kind == "slider":
        return f"{row.label} can be {listed(setting.values, 'or')}."
    return _against_text(value) or too_short(row)


def too_short(row: Row) -> str:
    assert row.setting
    shortest = row.setting.shortest
    return f"{row.label} needs at least {shortest} character{'s' if shortest > 1 else ''}."


def options(state: State) -> list[Command]:
    return [command for command in _candidates(state) if not objection(state, command)]


def _candidates(state: State) -> Iterator[Command]:
    yield from (WAIT, BACK, BACKSPACE, CLEAR, RETURN)
    yield from (Command("scroll", "", detail) for detail in ("down", "up", "down 2", "up 1"))
    yield from (Command("type", "", text) for text in ("s", "lo", "Home 2"))
    yield from (Command("tap", label) for label in (state.dialog.buttons if state.dialog else ()))
    for row in () if state.dialog else state.visible_rows():
        if row.kind == "switch":
            yield flip(row, OFF if state.is_on(row) else ON)
        elif row.kind == "slider" and row.setting:
            yield from (Command("set", row.label, value) for value in row.setting.values)
        else:
            yield Command("tap", row.label)
