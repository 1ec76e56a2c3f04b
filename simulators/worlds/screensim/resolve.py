"""Which row of the screen a reference means."""

from functools import lru_cache

from simulators.core.errors import RefusedError
from simulators.core.meaning import Ref
from simulators.core.prose import listed
from simulators.worlds.screensim.app import Row
from simulators.worlds.screensim.names import last_changed
from simulators.worlds.screensim.spelling import value_key
from simulators.worlds.screensim.state import State

_KINDS = {
    "setting": ("switch", "slider"),
    "text": ("field", "query", "search"),
    "value": ("choice",),
}


def find_row(state: State, ref: Ref, kinds: tuple[str, ...] = ()) -> Row:
    """Return the row meant, even if it is off the screen. `kinds` are those that suit the verb."""
    if not ref.names and (ref.sort or ref.number or {"top", "bottom"} & set(ref.states)):
        return _by_place(state, ref, kinds)
    setting = None if ref.names else last_changed(state)
    if not ref.names and not setting:
        raise RefusedError("Say what you mean by “it”.")
    rows = state.shown.rows
    said = [value_key(name) for name in ref.names or (setting and setting.name,) if name]
    if exact := [row for row in rows if not set(said).isdisjoint(_names(row))]:
        if set(ref.names) <= {row.label for row in exact}:  # words that are part of several labels
            fitting = [row for row in exact if row.kind in kinds] or exact
            return _only(fitting) if len(ref.names) > 1 else exact[0]
        return min(exact, key=lambda row: (row.kind not in kinds, value_key(row.label) not in said))
    shortest = set(min(said, key=len).split())
    partly = [row for row in rows if any(shortest <= set(name.split()) for name in _names(row))]
    partly = [row for row in partly if row.kind in kinds] or partly
    if likely := [row for row in partly if not state.side_of(row)] or partly:
        return _only(likely)
    raise RefusedError("That is not on this page.")


@lru_cache(maxsize=4096)
def _names(row: Row) -> list[str]:
    owner = row.leads_to or (row.setting if row.kind != "choice" else None)
    names = [row.label, *([owner.name] if owner and row.kind != "result" else [])]
    return [value_key(name) for name in names]


def _by_place(state: State, ref: Ref, kinds: tuple[str, ...]) -> Row:
    """Return a row by its place from the top, among those that show."""
    visible = state.visible_rows()
    kinds = _KINDS.get(ref.sort, kinds)
    rows = [row for row in visible if row.kind in kinds] or (
        [] if ref.sort in ("setting", "text") else visible
    )
    rows = [row for row in rows if row.kind == "result"] or rows
    number = ref.number or (1 if "top" in ref.states else 0 if "bottom" in ref.states else None)
    changed = [row for row in rows if row.setting and row.setting is last_changed(state)]
    if len(rows) < (number or 1):
        raise RefusedError(f"The screen shows only {len(rows)} of that sort.")
    return rows[number - 1] if number is not None else _only(changed[:1] or rows)


def _only(rows: list[Row]) -> Row:
    if len(rows) > 1:
        raise RefusedError(f"Which one: {listed([row.label for row in rows[:5]], 'or')}?")
    return rows[0]
