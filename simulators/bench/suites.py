"""Suites of scenarios, read from files that `calibrate` writes."""

import hashlib
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from simulators.core.data import Record, load
from simulators.core.errors import BadInputError
from simulators.core.protocols import BenchWorld, bench_class, for_bench
from simulators.core.scenario import BUDGET_FACTOR, Event, Scenario
from simulators.core.world import Task
from simulators.users.personas import find_persona
from simulators.worlds import WORLDS, find_world, open_world

SUITES = ("bench", "control", "train", "heldout")
DATA = Path(__file__).parent / "data"
SUITE_FORMAT: Literal[1] = 1


class Ticks(Record, frozen=True):
    reference: Annotated[int, Meta(gt=0, le=5000)]
    allowance: Annotated[int, Meta(ge=0, le=5000)]


class Case(Record, frozen=True):
    name: Annotated[str, Meta(pattern=r"^[\w-]+$")]
    task: str
    events: tuple[Event, ...]
    ticks: Annotated[dict[str, Ticks], Meta(min_length=1)]  # for each persona


class SuiteFile(Record, frozen=True):
    """One world's part of a suite. `suite` and `seed` say where generated tasks come from."""

    version: Literal[1]
    world: str
    suite: str
    seed: int
    cases: Annotated[tuple[Case, ...], Meta(min_length=1)]
    report: dict[str, int] = {}


@dataclass(frozen=True, slots=True)
class Suite:
    name: str
    version: str
    scenarios: list[Scenario]
    _tasks: dict[str, Task]

    def task(self, scenario: Scenario) -> Task:
        return self._tasks[scenario.case]

    def find(self, id: str) -> Scenario:
        by_id = {scenario.id: scenario for scenario in self.scenarios}
        if id not in by_id:
            raise self._no_such(id)
        return by_id[id]

    def choose(self, patterns: Sequence[str]) -> list[Scenario]:
        """Those that any pattern matches, in the suite's order, or all if there is none.

        A pattern is an id or its first parts, such as a case or a task, with a shell's wildcards.
        """
        ids, chosen = [scenario.id for scenario in self.scenarios], set()
        for pattern in patterns:
            within = f"{pattern.removesuffix('/')}/*"
            found = {id for id in ids if fnmatchcase(id, pattern) or fnmatchcase(id, within)}
            if not found:
                raise self._no_such(pattern)
            chosen |= found
        return [scenario for scenario in self.scenarios if not patterns or scenario.id in chosen]

    def _no_such(self, id: str) -> BadInputError:
        near = get_close_matches(id, [scenario.id for scenario in self.scenarios], cutoff=0)
        return BadInputError(f"There is no scenario {id!r}. The closest are {', '.join(near)}.")


def load_suite(name: str = "bench", world: str | None = None) -> Suite:
    if name in SUITES:
        suite = _built_in(name)
    elif Path(name).is_file():
        suite = _read(name, [Path(name)])
    else:
        raise BadInputError(f"There is no suite {name!r}. Choose {', '.join(SUITES)}, or a file.")
    if world is None:
        return suite
    bench_class(find_world(world))
    own = [scenario for scenario in suite.scenarios if suite.task(scenario).world == world]
    return Suite(suite.name, suite.version, own, suite._tasks)


def spread(scenarios: Sequence[Scenario], limit: int | None) -> list[Scenario]:
    """One scenario from each of `limit` equal stretches of the suite, the personas taking turns."""
    if limit is None or limit >= len(scenarios):
        return list(scenarios)
    chosen, cases, turns = [], set[str](), Counter[str]()
    for start, end in pairwise(part * len(scenarios) // limit for part in range(limit + 1)):
        # The checksum keeps a regular stride from landing on the same schedule of every task.
        scenario = min(
            scenarios[start:end],
            key=lambda s: (s.case in cases, turns[s.persona.name], zlib.crc32(s.id.encode())),
        )
        cases.add(scenario.case)
        turns[scenario.persona.name] += 1
        chosen.append(scenario)
    return chosen


def built_in_path(world: str, suite: str) -> Path:
    return DATA / f"{world}-{suite}.yaml"


@cache
def _built_in(name: str) -> Suite:
    worlds = [world for world, kind in WORLDS.items() if issubclass(kind, BenchWorld)]
    return _read(name, [built_in_path(world, name) for world in worlds])


def _read(name: str, paths: list[Path]) -> Suite:
    scenarios, tasks = [], {}
    for path in paths:
        file = load(path, SuiteFile)
        try:
            world = find_world(file.world)
        except BadInputError as error:
            raise BadInputError(f"{path.name}: `world`: {error}") from error
        known = {task.id: task for task in bench_class(world).suite_tasks(file.suite, file.seed)}
        known |= world.tasks()
        for case in file.cases:
            id = f"{case.task}/{case.name}"
            try:
                _check(case, known, id in tasks)
                scenarios += [scenario_of(case, persona, Path(name).stem) for persona in case.ticks]
            except BadInputError as error:
                raise BadInputError(f"{path.name}: case {id}: {error}") from error
            tasks[id] = known[case.task]
    version = version_of(scenarios, tasks)
    return Suite(name, version, [replace(s, suite_version=version) for s in scenarios], tasks)


def version_of(scenarios: Sequence[object], tasks: Mapping[str, object]) -> str:
    """A hash of scenarios that have no version yet, and of each case's task, or of their JSON.

    The tasks hold their rules, so a changed rule makes another suite.
    """
    return hashlib.sha256(msgspec.json.encode([scenarios, tasks], order="sorted")).hexdigest()[:12]


def _check(case: Case, known: dict[str, Task], is_twice: bool) -> None:
    if is_twice:
        raise BadInputError("`name` is used twice")
    if case.task not in known:
        raise BadInputError("`task` is not a task of this world")
    possible = for_bench(open_world(known[case.task])).possible_events()
    untimed = [replace(event, at=0.0) for event in case.events]
    for index, event in enumerate(untimed):
        if event not in possible or event in untimed[:index]:
            kinds = ", ".join(dict.fromkeys(e.kind for e in possible if e.sort == event.sort))
            raise BadInputError(
                f"`events[{index}]`: this task has no room for {event.kind} of {event.thing!r}, "
                f"or has it twice. Its kinds of {event.sort} are: {kinds}"
            )


def scenario_of(case: Case, persona: str, suite: str) -> Scenario:
    ticks = case.ticks[persona]
    return Scenario(
        id=f"{case.task}/{case.name}/{persona}",
        case=f"{case.task}/{case.name}",
        suite=suite,
        suite_version="",
        persona=find_persona(persona),
        events=case.events,
        reference_ticks=ticks.reference,
        budget_ticks=BUDGET_FACTOR * (ticks.reference + ticks.allowance),
    )
