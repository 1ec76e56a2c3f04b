"""The setting, screen or value that a reference means."""

from simulators.core.meaning import Ref
from simulators.worlds.screensim.app import Screen, Setting
from simulators.worlds.screensim.spelling import value_key
from simulators.worlds.screensim.state import State

CHANGES = ("turn_on", "turn_off", "set", "confirm")


def last_changed(state: State) -> Setting | None:
    names = (h.thing for h in reversed(state.history) if h.verb in CHANGES)
    return state.app.settings.get(next(names, ""))


def find_setting(state: State, ref: Ref | None) -> Setting | None:
    """Return the setting meant. Of several with one label, the one at hand or in play wins."""
    if ref is None:
        return None
    named = [state.app.settings[name] for name in ref.names if name in state.app.settings]
    asked = state.dialog.row.setting if state.dialog else None
    for likely in (
        [s for s in named if s is asked],
        [s for s in named if state.screen in s.screen.path[-2:]],
        [s for s in named if s.name in state.changes],
        [s for s in named if s.name in state.wants],
        [s for s in named if s.name == s.rows[0].label],
        named,
    ):
        if len(likely) == 1:
            return likely[0]
    return None


def find_screen(state: State, ref: Ref | None) -> Screen | None:
    """Return the screen meant. Of several, one on the way here wins, or one with that name."""
    if ref is None or not ref.names:
        if ref is None or ref.sort != "page":
            return None
        return state.app.root if ref.number == 1 else state.screen  # "the first page"
    named = [state.app.screens[name] for name in ref.names if name in state.app.screens]
    return min(
        named,
        key=lambda s: (s not in state.screen.path, bool(s.way) and s.way[-1].label != s.name),
        default=None,
    )


def find_value(setting: Setting, said: str) -> str | None:
    values, wanted = setting.values, value_key(said)
    if exact := [value for value in values if value_key(value) == wanted]:
        return exact[0]
    partly = [value for value in values if wanted and f" {wanted} " in f" {value_key(value)} "]
    return partly[0] if len(partly) == 1 else None


def setting_with(state: State, ref: Ref | None) -> tuple[Setting, str] | None:
    """Return the setting at hand that can have a value named alone, as in "not Ask"."""
    near = [last_changed(state), *(row.setting for row in state.screen.rows)]
    near += [state.app.settings[name] for name in state.wants]
    for setting in filter(None, near):
        for name in ref.names if ref else ():
            if name in setting.values:
                return setting, name
    return None
