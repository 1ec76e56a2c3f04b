"""The settings and screens that words name."""

import re
from collections.abc import Iterator
from functools import lru_cache

from simulators.screensim.app import App, Screen, Setting
from simulators.screensim.spelling import key, readings, value_key
from simulators.screensim.state import CANCEL, State

_LONGEST_NAME_WORDS = 7
_THIS_PAGE = re.compile(r"\b(?:this|that|wrong) (?:page|screen|menu)\b")
_THAT_CONTROL = re.compile(r"\b(?:that|wrong) (?:switch|toggle|setting|option|value|one)\b")
_THIS_SHEET = re.compile(r"\b(?:cancel|confirm\w*|undone|delet\w+|eras\w+|forget\w*|remov\w+)\b")
_COMMON_VALUES = {"off", "never", "always", "ask", "left", "right", "nothing", "long", "slow"}


@lru_cache(maxsize=8)
def _index(app: App) -> dict[str, tuple[str, ...]]:
    """Everything that a phrase may stand for. A label, such as "Maps", may stand for many."""
    pairs = [(screen.name, screen.name) for screen in app.screens.values()]
    for name, setting in app.settings.items():
        pairs += [(name, name), (setting.noun, name)]
        if setting.kind != "choice":
            pairs.append((setting.rows[0].label, name))
    for screen in app.screens.values():
        pairs += [(link.label, screen.name) for link in screen.way[-1:]]
    index: dict[str, dict[str, None]] = {}
    for phrase, name in pairs:
        if phrase and name != app.root.name:
            index.setdefault(key(phrase), {})[name] = None
    return {phrase: tuple(names) for phrase, names in index.items()}


@lru_cache(maxsize=4096)
def _named(app: App, text: str) -> frozenset[str]:
    index, words, start = _index(app), key(text).split(), 0
    found: set[str] = set()
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_NAME_WORDS), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in index), start + 1)
        found.update(index.get(" ".join(words[start:end]), ()))
        start = end
    return frozenset(found)


def mentions(state: State, text: str) -> frozenset[str]:
    return _named(state.app, text).union(_pointed_at(state, key(text)))


def _pointed_at(state: State, words: str) -> Iterator[str]:
    """What "this page", "the wrong switch" or the name of a choice means at this moment."""
    if _THIS_PAGE.search(words):
        yield state.screen.name
    if _THAT_CONTROL.search(words) and (setting := last_changed(state)):
        yield setting.name
    if state.dialog and (setting := state.dialog.row.setting) and _THIS_SHEET.search(words):
        yield setting.name
    for row in state.screen.rows:
        is_telling = row.kind == "choice" and key(row.label) not in _COMMON_VALUES
        if is_telling and row.setting and f" {key(row.label)} " in f" {words} ":
            yield row.setting.name


def last_changed(state: State) -> Setting | None:
    verbs = ("turn_on", "turn_off", "set", "confirm")
    names = (h.thing for h in reversed(state.history) if h.verb in verbs)
    return state.app.settings.get(next(names, ""))


def is_known(app: App, phrase: str) -> bool:
    """Whether some page or dialog has such a label. Late advice names one that has gone."""
    return any(r in _index(app) or r in _labels(app) for r in readings(phrase))


@lru_cache(maxsize=8)
def _labels(app: App) -> frozenset[str]:
    rows = [row for screen in app.screens.values() for row in screen.rows]
    buttons = [CANCEL, *(row.asks.button for row in rows if row.asks)]
    return frozenset(map(key, [*buttons, *(row.label for row in rows)]))


def find_setting(state: State, phrase: str) -> Setting | None:
    """Among settings with one label, the one on this screen, or else the one that is in play."""
    app = state.app
    for reading in readings(phrase):
        named = [app.settings[n] for n in _index(app).get(reading, ()) if n in app.settings]
        for likely in (
            [s for s in named if key(s.name) == reading],
            [s for s in named if state.screen in s.screen.path[-2:]],
            [s for s in named if s.name in state.changes or s.name in state.wants],
            named,
        ):
            if len(likely) == 1:
                return likely[0]
    return None


def find_screen(state: State, phrase: str) -> Screen | None:
    app = state.app
    for reading in readings(phrase):
        if reading in (key(app.root.name), "main", "first"):
            return app.root
        named = [app.screens[n] for n in _index(app).get(reading, ()) if n in app.screens]
        if named:
            return min(named, key=lambda screen: key(screen.name) != reading)
    return None


def find_value(setting: Setting, phrase: str) -> str | None:
    values, wanted = setting.values, value_key(phrase)
    if setting.kind == "switch":
        wanted = {"enabled": "on", "disabled": "off"}.get(wanted, wanted)
    if exact := [value for value in values if value_key(value) == wanted]:
        return exact[0]
    if setting.kind == "slider" and re.fullmatch(r"max\w*|full|highest|largest|biggest", wanted):
        return values[-1]
    if setting.kind == "slider" and re.fullmatch(r"min\w*|lowest|smallest", wanted):
        return values[0]
    partly = [value for value in values if wanted and f" {wanted} " in f" {value_key(value)} "]
    return partly[0] if len(partly) == 1 else None
