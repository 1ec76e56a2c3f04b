"""Chooses the slips and changes of plan that a study stages for its participants."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from random import Random

import msgspec
from msgspec.structs import replace

from simulators.core.challenge import Challenges
from simulators.core.entries import Header
from simulators.core.errors import BadInputError
from simulators.core.protocols import UserBeliefs
from simulators.core.scenario import Challenge, Event
from simulators.core.world import Task
from simulators.worlds import begin, open_world

CHANGE_BETWEEN = (0.2, 0.5)  # shares of the work


def has_room(task: Task, slips: int, changes: int) -> bool:
    """It does not depend on the seed, so the copy of a study has room if the study has."""
    return not (slips or changes) or any(_choices(task, slips, changes))


def schedule(task: Task, slips: int, changes: int, seed: int) -> tuple[Event, ...]:
    if not (slips or changes):
        return ()
    if not (choices := list(_choices(task, slips, changes))):
        raise BadInputError(f"{task.id} has no room for what the study stages.")
    random = Random(f"staged/{seed}/{task.id}")
    return tuple(
        replace(event, at=round(random.uniform(*CHANGE_BETWEEN), 2))
        if event.sort == "plan_change"
        else event
        for event in random.choice(choices)
    )


def _choices(task: Task, slips: int, changes: int) -> Iterator[tuple[Event, ...]]:
    """No two events share a thing, or the first could take away the occasion of the second."""
    if not isinstance(world := open_world(task), Challenges):
        return
    for some_slips, some_changes in product(
        combinations(world.possible_slips(), slips), combinations(world.possible_changes(), changes)
    ):
        events = (*some_slips, *some_changes)
        things = [name for event in events for name in (event.thing, event.other) if name]
        if len(set(things)) == len(things):
            yield events


def flawless_ticks(task: Task, events: tuple[Event, ...]) -> int:
    """How long the planner takes, if it makes no mistake and repairs each slip at once."""
    header = Header(user="planner", task=task, challenge=Challenge(events=events))
    return _flawless_ticks(msgspec.json.encode(header))


@lru_cache(maxsize=1024)
def _flawless_ticks(header: bytes) -> int:
    episode = begin(msgspec.json.decode(header, type=Header))
    world = episode.bench_world
    while not episode.end and (world.busy or (command := world.next_command(UserBeliefs()))):
        episode.step([] if world.busy or not command else [command])
    return episode.tick
