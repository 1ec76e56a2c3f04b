"""Questions about the past and the present, answered from the history and the state."""

from functools import partial

from simulators.core.meaning import Ask
from simulators.core.prose import listed, sentence
from simulators.core.protocols import Key
from simulators.core.recall import between, recall, timed, whether_it_holds
from simulators.worlds.cooksim.claims import holds, items
from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.history import past
from simulators.worlds.cooksim.names import is_, kind_name, on, part_name, station_name
from simulators.worlds.cooksim.phrases import Phrase, phrase_of
from simulators.worlds.cooksim.progress import Progress
from simulators.worlds.cooksim.state import Item, State


def answer(state: State, ask: Ask, tick_seconds: float) -> Key | None:
    thing = phrase_of(state, ask.thing)
    match ask.topic:
        case "time_left":
            return _time_left(state, thing, tick_seconds)
        case "duration":
            return _duration(state, ask.verb, thing, tick_seconds)
        case "between":
            return between(ask, partial(past, state), tick_seconds)
        case "where":
            return _where(state, thing)
        case "goes_where":
            return _goes_where(state, thing)
        case "remaining":
            return _remaining(state)
        case "state":
            return whether_it_holds(ask, partial(holds, state))
        case "elapsed" if not ask.thing and ask.verb in ("", "turn_on"):
            return timed("you began {} ago", state.tick, tick_seconds)
    return recall(ask, past(state, ask), tick_seconds)


def _time_left(state: State, thing: Phrase, tick_seconds: float) -> Key | None:
    if thing.plate:
        return None
    found = [
        (item, at)
        for item, at in items(state, Phrase(food=thing.food))
        if not item.is_plate and (not thing.kind or at in thing.stations(state))
    ]
    cooking = [item for item, at in found if at in state.lit and item.state != "cooked"]
    if cooking:
        ticks = min(state.done_at(item) - item.heat for item in cooking)
        return timed("about {} more", ticks, tick_seconds)
    done = [
        item for item, at in found if item.state == "cooked" and (thing.food or at in state.lit)
    ]
    if done:
        text = sentence(f"the {done[0].name} {is_(done[0].food)} done")
        return Key(text, number=0, values=("done", "cooked"))
    subject = "Nothing is" if thing == Phrase() else "That is not"
    return Key(f"{subject} cooking.", False, values=("off",))


def _duration(state: State, verb: str, thing: Phrase, tick_seconds: float) -> Key | None:
    food = state.foods.get(thing.food)
    if verb == "chop" and (not food or food.chop):
        return timed("chopping takes {}", state.rules.chop_ticks, tick_seconds)
    cooker = state.cookers.get((food.cooker or "") if food else thing.kind)
    if cooker is None or verb not in ("", "cook"):
        return None
    return timed(f"the {cooker.kind} takes {{}}", cooker.ticks, tick_seconds)


def _where(state: State, thing: Phrase) -> Key | None:
    found = items(state, thing) if thing.names_item and not thing.kind else []
    sources = [
        at
        for at in thing.stations(state)
        if not thing.names_item or thing.is_supplied_at(state, at)
    ]
    if not thing.names_item and not thing.kind:
        return None
    parts = [_item_at(state, item, at) for item, at in found[:3]]
    # More can always be fetched, so both the plate in hand and the rack are true answers.
    parts += [_station_at(state, sources[0], thing)] if sources else []
    if not parts:
        return Key("There is none in this kitchen.", yes=False)
    values = tuple(value for _, values in parts for value in values)
    return Key(" ".join(dict.fromkeys(text for text, _ in parts)), values=values)


def _item_at(state: State, item: Item, at: Station | None) -> tuple[str, tuple[str, ...]]:
    subject = f"the {item.name} {is_(item.food)}"
    if any(item in plate.contents for plate, _ in state.everything()):
        return sentence(f"{subject} on the plate"), ("plate",)
    if at is None:
        return f"You are holding the {item.name}.", ("held",)
    is_alone = at.kind == "counter" and sum(each.kind == "counter" for each in state.items) == 1
    place = "the counter" if is_alone else station_name(state, at)
    return sentence(f"{subject} {on(at)} {place}"), (at.kind,)


def _station_at(state: State, station: Station, asked: Phrase) -> tuple[str, tuple[str, ...]]:
    x, y = station.cell
    edges = {"left": x == 0, "right": x == state.plan.width - 1, "top": y == 0}
    edges["bottom"] = y == state.plan.depth - 1
    edge = next((side for side, there in edges.items() if there), "")
    where = f"at the {edge}" if edge else "in the middle"
    text = sentence(f"{station_name(state, station)} is {where} of the kitchen, seen from above")
    return text, (edge, *([station.kind] if asked.names_item else []))


def _goes_where(state: State, thing: Phrase) -> Key | None:
    portion = next((p for p in Progress(state).portions if p.part[0] == thing.food), None)
    if portion is None:
        return None
    item = portion.item or Item(0, state.foods[thing.food])
    kind: str = item.food.cooker or ""
    if portion.ready or portion.part[1] == item.state:
        kind = "plate"
    elif item.choppable:
        kind = "board"
    where = f"{'in' if kind in COOKERS else 'on'} the {kind_name(kind)}"
    return Key(f"The {item.name} go{'' if item.food.plural else 'es'} {where}.", values=(kind,))


def _remaining(state: State) -> Key:
    dish, left = state.dish, [portion.part for portion in Progress(state).portions]
    whole = f"The order needs {listed([part_name(part) for part in dish.parts])}."
    if not left:
        return Key(f"{whole} All of it is on the plate.", yes=True, values=("done", "plate"))
    names = list(dict.fromkeys(name for name, _ in left))
    still = f" Still to plate: {listed(names)}." if len(left) < len(dish.parts) else ""
    return Key(whole + still, yes=False, values=tuple(names))
