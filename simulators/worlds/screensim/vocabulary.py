"""The phone's words, and what "it" may mean on it."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from simulators.core.data import load
from simulators.core.vocabulary import JUST_NOW_TICKS, Noun, Salient, Vocabulary, WordList
from simulators.worlds.screensim.app import OFF, ON, App
from simulators.worlds.screensim.names import CHANGES
from simulators.worlds.screensim.state import CANCEL, State


def vocabulary(state: State) -> Vocabulary:
    return _of_app(state.app)


@lru_cache(maxsize=8)
def _of_app(app: App) -> Vocabulary:
    words = load(Path(__file__).parent / "data/vocabulary.yaml", WordList)
    return Vocabulary.of(words, _nouns(app))


def _nouns(app: App) -> Iterator[Noun]:
    """Yield every name. A label such as "Maps" also stands for each page and setting with it."""
    rows = [row for screen in app.screens.values() for row in screen.rows]
    for name, setting in app.settings.items():
        label = [] if setting.kind == "choice" else [setting.rows[0].label]
        said = [name, *label]
        if setting.kind in ("action", "job"):  # "Start the backup"
            said += [words.replace(" ", " the ", 1) for words in said]
        # "The download" is whichever has been started.
        parts = [setting.noun, f"the {setting.noun.split()[-1]}"] if setting.noun else []
        yield Noun(name, "setting", (*said, *parts))
    for name, screen in app.screens.items():
        yield Noun(name, "page", (name, *(link.label for link in screen.way[-1:])))
    for setting in app.settings.values():
        for value in setting.values if setting.kind in ("choice", "slider") else ():
            if not value.rstrip("%").isdigit() and value.lower() != "off":
                yield Noun(value, "value", (value,))
    buttons = [CANCEL, "OK", *(row.asks.button for row in rows if row.asks)]
    for text in (*buttons, *(row.label for row in rows if row.kind != "choice")):
        yield Noun(text, "label", (text,))


def labels(state: State) -> tuple[str, ...]:
    """Return the labels of the whole page, of its dialog, and of the pages on the way back."""
    buttons = state.dialog.buttons if state.dialog else ()
    pages = (page.name for page in state.screen.path)
    return (*buttons, *(row.label for row in state.shown.rows), *pages)


def focus(state: State) -> tuple[Salient, ...]:
    """What a dialog asks about, the last change and the page, the later first, and its choices."""
    found = []
    if state.dialog and (asked := state.dialog.row.setting):
        found.append(Salient(asked.name, ("label", "text", *state.dialog.buttons), just_now=True))
    recent = state.history[-8:][::-1]
    opened = next((h for h in recent if h.verb in ("open", "back")), None)
    is_new = opened is not None and opened.verb == "open" and state.arrived is not None
    page = Salient(state.screen.name, ("page",), is_new and not state.dialog)
    changed = []
    for happening in (h for h in reversed(state.history) if h.verb in CHANGES):
        setting = state.app.settings[happening.thing]
        fits = {"switch": (ON, OFF), "field": ("text",)}.get(
            setting.kind, ("value", *setting.values)
        )
        changed.append(Salient(setting.name, fits, state.tick - happening.tick <= JUST_NOW_TICKS))
    del changed[3:]
    found += [page, *changed] if is_new else [*changed, page]
    choices = {row.setting.name: row.setting for row in state.screen.rows if row.setting}
    found += [Salient(s.name, s.values) for s in choices.values() if s.kind == "choice"]
    return (*found, *(Salient(name, ("done", "running")) for name in reversed(state.jobs)))
