"""Which row of the screen a phrase means."""

import re
from functools import lru_cache

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.language import ORDINALS, listed
from simulators.screensim.app import Row
from simulators.screensim.names import is_known
from simulators.screensim.spelling import key, readings, value_key
from simulators.screensim.state import State

_KINDS = {
    **dict.fromkeys(("switch", "toggle"), ("switch",)),
    **dict.fromkeys(("field", "box", "text field"), ("field", "query", "search")),
    **dict.fromkeys(("option", "choice"), ("choice",)),
    "slider": ("slider",),
    "result": ("result",),
    "button": ("action", "job", "button"),
}
_PLACES = {**ORDINALS, "seventh": 7, "eighth": 8, "ninth": 9, "top": 1, "last": 0, "bottom": 0}
_BY_PLACE = re.compile(rf"(?:({'|'.join(_PLACES)}) )?({'|'.join(_KINDS)}|row|item|one)")


def find_row(state: State, phrase: str, kinds: tuple[str, ...] = ()) -> Row:
    """It may be off the screen, which the rules then refuse. `kinds` suit the verb."""
    rows = state.shown.rows
    for reading in readings(phrase):
        said = value_key(reading)
        if exact := [row for row in rows if said in _names(row)]:
            return min(exact, key=lambda row: value_key(row.label) != said)
    if place := _BY_PLACE.fullmatch(phrase):
        return _by_place(state, place[1], place[2], kinds)
    for reading in readings(phrase):
        words = set(value_key(reading).split())
        partly = [
            row for row in rows if words and any(words <= set(n.split()) for n in _names(row))
        ]
        partly = [row for row in partly if row.kind in kinds] or partly
        if likely := [row for row in partly if not state.side_of(row)] or partly:
            return _only(likely)
    if is_known(state.app, phrase):
        raise RefusedError("That is not on this page.")
    raise NotUnderstoodError("Nothing on this page has that name.")


@lru_cache(maxsize=4096)
def _names(row: Row) -> list[str]:
    owner = row.leads_to or (row.setting if row.kind != "choice" else None)
    names = [row.label, *([owner.name] if owner and row.kind != "result" else [])]
    return [value_key(key(name)) for name in names]


def _by_place(state: State, place: str | None, noun: str, kinds: tuple[str, ...]) -> Row:
    """Counted from the top, among the rows that show."""
    kinds = _KINDS.get(noun, kinds if noun == "one" else ())
    rows = [row for row in state.visible_rows() if not kinds or row.kind in kinds]
    if noun == "option":
        rows = rows or state.visible_rows()
    number = _PLACES[place] if place else 1
    if len(rows) < max(number, 1):
        raise RefusedError(f"The screen shows no {f'{place} ' if place else ''}{noun}.")
    return rows[number - 1] if place else _only(rows)


def _only(rows: list[Row]) -> Row:
    if len(rows) > 1:
        raise RefusedError(f"Which one: {listed([row.label for row in rows[:5]], 'or')}?")
    return rows[0]
