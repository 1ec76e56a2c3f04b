"""How many calls and images a run will take, worked out before it starts."""

import math
from dataclasses import dataclass

from django.db.models import Sum
from msgspec.structs import replace

from simulators.bench.estimate import estimate as assistant_estimate
from simulators.core.scenario import BUDGET_FACTOR
from simulators.core.settings import ModelSettings
from simulators.providers.usage import Usage
from studies.runs.models import Spending
from studies.runs.plans import Plan

# Guesses, for the likely figures alone.
TICKS_FOR_A_LINE = 10
TICKS_FOR_A_PLAN = 10


@dataclass(frozen=True, slots=True)
class RoleEstimate:
    role: str
    model: str
    calls: int
    most_calls: int  # retries apart
    images: int
    most_images: int
    cost: float | None  # US dollars, of the likely calls


def estimate(plan: Plan) -> list[RoleEstimate]:
    """The most is that every episode takes its whole budget, and the assistant never stops talking.

    Likely is half the budget, which is what the oracle needs, with a line every ten ticks.
    """
    if not plan.models:
        return []
    budgets = [scenario.budget_ticks for _, scenario in plan.scripts]
    likely = _use(plan, [ticks // BUDGET_FACTOR for ticks in budgets], most=False)
    most = _use(plan, budgets, most=True)
    found = []
    for role, model in plan.models:
        calls, images = (count * plan.repeats for count in likely[role])
        most_calls, most_images = (count * plan.repeats for count in most[role])
        cost = likely_cost(role, model, calls)
        found.append(RoleEstimate(role, model.name, calls, most_calls, images, most_images, cost))
    return found


def _use(plan: Plan, lengths: list[int], *, most: bool) -> dict[str, tuple[int, int]]:
    """Calls and images, by role."""
    conditions = plan.conditions
    # A baseline costs nothing, but it is called, and so may speak, as often as a model.
    own = assistant_estimate(replace(conditions.assistant, name=""), lengths, conditions.latency)
    lines = own.calls if most else min(own.calls, math.ceil(sum(lengths) / TICKS_FOR_A_LINE))
    plans = sum(lengths) if most else sum(lengths) // TICKS_FOR_A_PLAN
    steps = plans if "user" in conditions.cast else 0
    return {
        "assistant": (own.calls, own.images),
        "user": (plans + lines, (plans + lines) * conditions.user_sees),
        "interpreter": (lines + steps, 0),
        "judge": (lines, 0),
    }


def likely_cost(role: str, model: ModelSettings, calls: int) -> float | None:
    """From the tokens that this model has used in this role, in earlier runs."""
    earlier = Spending.objects.filter(role=role, model=model.name, input_tokens__gt=0)
    used = earlier.aggregate(
        calls=Sum("calls"), read=Sum("input_tokens"), wrote=Sum("output_tokens")
    )
    cost = Usage(used["read"], used["wrote"]).cost(model)
    return None if cost is None else cost / used["calls"] * calls
