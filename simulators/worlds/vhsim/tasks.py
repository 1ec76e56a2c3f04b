"""Tasks: every chore in every flat that is furnished for it, with things left lying about."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from simulators.core.bad_input import as_bad_input
from simulators.core.data import Record, as_logged, load
from simulators.core.errors import BadInputError
from simulators.core.world import Task
from simulators.worlds.vhsim.aims import OVEN
from simulators.worlds.vhsim.berths import capacity
from simulators.worlds.vhsim.floor import Floor, floor_of
from simulators.worlds.vhsim.plan import Fixture
from simulators.worlds.vhsim.setup import Apartment, Chore, Kind, Placed, Setup

DATA = Path(__file__).parent / "data"
CLUTTER = 12
SHUT_SHARE = 0.3  # of doors


class Chores(Record, frozen=True):
    tutorial: Chore
    chores: tuple[Chore, ...]
    clutter: dict[str, tuple[str, ...]]  # where each kind of thing may lie


@cache
def load_kinds(folder: Path = DATA) -> tuple[Kind, ...]:
    return load(folder / "kinds.yaml", tuple[Kind, ...])


@cache
def load_apartments(folder: Path = DATA) -> tuple[Apartment, ...]:
    apartments = load(folder / "apartments.yaml", tuple[Apartment, ...])
    for apartment in apartments:
        with as_bad_input(f"apartments.yaml: {apartment.name}"):
            if not floor_of(apartment, load_kinds(folder)).connected:
                raise ValueError("`passages`: a room cannot be reached")
    return apartments


@cache
def load_chores(folder: Path = DATA) -> Chores:
    chores = load(folder / "chores.yaml", Chores)
    kinds = {kind.kind: kind for kind in load_kinds(folder)}
    for chore in (chores.tutorial, *chores.chores):
        if fault := next(_faults(chore, kinds), None):
            raise BadInputError(f"chores.yaml: `steps` of {chore.name}: {fault}")
    return chores


def _faults(chore: Chore, kinds: dict[str, Kind]) -> Iterator[str]:
    if len({step.kind for step in chore.steps}) < len(chore.steps):
        yield "a kind has two steps"
    for step in chore.steps:
        places = [place for place in (step.to, *step.sources) if place]
        yield from (f"there is no kind {k!r}" for k in (step.kind, *places) if k not in kinds)
        if ("GRABBABLE" if step.to else "HAS_SWITCH") not in kinds[step.kind].can:
            yield f"the {step.kind} cannot be {'carried' if step.to else 'switched'}"
        yield from (f"the {place} holds nothing" for place in places if not kinds[place].relation)
        if step.to in step.sources or (step.warm and kinds[step.kind].metal):
            yield f"the {step.kind} could begin where it must end, or is metal and to be warmed"


@cache
def load_tasks(folder: Path = DATA) -> dict[str, Task]:
    kinds, apartments, chores = load_kinds(folder), load_apartments(folder), load_chores(folder)
    setups = [furnish(kinds, apartments[0], chores.tutorial, chores)]
    setups += [
        furnish(kinds, flat, chore, chores) for chore in chores.chores for flat in apartments
    ]
    return {task.id: task for task in (make_task(setup) for setup in setups if setup)}


def make_task(setup: Setup) -> Task:
    chore, flat = setup.chore, setup.apartment
    return Task("vhsim", chore.name, flat.name, chore.title, flat.title, as_logged(setup))


def furnish(
    kinds: tuple[Kind, ...], apartment: Apartment, chore: Chore, chores: Chores
) -> Setup | None:
    """Return a chore's set-up, seeded by the two names, or None if the flat lacks its needs."""
    floor, random = floor_of(apartment, kinds), Random(f"{chore.name}/{apartment.name}")
    steps = []
    for step in chore.steps:
        sources = tuple(kind for kind in step.sources if kind in floor.of_kind)
        needed = (step.to or step.kind, *[OVEN] * step.warm)
        if not all(kind in floor.of_kind for kind in needed) or (step.to and not sources):
            return None
        steps.append(replace(step, sources=sources))
    chore = replace(chore, steps=tuple(steps))
    doors = [id for id, way in floor.doorways.items() if way.has_door]
    shut = tuple(id for id in doors if random.random() < SHUT_SHARE)
    return Setup(kinds, apartment, chore, _scatter(floor, chore, chores.clutter, random), shut)


def _scatter(
    floor: Floor, chore: Chore, clutter: dict[str, tuple[str, ...]], random: Random
) -> tuple[Placed, ...]:
    things: list[Placed] = []
    loads = Counter({f.id: s.count for s in chore.steps for f in floor.of_kind.get(s.to, ())})

    def leave(kind: str, holders: list[Fixture]) -> None:
        holder = random.choice(holders)
        things.append(Placed(kind, holder.id))
        loads[holder.id] += 1

    def with_room(kinds: tuple[str, ...]) -> list[Fixture]:
        holders = (fixture for kind in kinds for fixture in floor.of_kind.get(kind, ()))
        return [holder for holder in holders if loads[holder.id] < capacity(floor, holder)]

    moves = [step for step in chore.steps if step.to]
    for step in moves:
        for _ in range(step.count):
            free = with_room(step.sources) or floor.of_kind[step.sources[0]]
            leave(step.kind, [f for f in free if Placed(step.kind, f.id) not in things] or free)
    for step in moves:
        twin = floor.kinds[step.kind].looks_like
        places = tuple(kind for kind in step.sources if kind in clutter.get(twin, ()))
        if all(thing.kind != twin for thing in things) and (free := with_room(places)):
            leave(twin, free)
    others = [k for k in clutter if k in floor.kinds and all(thing.kind != k for thing in things)]
    for kind in random.sample(others, min(CLUTTER, len(others))):
        if free := with_room(clutter[kind]):
            leave(kind, free)
    return tuple(things)
