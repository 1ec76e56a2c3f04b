"""Questions about the past and the present, answered from the history and the state."""

from collections.abc import Callable

from simulators.cooksim.names import is_, on, part_name, station_name
from simulators.cooksim.phrases import mentions
from simulators.cooksim.state import State
from simulators.core.forms import Forms
from simulators.core.language import listed, plain, sentence
from simulators.core.recall import Deed, Question, recall
from simulators.core.world import Answer

_DEEDS = {
    "chop": Deed(r"chop\w*|slic\w+|cut", "chopped the"),
    "plate": Deed(r"plated?|plating|scoop\w*", "plated the"),
    "turn_off": Deed(r"(?:turn|switch)\w* (?:\w+ ){0,3}off", "turned off the heat under the"),
    "turn_on": Deed(
        r"(?:turn|switch)\w* (?:\w+ ){0,3}on|start\w*|cook\w*|fry|fried|boil\w*", "started the"
    ),
    "trash": Deed(r"trash\w*|binned|thr[oe]wn?", "threw away the"),
    "put_down": Deed(r"put|placed?", "put down the"),
    "pick_up": Deed(r"pick\w*|take|took|taken|grab\w*|fetch\w*|get|got", "picked up the"),
}


def answer(state: State, text: str, tick_seconds: float) -> Answer | None:
    things = mentions(state, text) - {"plate"}
    history = [
        happening
        for happening in state.history
        if not things or things & {happening.thing, state.plan.stations[happening.place].kind}
    ]
    question = Question(plain(text), state.tick, tick_seconds, things, _DEEDS, history)
    reply = next(_FORMS.within(question.text), None)
    return reply(state, question) if reply else recall(question)


def _time_left(state: State, question: Question) -> Answer:
    for cooker in state.lit:
        for item in state.at(cooker):
            if not question.things or question.things & {item.name, cooker.kind}:
                if item.state == "cooked":
                    done = sentence(f"the {item.name} {is_(item.food)} done")
                    return Answer(done, words=("done", "ready", "cooked"))
                return question.timed("about {} more", state.done_at(item) - item.heat)
    return Answer("That is not cooking.", words=("not", "nothing", "off"))


def _duration(state: State, question: Question) -> Answer | None:
    if question.verb == "chop":
        return question.timed("chopping takes {}", state.rules.chop_ticks)
    kinds = sorted(state.foods[t].cooker or "" if t in state.foods else t for t in question.things)
    cooker = next((state.cookers[kind] for kind in kinds if kind in state.cookers), None)
    return question.timed(f"the {cooker.kind} takes {{}}", cooker.ticks) if cooker else None


def _where(state: State, question: Question) -> Answer | None:
    named = mentions(state, question.text)
    for item, place in state.everything():
        if item.name in named:
            if place is None:
                return Answer(f"You are holding the {item.name}.", words=("holding", "hands"))
            where = f"{is_(item.food)} {on(place)} {station_name(state, place)}"
            return Answer(sentence(f"the {item.name} {where}"), words=(place.kind,))
    for station in state.plan.stations.values():
        supply = state.supplies.get(station)
        if (supply and supply.name in named) or (not supply and station.kind in named):
            x, y = station.cell
            edges = {"left": x == 0, "right": x == state.plan.width - 1, "top": y == 0}
            edges["bottom"] = y == state.plan.depth - 1
            edge = next((side for side, there in edges.items() if there), "middle")
            return Answer(f"Look at the {edge} of the kitchen, seen from above.", words=(edge,))
    return Answer("There is none in this kitchen.", words=("no", "none", "not")) if named else None


def _recipe(state: State, question: Question) -> Answer:
    dish = state.dish
    parts = listed([part_name(part) for part in dish.parts])
    return Answer(f"{dish.title}: {parts}.", words=tuple(dish.ingredients))


_FORMS: Forms[Callable[[State, Question], Answer | None]] = Forms(
    [
        (r"how much longer|how long (?:until|till|before)|when (?:will|is)", _time_left),
        (r"^(?:is|are) .*\b(?:done|ready|cooked)\b", _time_left),
        (r"how long (?!ago|since|has|have)", _duration),
        (r"\bwhere\b", _where),
        (
            r"\bwhat\b(?!.*\b(did|have) i\b).*\b(recipe|order|ingredients|making|need)\b",
            _recipe,
        ),
    ]
)
