"""The next step from any state: the nearest job that can be done now."""

from collections.abc import Iterator, Mapping

from simulators.core.world import DONE, WAIT, Command
from simulators.worlds.vhsim.aims import OVEN, Aim
from simulators.worlds.vhsim.plan import Fixture
from simulators.worlds.vhsim.progress import is_needed, open_fixtures, to_carry
from simulators.worlds.vhsim.rules import PUT, STAND, site
from simulators.worlds.vhsim.state import State

# For each kind of thing, the holders at which the user has been told that it is.
Hints = Mapping[str, list[Fixture]]


def next_command(
    state: State, aim: Aim, hints: Hints | None = None, *, parallel: bool = True
) -> Command | None:
    """Return the nearest job. With `hints` None, the planner knows where everything is."""
    if state.ending:
        return None
    is_heating = any(_is_heating(state, aim, id) for id in state.stops_at)
    if is_heating and not parallel:
        return WAIT
    jobs = list(Jobs(state, aim, hints).all()) or _parking(state)
    if not jobs:
        return WAIT if is_heating else DONE
    if state.home.seat:
        return STAND
    return jobs[0] if len(jobs) == 1 else min(jobs, key=lambda job: _effort(state, job))


def _effort(state: State, job: Command) -> tuple[bool, int, bool]:
    """Sort key of a job: first what is within reach, then a heater, which works by itself."""
    where = site(state, job) or ""
    distance = state.distance(where)
    feeds_heater = job.verb in ("put_in", "switch_on") or (
        job.verb == "open" and any(state.home.hands)
    )
    # A look may lead a few steps on, out of reach of a door that is still to be closed.
    may_lead_on = job.verb == "look_at"
    return distance > 0 and not (feeds_heater and state.kinds[where].heats), distance, may_lead_on


def _is_heating(state: State, aim: Aim, id: str) -> bool:
    heated = (id, *state.home.contents(id)) if state.kinds[id].heats else ()
    return id in state.stops_at and any(aim.is_cold(state.home, thing) for thing in heated)


def _parking(state: State) -> list[Command]:
    """Return the ways to free a hand, since nothing can be opened with both full."""
    thing = state.home.hands[1] if all(state.home.hands) else None
    surfaces = (id for id, fixture in state.floor.usable.items() if fixture.kind.relation == "on")
    return [Command("put_on", id, thing) for id in surfaces] if thing else []


class Jobs:
    def __init__(self, state: State, aim: Aim, hints: Hints | None) -> None:
        self._state, self._home, self._aim, self._hints = state, state.home, aim, hints
        self._carried = to_carry(state, aim)

    def all(self) -> Iterator[Command]:
        """Yield the jobs, in the order in which to do them when they are equally near."""
        for thing in self._home.held:
            holder = self._destination(thing)
            put = Command(PUT[holder.kind.relation or ""], holder.id, thing)
            yield from self._once_open(holder, put)
        for thing in self._carried:
            if thing not in self._home.hands and self._has_a_hand_for(thing):
                yield from self._fetch(thing)
        for fixture in open_fixtures(self._state):
            if not self._is_needed(fixture) and fixture.kind.kind != self._aim.left_open:
                yield Command("close", fixture.id)
        yield from self._switching()

    def _is_needed(self, fixture: Fixture) -> bool:
        return is_needed(self._state, self._aim, fixture, self._carried)

    def _destination(self, thing: str) -> Fixture:
        state, kind = self._state, self._aim.bound_for(self._home, thing)
        fixtures = state.floor.of_kind[kind]
        if len(fixtures) == 1 or fixtures[0].kind.runs:
            return fixtures[0]
        return min(fixtures, key=lambda f: (self._home.is_closed(f.id), state.distance(f.id)))

    def _has_a_hand_for(self, thing: str) -> bool:
        """Whether taking it leaves a hand to open the way for both things, or the microwave."""
        held = self._home.held
        if len(held) != 1:
            return not held
        closed = [t for t in (thing, *held) if self._home.is_closed(self._destination(t).id)]
        return len(closed) < 2 and not any(self._aim.is_cold(self._home, t) for t in closed)

    def _fetch(self, thing: str) -> Iterator[Command]:
        state, holder = self._state, self._state.holder(thing)
        assert holder
        if thing in state.seen:
            yield from self._once_open(holder, Command("pick_up", thing))
        else:
            for place in [holder] if self._hints is None else self._places_to_search(thing):
                yield from self._once_open(place, Command("look_at", place.id))

    def _places_to_search(self, thing: str) -> list[Fixture]:
        state = self._state
        told = (self._hints or {}).get(state.kinds[thing].kind, [])
        likely = [f for kind in self._aim.sources[thing] for f in state.floor.of_kind[kind]]
        told, likely = ([f for f in fs if f.id not in state.searched] for fs in (told, likely))
        # Cupboards are opened only once there is nowhere else to look.
        return told or [f for f in likely if not self._home.is_closed(f.id)] or likely

    def _once_open(self, fixture: Fixture, command: Command) -> Iterator[Command]:
        id, home = fixture.id, self._home
        if fixture.kind.relation == "on" or not home.is_closed(id):
            yield command
        elif not home.has(id, "on"):
            if not all(home.hands):
                yield Command("open", id)
        elif not _is_heating(self._state, self._aim, id):
            yield Command("switch_off", id)

    def _switching(self) -> Iterator[Command]:
        state, home, aim = self._state, self._home, self._aim
        wanted = dict.fromkeys(state.toggles, False) | dict(aim.switches)
        for id in sorted(aim.warm):
            heater = home.holder(id) if id in aim.homes else id
            if (
                aim.is_cold(home, id)
                and heater
                and (heater == id or state.kinds[heater].kind == OVEN)
            ):
                wanted[heater] = True
        for id, on in wanted.items():
            fixture = state.floor.fixtures[id]
            if on == home.has(id, "on"):
                continue
            if not on:
                yield Command("switch_off", id)
            elif not (fixture.kind.runs and (home.has(id, "open") or self._is_needed(fixture))):
                yield Command("switch_on", id)
