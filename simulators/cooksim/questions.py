"""Questions about the past and the present, answered from the history and the state."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from simulators.cooksim.names import is_, on, part_name, station_name
from simulators.cooksim.phrases import mentions
from simulators.cooksim.state import State
from simulators.core.language import listed, plain, sentence
from simulators.core.world import Answer, Happening

TIME_TOLERANCE_TICKS = 5
_DEEDS = {
    "chop": (r"chop\w*|slic\w+|cut", "chopped"),
    "plate": (r"plated?|plating|scoop\w*", "plated"),
    "turn_off": (r"(?:turn|switch)\w* (?:\w+ ){0,3}off", "turned off the heat under"),
    "turn_on": (
        r"(?:turn|switch)\w* (?:\w+ ){0,3}on|start\w*|cook\w*|fry|fried|boil\w*",
        "started",
    ),
    "trash": (r"trash\w*|binned|thr[oe]wn?", "threw away"),
    "put_down": (r"put|placed?", "put down"),
    "pick_up": (r"pick\w*|take|took|taken|grab\w*|fetch\w*|get|got", "picked up"),
}


@dataclass(frozen=True, slots=True)
class _Question:
    state: State
    text: str
    tick_seconds: float

    @property
    def things(self) -> frozenset[str]:
        return mentions(self.state, self.text) - {"plate"}

    @property
    def verb(self) -> str | None:
        return next(
            (v for v, (said, _) in _DEEDS.items() if re.search(rf"\b({said})\b", self.text)), None
        )

    def about(self, happening: Happening) -> bool:
        named = {happening.thing, self.state.plan.stations[happening.place].kind}
        return not self.things or bool(self.things & named)

    def deeds(self) -> list[Happening]:
        verbs = [self.verb] if self.verb else _DEEDS
        return [h for h in self.state.history if h.verb in verbs and self.about(h)]

    def timed(self, template: str, ticks: int) -> Answer:
        seconds = round(ticks * self.tick_seconds)
        text = sentence(template.format(f"{seconds} second{'' if seconds == 1 else 's'}"))
        return Answer(text, number=seconds, tolerance=TIME_TOLERANCE_TICKS * self.tick_seconds)


def answer(state: State, text: str, tick_seconds: float) -> Answer | None:
    question = _Question(state, plain(text), tick_seconds)
    return next((reply(question) for form, reply in _FORMS if form.search(question.text)), None)


def _did(happening: Happening) -> str:
    return f"you {_DEEDS[happening.verb][1]} the {happening.thing}"


def _not_yet() -> Answer:
    return Answer("No, you have not done that yet.", words=("no", "not", "nothing", "never"))


def _time_left(question: _Question) -> Answer:
    state = question.state
    for cooker in state.lit:
        for item in state.at(cooker):
            if not question.things or question.things & {item.name, cooker.kind}:
                if item.state == "cooked":
                    done = sentence(f"the {item.name} {is_(item.food)} done")
                    return Answer(done, words=("done", "ready", "cooked"))
                return question.timed("about {} more", state.done_at(item) - item.heat)
    return Answer("That is not cooking.", words=("not", "nothing", "off"))


def _elapsed(question: _Question) -> Answer:
    if not question.things:
        return question.timed("you began {} ago", question.state.tick)
    if deeds := question.deeds():
        return question.timed(f"{_did(deeds[-1])} {{}} ago", question.state.tick - deeds[-1].tick)
    return _not_yet()


def _duration(question: _Question) -> Answer | None:
    state = question.state
    if question.verb == "chop":
        return question.timed("chopping takes {}", state.rules.chop_ticks)
    kinds = sorted(state.foods[t].cooker or "" if t in state.foods else t for t in question.things)
    cooker = next((state.cookers[kind] for kind in kinds if kind in state.cookers), None)
    return question.timed(f"the {cooker.kind} takes {{}}", cooker.ticks) if cooker else None


def _count(question: _Question) -> Answer | None:
    if question.verb is None:
        return None
    count = len(question.deeds())
    return Answer(f"{count} so far.", number=count)


def _order(question: _Question) -> Answer:
    deeds = question.deeds()
    if not deeds:
        return _not_yet()
    first = "first" in question.text.split()
    deed = deeds[0] if first else deeds[-1]
    return Answer(sentence(f"{'first' if first else 'last'} {_did(deed)}"), words=(deed.thing,))


def _recall(question: _Question) -> Answer | None:
    if question.verb is None:
        return None
    deeds = question.deeds()
    return Answer(sentence(f"yes, {_did(deeds[-1])}"), words=("yes",)) if deeds else _not_yet()


def _where(question: _Question) -> Answer | None:
    state = question.state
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


def _recipe(question: _Question) -> Answer:
    dish = question.state.dish
    parts = listed([part_name(part) for part in dish.parts])
    return Answer(f"{dish.title}: {parts}.", words=tuple(dish.ingredients))


_FORMS: list[tuple[re.Pattern[str], Callable[[_Question], Answer | None]]] = [
    (re.compile(pattern), reply)
    for pattern, reply in [
        (r"how much longer|how long (?:until|till|before)|when (?:will|is)", _time_left),
        (r"^(?:is|are) .*\b(?:done|ready|cooked)\b", _time_left),
        (r"how long (?:ago|since|has|have)|when did", _elapsed),
        (r"how long", _duration),
        (r"how (?:many|often)", _count),
        (r"\b(?:what|which)\b.*\b(?:did|have) i\b", _order),
        (r"^(?:did|have) i\b", _recall),
        (r"\bwhere\b", _where),
        (r"\bwhat\b.*\b(?:recipe|order|ingredients|making|need)\b", _recipe),
    ]
]
