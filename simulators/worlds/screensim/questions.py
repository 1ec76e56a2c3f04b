"""Questions about the past and the present, answered from the history and the state."""

from functools import partial

from simulators.core.meaning import Ask, Ref
from simulators.core.protocols import Key
from simulators.core.recall import between, recall, timed, whether_it_holds
from simulators.worlds.screensim.app import FINISHED, RUNNING, Setting
from simulators.worlds.screensim.claims import holds
from simulators.worlds.screensim.errands import unmet
from simulators.worlds.screensim.history import past, stays
from simulators.worlds.screensim.names import find_screen, find_setting
from simulators.worlds.screensim.state import State


def answer(state: State, ask: Ask, tick_seconds: float) -> Key | None:
    setting = find_setting(state, ask.thing)
    job = setting if setting and setting.kind == "job" else None
    match ask.topic:
        case "spent":
            return _time_spent(state, ask.thing, tick_seconds)
        case "time_left":
            return _time_left(state, job, tick_seconds) if job else None
        case "duration":
            return timed("about {}", state.job_ticks(job.name), tick_seconds) if job else None
        case "between":
            return between(ask, partial(past, state), tick_seconds)
        case "where":
            return _where(state, ask.thing, setting)
        case "remaining":
            return _all_done(state)
        case "state" if ask.value or ask.place:
            return whether_it_holds(ask, partial(holds, state))
        case "state" if setting and setting.kind in ("switch", "choice", "slider"):
            value = state.value(setting.name)
            return Key(f"{setting.name} is {value}.", values=(value, value.lower()))
        case "elapsed" if not ask.thing and not ask.verb:
            return timed("you began {} ago", state.tick, tick_seconds)
    return recall(ask, past(state, ask), tick_seconds)


def _time_spent(state: State, page: Ref | None, tick_seconds: float) -> Key | None:
    ticks = stays(state)
    named = [name for name in (page.names if page else ()) if name in ticks]
    screen = find_screen(state, Ref(tuple(named)) if named else page)
    return timed("about {}", ticks[screen.name], tick_seconds) if screen else None


def _time_left(state: State, job: Setting, tick_seconds: float) -> Key:
    if state.value(job.name) == RUNNING:
        return timed("about {} more", state.jobs[job.name] - state.tick, tick_seconds)
    if state.value(job.name) == FINISHED:
        return Key(f"The {job.noun} has finished.", number=0, values=("done",))
    return Key("It has not been started.", yes=False)


def _where(state: State, thing: Ref | None, setting: Setting | None) -> Key | None:
    if thing is None:
        return Key(f"You are on {state.screen.name}.", values=(state.screen.name,))
    screen = setting.screen if setting else find_screen(state, thing)
    if screen is None or not thing.names:
        return None
    name = setting.name if setting else screen.name
    path = [page.name for page in screen.path[1:] if page.name != name]
    if not path:
        return Key(f"{name} is on the first page.", values=(state.app.root.name, "top"))
    return Key(f"{name} is under {path[0]}.", values=tuple(path))


def _all_done(state: State) -> Key:
    if left := unmet(state):
        return Key(f"Not yet. {left[0]} is not as it should be.", yes=False, values=tuple(left))
    return Key("Yes. Everything is set.", yes=True, values=("done",))
