"""Questions about the past and the present, answered from the history and the state."""

from functools import partial

from simulators.core.meaning import Ask, Ref
from simulators.core.prose import sentence
from simulators.core.protocols import Key
from simulators.core.recall import NOT_YET, between, recall, timed, whether_it_holds
from simulators.core.world import DONE
from simulators.worlds.vhsim.claims import holds
from simulators.worlds.vhsim.history import past
from simulators.worlds.vhsim.names import at
from simulators.worlds.vhsim.planner import next_command
from simulators.worlds.vhsim.progress import is_done, members
from simulators.worlds.vhsim.resolve import DOOR, find, is_room, preferring, walk_to
from simulators.worlds.vhsim.state import State
from simulators.worlds.vhsim.wording import LAST_LINE, step_line


def answer(state: State, ask: Ask, tick_seconds: float) -> Key | None:
    thing = ask.thing
    named = [id for id in find(state, thing) if id in state.kinds] if thing and thing.names else []
    match ask.topic:
        case "time_left":
            return _time_left(state, named, tick_seconds) if named or not thing else None
        case "spent" if ask.verb == "carry" and thing and thing.names:
            return _carried(state, thing, tick_seconds)
        case "duration":
            kind = next((state.kinds[id] for id in named if state.kinds[id].runs), None)
            return timed(f"the {kind.name} takes {{}}", kind.runs, tick_seconds) if kind else None
        case "between":
            return between(ask, partial(past, state), tick_seconds)
        case "where":
            return _where(state, thing, named)
        case "goes_where":
            return _goes_where(state, named)
        case "remaining":
            return _what_is_left(state)
        case "state":
            return whether_it_holds(ask, partial(holds, state, state.aim))
        case "elapsed" if not thing and ask.verb in ("", "switch_on"):
            return timed("you began {} ago", state.tick, tick_seconds)
    return recall(ask, past(state, ask), tick_seconds)


def _time_left(state: State, named: list[str], tick_seconds: float) -> Key:
    for id, tick in state.stops_at.items():
        if not named or not {id, *state.home.contents(id)}.isdisjoint(named):
            return timed("about {} more", tick - state.tick, tick_seconds)
    finished = {h.thing for h in state.history if h.verb == "finished"}
    if done := [id for id in named if state.home.has(id, "warm") or state.name(id) in finished]:
        return Key(f"The {state.name(done[0])} is done.", number=0, values=("done",))
    return Key(f"{'That is not' if named else 'Nothing is'} running.", False, values=("off",))


def _carried(state: State, thing: Ref, tick_seconds: float) -> Key:
    """Answer how long the last one put down was carried. Like things go down in pick-up order."""
    history = [happening for happening in state.history if happening.thing in thing.names]
    puts = [happening for happening in history if happening.verb == "put"]
    picks = [happening for happening in history if happening.verb == "pick_up"]
    if not picks:
        return NOT_YET
    pick, end = picks[max(0, len(puts) - 1)], puts[-1].tick if puts else state.tick
    return timed(f"you carried the {pick.thing} for {{}}", end - pick.tick, tick_seconds)


def _where(state: State, thing: Ref | None, named: list[str]) -> Key | None:
    if thing is None:
        return Key(f"You are in the {state.name(state.room)}.", values=(state.name(state.room),))
    if not thing.names or is_room(state, thing) or DOOR in thing.names:
        return None
    if not named:
        return Key("There is none here.", yes=False)
    ids = preferring(
        named, lambda id: id not in state.home.hands and not is_done(state, state.aim, id)
    )
    id = min(
        ids,
        key=lambda id: (
            walk_to(state, id) if id not in state.floor.fixtures or id in state.floor.usable else 0
        ),
    )
    name, holder = state.name(id), state.holder(id)
    if id in state.home.hands:
        return Key(f"You are holding the {name}.", values=("held",))
    room = state.name((holder or state.floor.fixtures[id]).room)
    if holder is None:
        return Key(f"The {name} is in the {room}.", values=(room,))
    where = f"{at(holder.kind)} the {holder.kind.name} in the {room}"
    places = (state.holder(each) for each in named)
    values = tuple(place.kind.name for place in places if place)
    return Key(sentence(f"the {name} is {where}"), values=values)


def _goes_where(state: State, named: list[str]) -> Key | None:
    for id in named:
        if id in state.aim.homes:
            kind = state.floor.kinds[state.aim.bound_for(state.home, id)]
            text = f"The {state.name(id)} goes {at(kind)} the {kind.name}."
            return Key(text, values=(kind.name,))
    return None


def _what_is_left(state: State) -> Key:
    left = [
        step
        for step in state.chore.steps
        if not all(is_done(state, state.aim, id) for id in members(state, step))
    ]
    if left:
        names = tuple(state.floor.kinds[step.kind].name for step in left)
        return Key(" ".join(f"{step_line(state, step)}." for step in left), False, values=names)
    if next_command(state, state.aim) == DONE:
        return Key("Yes, everything is done.", yes=True, values=("done",))
    return Key(f"Not quite. {LAST_LINE}.", yes=False, values=("open", "closed"))
