"""Which runs may share a table of the leaderboard."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Max, QuerySet
from msgspec.structs import replace

from simulators.core.entries import Population
from simulators.core.settings import ModelSettings
from simulators.providers.registry import is_model
from studies.runs.models import Judgment, Run, RunQuerySet


@dataclass(frozen=True, slots=True)
class Terms:
    """All that must be equal for two results to compare."""

    suite: str
    suite_version: str
    selection: str
    user: str
    interpreter: str
    judges: tuple[str, ...]
    measured: bool
    metrics_version: int
    judge_version: int
    population: Population | None
    reword: str
    user_sees: bool
    models: tuple[ModelSettings, ...]
    prompts: tuple[str, ...]  # of the user, the interpreter and the judges


@dataclass(frozen=True, slots=True)
class Board:
    terms: Terms
    runs: list[Run]  # newest first; of runs with the same settings, only one
    numbers: set[int]  # of all its runs, replaced ones too

    @property
    def newest(self) -> Run:
        return self.runs[0]

    @property
    def model_roles(self) -> list[str]:
        terms = self.terms
        roles = {"user": [terms.user], "interpreter": [terms.interpreter], "judge": terms.judges}
        return [role for role, names in roles.items() if any(map(is_model, names))]


def contenders(visible: RunQuerySet) -> RunQuerySet:
    """Not the runs that mirror a study's participants, which play no suite."""
    return visible.exclude(suite_version="")


def boards(visible: RunQuerySet) -> list[Board]:
    """Of finished runs only. Whole suites come before parts of one, then the newest first."""
    runs: QuerySet[Run] = contenders(visible).finished()
    versioned = runs.annotate(
        metrics_version=Max("jobs__episode__metrics__version"),
        judge_version=Max("jobs__episode__judgments__judge_version"),
    )
    groups: dict[Terms, list[Run]] = {}
    for run in versioned.filter(metrics_version__isnull=False).order_by("-pk"):
        terms = Terms(
            run.suite_name,
            run.suite_version,
            run.selection,
            run.conditions.user,
            run.conditions.interpreter,
            tuple(run.judges),
            run.conditions.latency == "measured",
            run.metrics_version,
            run.judge_version,
            run.conditions.population,
            run.conditions.reword or "",
            run.conditions.user_sees,
            tuple(map(_manner, run.conditions.models)),
            (*run.prompts, *_judge_prompts(run)),
        )
        groups.setdefault(terms, []).append(run)
    found = [Board(terms, _latest(own), {run.pk for run in own}) for terms, own in groups.items()]
    return sorted(found, key=lambda board: (board.newest.is_partial, board.terms.suite != "bench"))


def _manner(model: ModelSettings) -> ModelSettings:
    """Without what cannot change a reply."""
    free = {"key_variable": "", "input_price": None, "output_price": None, "deadline_s": 0}
    return replace(model, **free)


def _judge_prompts(run: Run) -> list[str]:
    if not run.conditions.models:
        return []
    own = Judgment.objects.filter(episode__job__run=run, judge__in=run.judges).exclude(prompt="")
    return sorted(own.values_list("prompt", flat=True).distinct())


def _latest(newest_first: Iterable[Run]) -> list[Run]:
    kept: dict[str, Run] = {}
    for run in newest_first:
        kept.setdefault(run.fingerprint, run)
    return list(kept.values())
