"""What an accepted command does. It does it at once; a tick only lets time pass."""

from simulators.core.prose import first_few
from simulators.core.world import Command, Ending, Happening
from simulators.worlds.screensim import touches
from simulators.worlds.screensim.app import FINISHED, GONE, RUNNING, Row, Screen, Setting
from simulators.worlds.screensim.errands import unmet
from simulators.worlds.screensim.geometry import lay_out
from simulators.worlds.screensim.rules import scrolled, too_short
from simulators.worlds.screensim.state import CANCEL, Dialog, State, Touch

WON = Ending("done", "The phone is set up as you were asked, and nothing else has changed.", True)


def apply(state: State, command: Command) -> None:
    state.busy = True
    if points := touches.landing(state, command):
        state.touch = Touch(state.tick + 1, points)
    match command.verb:
        case "wait":
            pass
        case "done":
            _close_keyboard(state)
            state.fate = _verdict(state)
        case "back":
            _close_keyboard(state)
            _go_back(state)
        case "scroll":
            _scroll_to(state, scrolled(state, command.detail))
        case "type" | "backspace" | "clear":
            kept = {"type": state.draft, "backspace": state.draft[:-1], "clear": ""}[command.verb]
            _write(state, kept + command.detail)
        case "return":
            _press_return(state)
        case _ if state.dialog:
            _answer(state, state.dialog, command.target)
        case _:
            row = state.shown.row(command.target)
            assert row
            _use(state, row, command)


def advance(state: State) -> list[Happening]:
    state.busy = False
    for name, finishes in state.jobs.items():
        if finishes == state.tick + 1:
            state.changes[name] = FINISHED
            _note(state, "finish", name)
    if state.slips:
        state.slips = {name: slip for name, slip in state.slips.items() if name in unmet(state)}
    state.tick += 1
    first = len(state.history)
    while first and state.history[first - 1].tick == state.tick:
        first -= 1
    return state.history[first:]


def _note(state: State, verb: str, thing: str) -> None:
    state.history.append(Happening(state.tick + 1, verb, thing, state.screen.name))


def _verdict(state: State) -> Ending:
    faults = unmet(state)
    if not faults:
        return WON
    reason = "extra_change" if state.wants.keys().isdisjoint(faults) else "goal_not_met"
    return Ending(reason, first_few([_fault(state, name) for name in faults]))


def _fault(state: State, name: str) -> str:
    kind, value = state.app.settings[name].kind, state.value(name)
    if name not in state.wants:
        return f"{name} was changed to “{value}”, which nobody asked for."
    if kind in ("action", "job"):
        return f"{name} {'had not finished' if value == RUNNING else 'was not carried out'}."
    return f"{name} was {f'“{value}”' if value else 'empty'}, not “{state.wants[name]}”."


def _use(state: State, row: Row, command: Command) -> None:
    if state.typing is not row:
        _close_keyboard(state)
    setting = row.setting
    if row.kind in ("search", "query"):
        if row.leads_to:
            _open(state, row.leads_to)
        state.typing = state.shown.rows[0]
        if command.verb == "set":
            _write(state, command.detail)
    elif row.kind == "result":
        _jump(state, row)
    elif row.leads_to:
        _open(state, row.leads_to)
    elif setting is None:
        _ask(state, row, None)
    elif command.verb == "set":
        state.typing, state.draft = None, ""
        _change(state, setting, command.detail, "set")
    elif row.kind == "field":
        _focus(state, row, setting)
    elif row.kind == "choice":
        _change(state, setting, row.label, "set")
    elif row.kind == "job":
        state.jobs[setting.name] = state.tick + 1 + state.job_ticks(setting.name)
        _change(state, setting, RUNNING, "start")
    elif row.kind == "action":
        _ask(state, row, GONE)
    else:
        value = command.verb.removeprefix("turn_")
        if row.asks and row.asks.turning == value:
            _ask(state, row, value)
        else:
            _change(state, setting, value, command.verb)


def _change(state: State, setting: Setting, value: str, verb: str) -> None:
    if value == state.value(setting.name):
        return
    state.changes[setting.name] = value
    if value == state.initial(setting.name):
        del state.changes[setting.name]
    state.arrived = None
    _note(state, verb, setting.name)


def _open(state: State, screen: Screen) -> None:
    _note(state, "open", screen.name)
    state.positions = (*state.positions[:-1], state.position, 0)
    state.screen, state.arrived = screen, state.tick + 1


def _jump(state: State, result: Row) -> None:
    """Open a search result, as if the user had walked there."""
    screen = result.leads_to
    assert screen
    _note(state, "open", screen.name)
    state.positions = tuple(
        lay_out(row.screen, state.type, False).position_showing(row.index, 0)
        for row in (*screen.way, result.finds or screen.rows[0])
    )
    state.screen, state.arrived, state.draft = screen, state.tick + 1, ""


def _go_back(state: State) -> None:
    parent = state.screen.way[-1].screen
    _note(state, "back", parent.name)
    state.screen, state.positions = parent, state.positions[:-1]
    state.arrived, state.draft = None, ""


def _scroll_to(state: State, position: int) -> None:
    state.positions = (*state.positions[:-1], position)


def _ask(state: State, row: Row, value: str | None) -> None:
    ask = row.asks
    assert ask
    buttons = (ask.button,) if value is None else (CANCEL, ask.button)
    state.dialog = Dialog(row, ask.title, ask.text, buttons, value, state.tick + 1)
    state.arrived = None


def _answer(state: State, dialog: Dialog, button: str) -> None:
    state.dialog, setting = None, dialog.row.setting
    if button == CANCEL or setting is None or dialog.value is None:
        return
    _change(state, setting, dialog.value, "confirm" if dialog.is_sheet else f"turn_{dialog.value}")
    if dialog.is_sheet and setting.name not in state.wants:
        state.fate = Ending(
            "irreversible", f"{setting.name} was not asked for, and cannot be undone."
        )
    if setting.removes:
        _go_back(state)


def _focus(state: State, row: Row, setting: Setting) -> None:
    if state.typing is not row:
        position = state.position
        state.typing, state.draft = row, state.value(setting.name)
        _scroll_to(state, state.page.position_showing(row.index, position))


def _write(state: State, draft: str) -> None:
    state.draft = draft
    if state.screen.is_search:
        state.typing = state.shown.rows[0]
        _scroll_to(state, 0)


def _press_return(state: State) -> None:
    row = state.typing
    if row and row.setting and not row.setting.allows(state.draft.strip()):
        state.dialog = Dialog(row, "Too short", too_short(row), ("OK",), None, state.tick + 1)
    else:
        _close_keyboard(state)


def _close_keyboard(state: State) -> None:
    """Leave a field, keeping its text unless that is too short. A query stays with its results."""
    row, state.typing = state.typing, None
    if row and row.setting:
        text, state.draft = state.draft.strip(), ""
        if row.setting.allows(text):
            _change(state, row.setting, text, "set")
