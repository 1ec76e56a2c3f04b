"""The tasks of each suite. `train` and `heldout` get turned and mirrored flats, from a seed."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from simulators.core.data import Record, load
from simulators.core.suite_tasks import SuiteTasks
from simulators.core.world import Task
from simulators.worlds.vhsim.plan import Point
from simulators.worlds.vhsim.setup import Apartment, Passage, Piece, Pose, Room
from simulators.worlds.vhsim.tasks import (
    DATA,
    furnish,
    load_apartments,
    load_chores,
    load_kinds,
    load_tasks,
    make_task,
)


class _Recipe(Record, frozen=True):
    chores: tuple[str, ...]
    after: tuple[str, ...]  # the flat that each new one is made from


def suite_tasks(suite: str, seed: int) -> list[Task]:
    return load(DATA / "suites.yaml", SuiteTasks[_Recipe]).of(suite, seed, load_tasks, _generate)


def _generate(wanted: _Recipe, name: Callable[[int], str]) -> list[Task]:
    chores = load_chores()
    originals = {apartment.name: apartment for apartment in load_apartments()}
    flats = [variant(originals[old], name(n)) for n, old in enumerate(wanted.after)]
    return [
        make_task(setup)
        for chore in chores.chores
        for flat in flats
        if chore.name in wanted.chores and (setup := furnish(load_kinds(), flat, chore, chores))
    ]


def variant(flat: Apartment, name: str) -> Apartment:
    """Return the flat mirrored, turned and repainted, with the name as the seed."""
    random = Random(name)
    mirrored, quarters = divmod(random.randrange(1, 8), 4)

    def point(x: float, z: float) -> Point:
        x = -x if mirrored else x
        for _ in range(quarters):
            x, z = -z, x
        return x + 0.0, z + 0.0  # never -0.0

    def heading(degrees: int) -> int:
        return ((-degrees if mirrored else degrees) + 90 * quarters) % 360

    def room(old: Room) -> Room:
        xs, zs = zip(point(*old.box[:2]), point(*old.box[2:]), strict=True)
        return Room(old.kind, (min(xs), min(zs), max(xs), max(zs)))

    def piece(old: Piece) -> Piece:
        x, z = point(old.x, old.z)
        return replace(old, x=x, z=z, heading=heading(old.heading))

    return Apartment(
        name,
        name.replace("_", " ").title(),
        random.randrange(5),
        Pose(*point(flat.start.x, flat.start.z), heading(flat.start.heading)),
        tuple(map(room, flat.rooms)),
        tuple(Passage(*point(old.x, old.z), old.door) for old in flat.passages),
        tuple(map(piece, flat.furniture)),
    )
