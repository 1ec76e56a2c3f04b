"""The happenings that a question or a report is about."""

from collections import Counter

from simulators.core.meaning import Ask
from simulators.core.recall import Past
from simulators.core.world import Happening
from simulators.worlds.screensim.state import State

_CHANGES = ("turn_on", "turn_off", "set", "confirm", "start")
_TOLD = {"open": "opened", "turn_on": "turned on", "turn_off": "turned off"}


def past(state: State, ask: Ask) -> Past | None:
    """Return the deeds asked about, or None: the history lacks the values that were set."""
    thing, app = ask.thing, state.app
    names = thing.names if thing else ()
    is_it = thing is not None and not (names or thing.sort)
    is_known = not names or any(name in app.settings or name in app.screens for name in names)
    if ask.place or is_it or not is_known or (thing and (thing.number or thing.within)):
        return None
    told = _TOLD
    if ask.verb in ("turn_on", "turn_off"):
        is_a_switch = [app.settings[n].kind == "switch" for n in names if n in app.settings]
        if not all(is_a_switch):
            return None
        verbs: tuple[str, ...] = (ask.verb,)
    elif ask.verb == "select" and (not names or any(name in app.screens for name in names)):
        verbs = ("open",)
    elif ask.verb in ("set", "select", "confirm"):
        verbs, told = _CHANGES, dict.fromkeys(_CHANGES, "changed")
    else:
        return None
    deeds = [h for h in state.history if h.verb in verbs and (not names or h.thing in names)]
    return Past(deeds, told, state.tick)


def stays(state: State) -> Counter[str]:
    """The ticks for which each screen has been on show."""
    ticks: Counter[str] = Counter()
    last = Happening(0, "open", state.app.root.name)
    for move in (h for h in state.history if h.verb in ("open", "back")):
        ticks[last.thing] += move.tick - last.tick
        last = move
    ticks[last.thing] += max(0, state.tick - last.tick)
    return ticks
