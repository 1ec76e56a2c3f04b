"""Tasks: every chore on every phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from simulators.core.bad_input import as_bad_input
from simulators.core.data import as_logged, load
from simulators.core.errors import BadInputError
from simulators.core.world import Task
from simulators.worlds.screensim.app import App
from simulators.worlds.screensim.build import app_from
from simulators.worlds.screensim.screens import ScreenData, as_text
from simulators.worlds.screensim.setup import Chore, Phone, SearchWords

DATA = Path(__file__).parent / "data"
RUNNING_TICKS = 4, 28


@dataclass(frozen=True, slots=True)
class Data:
    screens: Any
    app: App
    chores: list[Chore]
    phones: list[Phone]
    search: SearchWords

    def task(self, chore: Chore, phone: Phone) -> Task:
        start = phone.start | chore.start
        for want in chore.aims:
            before = as_text(start.get(want.setting, self.app.settings[want.setting].default))
            if before == want.aim(self.app) or want.setting == phone.running:
                raise BadInputError(
                    f"chores.yaml: {chore.name}: `wants`: {want.setting} needs no change on the "
                    f"phone {phone.name}; give it another `start`"
                )
        if phone.running and not phone.running_ticks:
            # It differs by task, so that only a look at the screen tells when it has finished.
            ticks = Random(f"{chore.name}/{phone.name}").randint(*RUNNING_TICKS)
            phone = msgspec.structs.replace(phone, running_ticks=ticks)
        setup = {"chore": as_logged(chore), "phone": as_logged(phone), "screens": self.screens}
        setup["search"] = as_logged(self.search)
        return Task("screensim", chore.name, phone.name, chore.title, phone.title, setup)


@cache
def load_data(folder: Path = DATA) -> Data:
    paths = sorted(folder.glob("screens/*.yaml"))
    screens = as_logged({path.name: load(path, list[ScreenData]) for path in paths})
    app = app_from(msgspec.json.encode(screens))
    chores = load(folder / "chores.yaml", list[Chore])
    phones = load(folder / "phones.yaml", list[Phone])
    _check("chores.yaml", chores, app)
    _check("phones.yaml", phones, app)
    search = load(folder / "search.yaml", SearchWords)
    with as_bad_input("search.yaml"):
        search.check(app)
    return Data(screens, app, chores, phones, search)


@cache
def load_tasks(folder: Path = DATA) -> dict[str, Task]:
    data = load_data(folder)
    tasks = [data.task(chore, phone) for chore in data.chores for phone in data.phones]
    return {task.id: task for task in tasks}


def _check(file: str, records: Sequence[Chore | Phone], app: App) -> None:
    names = [record.name for record in records]
    for record in records:
        with as_bad_input(f"{file}: {record.name}"):
            if names.count(record.name) > 1:
                raise ValueError("`name` is used twice")
            record.check(app)
