"""For participants: the card in less detail, a hand that takes the look-alike, and a cooker that
goes out."""

from collections.abc import Iterator

from simulators.core.challenge import CardDetail
from simulators.core.scenario import Event
from simulators.core.world import Json
from simulators.worlds.cooksim import events, view
from simulators.worlds.cooksim.beliefs import prepared
from simulators.worlds.cooksim.floor import Station
from simulators.worlds.cooksim.mistakes import SKIPPED, WRONG_INGREDIENT
from simulators.worlds.cooksim.names import part_name
from simulators.worlds.cooksim.progress import Portion, Progress
from simulators.worlds.cooksim.state import State

BURNS_FOR_TICKS = 4  # before a cooker goes out, so that it has been seen alight
VAGUE_ENDINGS = {"wrong_dish": "That was not the dish that was ordered."}


def card(state: State, detail: CardDetail) -> Json:
    """The outcome is a picture of the dish, which is drawn from its parts."""
    order = view.order(state)
    if detail == "whole":
        return order
    parts = [{"name": name, "state": wanted} for name, wanted in state.dish.parts]
    return order | {"parts": parts if detail == "outcome" else []}


def bare_layout(state: State) -> Json:
    return view.layout(state) | {"order": card(state, "title")}


def bare_view(state: State) -> Json:
    return view.view(state) | {"plated": []}


def possible_slips(state: State) -> list[Event]:
    wanted = state.dish.ingredients
    decoys = (f for f in state.foods.values() if f.looks_like in wanted and f.name not in wanted)
    cooked = {state.foods[name]: None for name, how in state.dish.parts if how == "cooked"}
    return [
        *(Event("mistake", WRONG_INGREDIENT.name, f.looks_like or "", f.name) for f in decoys),
        *(Event("mistake", SKIPPED.name, food.name, food.cooker or "") for food in cooked),
    ]


def can_slip(state: State, event: Event) -> bool:
    if event.kind == SKIPPED.name:
        return any(_cookers_to_go_out(state, event.thing))
    crate = _crate_in_use(state, event.thing)
    return crate is not None and state.steps_to(crate) == 0 and event.other in state.foods


def slip(state: State, event: Event) -> None:
    if event.kind == SKIPPED.name:
        cooker = next(_cookers_to_go_out(state, event.thing))
        state.lit.remove(cooker)
        subjects = [f"item-{p.item.id}" for p in _cooking(state, cooker) if p.item]
        state.slips = state.slips | dict.fromkeys([f"cold-{cooker.id}", *subjects], event)
    else:
        state.look_alike = state.foods[event.other]
        state.slips = state.slips | {f"item-{state.items_made + 1}": event}


def _crate_in_use(state: State, *foods: str) -> Station | None:
    command = state.command
    crate = state.plan.stations[command.target] if command and command.verb == "pick_up" else None
    return crate if crate in state.supplies and state.supplies[crate].name in foods else None


def _cooking(state: State, cooker: Station) -> list[Portion]:
    return [p for p in Progress(state).portions if p.place is cooker and not p.ready]


def _cookers_to_go_out(state: State, food: str) -> Iterator[Station]:
    for cooker in state.lit:
        lit_at = max(h.tick for h in state.history if (h.verb, h.place) == ("turn_on", cooker.id))
        # A command that is under way must still be possible when the cook arrives.
        is_in_use = state.command is not None and state.command.target == cooker.id
        is_ripe = state.tick - lit_at >= BURNS_FOR_TICKS and not is_in_use
        if is_ripe and any(portion.part[0] == food for portion in _cooking(state, cooker)):
            yield cooker


def possible_changes(state: State) -> list[Event]:
    """Without those that bring in food for which this kitchen has no cooker."""

    def fits(change: Event) -> bool:
        changed = state.copy()
        events.change_plan(changed, change)
        return state.setup.kitchen.fits(changed.dish, state.rules)

    return [e for e in events.possible(state) if e.sort == "plan_change" and fits(e)]


def is_about_to_touch(state: State, change: Event) -> bool:
    return _crate_in_use(state, change.thing, change.other) is not None


def announcement(state: State, change: Event) -> str:
    if not change.other:
        return f"Leave out the {change.thing}."
    instead = part_name(prepared(state.foods[change.other]))
    return f"Use {instead} instead of the {change.thing}."


def interrupt(state: State) -> None:
    state.command = None
