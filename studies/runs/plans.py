"""From a researcher's choices to the plan of a run, checked. It stores nothing."""

import dataclasses
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from simulators.assistants import human, registry
from simulators.bench.conditions import RULE_USER, Conditions
from simulators.bench.model_settings import tested_interpreter
from simulators.bench.origins import origins
from simulators.bench.reword import find_function
from simulators.bench.suites import load_suite, spread
from simulators.core.data import load
from simulators.core.entries import Population
from simulators.core.errors import BadInputError
from simulators.core.scenario import Scenario
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.core.world import Task
from simulators.language import model as model_interpreter
from simulators.language.grammar import GRAMMAR
from simulators.providers.preflight import preflight
from simulators.providers.registry import is_model
from simulators.scoring import model_judge, rule_judge
from simulators.users import thinking
from studies.runs import profiles
from studies.runs.models import Run, SavedPopulation

JUDGES = (rule_judge.NAME,)
MOST_REPEATS = 100
LARGEST_SEED = 2**31 - 1 - MOST_REPEATS
_PROMPTS = {"user": [thinking.PROMPT], "interpreter": [model_interpreter.PROMPT]}


@dataclass(frozen=True, slots=True)
class Preset:
    user: str
    interpreter: str
    judges: tuple[str, ...]
    repeats: int


PRESETS = {
    "plain": Preset(RULE_USER, GRAMMAR, JUDGES, repeats=1),
    # The roles and the repeats are the paper's. The choice of models is ours.
    "paper": Preset(
        user="google/gemini-3.8-flash",
        interpreter="google/gemini-3.8-flash",
        judges=("google/gemini-4-argon", "openai/gpt-6-sol"),
        repeats=3,
    ),
}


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
        return digest([self, self.prompts, *([own] if (own := origins(self.conditions)) else [])])

    @property
    def prompts(self) -> list[str]:
        """The hashes of the prompts of the user and the interpreter."""
        return [prompt.hash for role in self.conditions.cast for prompt in _PROMPTS[role]]

    @property
    def models(self) -> list[tuple[str, ModelSettings]]:
        """Every model that the run calls, with its role."""
        conditions, assistant = self.conditions, self.conditions.assistant
        return [
            *([] if assistant.name in registry.BASELINES else [("assistant", assistant)]),
            *conditions.cast.items(),
            *(("judge", conditions.model(name)) for name in self.judges if is_model(name)),
        ]

    def preflight(self) -> tuple["Plan", list[str]]:
        """The start-up test of each role: the plan with what it found out, and lesser troubles."""
        conditions, troubles = self.conditions, []
        for role, model in self.models:
            if role == "assistant":
                own = registry.preflight(conditions.assistant)
                conditions = replace(conditions, assistant=own.settings)
                troubles.append(own.trouble)
                continue
            if role == "user":
                tested = preflight(model, images=conditions.user_sees, schema=thinking.SCHEMA)
            elif role == "interpreter":
                tested = tested_interpreter(model)
            else:
                tested = preflight(model, schema=model_judge.SCHEMA)
            models = tuple(tested.settings if m == model else m for m in conditions.models)
            conditions = replace(conditions, models=models)
            troubles.append(tested.trouble)
        plan = dataclasses.replace(self, conditions=conditions)
        return plan, [trouble for trouble in dict.fromkeys(troubles) if trouble]


def make_plan(
    conditions: Conditions,
    suite_name: str = "bench",
    *,
    world: str | None = None,
    scenarios: Sequence[str] = (),
    judges: Sequence[str] = JUDGES,
    limit: int | None = None,
    seed: int = 0,
    repeats: int = 1,
    admin: bool = False,
) -> Plan:
    """`admin` is true for the command line and a superuser, who alone may name code to run."""
    conditions = _checked(conditions, judges, admin)
    suite = load_suite(suite_name, world)
    if not suite.scenarios:
        raise BadInputError(f"The suite {suite.name} has no scenarios to play.")
    chosen = spread(suite.choose(scenarios), limit)
    return Plan(
        conditions,
        tuple(sorted(set(judges))),
        suite.name,
        suite.version,
        len((load_suite(suite_name) if world else suite).scenarios),
        [(suite.task(scenario), scenario) for scenario in chosen],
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
    admin: bool = False,
) -> Plan:
    """A run of scenarios that come from no suite file. It stays off the leaderboard."""
    conditions = _checked(conditions, judges, admin)
    if len({scenario.id for _, scenario in scripts}) < max(len(scripts), 1):
        raise BadInputError("A run needs at least one scenario, and each with an id of its own.")
    judges = tuple(sorted(set(judges)))
    return Plan(conditions, judges, suite, "", len(scripts), list(scripts), seed, repeats)


def plan_like(run: Run, assistant: str) -> Plan:
    """A baseline on the very scenarios and seeds of a run, with its user and judges."""
    if run.imported_at and (run.conditions.cast or any(map(is_model, run.judges))):
        raise BadInputError(
            f"Run {run.pk} is imported, and no model is called with an imported run's settings."
            f" Start a run of {assistant} with the same user, interpreter and judges."
        )
    conditions = replace(run.conditions, assistant=AssistantSettings(name=assistant), frames=False)
    scripts = run.jobs.filter(seed=run.seed).order_by("pk").values_list("script", flat=True)
    return Plan(
        _checked(conditions, run.judges, admin=False),
        tuple(run.judges),
        run.suite,
        run.suite_version,
        run.suite_size,
        [msgspec.json.decode(script, type=tuple[Task, Scenario]) for script in scripts],
        run.seed,
        run.repeats,
    )


def find_population(name: str, folder: Path = Path()) -> Population:
    """One that was saved under that name, or else the file of that name in the folder."""
    if saved := SavedPopulation.objects.filter(name=name).first():
        return saved.population
    if (folder / name).is_file():
        return load(folder / name, Population)
    known = ", ".join(SavedPopulation.objects.order_by("name").values_list("name", flat=True))
    choices = f"Choose {known}, or a file." if known else "None has been saved; give a file."
    raise BadInputError(f"There is no population {name!r}. {choices}")


def _checked(conditions: Conditions, judges: Sequence[str], admin: bool) -> Conditions:
    """With every model's settings spelt out, so that a later change of profile leaves them be."""
    name, delay = registry.split_delay(conditions.assistant.name)
    delay = float(delay or conditions.assistant.added_delay_s)
    assistant = replace(conditions.assistant, name=name, added_delay_s=delay)
    if name == human.NAME:
        raise BadInputError(human.ONLY_LIVE)
    registry.check(assistant, admin=admin)
    if conditions.reword is not msgspec.UNSET:
        if not admin:
            raise BadInputError("A run with reworded lines starts only from the command line.")
        find_function(conditions.reword)
    profiles.check_judge_names(judges)
    names = [conditions.user, conditions.interpreter, *judges]
    models = profiles.settings_of(names, conditions.models, admin=admin)
    user_sees = conditions.user_sees or conditions.user == RULE_USER
    return replace(conditions, assistant=assistant, models=models, user_sees=user_sees)


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()
