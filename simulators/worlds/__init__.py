"""The registry of worlds, and the ways to begin an episode in one."""

from difflib import get_close_matches
from functools import lru_cache

import msgspec

from simulators.core.entries import Header
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError
from simulators.core.log import decode
from simulators.core.protocols import Planning, UserBeliefs
from simulators.core.replay import Observer, rebuild
from simulators.core.world import Task, World
from simulators.language.grammar import interpret
from simulators.worlds.cooksim.world import CookSim
from simulators.worlds.example.world import PostRoom
from simulators.worlds.screensim.world import ScreenSim
from simulators.worlds.vhsim.world import VHSim

# Offered to researchers, in this order.
WORLDS: dict[str, type[World]] = {
    "cooksim": CookSim,
    "vhsim": VHSim,
    "screensim": ScreenSim,
}
# Their episodes can be begun and replayed, but no suite, study or page offers them.
UNLISTED: dict[str, type[World]] = {"example": PostRoom}


def find_world(name: str) -> type[World]:
    if name not in WORLDS:
        raise BadInputError(f"There is no world {name!r}. Choose from: {', '.join(WORLDS)}.")
    return WORLDS[name]


def all_tasks() -> dict[str, Task]:
    return {id: task for world in WORLDS.values() for id, task in world.tasks().items()}


def find_task(id: str) -> Task:
    tasks = all_tasks()
    if id not in tasks:
        near = ", ".join(get_close_matches(id, tasks, cutoff=0))
        raise BadInputError(f"There is no {id!r}. The closest are {near}.")
    return tasks[id]


def open_world(task: Task) -> World:
    world = UNLISTED.get(task.world) or find_world(task.world)
    return _untouched(world, msgspec.json.encode(task)).copy()


@lru_cache(maxsize=4)
def _untouched(world: type[World], task: bytes) -> World:
    """An episode opens its task to be played and again to be scored, and a copy is far cheaper."""
    return world(msgspec.json.decode(task, type=Task))


def begin(header: Header) -> Episode:
    return Episode(header, open_world(header.task), interpret)


def replay(log: bytes, observer: Observer | None = None, *, whole: bool = False) -> Episode:
    return rebuild(decode(log), begin, observer, whole=whole)


def reference_ticks(task: Task) -> int:
    """How long a mistake-free play takes, for somebody who knows only what they see.

    0 in a world that has no planner to tell.
    """
    world = open_world(task)
    if not isinstance(world, Planning):
        return 0
    for command in world.plan(UserBeliefs()) or []:
        world.perform(command)
    return world.tick
