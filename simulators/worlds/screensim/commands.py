"""From a step to the gesture that it means, or a reason why there is none."""

from collections.abc import Callable

from simulators.core.errors import DoneAlreadyError, RefusedError
from simulators.core.meaning import Ref, Step
from simulators.core.prose import listed
from simulators.core.world import DONE, WAIT, Command
from simulators.worlds.screensim.app import OFF, ON, Row, Setting
from simulators.worlds.screensim.names import find_screen, find_setting, find_value, last_changed
from simulators.worlds.screensim.resolve import find_row
from simulators.worlds.screensim.rules import BACK, BACKSPACE, CLEAR, RETURN, flip
from simulators.worlds.screensim.spelling import key
from simulators.worlds.screensim.state import State

_ALONE = {
    **{"wait": WAIT, "done": DONE},
    **{"return": RETURN, "backspace": BACKSPACE, "clear": CLEAR},
}


def resolve(state: State, step: Step) -> Command:
    if button := _button(state, step):
        return Command("tap", button)
    return _ALONE.get(step.verb) or _RESOLVERS[step.verb](state, step, step.thing or Ref())


def _button(state: State, step: Step) -> str | None:
    if not (dialog := state.dialog):
        return None
    if step.verb in ("confirm", "cancel") or (step.verb == "back" and not step.thing):
        return dialog.buttons[-1 if step.verb == "confirm" else 0]
    said = {key(name) for name in step.thing.names} if step.thing else set()
    return next((label for label in dialog.buttons if key(label) in said), None)


def _no_dialog(state: State, step: Step, ref: Ref) -> Command:
    if step.verb == "confirm" and state.typing:
        return RETURN
    raise RefusedError(f"The phone is not asking you anything, so there is nothing to {step.verb}.")


def _type(state: State, step: Step, ref: Ref) -> Command:
    if not state.typing and (row := state.shown.row(step.value)):  # "enter General"
        return Command("tap", row.label)
    if not state.typing and any(row.kind == "search" for row in state.visible_rows()):
        return _search(state, step, ref)
    return Command("type", "", step.value)


def _search(state: State, step: Step, ref: Ref) -> Command:
    box = next((row for row in state.shown.rows if row.kind in ("search", "query")), None)
    if box is None:
        raise RefusedError("The search box is at the top of the first page.")
    return Command("set", box.label, step.value)


def _select(state: State, step: Step, ref: Ref) -> Command:
    if not ref.names and "back" in step.states:
        return BACK
    if not ref.names and OFF in (*step.states, *ref.states) and state.shown.row("Off"):
        return Command("tap", "Off")
    if not step.thing:
        raise RefusedError("Select what?")
    is_behind = step.relation in ("to", "in") and find_screen(state, ref) in state.screen.path[:-1]
    if is_behind and not any(map(state.shown.row, ref.names)):
        return BACK
    screen = find_screen(state, ref) if ref.names else None
    if screen in state.screen.path and screen and not any(map(state.shown.row, ref.names)):
        raise DoneAlreadyError(f"{screen.name} is open already.")
    row = find_row(state, ref)
    if row.kind == "switch" and row.setting:
        return flip(row, OFF if state.value(row.setting.name) == ON else ON)
    return Command("tap", row.label)


def _turn(state: State, step: Step, ref: Ref) -> Command:
    return _give(state, _control(state, ref, "switch"), step.verb.removeprefix("turn_"))


def _set(state: State, step: Step, ref: Ref) -> Command:
    if not (step.value or step.place or step.states):
        return _select(state, step, ref)
    row = _control(state, ref, "slider")
    setting = row.setting
    if row.kind == "field":
        return Command("set", row.label, step.value.strip())
    said = [*(step.place.names if step.place else ()), step.value, *step.states]
    said += [] if step.number is None else [str(step.number)]
    if setting and setting.kind == "slider":
        ends = {"most": setting.values[-1], "least": setting.values[0]}
        said = [ends.get(words, words) for words in said]
    value = next((words for words in said if setting and find_value(setting, words)), "")
    return _give(state, row, value)


