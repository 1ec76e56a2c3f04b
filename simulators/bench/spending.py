"""What the interpreter's model uses outside a run, counted call by call, and the limits on it."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from simulators.core.data import Record
from simulators.core.entries import ModelUse, charge
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers.registry import is_local

MOST_CALLS, MOST_DOLLARS = 10**9, 10**6


class LimitError(BadInputError):
    """One more call would pass a spending limit."""


class Spending(Record, frozen=True):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0.0  # US dollars, without the unpriced calls
    unpriced: int = 0  # a hosted model answered, but there were no prices or no counts of tokens
    unusable: int = 0  # the reply was of no use, so the grammar read the line

    def __str__(self) -> str:
        cost = f"{self.unpriced:,} of unknown cost" if self.unpriced else f"${self.cost:,.4f}"
        return f"{self.calls:,} calls, {cost}, {self.unusable:,} unusable"


class SpendingLimits(Record, frozen=True):
    max_calls: Annotated[int, Meta(ge=1, le=MOST_CALLS)] | None = None
    max_cost: Annotated[float, Meta(gt=0, le=MOST_DOLLARS)] | None = None

    def check(self, model: ModelSettings) -> None:
        """Nothing else bounds the calls of an environment or a training, so one is required."""
        if is_local(model.name):
            return
        if self.max_calls is None and self.max_cost is None:
            raise BadInputError(
                f"{model.name} may be called for every line. Give it a limit on calls or on cost."
            )
        if self.max_cost is not None and model.input_price is None:
            raise BadInputError(
                f"A limit on cost needs the prices of {model.name}."
                " Give them, or limit the calls instead."
            )

    def reached(self, spent: Spending) -> str:
        """In words, or "" while there is room."""
        if self.max_calls is not None and spent.calls >= self.max_calls:
            return f"The interpreter has reached its limit of {self.max_calls:,} calls."
        if self.max_cost is not None and spent.unpriced:
            return "The interpreter's model reports no tokens, so a limit on cost cannot be kept."
        if self.max_cost is not None and spent.cost >= self.max_cost:
            return f"The interpreter has reached its limit of ${self.max_cost:,g}."
        return ""


class SpendingMeter:
    """Adds up what calls cost. `save` is given the new total after each call."""

    def __init__(
        self,
        limits: SpendingLimits,
        spent: Spending | None = None,
        save: Callable[[Spending], None] = lambda spent: None,
    ) -> None:
        self._limits, self._save = limits, save
        self.spent = spent or Spending()

    def check(self) -> None:
        if reason := self._limits.reached(self.spent):
            raise LimitError(f"{reason} So far: {self.spent}.")

    def count(self, model: str, use: ModelUse) -> None:
        spent = self.spent
        is_answered = use.outcome in ("replied", "repaired", "unreadable", "unfinished")
        self.spent = Spending(
            calls=spent.calls + 1,
            input_tokens=spent.input_tokens + (use.input_tokens or 0),
            output_tokens=spent.output_tokens + (use.output_tokens or 0),
            cost=spent.cost + charge(use),
            unpriced=spent.unpriced + (is_answered and use.cost is None and not is_local(model)),
            unusable=spent.unusable + (use.outcome in ("unreadable", "unfinished", "refused")),
        )
        self._save(self.spent)
