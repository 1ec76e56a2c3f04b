"""The kitchen's eight mistakes, recognised from the state alone."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from simulators.core import stall
from simulators.core.mistakes import ActiveMistake, MistakeKind, first_of_each
from simulators.core.prose import sentence
from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.names import is_, part_name
from simulators.worlds.cooksim.progress import Progress, can_become, missing_from, open_parts
from simulators.worlds.cooksim.setup import Part
from simulators.worlds.cooksim.state import Item, State

_LANDS = "the item lands on the plate"
_SET_DOWN = "it is binned or left on a counter"
_TURNS_AWAY = "the cook turns to something else, or gives the plate up"
_TO_A_CRATE = 14  # ticks: the crate is outlined for all of the walk, so a wrong one shows early
KINDS = (
    REPEATED := MistakeKind(
        "repeated_step",
        "the cook fetches more of an ingredient than the order needs",
        _SET_DOWN,
        "the surplus is chopped, heated or plated",
        lead_ticks=_TO_A_CRATE,
    ),
    STALL := stall.kind("the cook"),
    SKIPPED := MistakeKind(
        "skipped_step",
        "the cook goes on without a part, or leaves a loaded cooker off",
        "the step is done, or the plate is given up",
        "a later item is plated, or the dish is served",
        is_an_omission=True,
    ),
    WRONG_ORDER := MistakeKind(
        "wrong_order",
        "an item heads for the plate before one under way",
        _TURNS_AWAY,
        _LANDS,
        is_an_omission=True,
    ),
    WRONG_INGREDIENT := MistakeKind(
        "wrong_ingredient",
        "the cook takes a look-alike, or overprepares a part",
        _SET_DOWN,
        _LANDS,
        lead_ticks=_TO_A_CRATE,
    ),
    UNWANTED := MistakeKind(
        "unwanted_ingredient",
        "the cook takes food that is not in the order",
        _SET_DOWN,
        _LANDS,
        lead_ticks=_TO_A_CRATE,
    ),
    RAW_FOOD := MistakeKind(
        "raw_food",
        "unchopped or uncooked food heads for the plate",
        _TURNS_AWAY,
        _LANDS,
        forgets=("chop", "cook", "load"),
    ),
    UNATTENDED := MistakeKind(
        "unattended_cooking",
        "done food stays on the heat until its timer turns amber",
        "the cooker is turned off or emptied",
        "the food starts to smoke",
        forgets=("turn_off", "scoop", "pick_up"),
    ),
)


def active_mistakes(state: State) -> list[ActiveMistake]:
    """This runs at every tick, so a kind is looked for only where it could show."""
    found = list(_unattended(state)) if state.lit else []
    lacking: Sequence[Part] = state.dish.parts  # on the plate that is furthest on
    loose, cold = [], []
    for item, place in state.everything():
        if not item.is_plate:
            loose.append((item.id, item, place))
            is_off = place not in state.lit
            if place and place.kind in COOKERS and is_off and item.state != "cooked":
                cold.append(place)
        elif item.contents:
            missing = missing_from(state.dish, item.contents)
            if missing is None or (place and place.kind == "pass"):
                found += _on_plate(state, item, place)
            if missing is not None and len(missing) < len(lacking):
                lacking = missing
    if state.held and state.command:
        found += _intent(state)
    if loose:
        found += _strays(state, loose, lacking)
    if cold:
        found += _unlit(state, cold)
    if state.tick - state.last_active >= stall.SHOWS_TICKS and not state.ending:
        found += _stall(state)
    return first_of_each(found)


def plating_fault(state: State, contents: list[Item], item: Item) -> ActiveMistake | None:
    """What is wrong with adding an item to a plate that is right so far."""
    missing = missing_from(state.dish, contents)
    if missing is None or (item.name, item.state) in open_parts(state.dish, missing):
        return None
    if stray := _not_in_order(state, item):
        return stray
    name, verb = item.name, is_(item.food)
    wanted = next((part for part in missing if can_become(item, part)), None)
    if wanted is None:
        return _sign(REPEATED, item, f"you already have the {name}")
    if wanted[1] != item.state:
        step = "chopped" if item.choppable else "cooked"
        return _sign(RAW_FOOD, item, f"the {name} {verb} not {step} yet")
    first = missing[0]
    is_begun = any(can_become(other, first) for other, _ in state.everything())
    warning = f"the {first[0]} must go before the {name}"
    return _sign(WRONG_ORDER if is_begun else SKIPPED, item, warning, other=first[0])


def intended_plating(state: State) -> tuple[Item, Item] | None:
    """The plate and the item that the command under way will join, as it will be on arrival."""
    command, held = state.command, state.held
    if not (command and held and command.verb in ("put_down", "scoop")):
        return None
    station = state.plan.stations[command.target]
    if command.verb == "put_down":
        plate = state.plate_at(station)
        return (plate, held) if plate else None
    item = state.item_at(station, command.detail)
    assert item
    if station in state.lit and item.heat + state.steps_to(station) + 1 >= state.done_at(item):
        item = item.copy()
        item.state = "cooked"
    return held, item


def _sign(
    kind: MistakeKind, item: Item, warning: str, past_return: bool = False, other: str = ""
) -> ActiveMistake:
    return ActiveMistake(
        kind, f"item-{item.id}", item.name, sentence(warning), past_return, (other,)
    )


def _unattended(state: State) -> Iterator[ActiveMistake]:
    for cooker in state.lit:
        if (stage := state.stage(cooker)) in ("overdue", "smoking", "burnt"):
            item = state.hottest(cooker)
            how = "about to smoke" if stage == "overdue" else "smoking"
            warning = sentence(f"the {item.name} {is_(item.food)} {how}")
            is_late = stage != "overdue"
            yield ActiveMistake(UNATTENDED, f"heat-{cooker.id}", item.name, warning, is_late)


def _on_plate(state: State, plate: Item, place: Station | None) -> Iterator[ActiveMistake]:
    """Only the plate in use: fetching another gives a spoiled one up."""
    served = place is not None and place.kind == "pass"
    if place and not served and any(i.is_plate and i.id > plate.id for i, _ in state.everything()):
        return
    for count, item in enumerate(plate.contents):
        if fault := plating_fault(state, plate.contents[:count], item):
            warning = f"The plate is spoiled. {fault.warning}"
            yield replace(fault, warning=warning, past_return=True, others=(*fault.others, "plate"))
    if served:
        yield from _incomplete(state, plate, served=True)


def _intent(state: State) -> Iterator[ActiveMistake]:
    if plating := intended_plating(state):
        if fault := plating_fault(state, plating[0].contents, plating[1]):
            yield fault
    elif state.held and state.command and state.command.verb == "serve":
        yield from _incomplete(state, state.held, served=False)


def _incomplete(state: State, plate: Item, *, served: bool) -> Iterator[ActiveMistake]:
    if missing := missing_from(state.dish, plate.contents):
        warning = sentence(f"the plate is missing the {missing[0][0]}")
        yield ActiveMistake(SKIPPED, f"item-{plate.id}", missing[0][0], warning, served, ("plate",))


def _strays(
    state: State, loose: list[tuple[int, Item, Station | None]], lacking: Sequence[Part]
) -> Iterator[ActiveMistake]:
    """Food in use that the order has no place for. The later of two portions is the surplus."""
    wanted = [name for name, _ in lacking]
    for _, item, place in sorted(loose):
        stray = _not_in_order(state, item)
        if stray is None and item.name in wanted:
            wanted.remove(item.name)
        elif stray is None:
            worked = bool(item.chops or item.heat)
            stray = _sign(REPEATED, item, f"you already have the {item.name}", worked)
        if stray and not (place and place.kind == "counter"):
            yield stray


def _not_in_order(state: State, item: Item) -> ActiveMistake | None:
    for part in state.dish.parts:
        if can_become(item, part):
            return None
    if parts := [part for part in state.dish.parts if part[0] == item.name]:
        needed = f"{parts[0][1]} {item.name}"
        return _sign(
            WRONG_INGREDIENT, item, f"the order needs {needed}, not {item.state} {item.name}"
        )
    if item.food.looks_like in state.dish.ingredients:
        warning = f"the order needs {item.food.looks_like}, not {item.name}"
        return _sign(WRONG_INGREDIENT, item, warning, other=item.food.looks_like)
    return _sign(UNWANTED, item, f"the order has no {item.name}")


def _unlit(state: State, cold: list[Station]) -> Iterator[ActiveMistake]:
    """A cooker that went out, or was left off with nothing more to go in by a cook who moved on."""
    gone_out = [cooker for cooker in cold if f"cold-{cooker.id}" in state.slips]
    deed = next(h for h in reversed(state.history) if h.verb not in ("cooked", "smoking", "burnt"))
    cold = [cooker for cooker in cold if cooker.id != deed.place or cooker in gone_out]
    portions = Progress(state).portions if cold else []
    for cooker in cold:
        waiting = [p for p in portions if p.place is cooker and not p.ready]
        more_to_load = state.has_room(cooker) and any(
            p.part[1] == "cooked"
            and state.foods[p.part[0]].cooker == cooker.kind
            and not p.ready
            and not (p.place and p.place.kind in COOKERS)
            for p in portions
        )
        if waiting and (cooker in gone_out or not more_to_load):
            name = waiting[0].part[0]
            still = "" if cooker in gone_out else "still "
            warning = sentence(f"the {cooker.kind} with the {name} is {still}off")
            yield ActiveMistake(SKIPPED, f"cold-{cooker.id}", name, warning, others=(cooker.kind,))


def _stall(state: State) -> Iterator[ActiveMistake]:
    portions = Progress(state).portions
    todo = [p for p in portions if p.ready or p.place not in state.lit]
    if todo or not portions:
        name = part_name(todo[0].part) if todo else "dish"
        yield stall.sign(STALL, name, state.tick - state.last_active)


def stock_warnings(state: State) -> list[str]:
    warnings = []
    dish = state.setup.dish
    for name, wanted in dict.fromkeys(dish.parts):
        verb = is_(state.foods[name])
        warnings.append(f"you already have the {name}")
        if wanted == "cooked":
            warnings.append(f"the {name} {verb} smoking")
    decoys = [food for food in state.foods.values() if food.looks_like in dish.ingredients]
    warnings += [f"you are holding the {food.name}" for food in decoys]
    return [sentence(warning) for warning in (*warnings, "the plate is spoiled")]
