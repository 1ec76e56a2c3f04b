"""Commands and the task, put into words."""

from itertools import takewhile

from simulators.core.prose import listed, sentence
from simulators.core.world import Command
from simulators.worlds.cooksim.floor import COOKERS, Station
from simulators.worlds.cooksim.names import a, is_, on, part_name, station_name, the
from simulators.worlds.cooksim.state import Item, State

NEWS_TICKS = 16


def words(state: State, command: Command) -> str:
    if command.verb == "wait":
        cooking = [state.hottest(cooker).name for cooker in state.lit]
        return f"Wait for the {cooking[0]}." if cooking else "Wait."
    if command.verb == "step":
        return f"Step {command.detail}."
    return sentence(_at_station(state, command, state.plan.stations[command.target]))


def _at_station(state: State, command: Command, station: Station) -> str:
    place, held = station_name(state, station), state.held
    item = state.item_at(station, command.detail)
    match command.verb:
        case "pick_up" if item and item.is_plate:
            return f"pick up {_plate(state, item, station)}"
        case "pick_up" if item:
            return f"pick up {the(item)} from {_home(state, item, station)}"
        case "pick_up":
            source = "crate" if station.kind == "crate" else "rack"
            return f"take {a(state.supplies[station])} from the {source}"
        case "scoop" if item:
            return f"scoop {the(item)} from {_home(state, item, station)}"
        case "put_down" if held and (plate := state.plate_at(station)):
            return f"put the {held.name} on {_plate(state, plate, station)}"
        case "put_down" if held and station.kind == "counter":
            return f"put the {held.name} on a free counter"
        case "put_down" if held:
            return f"put the {held.name} {on(station)} {place}"
        case "chop":
            return f"chop the {(held or state.at(station)[0]).name} on {place}"
        case "trash" if held:
            return f"throw the {held.name} in the bin"
        case "serve":
            return "serve the dish"
        case _:
            return f"{command.verb.replace('_', ' ')} {place}"


def _others_like(state: State, item: Item) -> list[Item]:
    lying = (other for counter in state.plan.of_kind("counter") for other in state.at(counter))
    return [other for other in lying if other is not item and the(other) == the(item)]


def _home(state: State, item: Item, station: Station) -> str:
    """Name where an item lies. A counter gets its number only if nothing else tells it apart."""
    if station.kind == "counter" and not _others_like(state, item):
        return "the counter"
    return station_name(state, station)


def _plate(state: State, plate: Item, station: Station) -> str:
    others = _others_like(state, plate)
    if not others:
        return "the plate"
    if not plate.contents and all(other.contents for other in others):
        return "the empty plate"
    elsewhere = {item.name for other in others for item in other.contents}
    if own := [item.name for item in plate.contents if item.name not in elsewhere]:
        return f"the plate with the {own[0]}"
    return f"the plate on {station_name(state, station)}"


def notices(state: State) -> dict[str, str]:
    """Food that is done: while it is on the heat, and for a little while wherever it goes."""
    recent = takewhile(lambda h: state.tick - h.tick < NEWS_TICKS, reversed(state.history))
    just_cooked = [happening.thing for happening in recent if happening.verb == "cooked"]
    if not (state.lit or just_cooked):
        return {}
    done = [
        item
        for holder, place in state.everything()
        for item in (holder, *holder.contents)
        if item.state == "cooked" and (place in state.lit or item.name in just_cooked)
    ]
    return {item.name: f"The {item.name} {is_(item.food)} done." for item in done}


def briefing(state: State) -> str:
    dish, rules = state.dish, state.rules
    parts = listed([part_name(part) for part in dish.parts])
    methods = []
    for name, wanted in dict.fromkeys(dish.parts):
        food = state.foods[name]
        steps = ["chopped"] if food.chop and wanted != "raw" else []
        steps += [f"cooked in a {food.cooker}"] if wanted == "cooked" else []
        methods.append(f"{name}: {', then '.join(steps) or 'used as it is'}")
    cookers = [f"a {c.kind} holds {c.holds} and takes {c.ticks} ticks" for c in rules.cookers]
    return "\n".join(
        [
            f"The order is {dish.title}: {parts}, on one plate, "
            f"{'plated in exactly this order' if dish.ordered else 'in any order'}.",
            f"Preparation, in any order: {'; '.join(methods)}.",
            "Food comes from crates, and some crates hold look-alikes. Hands hold one thing.",
            f"Chopping takes {rules.chop_ticks} ticks on a chopping board.",
            f"A cooker must be turned on: {listed(cookers)}.",
            f"Done food is safe on the heat for {rules.safe_ticks} ticks, smokes for "
            f"{rules.smoke_ticks}, then burns, which loses the game.",
            "Food goes on a plate that lies on a counter, or is scooped up with a plate in hand.",
            "Nothing comes off a plate. The bin is the only undo.",
            "Serving at the hatch ends the game, whether the dish is right or wrong.",
            "Each frame shows the kitchen from above on the left and the cook's view on the right.",
            "A purple outline marks the station that the cook is heading for or working at.",
            "A cooker's timer is blue while it cooks, then green, then amber, and red for smoke.",
        ]
    )


def tip(state: State, command: Command) -> str:
    station = state.plan.stations.get(command.target)
    if station is None:
        return "The ring fills while food cooks. Press V to look through the cook's eyes."
    if command.verb == "put_down" and station.kind in COOKERS:
        return "Click it. Pointing at anything shows what a click will do."
    if command.verb == "put_down" and state.held and state.held.is_plate:
        return "Try the keyboard: W A S D or the arrows to walk, Space to use what you face."
    if command.verb == "pick_up" and station.kind == "plates":
        return "You can type commands too: press Enter, write “take a plate”, press Enter."
    return _TIPS.get(command.verb, "Click the marked place, and the cook walks there and does it.")


_TIPS = {
    "turn_on": "Click it again. Food that stays on the heat too long smokes, then burns.",
    "turn_off": "Right-click it, or press Q, before the food burns.",
    "chop": "Click the board, and the cook chops until it is done.",
    "scoop": "With a plate in your hands, click the food. Nothing comes off a plate again.",
    "serve": "Click the hatch. Serving ends the game, so check the order card first.",
    "trash": "Click the bin. It is the only way to undo something.",
}
