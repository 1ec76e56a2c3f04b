"""What a run's models use, counted call by call, and the limits on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Sum

from simulators.assistants.registry import BASELINES
from simulators.core.entries import Call, Entry, ModelUse, Reworded, Thought, charge
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers.registry import is_local
from studies.jobs.leases import Lease
from studies.jobs.loop import DroppedError
from studies.runs.models import Run, Spending, Sweep

MOST_AT_ONCE = 64
DEFAULT_AT_ONCE = 4
_ANSWERED = ("replied", "repaired", "malformed", "unreadable", "unfinished")  # and so paid for
_UNUSABLE = ("malformed", "unreadable", "unfinished", "refused", "too_slow")


@dataclass(frozen=True, slots=True)
class Limits:
    """New spending limits for a run. None leaves a run's limit as it is, which at first is none."""

    concurrency: int | None = None
    max_calls: int | None = None
    max_cost: float | None = None


def without_prices(models: Iterable[ModelSettings]) -> list[str]:
    """The names of those that may cost money, and that no limit on cost could count."""
    return [m.name for m in models if m.input_price is None and not is_local(m.name)]


def check_prices(models: Iterable[ModelSettings], limits: Limits) -> None:
    unpriced = without_prices(models)
    if limits.max_cost is not None and unpriced:
        raise BadInputError(
            f"A limit on cost needs the prices of {', '.join(dict.fromkeys(unpriced))}."
            " Give them, or limit the calls instead."
        )


def limit_reached(run: Run) -> str:
    """In words, or "" while there is room."""
    if run.max_calls is not None or run.max_cost is not None:
        used = run.spendings.aggregate(calls=Sum("calls", default=0), cost=Sum("cost", default=0.0))
        if limit := _reached(run, used["calls"], used["cost"]):
            return f"It has reached its limit of {limit}."
    sweep = _limiting_sweep(run)
    return sweep_limit_reached(sweep) if sweep else ""


def sweep_limit_reached(sweep: Sweep) -> str:
    """In words, or "" while there is room."""
    limit = _reached(sweep, *sweep.spent)
    return limit and f"The sweep {sweep} has reached its limit of {limit}."


def _reached(limits: Run | Sweep, calls: int, cost: float) -> str:
    if limits.max_calls is not None and calls >= limits.max_calls:
        return f"{limits.max_calls:,} calls"
    if limits.max_cost is not None and cost >= limits.max_cost:
        return f"${limits.max_cost:,g}"
    return ""


def _limiting_sweep(run: Run) -> Sweep | None:
    """As it is now. It has no say over a run that costs nothing, or is judged again later."""
    is_limited = run.sweep_id and run.model_settings and not run.finished_at
    return Sweep.objects.filter(runs=run).first() if is_limited else None


def _has_a_limit_on_cost(run: Run) -> bool:
    return any(limits and limits.max_cost is not None for limits in (run, _limiting_sweep(run)))


def add_to_ledger(use: Call | ModelUse, **row: Any) -> None:
    amounts = {
        "calls": 1,
        "images": len(use.frames) if isinstance(use, Call) else use.images,
        "input_tokens": use.input_tokens or 0,
        "output_tokens": use.output_tokens or 0,
        "cost": charge(use),
        "unpriced": int(use.cost is None),
        "repaired": int(use.outcome == "repaired"),
        "unusable": int(use.outcome in _UNUSABLE),
    }
    sums = {name: F(name) + n for name, n in amounts.items() if n}
    if not Spending.objects.filter(**row).update(**sums):
        Spending.objects.filter(pk=Spending.objects.get_or_create(**row)[0].pk).update(**sums)


class Meter:
    """Counts the calls of one job, and breaks the job off once its run may spend no more."""

    def __init__(self, run: Run, lease: Lease) -> None:
        self._run, self._lease = run, lease

    def watch(self, entries: list[Entry]) -> None:
        conditions = self._run.conditions
        uses: list[tuple[str, str, Call | ModelUse]] = []
        for entry in entries:
            if isinstance(entry, Call) and conditions.assistant.name not in BASELINES:
                uses.append(("assistant", conditions.assistant.name, entry))
            elif isinstance(entry, Thought):
                uses.append(("user", conditions.user, entry.use))
            elif isinstance(entry, Reworded) and entry.use:
                uses.append(("interpreter", conditions.interpreter, entry.use))
        for use in uses:
            self.count(*use)
        if uses:
            self.check()

    def count(self, role: str, model: str, use: Call | ModelUse) -> None:
        add_to_ledger(use, run=self._run, role=role, model=model)
        uncounted = use.cost is None and use.outcome in _ANSWERED and not is_local(model)
        if uncounted and _has_a_limit_on_cost(self._run):
            self._run.stop(f"{model} reports no tokens, so a limit on cost cannot be kept.")

    def check(self) -> None:
        # The limits may have been changed since the job began.
        self._run.refresh_from_db(fields=["max_calls", "max_cost"])
        if not self._lease.exists():
            raise DroppedError
        payer = self._run.study if self._run.mirrors_a_study else None
        if reason := limit_reached(self._run) or (payer and payer.pause_if_over_budget()):
            self._run.stop(reason)
            raise DroppedError
