"""The happenings that a question or a report is about."""

from simulators.core.meaning import Ask
from simulators.core.recall import Past
from simulators.core.world import Happening
from simulators.worlds.cooksim.floor import COOKERS
from simulators.worlds.cooksim.phrases import Phrase, phrase_of
from simulators.worlds.cooksim.state import State

_TOLD = {
    "pick_up": "picked up the",
    "put_down": "put down the",
    "chop": "chopped the",
    "plate": "plated the",
    "cooked": "cooked the",
    "turn_on": "started the",
    "turn_off": "turned off the heat under the",
    "trash": "threw away the",
    "serve": "served the",
}
_HAPPENINGS = {"scoop": "plate", "cook": "cooked"}


def past(state: State, ask: Ask) -> Past | None:
    """Return the deeds asked about, or None: the history has no sides and no states of food."""
    thing, place = phrase_of(state, ask.thing), phrase_of(state, ask.place)
    verb = _HAPPENINGS.get(ask.verb, ask.verb)
    if verb == "put_down" and (place.plate or place.kind == "bin"):
        verb, place = "plate" if place.plate else "trash", Phrase()
    is_vague = any(p.state or p.side or p.condition or p.nearness for p in (thing, place))
    is_it = bool(ask.thing) and not (thing.names_item or thing.kind)
    if verb not in _TOLD or is_vague or is_it or place.names_item or (thing.plate and thing.food):
        return None
    if verb in ("turn_on", "turn_off") and thing.food and _shared_a_cooker(state, thing.food):
        return None

    def fits(happening: Happening) -> bool:
        station = state.plan.stations[happening.place]
        is_scooped = happening.verb == "plate" and place.kind not in ("", "counter")
        return (
            (happening.verb == verb or (verb == "pick_up" and is_scooped))
            and (thing.food or "plate" * thing.plate) in ("", happening.thing)
            and all(not p.kind or station in p.stations(state) for p in (thing, place))
        )

    return Past(list(filter(fits, state.history)), _TOLD, state.tick)


def _shared_a_cooker(state: State, food: str) -> bool:
    """Whether the food shared a cooker, whose switching is noted under only one of its foods."""
    loads = [h for h in state.history if h.verb == "put_down"]
    loads = [h for h in loads if state.plan.stations[h.place].kind in COOKERS]
    cookers = {h.place for h in loads if h.thing == food}
    return any(h.place in cookers and h.thing != food for h in loads)
