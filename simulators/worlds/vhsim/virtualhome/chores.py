"""Chores for a flat that we have never seen: ours that fit it, and some made for its furniture."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from simulators.worlds.vhsim.berths import capacity
from simulators.worlds.vhsim.floor import Floor, floor_of
from simulators.worlds.vhsim.setup import Apartment, Chore, Kind, Placed, Setup, Step
from simulators.worlds.vhsim.tasks import furnish, load_chores

_MADE_UP = {"tidy_up": "Tidy up", "clear_away": "Clear things away", "make_order": "Make order"}
_KINDS_A_CHORE, _PLACES_TO_LOOK = 3, 3


def setups_for(
    kinds: tuple[Kind, ...], apartment: Apartment, belongings: Sequence[Placed]
) -> list[Setup]:
    floor, ours = floor_of(apartment, kinds), load_chores()
    chores = (*ours.chores, *_made_up(floor, apartment.name))
    setups = (furnish(kinds, apartment, chore, ours) for chore in chores)
    return [_with_belongings(setup, floor, belongings) for setup in setups if setup]


def _made_up(floor: Floor, seed: str) -> Iterator[Chore]:
    kinds = [floor.kinds[kind] for kind in floor.of_kind]
    holders = [k.kind for k in kinds if k.relation and "HAS_SWITCH" not in k.can]
    surfaces = [kind for kind in holders if floor.kinds[kind].relation == "on"]
    switches = [kind.kind for kind in kinds if "HAS_SWITCH" in kind.can and not kind.runs]
    usual = {k: [h for h in at if h in holders] for k, at in load_chores().clutter.items()}
    for name, title in _MADE_UP.items():
        random, steps = Random(f"{name}/{seed}"), []
        # Things that have their usual place here come first.
        things = sorted(random.sample(list(usual), len(usual)), key=lambda kind: not usual[kind])
        for thing in things[:_KINDS_A_CHORE] if holders else ():
            to = usual[thing][0] if usual[thing] else random.choice(holders)
            others = [h for h in surfaces if h != to] or [h for h in holders if h != to]
            if sources := random.sample(others, min(_PLACES_TO_LOOK, len(others))):
                steps.append(Step(thing, to, tuple(sources)))
        if switches:
            steps.append(Step(random.choice(switches), switch=False))
        if steps:
            yield Chore(name, title, tuple(steps))


def _with_belongings(setup: Setup, floor: Floor, belongings: Sequence[Placed]) -> Setup:
    """Add the graph's own things, where they neither join the chore nor take its room."""
    things, taken = list(setup.things), {thing.kind for thing in setup.things}
    loads = Counter(thing.holder for thing in things)
    for step in setup.chore.steps:
        loads.update({fixture.id: step.count for fixture in floor.of_kind.get(step.to, ())})
    for thing in belongings:
        has_room = loads[thing.holder] < capacity(floor, floor.fixtures[thing.holder])
        if has_room and thing.kind not in taken:
            things.append(thing)
            loads[thing.holder] += 1
    return replace(setup, things=tuple(things))