def _control(state: State, ref: Ref, kind: str) -> Row:
    """A row of the setting. On a page of choices the setting's own name is on none."""
    setting = find_setting(state, ref) if ref.names else last_changed(state)
    own = (row for row in state.shown.rows if row.kind == "choice" and row.setting is setting)
    return next(own, None) or find_row(state, ref, (kind, "field"))


def _give(state: State, row: Row, said: str) -> Command:
    setting = row.setting
    if row.leads_to:
        return Command("tap", row.label)  # its choices are on the next page
    if setting is None or row.kind not in ("switch", "choice", "slider"):
        raise RefusedError(f"{row.label} cannot be set that way. Select it instead.")
    value = find_value(setting, said)
    if value is None:
        raise RefusedError(f"{setting.name} can be {listed(setting.values, 'or')}.")
    if row.kind == "switch":
        return flip(row, value)
    return Command("tap", value) if row.kind == "choice" else Command("set", row.label, value)


def _nudge(state: State, step: Step, ref: Ref) -> Command:
    if step.place or step.number is not None or {"most", "least"} & set(step.states):
        return _set(state, step, ref)
    row = find_row(state, ref, ("slider",))
    if row.kind != "slider" or row.setting is None:
        raise RefusedError(f"{row.label} is not a slider.")
    values = row.setting.values
    index = values.index(state.value(row.setting.name)) + (1 if step.verb == "raise" else -1)
    if index not in range(len(values)):
        raise RefusedError(f"{row.label} goes no further.")
    return Command("set", row.label, values[index])


def _undo(state: State, step: Step, ref: Ref) -> Command:
    setting: Setting | None = find_setting(state, ref) if ref.names else last_changed(state)
    if setting is None or setting.name not in state.changes:
        raise RefusedError("That has not been changed.")
    row, before = _control(state, Ref((setting.name,)), setting.kind), state.initial(setting.name)
    return Command("set", row.label, before) if row.kind == "field" else _give(state, row, before)


def _scroll(state: State, step: Step, ref: Ref) -> Command:
    states = {*step.states, *ref.states}
    if ref.names:
        row = find_row(state, ref)
        if side := state.side_of(row):
            return Command("scroll", row.label, side)
        raise RefusedError(f"{row.label} is on the screen already.")
    is_reversed = step.verb == "swipe" and bool(states & {"up", "down"})
    way = "up" if ("up" in states) != is_reversed else "down"
    if ends := states & {"top", "bottom", "all the way"}:
        way = "up" if "top" in ends else "down" if "bottom" in ends else way
        return Command("scroll", "", f"{way} 99")
    rows = 3 if "slightly" in states else step.number
    if rows == 0:
        raise RefusedError("Say how many rows to scroll, from 1.")
    return Command("scroll", "", f"{way} {min(rows, 99)}" if rows else way)


def _back(state: State, step: Step, ref: Ref) -> Command:
    """Return one step back, if that leads towards the page that is named."""
    goal = step.place or (ref if step.relation in ("to", "in") or ref.names else None)
    screen = find_screen(state, goal) if goal and goal.names else None
    if screen is None or (screen is state.screen and not step.relation):  # "Leave Battery"
        return BACK
    if screen is state.screen:
        raise DoneAlreadyError(f"This is {screen.name} already.")
    if screen not in state.screen.path:
        raise RefusedError(f"{screen.name} is not on the way back.")
    return BACK


_RESOLVERS: dict[str, Callable[[State, Step, Ref], Command]] = {
    "select": _select,
    **dict.fromkeys(("turn_on", "turn_off"), _turn),
    **dict.fromkeys(("raise", "lower"), _nudge),
    **dict.fromkeys(("scroll", "swipe"), _scroll),
    **dict.fromkeys(("confirm", "cancel"), _no_dialog),
    "type": _type,
    "search": _search,
    "set": _set,
    "undo": _undo,
    "back": _back,
}
