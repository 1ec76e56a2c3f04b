"""How much an assistant will be called, worked out before anything starts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from simulators.assistants import human
from simulators.assistants.registry import BASELINES
from simulators.core.entries import CALL_EVERY_TICKS
from simulators.core.settings import AssistantSettings
from simulators.providers.usage import Usage


@dataclass(frozen=True, slots=True)
class Estimate:
    calls: int = 0
    images: int = 0
    cost: float | None = None  # US dollars


def estimate(
    settings: AssistantSettings,
    episode_ticks: Iterable[int],
    latency: int | Literal["measured"] = "measured",
    per_call: Usage | None = None,
) -> Estimate:
    """The most that episodes of these lengths can use, retries apart.

    A cost needs prices, and the tokens of one call, such as a trial gives.
    """
    if settings.name in (*BASELINES, human.NAME):
        return Estimate(cost=0)
    every = max(CALL_EVERY_TICKS, 0 if latency == "measured" else latency)
    calls = images = 0
    for ticks in episode_ticks:
        calls += math.ceil(ticks / every)
        images += sum(min(tick + 1, settings.frames) for tick in range(0, ticks, every))
    cost = per_call.cost(settings) if per_call else None
    return Estimate(calls, images, None if cost is None else cost * calls)
