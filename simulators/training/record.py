"""A training's folder. Files are renamed into place, so none is ever partial."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import asdict

from simulators.assistants.trained.checkpoint import TRAINING_NAME, trainings_folder, updates_in
from simulators.bench.spending import Spending, SpendingLimits, SpendingMeter
from simulators.core.data import Record
from simulators.core.errors import BadInputError
from simulators.scoring.rubric import Verdict
from simulators.scoring.scores import Scores
from simulators.training.recipe import Recipe

T = TypeVar("T")
_RECIPE, _UPDATE, _SPENDING = "recipe.json", "update.json", "spending.json"


class Update(Record, frozen=True):
    """Means over the episodes that an update learnt from. Update 0 is the warm start, if any."""

    number: int
    seconds: float
    episodes: int = 0
    reward: float | None = None
    success: float | None = None
    recall: float | None = None
    false_flags: float | None = None
    lines: float | None = None
    informative_groups: int = 0  # whose rewards differed
    kl: float | None = None
    gradient: float | None = None  # its norm, before clipping
    detection_f1: float | None = None


class Result(Record, frozen=True):
    scenario: str
    case: str
    persona: str
    scores: Scores
    verdicts: list[Verdict]  # the rule judge's


class Evaluation(Record, frozen=True):
    version: Literal[1]
    suite_version: str
    seconds: float
    results: list[Result]


class Folder:
    def __init__(self, name: str) -> None:
        if not re.fullmatch(TRAINING_NAME, name):
            raise BadInputError("A training's name is up to 60 letters, digits, - and _.")
        self.name, self.path = name, trainings_folder() / name

    @classmethod
    def all(cls) -> list["Folder"]:
        names = (path.parent.name for path in sorted(trainings_folder().glob(f"*/{_RECIPE}")))
        return [cls(name) for name in names if re.fullmatch(TRAINING_NAME, name)]

    @property
    def exists(self) -> bool:
        return (self.path / _RECIPE).is_file()

    @property
    def recipe(self) -> Recipe:
        return self._read(_RECIPE, Recipe)

    def begin(self, recipe: Recipe) -> None:
        """Store the recipe. One that resumes may differ from the first only in `updates`."""
        if self.exists:
            old, new = asdict(self.recipe), asdict(recipe)
            if other := [key for key in old if old[key] != new[key] and key != "updates"]:
                raise BadInputError(
                    f"The training {self.name} has another `{other[0]}`. Choose a new --name."
                )
            if recipe.updates < (made := max(updates_in(self.path), default=0)):
                raise BadInputError(f"The training {self.name} has made {made} updates already.")
        self._write(_RECIPE, recipe)

    @property
    def spending(self) -> Spending:
        """What the interpreter has cost since the training began, with work that was cut short."""
        return self._read(_SPENDING, Spending) if (self.path / _SPENDING).is_file() else Spending()

    def meter(self, limits: SpendingLimits) -> SpendingMeter:
        """Return a meter that goes on from `spending`. It stores each call, to outlive a kill."""
        return SpendingMeter(limits, self.spending, lambda spent: self._write(_SPENDING, spent))

    def updates(self) -> list[Update]:
        return [self._read(f"{number}/{_UPDATE}", Update) for number in updates_in(self.path)]

    def checkpoint(self, number: int) -> Path:
        return self.path / str(number)

    @contextmanager
    def new_checkpoint(self, update: Update) -> Iterator[Path]:
        """A folder to fill, which takes its name only once all of it is on the disk."""
        draft = self.path / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        yield draft
        (draft / _UPDATE).write_bytes(msgspec.json.encode(update))
        for path in draft.iterdir():
            _flush(path)
        draft.rename(self.checkpoint(update.number))

    def evaluation(self, name: str) -> Evaluation | None:
        file = f"evaluation-{name}.json"
        return self._read(file, Evaluation) if (self.path / file).is_file() else None

    def keep(self, name: str, evaluation: Evaluation) -> None:
        self._write(f"evaluation-{name}.json", evaluation)

    def set_aside_evaluations(self, suite_version: str) -> None:
        """Move away evaluations on other versions of the suite, which cannot be compared."""
        for path in sorted(self.path.glob("evaluation-*.json")):
            if (version := self._read(path.name, Evaluation).suite_version) != suite_version:
                earlier = self.path / f"evaluations-{version[:12]}"
                earlier.mkdir(exist_ok=True)
                path.replace(earlier / path.name)

    def _read(self, file: str, shape: type[T]) -> T:
        try:
            return msgspec.json.decode((self.path / file).read_bytes(), type=shape)
        except (OSError, msgspec.DecodeError) as error:
            raise BadInputError(f"The training {self.name}: {file}: {error}") from error

    def _write(self, file: str, value: Record) -> None:
        draft = self.path / "draft.json"
        draft.write_bytes(msgspec.json.encode(value))
        _flush(draft)
        draft.replace(self.path / file)


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
