"""The kitchen's words, and what "it" may mean in it."""

from functools import cache, lru_cache

from simulators.core.data import load
from simulators.core.vocabulary import JUST_NOW_TICKS, Noun, Salient, Vocabulary, WordList
from simulators.worlds.cooksim.floor import COOKERS
from simulators.worlds.cooksim.setup import Rules
from simulators.worlds.cooksim.state import State
from simulators.worlds.cooksim.tasks import DATA

_STATIONS = {
    **dict.fromkeys(("counter", "crate", "board", "pass", "bin"), "station"),
    **dict.fromkeys((*COOKERS, "cooker"), "cooker"),
    "plates": "rack",
}
_ON_THE_HEAT = ("cooking", "done", "overdue", "smoking", "burnt")


def vocabulary(state: State) -> Vocabulary:
    return _vocabulary(state.rules, state.dish.title)


@lru_cache(maxsize=64)
def _vocabulary(rules: Rules, title: str) -> Vocabulary:
    foods = [Noun(food.name, "food", (food.name, *food.aliases)) for food in rules.ingredients]
    stations = [Noun(kind, sort, ()) for kind, sort in _STATIONS.items()]
    # A dish that is called "Steak" must not take the word from the food.
    is_taken = any(title.lower() in food.words for food in foods)
    plate = Noun("plate", "plate", () if is_taken else (title.lower(),))
    return Vocabulary.of(_words(), [*foods, plate, *stations])


@cache
def _words() -> WordList:
    return load(DATA / "vocabulary.yaml", WordList)


def focus(state: State) -> tuple[Salient, ...]:
    """What is in hand or being fetched, what was handled last, and what is in the cookers."""
    held, command = state.held, state.command
    found = [Salient(held.name, just_now=True)] if held else []
    target = state.plan.stations.get(command.target) if command else None
    if command and target and (item := state.item_at(target, command.detail)):
        found.append(Salient(item.name, just_now=True))
    deeds = [h for h in state.history[-6:] if h.verb not in ("cooked", "smoking", "burnt")]
    found += [Salient(h.thing, (), state.tick - h.tick <= JUST_NOW_TICKS) for h in deeds[::-1][:2]]
    for cooker in sorted(
        state.lit, key=lambda at: state.done_at(state.hottest(at)) - state.hottest(at).heat
    ):
        found.append(Salient(state.hottest(cooker).name, (*_ON_THE_HEAT, cooker.kind, "cooker")))
    for at, items in state.items.items():
        if at.kind in COOKERS and at not in state.lit:
            found += [Salient(at.kind, ("on", "off")), Salient(items[0].name, (at.kind,))]
    return tuple(found)
