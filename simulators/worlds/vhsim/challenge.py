"""For participants: the card in less detail, a hand that takes the look-alike, a switch that flips
back, and a door that swings open again."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from simulators.core.challenge import CardDetail
from simulators.core.scenario import Event
from simulators.core.world import DONE, Command, Json
from simulators.worlds.vhsim import sight, view
from simulators.worlds.vhsim.actions import is_ready
from simulators.worlds.vhsim.berths import capacity
from simulators.worlds.vhsim.mistakes import REPEATED_TOGGLE, SKIPPED, WRONG_OBJECT
from simulators.worlds.vhsim.names import at, kind_named, named, plural
from simulators.worlds.vhsim.plan import Fixture
from simulators.worlds.vhsim.progress import is_at, is_done, is_needed, members, to_carry
from simulators.worlds.vhsim.setup import Kind, Placed, Step
from simulators.worlds.vhsim.state import State
from simulators.worlds.vhsim.wording import LAST_LINE

VAGUE_ENDINGS = {
    "not_done": "The flat was not as it should have been left.",
    "hazard": "A machine was started with something wrong or missing in it.",
}


def card(state: State, detail: CardDetail) -> Json:
    task = view.task(state)
    return task if detail == "whole" else task | {"lines": [LAST_LINE]}


def bare_layout(state: State) -> Json:
    return view.layout(state) | {"task": card(state, "title")}


def bare_view(state: State) -> Json:
    return view.view(state) | {"ticked": []}


def possible_slips(state: State) -> list[Event]:
    return [Event("mistake", *slip) for step in state.chore.steps for slip in _slips(state, step)]


def _slips(state: State, step: Step) -> Iterator[tuple[str, str, str]]:
    kinds, in_chore = state.floor.kinds, [other.kind for other in state.chore.steps]
    kind = kinds[step.kind]
    if not step.to:
        if not kind.runs:
            yield REPEATED_TOGGLE.name, kind.name, ""
        return
    twin = kinds.get(kind.looks_like)
    if twin and twin.kind not in in_chore and _place_for(state, kind.name, twin):
        yield WRONG_OBJECT.name, kind.name, twin.name
    if "CAN_OPEN" in kinds[step.to].can and not kinds[step.to].runs:
        yield SKIPPED.name, kinds[step.to].name, kind.name


def _place_for(state: State, thing: str, twin: Kind) -> Fixture | None:
    """Where one of the things lies beside its look-alike, or else with room for one."""
    holders = [state.origins[id] for id in named(state, thing)]
    shared = (h for h in holders if _lying_at(state, h.id, twin.name))
    roomy = (h for h in holders if len(state.home.contents(h.id)) < capacity(state.floor, h))
    return next(shared, None) or next(roomy, None)


def _lying_at(state: State, holder: str, name: str) -> list[str]:
    """Those of that name that lie there, where they were found."""
    there = (id for id in named(state, name) if state.home.holder(id) == holder)
    return [id for id in there if state.origins[id].id == holder]


def prepared(state: State, events: Sequence[Event]) -> State:
    """Return the first state, with a look-alike beside each thing that will be mixed up."""
    twins = {kind.name: kind for kind in state.floor.kinds.values()}
    added = []
    for event in events:
        twin = twins.get(event.other) if event.kind == WRONG_OBJECT.name else None
        holder = twin and _place_for(state, event.thing, twin)
        if twin and holder and not _lying_at(state, holder.id, twin.name):
            added.append(Placed(twin.kind, holder.id))
    if added:
        state = State(replace(state.setup, things=(*state.setup.things, *added)))
        sight.look(state)
    return state


def can_slip(state: State, event: Event) -> bool:
    return _subject(state, event) is not None


def _subject(state: State, event: Event) -> str | None:
    """The look-alike at hand, or the switch or the door that was handled in the last tick."""
    if event.kind == WRONG_OBJECT.name:
        holder = state.home.holder(_being_fetched(state, event.thing) or "")
        twins = _lying_at(state, holder, event.other) if holder and is_ready(state, holder) else []
        return twins[0] if twins else None
    id, deed = state.last_handled, state.history[-1] if state.history else None
    if not deed or (deed.tick, deed.thing) != (state.tick, event.thing):
        return None
    if event.kind == REPEATED_TOGGLE.name:
        is_set = deed.verb.startswith("switch") and is_done(state, state.aim, id)
        return id if is_set and id in state.aim.switches else None
    if deed.verb != "close":
        return None
    fixture = state.floor.fixtures[id]
    is_filled = any(is_at(state, thing, fixture.kind.kind) for thing in named(state, event.other))
    is_finished = not is_needed(state, state.aim, fixture, to_carry(state, state.aim))
    return id if is_filled and is_finished else None


def _being_fetched(state: State, name: str) -> str | None:
    command = state.command
    is_it = command and command.verb == "pick_up" and command.target in named(state, name)
    return command.target if command and is_it else None


def slip(state: State, event: Event) -> None:
    id, home = _subject(state, event), state.home
    assert id
    state.slips = state.slips | {id: event}
    if event.kind == WRONG_OBJECT.name:
        state.command = Command("pick_up", id)
        return
    if event.kind == REPEATED_TOGGLE.name:
        home.set(id, "on", not home.has(id, "on"))
        state.toggles[id] += 1
    else:
        home.set(id, "open", True)
    # The user must still be facing it in the tick's frame, and must have a chance to mend it.
    state.lingers = True
    if state.command == DONE:
        state.command = None


def is_about_to_touch(state: State, change: Event) -> bool:
    return _being_fetched(state, change.thing) is not None


def announcement(state: State, change: Event) -> str:
    step = next(s for s in state.chore.steps if state.floor.kinds[s.kind].name == change.thing)
    is_one = len(members(state, step)) == 1
    things = f"the {change.thing if is_one else plural(change.thing)}"
    if not change.other:
        return f"Leave {things} where {'it is' if is_one else 'they are'}."
    return f"Put {things} {at(kind_named(state, change.other))} the {change.other} instead."


def interrupt(state: State) -> None:
    state.command = None
