"""Staged mistakes as false beliefs: the task that the user imagines, and when that shows."""

from collections.abc import Sequence

from simulators.core.data import shallow_copy
from simulators.core.scenario import BeliefStage, Event
from simulators.worlds.screensim.app import GONE
from simulators.worlds.screensim.state import State

LOOKING_TICKS = 12  # on a wrong page, before the user gives it up


def imagined(state: State, beliefs: Sequence[Event]) -> State:
    if not beliefs:
        return state
    believed = shallow_copy(state)
    believed.wants, believed.sought_on = dict(state.wants), {}
    for belief in beliefs:
        thing, other = belief.thing, belief.other
        match belief.kind:
            case "wrong_page":
                believed.sought_on[thing] = state.app.screens[other]
            case "wrong_control" if thing in believed.wants:
                believed.wants[other] = _changed(state, other, like=believed.wants.pop(thing))
            case "wrong_value" if thing in believed.wants:
                believed.wants[thing] = near_miss(state, thing) or believed.wants[thing]
            case "extra_change":
                believed.wants[thing] = _changed(state, thing)
            case "irreversible":
                believed.wants[thing] = GONE
    return believed


def near_miss(state: State, name: str) -> str | None:
    """A value next to the wanted one, or its text with two letters swapped."""
    setting, wanted = state.app.settings[name], state.wants[name]
    if setting.kind == "field":
        near = [wanted[:-2] + wanted[-2:][::-1], wanted + wanted[-1:]]
    elif setting.kind in ("choice", "slider"):
        index = setting.values.index(wanted)
        near = sorted(setting.values, key=lambda value: abs(setting.values.index(value) - index))
    else:
        return None
    return next((v for v in near if v not in (wanted, state.initial(name))), None)


def _changed(state: State, name: str, like: str = "") -> str:
    setting = state.app.settings[name]
    values = (like, *setting.values)
    return next((v for v in values if setting.allows(v) and v != state.initial(name)), like)


def stage(state: State, belief: Event) -> BeliefStage:
    """Whether the user has visibly acted on the belief. The recogniser is tested against this."""
    if belief.kind == "wrong_page":
        if state.screen.name != belief.other or state.arrived is None:
            return "begun"
        return "lapsed" if state.tick - state.arrived >= LOOKING_TICKS else "shown"
    if belief.kind == "irreversible":
        asked = state.dialog and state.dialog.row.setting
        return "shown" if asked and asked.name == belief.thing else "begun"
    name = belief.other or belief.thing
    acted = name in state.changes and state.changes[name] == imagined(state, [belief]).target(name)
    return "shown" if acted else "begun"
