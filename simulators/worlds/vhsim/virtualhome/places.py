"""Imported apartments and their chores, each a YAML file in the data folder."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec

from simulators.core.bad_input import as_bad_input
from simulators.core.data import Record, load
from simulators.core.errors import BadInputError
from simulators.core.folder import data_folder
from simulators.core.world import Task
from simulators.worlds.vhsim.setup import Apartment, Chore, Kind, Placed, Setup
from simulators.worlds.vhsim.tasks import make_task

VERSION = 1
logger = logging.getLogger(__name__)


class _Beginning(Record, frozen=True):
    chore: Chore
    things: tuple[Placed, ...]
    shut_doors: tuple[str, ...]


class _Place(Record, frozen=True):
    version: int
    kinds: tuple[Kind, ...]
    apartment: Apartment
    chores: tuple[_Beginning, ...]


class _Versioned(msgspec.Struct):
    version: int


def path_of(name: str) -> Path:
    return data_folder() / "apartments" / f"{name}.yaml"


def save(kinds: tuple[Kind, ...], apartment: Apartment, setups: Sequence[Setup]) -> Path:
    chores = tuple(_Beginning(setup.chore, setup.things, setup.shut_doors) for setup in setups)
    path = path_of(apartment.name)
    with as_bad_input(path, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Moved into place whole, since a running server may list its tasks at any moment.
        with NamedTemporaryFile(dir=path.parent, suffix=".draft", delete=False) as draft:
            draft.write(msgspec.yaml.encode(_Place(VERSION, kinds, apartment, chores)))
        Path(draft.name).replace(path)
    return path


def imported_tasks() -> dict[str, Task]:
    paths = [path for path in sorted(path_of("*").parent.glob("*.yaml")) if path.is_file()]
    return {task.id: task for path in paths for task in _tasks_in(path, path.stat().st_mtime_ns)}


@lru_cache(maxsize=256)
def _tasks_in(path: Path, _changed_at: int) -> list[Task]:
    try:
        place = _read(path)
    except BadInputError as error:
        # One damaged file must not stop the studies that never use it.
        logger.warning("An imported apartment is left out. %s", error)
        return []
    setups = (
        Setup(place.kinds, place.apartment, c.chore, c.things, c.shut_doors) for c in place.chores
    )
    return [make_task(setup) for setup in setups]


def _read(path: Path) -> _Place:
    document = load(path, object)
    with as_bad_input(path.name, msgspec.ValidationError):
        if (version := msgspec.convert(document, _Versioned).version) == VERSION:
            return msgspec.convert(document, _Place)
    raise BadInputError(f"{path.name}: it has version {version}, and only {VERSION} can be read")
