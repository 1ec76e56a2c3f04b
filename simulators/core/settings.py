"""How a model or an assistant is set up. The log's header keeps a copy."""

from typing import Literal

from msgspec import UNSET, UnsetType

from simulators.core.data import Record

NO_ASSISTANT = "none"  # the control of a study

ReasoningEffort = Literal["", "none", "minimal", "low", "medium", "high", "xhigh", "max"]
ImageDetail = Literal["", "low", "high"]


class ModelSettings(Record, frozen=True):
    """A model in any role. What is empty or `None` is left to the provider."""

    name: str
    temperature: float | None = None
    reasoning_effort: ReasoningEffort = ""
    max_tokens: int | None = None
    image_detail: ImageDetail = ""
    deadline_s: float = 60.0
    base_url: str = ""
    key_variable: str = ""  # the name of an environment variable, never the key
    input_price: float | None = None  # US dollars for a million tokens
    output_price: float | None = None
    takes_schema: bool | UnsetType = UNSET  # the start-up test sets it if the server takes none


class AssistantSettings(ModelSettings, frozen=True):
    name: str = "silent"
    added_delay_s: float = 0.0
    minimum_delay_s: float = 0.0
    frames: int = 8
    prompt: str = ""  # the whole text, in place of the stock prompt
    # In live play, it is called again while the two delays hold a reply back.
    looks_during_delay: bool | UnsetType = UNSET

    @property
    def is_control(self) -> bool:
        return self.name == NO_ASSISTANT
