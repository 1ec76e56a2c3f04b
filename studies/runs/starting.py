"""From a researcher's choices to a run and its jobs. Nothing is stored until all are checked."""

import hashlib
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import msgspec
from django.contrib.auth.models import User
from django.db import transaction

from simulators.assistants import registry
from simulators.bench.conditions import Conditions
from simulators.bench.suites import load_suite
from simulators.core.errors import BadInputError
from simulators.core.scenario import Scenario
from simulators.core.settings import AssistantSettings
from simulators.core.world import Task
from simulators.scoring import rule_judge
from studies.runs.holding import recover, try_afresh
from studies.runs.models import EpisodeJob, Run
from studies.runs.panels import check_judges

JUDGES = (rule_judge.NAME,)
MOST_REPEATS = 100
MOST_WORKERS = 64
LARGEST_SEED = 2**31 - 1 - MOST_REPEATS


@dataclass(frozen=True, slots=True)
class Plan:
    conditions: Conditions
    judges: tuple[str, ...]
    suite: str
    suite_version: str
    suite_size: int
    scripts: list[tuple[Task, Scenario]]
    seed: int
    repeats: int

    @property
    def fingerprint(self) -> str:
        return _digest(self)


def make_plan(
    conditions: Conditions,
    suite_name: str = "bench",
    *,
    world: str | None = None,
    judges: Sequence[str] = JUDGES,
    limit: int | None = None,
    seed: int = 0,
    repeats: int = 1,
) -> Plan:
    name, delay = registry.split_delay(conditions.assistant.name)
    assistant = msgspec.structs.replace(conditions.assistant, name=name, added_delay_s=float(delay))
    registry.check(assistant)
    check_judges(judges)
    suite = load_suite(suite_name, world)
    if not suite.scenarios:
        raise BadInputError(f"The suite {suite.name} has no scenarios to play.")
    return Plan(
        msgspec.structs.replace(conditions, assistant=assistant),
        tuple(sorted(set(judges))),
        suite.name,
        suite.version,
        len((load_suite(suite_name) if world else suite).scenarios),
        [(suite.task(scenario), scenario) for scenario in spread(suite.scenarios, limit)],
        seed,
        repeats,
    )


def plan_of(
    conditions: Conditions,
    scripts: Sequence[tuple[Task, Scenario]],
    suite: str,
    *,
    judges: Sequence[str] = JUDGES,
    seed: int = 0,
    repeats: int = 1,
) -> Plan:
    """A run of scenarios that come from no suite file. It stays off the leaderboard."""
    registry.check(conditions.assistant)
    check_judges(judges)
    if len({scenario.id for _, scenario in scripts}) < max(len(scripts), 1):
        raise BadInputError("A run needs at least one scenario, and each with an id of its own.")
    judges = tuple(sorted(set(judges)))
    return Plan(conditions, judges, suite, "", len(scripts), list(scripts), seed, repeats)


def plan_like(run: Run, assistant: str) -> Plan:
    """Another assistant on the very scenarios and seeds of a run."""
    conditions = msgspec.structs.replace(
        run.conditions, assistant=AssistantSettings(name=assistant), frames=False
    )
    registry.check(conditions.assistant)
    scripts = run.jobs.filter(seed=run.seed).order_by("pk").values_list("script", flat=True)
    return Plan(
        conditions,
        tuple(run.judges),
        run.suite,
        run.suite_version,
        run.suite_size,
        [msgspec.json.decode(script, type=tuple[Task, Scenario]) for script in scripts],
        run.seed,
        run.repeats,
    )


def spread(scenarios: Sequence[Scenario], limit: int | None) -> list[Scenario]:
    """One scenario from each of `limit` equal stretches of the suite, the personas taking turns."""
    if limit is None or limit >= len(scenarios):
        return list(scenarios)
    chosen, used = [], Counter[str]()
    for start, end in pairwise(part * len(scenarios) // limit for part in range(limit + 1)):
        # The checksum keeps a regular stride from landing on the same schedule of every task.
        scenario = min(
            scenarios[start:end], key=lambda s: (used[s.persona.name], zlib.crc32(s.id.encode()))
        )
        used[scenario.persona.name] += 1
        chosen.append(scenario)
    return chosen


@transaction.atomic
def start(plan: Plan, owner: User | None = None, workers: int = 1) -> tuple[Run, bool]:
    """The run, and whether it is new. The owner's unfinished run of the same plan is continued."""
    fingerprint = plan.fingerprint
    same = Run.objects.filter(fingerprint=fingerprint, owner=owner)
    if run := same.filter(finished_at=None, cancelled_at=None).last():
        recover()
        # Being interrupted is not the episode's fault, so it does not count among its tries.
        try_afresh(run.jobs.all())
        try_afresh(run.judgments)
        return run, False
    run = Run.objects.create(
        owner=owner,
        stored_conditions=msgspec.to_builtins(plan.conditions),
        judges=list(plan.judges),
        suite=plan.suite,
        suite_version=plan.suite_version,
        suite_size=plan.suite_size,
        scenario_count=len(plan.scripts),
        selection=_digest([scenario.id for _, scenario in plan.scripts]),
        seed=plan.seed,
        repeats=plan.repeats,
        fingerprint=fingerprint,
        workers=workers,
    )
    EpisodeJob.objects.bulk_create(
        EpisodeJob(
            run=run,
            scenario=scenario.id,
            case=scenario.case,
            world=task.world,
            persona=scenario.persona.name,
            seed=plan.seed + repeat,
            script=msgspec.json.encode((task, scenario)).decode(),
        )
        for repeat in range(plan.repeats)
        for task, scenario in plan.scripts
    )
    return run, True


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()
