"""Questions about the past and the present, answered from the history and the state."""

from collections.abc import Callable

from simulators.core.forms import Forms
from simulators.core.language import plain, sentence
from simulators.core.recall import NOT_YET, Deed, Question, recall
from simulators.core.world import Answer
from simulators.vhsim.names import at
from simulators.vhsim.phrases import mentions
from simulators.vhsim.progress import is_done, members
from simulators.vhsim.resolve import preferring, walk_to
from simulators.vhsim.state import State
from simulators.vhsim.wording import step_line

_DEEDS = {
    "switch_off": Deed(r"(?:turn|switch)\w* (?:\w+ ){0,3}off|stop\w*", "switched off the"),
    "switch_on": Deed(r"(?:turn|switch)\w* (?:\w+ ){0,3}on|start\w*", "switched on the"),
    "open": Deed(r"open\w*", "opened the"),
    "close": Deed(r"clos\w+|shut", "closed the"),
    "put": Deed(r"put|placed?|load\w*", "put down the"),
    "pick_up": Deed(
        r"pick\w*|take|took|taken|grab\w*|fetch\w*|get|got|collect\w*", "picked up the"
    ),
}


def answer(state: State, text: str, tick_seconds: float) -> Answer | None:
    things = mentions(state.floor, text)
    history = [h for h in state.history if not things or things <= {h.thing, h.place}]
    question = Question(plain(text), state.tick, tick_seconds, things, _DEEDS, history)
    reply = next(_FORMS.within(question.text), None)
    return reply(state, question) if reply else recall(question)


def _named(state: State, question: Question) -> list[str]:
    return [id for name, ids in state.by_name.items() if name in question.things for id in ids]


def _time_left(state: State, question: Question) -> Answer:
    named = _named(state, question)
    for id, tick in state.stops_at.items():
        if not named or not {id, *state.home.contents(id)}.isdisjoint(named):
            return question.timed("about {} more", tick - state.tick)
    if warm := [id for id in named if state.home.has(id, "warm")]:
        return Answer(f"The {state.name(warm[0])} is done.", words=("done", "ready", "yes"))
    return Answer("That is not running.", words=("not", "nothing", "off"))


def _carried(state: State, question: Question) -> Answer:
    """The last one that was put down. Of two like things, the first picked up goes first."""
    puts = [happening for happening in question.history if happening.verb == "put"]
    name = puts[-1].thing if puts else None
    picks = [h for h in question.history if h.verb == "pick_up" and name in (h.thing, None)]
    if not picks:
        return NOT_YET
    pick = picks[sum(happening.thing == name for happening in puts) - 1]
    end = puts[-1].tick if puts else state.tick
    return question.timed(f"you carried the {pick.thing} for {{}}", end - pick.tick)


def _takes(state: State, question: Question) -> Answer | None:
    kind = next((state.kinds[id] for id in _named(state, question) if state.kinds[id].runs), None)
    return question.timed(f"the {kind.name} takes {{}}", kind.runs) if kind else None


def _where(state: State, question: Question) -> Answer | None:
    ids = preferring(
        _named(state, question),
        lambda id: id not in state.home.hands and not is_done(state, state.aim, id),
    )
    if not ids:
        return (
            Answer("There is none here.", words=("no", "none", "not")) if question.things else None
        )
    id = min(ids, key=lambda id: walk_to(state, id))
    name, holder = state.name(id), state.holder(id)
    if id in state.home.hands:
        return Answer(f"You are holding the {name}.", words=("holding", "hand", "hands"))
    room = state.floor.rooms[(holder or state.floor.fixtures[id]).room]
    if holder is None:
        return Answer(f"The {name} is in the {room.name}.", words=room.words)
    where = f"{at(holder.kind)} the {holder.kind.name} in the {room.name}"
    return Answer(sentence(f"the {name} is {where}"), words=tuple(map(plain, holder.kind.words)))


def _goes_where(state: State, question: Question) -> Answer | None:
    for id in _named(state, question):
        if id in state.aim.homes:
            kind = state.floor.kinds[state.aim.bound_for(state.home, id)]
            text = f"The {state.name(id)} goes {at(kind)} the {kind.name}."
            return Answer(text, words=tuple(map(plain, kind.words)))
    return None


def _what_is_left(state: State, question: Question) -> Answer:
    left = [
        step
        for step in state.chore.steps
        if not all(is_done(state, state.aim, id) for id in members(state, step))
    ]
    if not left:
        return Answer("Nothing on the card is left.", words=("nothing", "done"))
    names = tuple(plain(state.floor.kinds[step.kind].name) for step in left)
    return Answer(" ".join(f"{step_line(state, step)}." for step in left), words=names)


_FORMS: Forms[Callable[[State, Question], Answer | None]] = Forms(
    [
        (r"how much longer|how long (?:until|till|before)|when (?:will|is)", _time_left),
        (r"^(?:is|are|has) .*\b(?:done|ready|finished|boiled|warm)\b", _time_left),
        (r"(?:how long|how many seconds) (?:did|have|was) i .*(?:carr|hold|held)", _carried),
        (r"how long (?!ago|since|has|have)", _takes),
        (r"\bwhere\b(?!.*\bdid\b).*\b(?:go|goes|belongs?|put)\b", _goes_where),
        (r"\bwhere\b", _where),
        (r"\bwhat\b(?!.*\b(?:did|have) i\b).*\b(?:left|chore|task|else|missing)\b", _what_is_left),
    ]
)
