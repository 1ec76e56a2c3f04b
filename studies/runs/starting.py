"""From a plan to a run and its jobs, and a run taken up again."""

from collections.abc import Sequence
from dataclasses import asdict

import msgspec
from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from simulators.bench.origins import origins
from simulators.core.entries import Population
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers.registry import is_local
from studies.jobs.leases import recover, retry
from studies.jobs.models import Job
from studies.runs import panels
from studies.runs.models import EpisodeJob, Run, SavedPopulation, Sweep
from studies.runs.plans import Plan, digest
from studies.runs.spending import DEFAULT_AT_ONCE, Limits, check_prices, limit_reached

MOST_WORKERS = 64
NO_LIMITS = Limits()


@transaction.atomic
def start(
    plan: Plan,
    owner: User | None = None,
    workers: int = 1,
    limits: Limits = NO_LIMITS,
    study_id: int | None = None,
    sweep: Sweep | None = None,
    sweep_key: str = "",
) -> tuple[Run, bool]:
    """The run, and whether it is new. The owner's unfinished run of the same plan is continued."""
    check_prices((model for _, model in plan.models), limits)
    fingerprint = plan.fingerprint
    same = Run.objects.filter(fingerprint=fingerprint, owner=owner, sweep=sweep)
    if run := same.filter(finished_at=None, cancelled_at=None).last():
        resume(run, limits)
        return run, False
    run = Run.objects.create(
        owner=owner,
        study_id=study_id or study_of(plan.conditions.population),
        sweep=sweep,
        sweep_key=sweep_key,
        release=settings.VERSION,
        stored_conditions=msgspec.to_builtins(plan.conditions),
        judges=list(plan.judges),
        suite=plan.suite,
        suite_version=plan.suite_version,
        suite_size=plan.suite_size,
        scenario_count=len(plan.scripts),
        selection=digest([scenario.id for _, scenario in plan.scripts]),
        seed=plan.seed,
        repeats=plan.repeats,
        fingerprint=fingerprint,
        prompts=plan.prompts,
        origins=origins(plan.conditions),
        workers=workers,
        concurrency=limits.concurrency or _default_concurrency(plan),
        max_calls=limits.max_calls,
        max_cost=limits.max_cost,
    )
    scripts = [msgspec.json.encode(script).decode() for script in plan.scripts]
    for repeat in range(plan.repeats):
        EpisodeJob.objects.bulk_create(
            EpisodeJob(
                run=run,
                scenario=scenario.id,
                case=scenario.case,
                world=task.world,
                persona=scenario.persona.name,
                seed=plan.seed + repeat,
                script=script,
            )
            for (task, scenario), script in zip(plan.scripts, scripts, strict=True)
        )
    return run, True


@transaction.atomic
def resume(run: Run, limits: Limits = NO_LIMITS) -> None:
    """Resume a run that was interrupted, stopped or cancelled, which costs no job a try."""
    if run.imported_at:
        raise BadInputError(f"Run {run.pk} is imported, and goes on only where it was played.")
    _set_limits(run, limits)
    recover()
    if run.cancelled_at:
        run.cancelled_at = None
        run.save(update_fields=["cancelled_at"])
        for jobs in run.paid_jobs:
            jobs.filter(status=Job.Status.CANCELLED).update(status=Job.Status.STOPPED)
    if not run.finished_at:
        retry(run.jobs.all())
    retry(run.score_jobs)
    retry(run.judge_jobs)


@transaction.atomic
def judge_again(
    run: Run,
    judges: Sequence[str],
    models: Sequence[ModelSettings],
    limits: Limits = NO_LIMITS,
) -> None:
    """Queue every log for these judges. The run's own judges still give its quality."""
    run.rescore()
    known = {model.name: model for model in (*models, *run.conditions.models)}
    if changed := [model.name for model in models if known[model.name] != model]:
        raise BadInputError(f"Run {run.pk} has other settings for {changed[0]}, which it keeps.")
    run.other_judges = msgspec.to_builtins(
        [model for model in run.judge_settings if model.name not in known]
        + [model for model in models if model not in run.conditions.models]
    )
    run.concurrency = run.concurrency or DEFAULT_AT_ONCE
    run.save(update_fields=["other_judges", "concurrency"])
    _set_limits(run, limits)
    panels.queue(run.jobs.exclude(episode=None).values_list("episode", flat=True), judges)
    over = run.judge_jobs.filter(judge__in=judges).exclude(status=Job.Status.WAITING)
    over.update(status=Job.Status.WAITING, attempts=0, error="", due_at=timezone.now())


def _set_limits(run: Run, limits: Limits) -> None:
    changes = {name: value for name, value in asdict(limits).items() if value is not None}
    for name, value in (changes | {"stop_reason": ""}).items():
        setattr(run, name, value)
    check_prices(run.model_settings, Limits(max_cost=run.max_cost))
    if reason := limit_reached(run):
        raise BadInputError(f"Run {run.pk} cannot go on. {reason} Give it a higher one.")
    run.save(update_fields=[*changes, "stop_reason"])


def study_of(population: Population | None) -> int | None:
    """The id of the study that it was fitted to, whose access its runs have."""
    saved = population and SavedPopulation.objects.filter(name=population.name).first()
    return saved.study_id if saved and saved.population == population else None


def _default_concurrency(plan: Plan) -> int | None:
    """Calls that queue at one server, or for one processor, would be measured as a model's time."""
    if not plan.models:
        return None
    is_alone = plan.conditions.latency == "measured" or any(
        is_local(m.name) for _, m in plan.models
    )
    return 1 if is_alone else DEFAULT_AT_ONCE
