"""Where a sweep stands: which of its runs are left, what they will take, and how each goes on."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.db import transaction
from django.db.models import Q
from msgspec.structs import replace

from simulators.bench.conditions import Conditions
from studies.jobs.models import UNDONE, Job
from studies.runs.estimating import RoleEstimate, estimate
from studies.runs.models import Run, Sweep
from studies.runs.plans import Plan
from studies.runs.spending import Limits
from studies.runs.starting import resume, start

_TO_DO = (*UNDONE, Job.Status.FAILED)


@dataclass(slots=True)
class Step:
    """One run of a sweep, which may not have begun."""

    plan: Plan
    key: str
    run: Run | None

    def __str__(self) -> str:
        run = Run(stored_conditions=msgspec.to_builtins(self.plan.conditions))
        name = run.assistant + ", no frames" * run.is_without_frames
        return f"{name}, latency {run.latency_words}, seed {self.plan.seed}"

    def left(self) -> Plan | None:
        """The episodes that are still to play or judge, failed ones too, as a plan. None if the
        run is over: one that was cancelled from its page stays so."""
        if self.run is None:
            return self.plan
        by_judge = Q(episode__judge_jobs__status__in=_TO_DO)
        by_judge &= Q(episode__judge_jobs__judge__in=self.run.judges)
        jobs = self.run.jobs.filter(Q(status__in=_TO_DO) | by_judge)
        ids = [scenario for scenario, _ in jobs.values_list("scenario", "seed").distinct()]
        if self.run.cancelled_at or (self.run.finished_at and not ids):
            return None
        scripts = {script[1].id: script for script in self.plan.scripts}
        return dataclasses.replace(self.plan, scripts=[scripts[id] for id in ids], repeats=1)

    @transaction.atomic
    def begin(self, sweep: Sweep, workers: int, concurrency: int | None) -> Run:
        limits = Limits(concurrency if self.plan.models else None)
        if self.run is None:
            self.run, _ = start(self.plan, None, workers, limits, sweep=sweep, sweep_key=self.key)
        else:
            # An outage may have failed its episodes, and so finished it.
            self.run.finished_at = None
            self.run.save(update_fields=["finished_at"])
            resume(self.run, limits)
        return self.run


def steps_of(name: str, plans: Sequence[Plan]) -> list[Step]:
    begun = {run.sweep_key: run for run in Run.objects.filter(sweep__name=name).order_by("pk")}
    return [Step(plan, key := plan.fingerprint, begun.get(key)) for plan in plans]


def total_estimate(plans: Sequence[Plan]) -> list[RoleEstimate]:
    """Summed for each role and model."""
    parts: dict[tuple[str, str], list[RoleEstimate]] = defaultdict(list)
    for plan in plans:
        for own in estimate(plan):
            parts[own.role, own.model].append(own)
    return [_sum(own) for own in parts.values()]


def _sum(parts: list[RoleEstimate]) -> RoleEstimate:
    costs = [part.cost for part in parts if part.cost is not None]
    return dataclasses.replace(
        parts[0],
        cost=sum(costs) if len(costs) == len(parts) else None,
        calls=sum(part.calls for part in parts),
        most_calls=sum(part.most_calls for part in parts),
        images=sum(part.images for part in parts),
        most_images=sum(part.most_images for part in parts),
    )


def preflight(steps: Sequence[Step]) -> list[str]:
    """The start-up tests, once for each assistant, so that no slip waits for its turn to show.

    It gives the plans what was found out, and returns the lesser troubles.
    """
    tested: dict[Conditions, Conditions] = {}
    troubles: list[str] = []
    for step in steps:
        conditions = step.plan.conditions
        if (cast := replace(conditions, latency=0)) not in tested:
            plan, found = step.plan.preflight()
            tested[cast] = plan.conditions
            troubles += found
        conditions = replace(tested[cast], latency=conditions.latency)
        step.plan = dataclasses.replace(step.plan, conditions=conditions)
    return list(dict.fromkeys(troubles))
