"""A sweep's file, and the plans that it stands for."""

import dataclasses
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from simulators.bench.conditions import DEFAULT_LATENCY_TICKS, LONGEST_LATENCY_TICKS, Conditions
from simulators.bench.model_settings import read_settings
from simulators.bench.spending import SpendingLimits
from simulators.bench.suites import SUITES
from simulators.core.bad_input import as_bad_input
from simulators.core.data import load
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from studies.runs.plans import (
    LARGEST_SEED,
    MOST_REPEATS,
    PRESETS,
    Plan,
    find_population,
    make_plan,
)
from studies.runs.spending import MOST_AT_ONCE

MOST_RUNS = 500
Latency = Annotated[int, Meta(ge=0, le=LONGEST_LATENCY_TICKS)] | Literal["measured"]
Seed = Annotated[int, Meta(ge=0, le=LARGEST_SEED)]


class SweepFile(SpendingLimits, frozen=True, kw_only=True):
    """Beside the three lists, each field is an option of `bench`."""

    version: Literal[1] = 1
    name: Annotated[str, Meta(min_length=1, max_length=100)] | None = None
    assistants: Annotated[list[str | dict[str, Any]], Meta(min_length=1)]
    latencies: Annotated[tuple[Latency, ...], Meta(min_length=1)] = (DEFAULT_LATENCY_TICKS,)
    seeds: Annotated[tuple[Seed, ...], Meta(min_length=1)] = (0,)
    suite: str = "bench"
    world: str | None = None
    scenarios: list[str] = []
    limit: Annotated[int, Meta(ge=1)] | None = None
    runs: Annotated[int, Meta(ge=1, le=MOST_REPEATS)] | None = None
    preset: str = "plain"
    user: str | None = None
    user_sees: bool = True
    interpreter: str | None = None
    judges: list[str] | None = None
    models: str | None = None
    population: str | None = None
    concurrency: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] | None = None


def read_sweep(path: Path) -> tuple[SweepFile, list[Plan]]:
    """The file, and a checked plan for each of its runs. Its paths are from its own folder."""
    file = load(path, SweepFile)
    with as_bad_input(path.name, BadInputError):
        return file, _plans(file, path.parent)


def _plans(file: SweepFile, folder: Path) -> list[Plan]:
    if (count := len(file.assistants) * len(file.latencies) * len(file.seeds)) > MOST_RUNS:
        raise BadInputError(f"It has {count:,} runs, and the most is {MOST_RUNS}.")
    if file.preset not in PRESETS:
        raise BadInputError(f"There is no preset {file.preset!r}. Choose {', '.join(PRESETS)}.")
    plans = [_plan(file, _assistant(given), folder) for given in file.assistants]
    _check_once("assistants", [plan.conditions for plan in plans])
    _check_once("latencies", file.latencies)
    _check_once("seeds", file.seeds)
    for low, high in pairwise(sorted(file.seeds)):
        if high - low < (plays := plans[0].repeats):
            raise BadInputError(
                f"With {plays} runs, seed {low} also plays seed {high}, which would be paid for"
                f" twice. Keep the seeds {plays} apart."
            )
    return [
        dataclasses.replace(plan, conditions=replace(plan.conditions, latency=latency), seed=seed)
        for plan in plans
        for latency in file.latencies
        for seed in file.seeds
    ]


def _plan(file: SweepFile, assistant: AssistantSettings, folder: Path) -> Plan:
    preset = PRESETS[file.preset]
    user, interpreter = file.user or preset.user, file.interpreter or preset.interpreter
    judges = preset.judges if file.judges is None else file.judges
    names = [user, interpreter, *judges]
    conditions = Conditions(
        assistant,
        user=user,
        interpreter=interpreter,
        user_sees=file.user_sees,
        models=tuple(read_settings(folder / file.models, names) if file.models else ()),
        population=find_population(file.population, folder) if file.population else None,
    )
    return make_plan(
        conditions,
        # In full, so that it is the same run from whichever folder the command is given.
        file.suite if file.suite in SUITES else str((folder / file.suite).resolve()),
        world=file.world,
        scenarios=file.scenarios,
        judges=judges,
        limit=file.limit,
        repeats=file.runs or preset.repeats,
        admin=True,
    )


def _assistant(given: str | dict[str, Any]) -> AssistantSettings:
    fields = {"name": given} if isinstance(given, str) else given
    if "name" not in fields:
        raise BadInputError("Each of `assistants` needs a `name`.")
    with as_bad_input(f"The assistant {fields['name']!r}", msgspec.ValidationError):
        return msgspec.convert(fields, AssistantSettings)


def _check_once(field: str, values: Sequence[object]) -> None:
    for index, value in enumerate(values):
        if value in values[:index]:
            raise BadInputError(f"Item {index + 1} of `{field}` repeats an earlier one.")
