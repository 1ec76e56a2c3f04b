"""Who plays a scenario, and how the assistant's time is counted."""

from typing import Literal

from msgspec import UNSET, UnsetType

from simulators.core.data import Record
from simulators.core.entries import Population
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ModelSettings
from simulators.language.grammar import GRAMMAR
from simulators.providers.registry import is_model

RULE_USER = "rule"
DEFAULT_LATENCY_TICKS = 2
LONGEST_LATENCY_TICKS = 100


class Conditions(Record, frozen=True):
    assistant: AssistantSettings
    latency: int | Literal["measured"] = DEFAULT_LATENCY_TICKS
    user: str = RULE_USER
    interpreter: str = GRAMMAR
    frames: bool = False  # draw them even for a baseline, which does not look
    user_sees: bool = True  # a model user is given a frame beside the state
    models: tuple[ModelSettings, ...] = ()  # for the user, the interpreter and the judges
    population: Population | None = None
    reword: str | UnsetType = UNSET  # MODULE:FUNCTION. Unset, it is no part of a run's hash.

    def __post_init__(self) -> None:
        check_name("user", self.user, RULE_USER)
        check_name("interpreter", self.interpreter, GRAMMAR)
        if self.population and self.user != RULE_USER:
            raise BadInputError("A population sets the rule user's habits, not a model user's.")
        if self.latency != "measured" and self.latency not in range(LONGEST_LATENCY_TICKS + 1):
            raise BadInputError(f"Latency is 0 to {LONGEST_LATENCY_TICKS} ticks, or `measured`.")

    def model(self, name: str) -> ModelSettings:
        return next((model for model in self.models if model.name == name), ModelSettings(name))

    @property
    def cast(self) -> dict[str, ModelSettings]:
        """The user and the interpreter, where they are models."""
        names = {"user": self.user, "interpreter": self.interpreter}
        return {role: self.model(name) for role, name in names.items() if is_model(name)}


def check_name(role: str, name: str, built_in: str) -> None:
    if name != built_in and not is_model(name):
        raise BadInputError(f"There is no {role} {name!r}. Choose {built_in} or PROVIDER/MODEL.")
