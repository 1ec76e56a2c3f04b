"""The next gesture from any state, and whether a gesture helps."""

from functools import partial

from simulators.core.world import DONE, WAIT, Command
from simulators.worlds.screensim.app import Row, Screen
from simulators.worlds.screensim.errands import Errand, errands, is_right, unmet
from simulators.worlds.screensim.rules import BACK, BACKSPACE, CLEAR, RETURN, flip
from simulators.worlds.screensim.search import results_page
from simulators.worlds.screensim.state import State

READING_TICKS = 6  # that a user spends on a sheet before confirming what cannot be undone


def next_command(state: State, *, reads_sheets: bool = False) -> Command | None:
    if state.fate:
        return None
    todo = errands(state)
    if dialog := state.dialog:
        is_wanted = any(e.setting is dialog.row.setting and e.value == dialog.value for e in todo)
        button = dialog.buttons[-1 if is_wanted else 0]
        confirms = dialog.is_sheet and button == dialog.buttons[-1]
        if reads_sheets and confirms and state.tick - dialog.opened < READING_TICKS:
            return WAIT
        return Command("tap", button)
    if state.typing and state.typing.setting:
        return _finish_typing(state, state.typing.setting.name)
    if not todo:
        return WAIT if unmet(state) else DONE
    return _step(state, min(todo, key=partial(_distance, state)) if len(todo) > 1 else todo[0])


def helps(state: State, command: Command) -> bool:
    if state.fate:
        return False
    if command == next_command(state):
        return True
    if state.dialog:
        return False
    todo = errands(state)
    if state.typing and state.typing.setting:
        return _helps_typing(state, state.typing.setting.name, command)
    return any(_serves(state, errand, command) for errand in todo)


def shared_links(here: Screen, there: Screen) -> int:
    return sum(a is b for a, b in zip(here.way, there.way, strict=False))


def _finish_typing(state: State, name: str) -> Command:
    text, draft = state.target(name), state.draft
    if is_right(state, name, draft.strip()):
        return RETURN
    if is_right(state, name, draft + text[len(draft) :]):
        return Command("type", "", text[len(draft) :])
    return CLEAR


def _helps_typing(state: State, name: str, command: Command) -> bool:
    step = _finish_typing(state, name)
    if command.verb == "type":
        draft = state.draft + command.detail
        return is_right(state, name, draft + state.target(name)[len(draft) :])
    if command.verb == "set":
        return command.target == (state.typing and state.typing.label) and is_right(
            state, name, command.detail
        )
    # Leaving a field keeps its text.
    return (step, command) in ((CLEAR, BACKSPACE), (RETURN, BACK))


def _next_row(state: State, errand: Errand) -> Row | None:
    """The row of this screen that is the errand's control, or that leads towards it."""
    here = state.screen
    if here.is_search:
        results = (row for row in state.shown.rows if _is_found_by(row, errand))
        return next((row for row in results if not state.shut_gate(row)), None)
    if here is errand.screen:
        return errand.row
    return errand.screen.way[len(here.way)] if here.contains(errand.screen) else None


def _is_found_by(result: Row, errand: Errand) -> bool:
    return bool(result.leads_to and result.leads_to.way and result.leads_to.contains(errand.screen))


def _distance(state: State, errand: Errand) -> tuple[int, bool, list[int]]:
    """Sort key of an errand: what is near comes first, then the order of the app."""
    row = _next_row(state, errand)
    order = [link.index for link in (*errand.screen.way, errand.setting.rows[0])]
    return -shared_links(state.screen, errand.screen), not row or bool(state.side_of(row)), order


def _step(state: State, errand: Errand) -> Command:
    row = _next_row(state, errand)
    if row is None:
        if state.screen is not errand.screen:
            return BACK
        # On the wrong page: look all the way down it, then wonder.
        return Command("scroll", "", "down") if state.position < state.page.last_position else WAIT
    if side := state.side_of(row):
        return Command("scroll", row.label, side)
    if row.kind == "switch":
        return flip(row, errand.value)
    if row.kind == "slider":
        return Command("set", row.label, errand.value)
    return Command("tap", row.label)


def _serves(state: State, errand: Errand, command: Command) -> bool:
    step = _step(state, errand)
    if command.verb == step.verb == "scroll":
        return command.detail.split()[0] == step.detail
    row = state.shown.row(command.target)
    if command.verb == "set" and row and row.kind == "field":
        return row is errand.row and is_right(state, errand.setting.name, command.detail)
    if command.verb == "tap" and row and row.kind in ("search", "result"):
        return row.kind == "search" or _is_found_by(row, errand)
    if command.verb == "type":
        return _finds(state, state.screen, state.draft + command.detail, errand)
    if command.verb == "set" and row and row.kind in ("search", "query"):
        return _finds(state, row.leads_to or state.screen, command.detail, errand)
    return command == step


def _finds(state: State, search: Screen, query: str, errand: Errand) -> bool:
    return any(_is_found_by(row, errand) for row in results_page(state.index, search, query).rows)
