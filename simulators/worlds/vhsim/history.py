"""The happenings that a question or a report is about."""

from simulators.core.meaning import Ask
from simulators.core.recall import Past
from simulators.worlds.vhsim.resolve import is_room
from simulators.worlds.vhsim.state import State

_TOLD = {
    "switch_off": "switched off the",
    "switch_on": "switched on the",
    "open": "opened the",
    "close": "closed the",
    "put": "put down the",
    "pick_up": "picked up the",
    "enter": "went into the",
}


def past(state: State, ask: Ask) -> Past | None:
    """Return the deeds asked about, or None: the history has no rooms, sides or numbers."""
    thing, verb = ask.thing, ask.verb
    places = [*(thing.within if thing else ()), *filter(None, [ask.place])]
    if verb == "go_to" and thing and is_room(state, thing):
        verb = "enter"
    refs = [*places, *filter(None, [thing])]
    is_vague = any(not ref.names or ref.states or ref.number or ref.beside for ref in refs)
    if verb not in _TOLD or is_vague or any(is_room(state, ref) or ref.within for ref in places):
        return None
    deeds = [
        happening
        for happening in state.history
        if happening.verb == verb
        and (not thing or happening.thing in thing.names)
        and all(happening.place in place.names for place in places)
    ]
    return Past(deeds, _TOLD, state.tick)
