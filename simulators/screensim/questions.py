"""Questions about the past and the present, answered from the history and the state."""

import re
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from simulators.core.forms import Forms
from simulators.core.language import plain
from simulators.core.recall import Deed, Question, recall
from simulators.core.world import Answer, Happening
from simulators.screensim.app import FINISHED, RUNNING, Setting
from simulators.screensim.errands import unmet
from simulators.screensim.names import mentions
from simulators.screensim.state import State

_CHANGES = ("turn_on", "turn_off", "set", "confirm", "start")
_OPENED = {"open": Deed(r"open\w*|visit\w*|go|went|gone|pages?", "opened")}
_SWITCHED = {
    "turn_on": Deed(r"(?:turn|switch)\w* (?:\w+ ){0,5}on|enabled?", "turned on"),
    "turn_off": Deed(r"(?:turn|switch)\w* (?:\w+ ){0,5}off|disabled?", "turned off"),
}
_CHANGED = {"change": Deed(r"chang\w+|set|touch\w*|start\w*|delet\w+|typed?|do|done", "changed")}


def answer(state: State, text: str, tick_seconds: float) -> Answer | None:
    words, things = plain(text), mentions(state, text)
    history = [h for h in state.history if not things or h.thing in things]
    # A name may hold a verb, as "Start Backup" does, so the question's own verb comes first.
    verb = re.search(r"\bi (?:already |ever )?(\w+)", words)
    deeds = _OPENED | _CHANGED
    if verb and verb[1].startswith(("turn", "switch", "enable", "disable")):
        deeds = _SWITCHED
    else:
        history = [replace(h, verb="change") if h.verb in _CHANGES else h for h in history]
        if verb and re.fullmatch(_CHANGED["change"].asked, verb[1]):
            deeds = _CHANGED
    question = Question(words, state.tick, tick_seconds, things, deeds, history)
    replies = (reply(state, question) for reply in _FORMS.within(words))
    return next(filter(None, replies), None) or recall(question)


def stays(state: State) -> Counter[str]:
    """The ticks for which each screen has been on show."""
    ticks: Counter[str] = Counter()
    last = Happening(0, "open", state.app.root.name)
    for move in (h for h in state.history if h.verb in ("open", "back")):
        ticks[last.thing] += move.tick - last.tick
        last = move
    ticks[last.thing] += max(0, state.tick - last.tick)
    return ticks


def _setting(state: State, question: Question) -> Setting | None:
    """Of those that the question names, the likeliest to be meant."""
    named = [setting for name, setting in state.app.settings.items() if name in question.things]
    return min(
        named,
        key=lambda s: (s.name not in state.wants, s.screen is not state.screen),
        default=None,
    )


def _job(state: State, question: Question) -> Setting | None:
    setting = _setting(state, question)
    return setting if setting and setting.kind == "job" else None


def _time_spent(state: State, question: Question) -> Answer | None:
    ticks = stays(state)
    root = state.app.root.name
    pages = [name for name in ticks if name in question.things]
    if not pages and plain(root) in question.text:
        pages = [root]
    if not pages:
        return None
    page = max(pages, key=lambda name: plain(name) in question.text)
    return question.timed("about {}", ticks[page])


def _time_left(state: State, question: Question) -> Answer | None:
    if (job := _job(state, question)) is None:
        return None
    if state.value(job.name) == RUNNING:
        return question.timed("not yet, about {} more", state.jobs[job.name] - state.tick)
    if state.value(job.name) == FINISHED:
        return Answer(f"The {job.noun} has finished.", words=("yes", "finished", "done"))
    return Answer("It has not been started.", words=("no", "not"))


def _duration(state: State, question: Question) -> Answer | None:
    job = _job(state, question)
    return question.timed("about {}", job.ticks) if job else None


def _where(state: State, question: Question) -> Answer | None:
    if re.search(r"\bam i\b", question.text):
        return Answer(f"You are on {state.screen.name}.", words=(plain(state.screen.name),))
    setting = _setting(state, question)
    screens = (s for name, s in state.app.screens.items() if name in question.things)
    screen = setting.screen if setting else next(screens, None)
    if screen is None:
        return None
    name = setting.name if setting else screen.name
    path = [page.name for page in screen.path[1:] if page.name != name]
    if not path:
        return Answer(f"{name} is on the first page.", words=("first", "main", "top"))
    return Answer(f"{name} is under {path[0]}.", words=tuple(map(plain, path)))


def _all_done(state: State, question: Question) -> Answer:
    if left := unmet(state):
        words = ("no", "not", *map(plain, left))
        return Answer(f"Not yet. {left[0]} is not as it should be.", words=words)
    return Answer("Yes. Everything is set.", words=("yes", "everything", "nothing"))


def _value(state: State, question: Question) -> Answer | None:
    setting = _setting(state, question)
    if setting is None or setting.kind not in ("switch", "choice", "slider"):
        return None
    value = state.value(setting.name)
    return Answer(f"{setting.name} is {value}.", words=(plain(value),))


_FORMS: Forms[Callable[[State, Question], Answer | None]] = Forms(
    [
        (r"how long (?:was i|did i (?:spend|stay)|have i been (?:on|in))", _time_spent),
        (r"how much longer|how long (?:until|till)|^(?:is|has) .*\b(?:done|finished)", _time_left),
        (r"how long (?:does|did|will) .*\btake", _duration),
        (r"\bwhere\b|^wh(?:at|ich) (?:page|screen) am i", _where),
        (r"^am i (?:done|finished)|^is that (?:all|everything|it)|what is left", _all_done),
        (r"^(?:is|are|what is) ", _value),
    ]
)
