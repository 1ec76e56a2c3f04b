"""How an assistant is set up. The log's header keeps a copy."""

from simulators.core.data import Record


class AssistantSettings(Record, frozen=True):
    name: str = "silent"
    added_delay_s: float = 0.0
    minimum_delay_s: float = 0.0
    frames: int = 8
    deadline_s: float = 60.0
    max_tokens: int | None = None
    base_url: str = ""
    key_variable: str = ""  # the name of an environment variable, never the key
