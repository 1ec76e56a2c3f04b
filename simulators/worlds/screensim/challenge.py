"""For participants: the card in less detail, and a switch, a choice or a slider that does not stay
as it was set."""

from simulators.core.challenge import CardDetail
from simulators.core.scenario import Event
from simulators.core.world import Json
from simulators.worlds.screensim import view
from simulators.worlds.screensim.beliefs import near_miss
from simulators.worlds.screensim.mistakes import WRONG_VALUE
from simulators.worlds.screensim.state import State

_NOT_AS_ASKED = "The phone was not set up as it should have been."
VAGUE_ENDINGS = {"goal_not_met": _NOT_AS_ASKED, "extra_change": _NOT_AS_ASKED}


def card(state: State, detail: CardDetail) -> Json:
    """The outcome is the title with its story."""
    whole = view.layout(state)
    if detail == "whole":
        return whole
    return whole | {"outcomes": [], "story": whole["story"] if detail == "outcome" else ""}


def bare_layout(state: State) -> Json:
    return card(state, "title")


def possible_slips(state: State) -> list[Event]:
    return [
        Event("mistake", WRONG_VALUE.name, name)
        for name, wanted in state.wants.items()
        if state.app.settings[name].kind in ("switch", "choice", "slider")
        and wanted != state.initial(name)
    ]


def can_slip(state: State, event: Event) -> bool:
    name = event.thing
    is_set = name in state.wants and state.changes.get(name) == state.wants[name]
    if not is_set or state.fate or state.dialog:
        return False
    # The size of text is a setting too, and moves the rows.
    slipped = state.copy()
    slip(slipped, event)
    return state.app.settings[name].row_for(state.wants[name]) in slipped.visible_rows()


def slip(state: State, event: Event) -> None:
    """A switch flips back. Anything else jumps to the value beside the right one."""
    name = event.thing
    if value := near_miss(state, name):
        state.changes[name] = value
    else:
        del state.changes[name]
    state.slips = state.slips | {name: event}


def is_about_to_touch(state: State, change: Event) -> bool:
    names = filter(None, (change.thing, change.other))
    return any(state.app.settings[name].screen is state.screen for name in names)


def announcement(state: State, change: Event) -> str:
    says = {want.setting: want.says for want in state.chore.aims}
    instead = f" Wanted instead: {says[change.other]}" if change.other else ""
    return f"No longer wanted: {says[change.thing]}{instead}"
