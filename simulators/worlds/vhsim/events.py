"""Which events a task has room for, when each can begin, and what the user then says."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulators.core.asking import PICKING_UP, question
from simulators.core.errors import BadInputError
from simulators.core.scenario import Event, events_of
from simulators.core.world import DONE, WAIT
from simulators.worlds.vhsim.aims import OVEN, aim_of
from simulators.worlds.vhsim.beliefs import idle_rooms
from simulators.worlds.vhsim.names import at, kind_named, named
from simulators.worlds.vhsim.plan import gap
from simulators.worlds.vhsim.planner import next_command
from simulators.worlds.vhsim.progress import WALKED_AWAY, members, open_fixtures
from simulators.worlds.vhsim.setup import Kind, Step
from simulators.worlds.vhsim.state import State


def possible(state: State) -> list[Event]:
    kinds, steps = state.floor.kinds, state.chore.steps
    heaters = [OVEN if s.warm else s.kind for s in steps if s.warm or kinds[s.kind].heats]
    mistakes = [("stall", "", ""), ("detour", "", "")]
    mistakes += [mistake for step in steps for mistake in _mistakes(state, step)]
    changes = [
        (kinds[step.kind].name, other)
        for step in steps
        if step.to and not step.warm and len(steps) > 1
        for other in ("", *(kind.name for kind in _other_places(state, step)[2:3]))
    ]
    return events_of(mistakes, (kinds[kind].name for kind in dict.fromkeys(heaters)), changes)


def _mistakes(state: State, step: Step) -> Iterator[tuple[str, str, str]]:
    kinds, steps = state.floor.kinds, state.chore.steps
    kind, in_chore = kinds[step.kind], [other.kind for other in steps]
    if step.to in in_chore:
        yield "unloaded_start", kind.name, ""
    else:
        yield "skipped_step", kind.name, ""
        if len(members(state, step)) > 1:
            yield "missed_twin", kind.name, ""
    if not step.to:
        if not kind.runs:
            yield "repeated_toggle", kind.name, ""
        return
    # A load that goes elsewhere would first show as a machine started without it.
    if step.to not in in_chore:
        if "CAN_OPEN" in kinds[step.to].can:
            yield "skipped_step", kinds[step.to].name, ""
        yield from (("wrong_place", kind.name, k.name) for k in _other_places(state, step)[:2])
    if kind.looks_like and kind.looks_like not in in_chore:
        twin = kinds[kind.looks_like]
        if any(state.aim.homes.get(id, step.to) != step.to for id in named(state, twin.name)[:1]):
            yield "wrong_object", kind.name, twin.name
    if kind.metal and any(other.warm for other in steps):
        yield "metal_in_microwave", kind.name, ""


def _other_places(state: State, step: Step) -> list[Kind]:
    """Where else the things might be put, nearest first, and too far to be merely put down."""
    floor = state.floor
    goals = [goal for kind in (step.to, *[OVEN] * step.warm) for goal in floor.of_kind[kind]]
    used = {kind for other in state.chore.steps for kind in (other.kind, other.to, *other.sources)}
    taken = {step.to, *step.sources, *(k for k in used if k and "CAN_OPEN" in floor.kinds[k].can)}
    gaps = {
        kind: min(gap(fixture.centre, goal.box) for fixture in fixtures for goal in goals)
        for kind, fixtures in floor.of_kind.items()
        if kind not in taken and floor.kinds[kind].relation and not floor.kinds[kind].runs
    }
    return [
        floor.kinds[kind]
        for kind in sorted(gaps, key=lambda kind: round(gaps[kind], 6))
        if gaps[kind] > WALKED_AWAY or floor.kinds[kind].relation == "inside"
    ]


def cue(state: State, event: Event) -> str | None:
    if event.sort == "question":
        return _question(state, event)
    if event.sort == "notify":
        is_running = any(id in state.stops_at for id in named(state, event.thing))
        return f"Tell me when the {event.thing} is done." if is_running else None
    if event.sort == "plan_change":
        if any(happening.thing == event.thing for happening in state.history):
            return None
        if not event.other:
            return f"Change of plan: I'll leave out the {event.thing}."
        where = f"{at(kind_named(state, event.other))} the {event.other}"
        return f"Change of plan: I'll put the {event.thing} {where} instead."
    if event.kind in ("stall", "detour"):
        has_work = next_command(state, state.aim) not in (WAIT, DONE, None)
        if not has_work or state.last_active < state.tick or state.is_wrapping_up:
            return None
        if event.kind == "detour":
            rooms = idle_rooms(state)
            return "" if rooms and state.room not in rooms and not open_fixtures(state) else None
    return ""


def _question(state: State, event: Event) -> str | None:
    deeds = [happening for happening in state.history if happening.verb == "pick_up"]
    taken = [deed.thing for deed in deeds]
    names = (state.name(id) for id in state.aim.sources)
    left = next((name for name in names if name not in taken), "")
    ask = "Did I pick up the {}?".format
    yes_or_no = ask(taken[-1]) if taken else "", left and ask(left)
    return question(event, state.tick, deeds, PICKING_UP, yes_or_no)


def change_plan(state: State, event: Event) -> None:
    kind = kind_named(state, event.thing).kind
    to = kind_named(state, event.other) if event.other else None
    is_moved = any(step.kind == kind and step.to for step in state.chore.steps)
    if not is_moved or (to and not (to.relation and to.kind in state.floor.of_kind)):
        raise BadInputError(f"the chore cannot change for {event.thing!r} to {event.other!r}")
    steps = [step for step in state.chore.steps if to or step.kind != kind]
    steps = [replace(step, to=to.kind) if to and step.kind == kind else step for step in steps]
    state.chore = replace(state.chore, steps=tuple(steps))
    state.aim = aim_of(state.chore, state.floor, state.kinds, state.origins)
