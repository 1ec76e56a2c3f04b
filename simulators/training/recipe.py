"""A training's whole configuration, read from a YAML file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from simulators.assistants.registry import MOST_FRAMES
from simulators.assistants.trained.settings import PolicySettings, SmallSettings
from simulators.bench.conditions import (
    DEFAULT_LATENCY_TICKS,
    LONGEST_LATENCY_TICKS,
    Conditions,
    check_name,
)
from simulators.bench.suites import Suite, load_suite
from simulators.core.bad_input import as_bad_input
from simulators.core.data import Record, load
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.language.grammar import GRAMMAR
from simulators.scoring.reward import Weights
from simulators.worlds import find_world

RECIPES = Path(__file__).parent / "recipes"
Count = Annotated[int, Meta(ge=1, le=100_000)]
Rate = Annotated[float, Meta(gt=0, le=1)]


class WarmStart(Record, frozen=True):
    episodes: Count
    frames: Count  # drawn from those episodes, for the eye
    eye_passes: Count
    chooser_passes: Count
    eagerness: Annotated[float, Meta(gt=0, le=1000)]  # the weight of a warning against silence


class Recipe(Record, frozen=True, kw_only=True):
    version: Literal[1]
    world: str
    policy: PolicySettings
    suite: str = "train"
    evaluation_suite: str = "heldout"
    evaluation_limit: Count | None = None  # scenarios, spread over the suite
    seed: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    frames: Annotated[int, Meta(ge=1, le=MOST_FRAMES)] = 8
    blank_frames: bool = False
    latency: Annotated[int, Meta(ge=0, le=LONGEST_LATENCY_TICKS)] = DEFAULT_LATENCY_TICKS
    interpreter: str = GRAMMAR
    models: tuple[ModelSettings, ...] = ()  # the interpreter's settings, which `train` fills in
    warm_start: WarmStart | None = None
    updates: Annotated[int, Meta(ge=0, le=100_000)]
    groups: Count  # of an update
    group_size: Annotated[int, Meta(ge=2, le=1000)]
    standardise: bool = True  # or else an advantage is the reward less its group's mean
    passes: Count = 1  # over an update's episodes, each one step of the optimiser
    learning_rate: Rate
    clip: Rate = 0.2
    kl: Annotated[float, Meta(ge=0, le=100)] = 0.0
    reward: Weights = Weights()

    def __post_init__(self) -> None:
        if self.warm_start and not isinstance(self.policy, SmallSettings):
            raise ValueError("`warm_start` is for the small policy only")
        check_name("interpreter", self.interpreter, GRAMMAR)
        if [model.name for model in self.models] not in ([], [self.interpreter]):
            raise ValueError("`models` is for the settings of the `interpreter` only")


def read_recipe(name: str, changes: Sequence[str] = ()) -> Recipe:
    """Read a built-in recipe or a file, with changes written like `reward.success=2`."""
    ours = sorted(path.stem for path in RECIPES.glob("*.yaml"))
    path = RECIPES / f"{name}.yaml" if name in ours else Path(name)
    if not path.is_file():
        raise BadInputError(f"There is no recipe {name!r}. Choose {', '.join(ours)}, or a file.")
    fields = msgspec.to_builtins(load(path, Recipe))
    with as_bad_input("--set", msgspec.DecodeError):
        for change in changes:
            _change(fields, change)
        return msgspec.convert(fields, Recipe, strict=False)


def _change(fields: dict[str, Any], change: str) -> None:
    key, equals, value = change.partition("=")
    *outer, last = key.split(".")
    for name in outer:
        fields = fields.get(name) if isinstance(fields, dict) else None  # type: ignore[assignment]
    if not equals or not isinstance(fields, dict):
        raise BadInputError(f"--set takes FIELD=VALUE for a field of the recipe, not {change!r}.")
    fields[last] = msgspec.yaml.decode(value)


def conditions_of(recipe: Recipe, assistant: str = "policy") -> Conditions:
    settings = AssistantSettings(assistant, frames=recipe.frames)
    return Conditions(
        settings, recipe.latency, interpreter=recipe.interpreter, models=recipe.models
    )


def suites_of(recipe: Recipe) -> tuple[Suite, Suite]:
    """Return the training and evaluation suites, which must share no task in the same place."""
    kinds = {kind.name for kind in find_world(recipe.world).mistake_kinds}
    for line in recipe.policy.lines if isinstance(recipe.policy, SmallSettings) else ():
        if unknown := sorted(set(line.mistakes) - kinds):
            raise BadInputError(f"`lines`: {recipe.world} has no mistake {unknown[0]!r}.")
    training, evaluation = (
        load_suite(s, recipe.world) for s in (recipe.suite, recipe.evaluation_suite)
    )
    tasks = [{suite.task(s).id for s in suite.scenarios} for suite in (training, evaluation)]
    if not all(tasks):
        raise BadInputError(f"Both suites need scenarios in {recipe.world}.")
    if shared := sorted(tasks[0] & tasks[1]):
        raise BadInputError(
            f"The suites {recipe.suite} and {recipe.evaluation_suite} overlap: {len(shared)} tasks "
            f"are in both, such as {shared[0]}. Evaluate on tasks that are not trained on."
        )
    return training, evaluation
