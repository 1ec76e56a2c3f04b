"""Who plays a scenario, and how the assistant's time is counted."""

from typing import Literal

from simulators.core.data import Record
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings

USERS = ("rule",)
INTERPRETERS = ("grammar",)
DEFAULT_LATENCY_TICKS = 2
LONGEST_LATENCY_TICKS = 100


class Conditions(Record, frozen=True):
    assistant: AssistantSettings
    latency: int | Literal["measured"] = DEFAULT_LATENCY_TICKS
    user: str = "rule"
    interpreter: str = "grammar"
    frames: bool = False  # draw them even for a baseline, which does not look

    def __post_init__(self) -> None:
        roles = [("user", self.user, USERS), ("interpreter", self.interpreter, INTERPRETERS)]
        for role, name, known in roles:
            if name not in known:
                raise BadInputError(f"There is no {role} {name!r}. Choose {', '.join(known)}.")
        if self.latency != "measured" and self.latency not in range(LONGEST_LATENCY_TICKS + 1):
            raise BadInputError(f"Latency is 0 to {LONGEST_LATENCY_TICKS} ticks, or `measured`.")
