"""From a step to the one command that it means, or a reason why there is none."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from simulators.core.errors import RefusedError
from simulators.core.meaning import Ref, Step
from simulators.core.prose import listed
from simulators.core.world import DONE, Command
from simulators.worlds.vhsim.names import at
from simulators.worlds.vhsim.progress import is_done
from simulators.worlds.vhsim.resolve import (
    DOOR,
    find,
    is_room,
    off_centre,
    preferring,
    walk_to,
    whereabouts,
)
from simulators.worlds.vhsim.rules import (
    LAST_LOOK,
    LOOK_AROUND,
    LOOK_DOWN,
    LOOK_UP,
    PUT,
    STAND,
    objection,
)
from simulators.worlds.vhsim.state import TURN, State

_ALONE = {"done": DONE, "last_look": LAST_LOOK, "look_around": LOOK_AROUND, "stand": STAND}
_ALONE |= {"look_up": LOOK_UP, "look_down": LOOK_DOWN}


def resolve(state: State, step: Step) -> Command:
    if state.ending:
        raise RefusedError("The episode is over.")
    verb, thing, place = step.verb, step.thing or Ref(), step.place
    if verb in ("look_up", "look_down") and place:  # "look down at the table"
        verb, thing, place = "look_in", place, None
    if verb in _ALONE:
        return _ALONE[verb]
    if verb == "pick_up" and step.relation == "to":
        verb = "carry"
    if (
        verb in ("put", "put_away", "carry", "put_back", "throw_away")
        and place
        and step.relation != "from"
    ):
        return _put(state, thing, place, step.relation, fetches=verb == "carry")
    if place:
        thing = replace(thing, within=(*thing.within, place))
    is_open = state.last_handled in state.kinds and state.home.has(state.last_handled, "open")
    if verb == "close" and thing == Ref((DOOR,)) and is_open:
        return Command(verb, state.last_handled)  # the door of what was just opened
    if verb in ("open", "close", "switch_on", "switch_off"):
        return _choose(state, thing, partial(Command, verb))
    return _RESOLVERS[verb](state, step, thing)


def _choose(state: State, ref: Ref, build: Callable[[str], Command]) -> Command:
    """Return the command for the thing meant: one that is possible now, and here if it can be."""
    ids = find(state, ref, known=True)
    if not ids:
        raise RefusedError(_absent(state, ref))
    is_it, is_door = not ref.names, DOOR in ref.names
    ids = preferring(
        ids,
        lambda id: not objection(state, build(id)),
        lambda id: is_it and id == state.last_handled,
        lambda id: is_it and id == state.home.holder(state.last_handled),
        lambda id: id in state.origins and not is_done(state, state.aim, id),
        lambda id: state.room in whereabouts(state, id),
        lambda id: not is_door and walk_to(state, id) == 0,
        lambda id: (is_door or is_it) and abs(off_centre(state, id)) <= 60,
    )
    command = build(min(ids, key=lambda id: (walk_to(state, id), abs(off_centre(state, id)))))
    names = list(dict.fromkeys(map(state.name, ids)))
    # One mug is as good as another, and so is one counter to put it on.
    will_do = len(names) == 1 and (
        ids[0] in state.origins or command.verb in (*PUT.values(), "sit")
    )
    if len(ids) == 1 or will_do or objection(state, command):
        return command
    if len(names) > 1 and not is_door:
        raise RefusedError(f"Which one: {listed([f'the {name}' for name in names], 'or')}?")
    raise RefusedError(f"Which {_called(ref)}? Say the nearest, its side, or its room.")


def _called(ref: Ref) -> str:
    """Return a word for a reference. Several names share their last word, as the tables do."""
    if len(ref.names) > 1:
        return min(ref.names, key=lambda name: " " not in name).split()[-1]
    return ref.names[0] if ref.names else ref.sort or "one"


def _is_portable(state: State, ref: Ref) -> bool:
    kinds = [kind for kind in state.floor.kinds.values() if kind.name in ref.names]
    return bool(kinds) and all("GRABBABLE" in kind.can for kind in kinds)


def _absent(state: State, ref: Ref) -> str:
    if not ref.names:
        return "Say what you mean by “it”."
    if _is_portable(state, ref):
        return f"You have not seen any such {_called(ref)}. Look for it."
    return f"There is no such {_called(ref)}."


def _sit(state: State, step: Step, seat: Ref) -> Command:
    if step.thing:
        return _choose(state, seat, partial(Command, "sit"))
    seats = [id for id, fixture in state.floor.usable.items() if "SITTABLE" in fixture.kind.can]
    if not seats:
        raise RefusedError("There is nothing to sit on.")
    return Command("sit", min(seats, key=state.distance))


def _seek(verb: str, state: State, ref: Ref) -> Command:
    """Return the command for a thing, or a look where it is said to be if it is not yet seen."""
    if _is_portable(state, ref) and ref.within and not find(state, ref, known=True):
        places = [id for id in find(state, ref.within[-1], known=True) if _is_new(state, id)]
        if places:
            return _look_in(state, min(places, key=state.distance))
    command = _choose(state, ref, partial(Command, verb))
    holder = state.home.holder(command.target)
    is_half_hidden = command.target not in state.seen
    return Command("look_at", holder) if verb == "go_to" and holder and is_half_hidden else command


def _search(state: State, step: Step, ref: Ref) -> Command:
    """Return a look at the nearest open place. Whatever was opened would have to be closed."""
    is_told = any(not is_room(state, outer) for outer in ref.within)
    if not _is_portable(state, ref) or is_told or find(state, ref, known=True):
        return _seek("go_to", state, ref)
    rooms = [id for outer in ref.within for id in find(state, outer)]
    if rooms and state.room not in rooms:
        return Command("go_to", min(rooms, key=state.distance))
    places = [
        id
        for id, fixture in state.floor.usable.items()
        if _is_new(state, id)
        and not state.home.is_closed(id)
        and fixture.room in (rooms or [fixture.room])
    ]
    if not places:
        raise RefusedError(f"No {_called(ref)} lies in the open. Open a cupboard to look in it.")
    return Command("look_at", min(places, key=state.distance))


def _is_new(state: State, place: str) -> bool:
    if fixture := state.floor.usable.get(place):
        return fixture.kind.relation is not None and place not in state.searched
    return place in state.floor.rooms and place != state.room


def _look_in(state: State, place: str) -> Command:
    kind = state.kinds.get(place)
    if kind and kind.relation != "on" and state.home.is_closed(place):
        return Command("open", place)
    return Command("look_at" if kind and kind.relation else "go_to", place)


def _check(state: State, step: Step, place: Ref) -> Command:
    if _is_portable(state, place):
        return _search(state, step, place)
    if place.beside and _is_portable(state, place.beside):  # "check the sofa for the sock"
        return _search(state, step, replace(place.beside, within=(replace(place, beside=None),)))
    return _choose(state, place, partial(_look_in, state))


def _through(state: State, step: Step, door: Ref) -> Command:
    def through(id: str) -> Command:
        way = state.floor.doorways.get(id)
        return Command("go_through", id, way.beyond(state.room)) if way else Command("go_to", id)

    is_leaving = not step.thing or (is_room(state, door) and state.room in find(state, door))
    return _choose(state, Ref((DOOR,)) if is_leaving else door, through)


def _in_hand(state: State, ref: Ref) -> str:
    held = [id for id in find(state, replace(ref, within=())) if id in state.home.hands]
    if not held:
        what = f"the {_called(ref)}" if ref.names else "anything"
        raise RefusedError(f"You are not holding {what}.")
    return preferring(held, lambda id: id == state.last_handled)[0]


def _putting(state: State, thing: str, holder: str) -> Command:
    kind = state.kinds.get(holder)
    if not (kind and kind.relation):
        raise RefusedError(f"Say what to put the {state.name(thing)} on or in.")
    return Command(PUT[kind.relation], holder, thing)


def _put(state: State, ref: Ref, place: Ref, relation: str, *, fetches: bool) -> Command:
    if fetches and not any(id in state.home.hands for id in find(state, replace(ref, within=()))):
        return _seek("pick_up", state, ref)
    thing = _in_hand(state, ref)
    if is_room(state, place) and relation == "to":
        return _choose(state, place, partial(Command, "go_to"))

    def put(holder: str) -> Command:
        kind = state.kinds.get(holder)
        return Command(PUT[kind.relation or "on" if kind else "on"], holder, thing)

    command = _choose(state, place, put)
    kind = state.kinds.get(command.target)
    if kind and relation == "on" and "CAN_OPEN" in kind.can:
        raise RefusedError(f"Things go {at(kind)} the {kind.name}, not on it.")
    return command


def _put_back(state: State, step: Step, ref: Ref) -> Command:
    thing = _in_hand(state, ref)
    return _putting(state, thing, state.home.taken_from[thing][0].holder)


def _put_away(state: State, step: Step, ref: Ref) -> Command:
    raise RefusedError(f"Say where to put the {state.name(_in_hand(state, ref))}.")


def _put_down(state: State, step: Step, ref: Ref) -> Command:
    thing = _in_hand(state, ref)
    surfaces = [id for id, fixture in state.floor.usable.items() if fixture.kind.relation == "on"]
    return _putting(state, thing, min(surfaces, key=state.distance, default=""))


def _throw_away(state: State, step: Step, ref: Ref) -> Command:
    thing = _in_hand(state, ref)
    bins = state.floor.of_kind.get("garbagecan")
    if not bins:
        raise RefusedError("There is no bin.")
    return _putting(state, thing, min((fixture.id for fixture in bins), key=state.distance))


def _turn(state: State, step: Step, _: Ref) -> Command:
    ways = [word.removeprefix("your ") for word in step.states]
    if {"behind", "about"} & set(ways) and not {"left", "right"} & set(ways):
        return Command("turn", detail="180")
    if not {"left", "right"} & set(ways):
        raise RefusedError("Turn which way: left, right or around?")
    degrees = step.number if step.number is not None else TURN if "slightly" in ways else 90
    if not 0 < degrees <= 180:
        raise RefusedError(f"A turn is {TURN} to 180 degrees.")
    degrees = max(TURN, round(degrees / TURN) * TURN)
    return Command("turn", detail=str(-degrees if "left" in ways and degrees < 180 else degrees))


def _walk(state: State, step: Step, ref: Ref) -> Command:
    if any(word.endswith(("left", "right")) for word in step.states):
        return _turn(state, step, ref)
    steps = 1 if step.number is None else step.number
    return Command("walk", detail=str(-steps if "behind" in step.states else steps))


_RESOLVERS: dict[str, Callable[[State, Step, Ref], Command]] = {
    "wait": lambda _, step, __: Command(
        "wait", detail="" if step.number is None else str(step.number)
    ),
    "turn": _turn,
    "walk": _walk,
    "go_through": _through,
    "go_to": lambda state, _, ref: _seek("go_to", state, ref),
    "search": _search,
    "look_in": _check,
    "sit": _sit,
    "drink": lambda state, _, ref: Command("drink", _in_hand(state, ref)),
    "put": _put_down,
    "put_away": _put_away,
    "put_back": _put_back,
    "throw_away": _throw_away,
    "carry": lambda state, _, ref: _seek("pick_up", state, ref),
    "pick_up": lambda state, _, ref: _seek("pick_up", state, ref),
}
