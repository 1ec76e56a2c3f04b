"""A training's evaluations, with the leaderboard's own measures and intervals."""

from dataclasses import dataclass

from simulators.bench.spending import Spending
from simulators.training import stages
from simulators.training.recipe import Recipe
from simulators.training.record import Evaluation, Folder, Update
from studies.figures.estimate import Estimate
from studies.runs.intervals import difference, estimate
from studies.runs.measures import MEASURES
from studies.runs.outcomes import EpisodeResult

SHOWN = (
    "success",
    "detection_f1",
    "recall",
    "prevention",
    "false_flags",
    "quality",
    "quality_coverage",
)


@dataclass(frozen=True, slots=True)
class Stage:
    name: str
    title: str
    seconds: float
    figures: dict[str, Estimate]


@dataclass(frozen=True, slots=True)
class Training:
    """The gains are in success, paired by scenario. Each is None until both its ends exist."""

    name: str
    recipe: Recipe
    updates: list[Update]
    stages: list[Stage]
    spending: Spending  # of the interpreter
    gain: Estimate | None  # over the best of the untrained policy and the baselines
    warm_start_gain: Estimate | None  # over the same
    grpo_gain: Estimate | None  # over the weights that the updates began from

    @property
    def is_finished(self) -> bool:
        return len(self.stages) == len(stages.titles(self.recipe))

    @property
    def assistant(self) -> str:
        return f"trained/{self.name}/{self.updates[-1].number}" if self.updates else ""


def read_training(folder: Folder) -> Training:
    recipe, success = folder.recipe, MEASURES["success"]
    titles = stages.titles(recipe)
    evaluations = {name: found for name in titles if (found := folder.evaluation(name))}
    outcomes = {name: _outcomes(found, recipe) for name, found in evaluations.items()}
    shown = [
        Stage(
            name,
            titles[name],
            found.seconds,
            {m: estimate(MEASURES[m], outcomes[name]) for m in SHOWN},
        )
        for name, found in evaluations.items()
    ]
    floors = [stage for stage in shown if stage.name in (*stages.BASELINES, stages.START)]
    best = max(floors, key=lambda stage: stage.figures["success"].value or 0).name if floors else ""
    warm, last = stages.after(0), stages.after(recipe.updates)

    def gain(over: str, of: str) -> Estimate | None:
        has_both = over != of and over in outcomes and of in outcomes
        return difference(success, outcomes[of], outcomes[over]) if has_both else None

    gains = (
        gain(best, last),
        gain(best, warm),
        gain(warm if recipe.warm_start else stages.START, last),
    )
    return Training(folder.name, recipe, folder.updates(), shown, folder.spending, *gains)


def _outcomes(evaluation: Evaluation, recipe: Recipe) -> list[EpisodeResult]:
    return [
        EpisodeResult(
            r.scenario, r.case, recipe.world, r.persona, recipe.seed, r.scores, r.verdicts
        )
        for r in evaluation.results
    ]
