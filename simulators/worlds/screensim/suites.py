"""The tasks of each suite. `train` and `heldout` get new phones, made from a seed."""

from collections.abc import Callable
from random import Random

from simulators.core.data import Record, load
from simulators.core.suite_tasks import SuiteTasks
from simulators.core.world import Task
from simulators.worlds.screensim.screens import Value
from simulators.worlds.screensim.setup import Phone
from simulators.worlds.screensim.tasks import DATA, Data, load_data, load_tasks

CHANGED_SHARE = 0.3
# The looks that a generated phone may vary. The others would make some frames hard to read.
_VARIED_LOOKS = ("theme", "hours", "silent", "saving", "shapes", "keys")


class _Recipe(Record, frozen=True):
    chores: tuple[str, ...]
    phones: int


def suite_tasks(suite: str, seed: int) -> list[Task]:
    return load(DATA / "suites.yaml", SuiteTasks[_Recipe]).of(suite, seed, load_tasks, _generate)


def _generate(wanted: _Recipe, name: Callable[[int], str]) -> list[Task]:
    data = load_data()
    phones = [new_phone(data, name(n)) for n in range(wanted.phones)]
    chores = [chore for chore in data.chores if chore.name in wanted.chores]
    return [data.task(chore, phone) for chore in chores for phone in phones]


def new_phone(data: Data, name: str) -> Phone:
    """Generate a phone from its name. What a chore wants, and what unlocks a row, is left alone."""
    random, app = Random(name), data.app
    fixed = {want.setting for chore in data.chores for want in chore.aims}
    fixed |= {gate.setting for setting in app.settings.values() for gate in setting.gates}
    fixed |= {setting.name for look, setting in app.looks.items() if look not in _VARIED_LOOKS}
    start: dict[str, Value] = {
        setting.name: random.choice([v for v in setting.values if v != setting.default])
        for setting in app.settings.values()
        if setting.kind in ("switch", "choice", "slider")
        and setting.name not in fixed
        and random.random() < CHANGED_SHARE
    }
    # Text size moves rows on and off the screen. A chore that wants one sets its own start.
    start[app.looks["size"].name] = random.choice(app.looks["size"].values[1:-1])
    running = random.choice([phone.running for phone in data.phones])
    return Phone(name, name.replace("_", " ").title(), start, running)
