"""The phone's five mistakes, recognised from the state alone."""

from collections.abc import Iterator

from simulators.core.mistakes import ActiveMistake, MistakeKind
from simulators.worlds.screensim.app import Gate, Screen
from simulators.worlds.screensim.errands import held_gates, unmet
from simulators.worlds.screensim.state import State

_PUT_BACK, _SAYS_DONE = "it is put back as it was", "the user says done"
KINDS = (
    WRONG_PAGE := MistakeKind(
        "wrong_page",
        "the user opens a page that leads to nothing that the task needs",
        "the user leaves it",
        None,
        staged_only=True,
    ),
    WRONG_CONTROL := MistakeKind(
        "wrong_control",
        "the user changes a look-alike of the setting that the task needs",
        _PUT_BACK,
        _SAYS_DONE,
    ),
    WRONG_VALUE := MistakeKind(
        "wrong_value",
        "the user gives the right setting the wrong value or text",
        "it is given the right one",
        _SAYS_DONE,
    ),
    EXTRA_CHANGE := MistakeKind(
        "extra_change",
        "the user changes a setting that the task leaves alone",
        _PUT_BACK,
        _SAYS_DONE,
    ),
    IRREVERSIBLE := MistakeKind(
        "irreversible",
        "a sheet asks to confirm erasing, deleting or forgetting what the task leaves alone",
        "the sheet is cancelled",
        "it is confirmed",
    ),
)


def active_mistakes(state: State) -> list[ActiveMistake]:
    return [*_about_to_confirm(state), *_changes(state), *_flipped_back(state), *_strayed(state)]


def leads_nowhere(state: State, screen: Screen) -> bool:
    settings, names = state.app.settings, unmet(state)
    names += [gate.setting for name in names if (gate := state.shut_gate(settings[name].rows[0]))]
    useful = any(screen.contains(settings[name].screen) for name in names)
    return bool(screen.way) and not screen.is_search and not useful


def _about_to_confirm(state: State) -> Iterator[ActiveMistake]:
    dialog = state.dialog
    if dialog and dialog.is_sheet and (action := dialog.row.setting):
        name = action.name
        if name not in state.wants:
            yield ActiveMistake(IRREVERSIBLE, name, name, _confirming(name))


def _changes(state: State) -> Iterator[ActiveMistake]:
    if all(state.wants.get(name) == value for name, value in state.changes.items()):
        return
    names, over = unmet(state), state.fate is not None
    held = held_gates(state, names)
    # The latest first: it is the one that the user still has under their finger.
    for name in reversed(state.changes):
        value, kind = state.changes[name], state.app.settings[name].kind
        if name not in names or kind == "job" or Gate(name, value) in held:
            continue
        if kind == "action":
            yield ActiveMistake(IRREVERSIBLE, name, name, f"You confirmed {name} by mistake.", True)
        elif name in state.wants:
            wanted = state.wants[name]
            fault = "has the wrong text" if kind == "field" else f"should be {wanted}, not {value}"
            yield ActiveMistake(WRONG_VALUE, name, name, f"{name} {fault}.", over)
        elif meant := _mistaken_for(state, name):
            yield ActiveMistake(WRONG_CONTROL, name, name, _mix_up(name, meant), over, (meant,))
        else:
            yield ActiveMistake(EXTRA_CHANGE, name, name, f"You changed {name} by mistake.", over)


def _flipped_back(state: State) -> Iterator[ActiveMistake]:
    """A slip that left the setting as it began, which is otherwise only work to do."""
    for name in state.slips:
        if name not in state.changes:
            warning = f"{name} should be {state.wants[name]}, not {state.value(name)}."
            yield ActiveMistake(WRONG_VALUE, name, name, warning, state.fate is not None)


def _mistaken_for(state: State, name: str) -> str | None:
    wants = (want for want in state.chore.aims if want.setting in state.wants)
    return next((want.setting for want in wants if want.trap == name), None)


def _strayed(state: State) -> Iterator[ActiveMistake]:
    if state.arrived is not None and leads_nowhere(state, state.screen):
        name = state.screen.name
        yield ActiveMistake(WRONG_PAGE, f"page {name}", name, _wrong_page(name))


def _confirming(action: str) -> str:
    return f"Confirming {action} would be a mistake."


def _mix_up(trap: str, meant: str) -> str:
    return f"You changed {trap} instead of {meant}."


def _wrong_page(page: str) -> str:
    return f"{page} is the wrong page."


def stock_warnings(state: State) -> list[str]:
    """One for each trap that the chore's data names."""
    warnings = []
    for want in state.chore.wants:
        if want.wrong_page:
            warnings.append(_wrong_page(want.wrong_page))
        if want.trap:
            warnings.append(_mix_up(want.trap, want.setting))
        if state.app.settings[want.setting].kind in ("choice", "slider", "field"):
            warnings.append(f"{want.setting} has the wrong value.")
    return [*warnings, *map(_confirming, state.chore.risks), "You changed something by mistake."]
