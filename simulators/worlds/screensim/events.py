"""Which events a task has room for, when each can begin, and what the user then says."""

from collections.abc import Iterator

from simulators.core.asking import Deed, question
from simulators.core.errors import BadInputError
from simulators.core.scenario import Event, events_of
from simulators.worlds.screensim.app import RUNNING, Setting
from simulators.worlds.screensim.beliefs import near_miss
from simulators.worlds.screensim.errands import is_right
from simulators.worlds.screensim.planner import shared_links
from simulators.worlds.screensim.state import State

_EXTRAS_A_WANT = 2
_WALK_SHARE = 0.6  # of a want's work, for getting to its screen
_OPENING = Deed(
    "open {}", "opened {}", "Which page did I open {}?", "How many pages have I opened so far?"
)


def possible(state: State) -> list[Event]:
    jobs = [name for name in state.wants if state.app.settings[name].kind == "job"]
    return events_of(
        _mistakes(state), filter(None, (state.phone.running, *jobs)), _plan_changes(state)
    )


def _mistakes(state: State) -> Iterator[tuple[str, str, str]]:
    app, chore = state.app, state.chore
    wanted = [app.settings[want.setting] for want in chore.aims]
    for want in chore.wants:
        name, page = want.setting, app.screens.get(want.wrong_page)
        if page and not any(page.contains(setting.screen) for setting in wanted):
            yield "wrong_page", name, page.name
        if want.trap and _is_in_reach(state, app.settings[want.trap]):
            yield "wrong_control", name, want.trap
        if near_miss(state, name):
            yield "wrong_value", name, ""
        for extra in _switches_near(state, app.settings[name])[:_EXTRAS_A_WANT]:
            yield "extra_change", extra, ""
    for risk in chore.risks:
        if _is_in_reach(state, app.settings[risk]):
            yield "irreversible", risk, ""


def _is_in_reach(state: State, setting: Setting) -> bool:
    """Whether the setting is unlocked with no other change than those that the task wants."""
    return all(state.target(gate.setting) == gate.value for gate in setting.gates)


def _switches_near(state: State, setting: Setting) -> list[str]:
    """Return the switches that the user passes and that play no other part, nearest first."""
    taken = {name for want in state.chore.aims for name in (want.setting, want.trap)}
    taken |= {gate.setting for other in state.app.settings.values() for gate in other.gates}
    return [
        row.setting.name
        for passed in (setting.rows[0], *reversed(setting.screen.way))
        for row in sorted(passed.screen.rows, key=lambda row: abs(row.index - passed.index))
        if row.kind == "switch"
        and row.setting
        and row.setting.name not in taken
        and _is_in_reach(state, row.setting)
    ]


def _plan_changes(state: State) -> Iterator[tuple[str, str]]:
    chore = state.chore
    if len(chore.wants) > 2:
        yield chore.wants[-1].setting, ""
    if chore.instead:
        yield chore.wants[-1].setting, chore.instead.setting


def progress(state: State) -> float:
    """The wants that are met, and how far the user has walked towards the nearest other."""
    left = [
        state.app.settings[name].screen
        for name in state.wants
        if not is_right(state, name, state.value(name)) and state.value(name) != RUNNING
    ]
    walked = max((shared_links(state.screen, s) / max(1, len(s.way)) for s in left), default=0)
    return 1 - (len(left) - _WALK_SHARE * walked) / len(state.wants)


def cue(state: State, event: Event) -> str | None:
    if event.sort == "question":
        return _question(state, event)
    if event.sort == "notify":
        if state.value(event.thing) != RUNNING:
            return None
        return f"Tell me when the {state.app.settings[event.thing].noun} has finished."
    if event.sort == "plan_change":
        is_touched = {event.thing, event.other} & state.changes.keys()
        if state.dialog or state.typing or state.fate or is_touched:
            return None
        words = f"Change of plan: I'll leave {event.thing} as it is."
        instead = state.chore.instead
        return f"{words} I want this instead: {instead.says}" if instead and event.other else words
    return ""


def _question(state: State, event: Event) -> str | None:
    deeds = [happening for happening in state.history if happening.verb == "open"]
    changed = [name for name in state.changes if name in state.wants]
    left = [name for name in state.wants if name not in state.changes]
    ask = "Did I change {}?".format
    yes_or_no = ask(changed[-1]) if changed else "", ask(left[0]) if left else ""
    return question(event, state.tick, deeds, _OPENING, yes_or_no)


def change_plan(state: State, event: Event) -> None:
    if (event.thing, event.other) not in _plan_changes(state) or event.thing not in state.wants:
        raise BadInputError(f"the task cannot change from {event.thing!r} to {event.other!r}")
    state.wants = {name: value for name, value in state.wants.items() if name != event.thing}
    if event.other and (instead := state.chore.instead):
        state.wants[instead.setting] = instead.aim(state.app)
