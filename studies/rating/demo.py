"""The rating study that `demo --rate` serves, on short runs of three scripted assistants."""

from django.contrib.auth.models import User

from simulators.bench.conditions import Conditions
from simulators.core.settings import AssistantSettings
from studies.design.lifecycle import ready_study
from studies.models import Study
from studies.rating.activity import Rating
from studies.rating.models import LINES
from studies.rating.simulated import simulate
from studies.runs.models import Run
from studies.runs.plans import make_plan
from studies.runs.queues import run_to_completion
from studies.runs.starting import start
from studies.runs.workers import WorkerPool

ASSISTANTS, SCENARIOS = ("oracle", "sloppy", "nagger"), 12
ACCURACY, SEED = 0.9, 1


def demo_study(owner: User, world: str, unit: str) -> Study:
    """The open demo, made if there is none, beside a copy that simulated raters have finished."""
    title = f"Rate {'lines' if unit == LINES else 'pairs of episodes'} of scripted assistants"
    for study in Study.objects.filter(
        is_demo=True, state=Study.State.OPEN, owner=owner, title=title
    ):
        if study.worlds == [world]:
            return study
    items, each, checks = (90, 5, 1) if unit == LINES else (30, 2, 0)
    settings = {"unit": unit, "items": items, "items_each": each, "checks_each": checks}
    runs = [_run(owner, name, world).pk for name in ASSISTANTS]
    study = ready_study(
        owner,
        [],
        title=title,
        is_demo=True,
        seed=SEED,
        activity="rate",
        activity_settings=settings | {"raters_per_item": 3, "runs": runs, "studies": []},
        **Rating.defaults,
    )
    simulate(study, ACCURACY)
    return study


def _run(owner: User, assistant: str, world: str) -> Run:
    plan = make_plan(
        Conditions(AssistantSettings(name=assistant)), "bench", world=world, limit=SCENARIOS
    )
    run, _ = start(plan, owner)
    run_to_completion(run)
    WorkerPool(run, 1).poll()  # which marks it as finished
    return run
