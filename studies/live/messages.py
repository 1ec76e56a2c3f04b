"""What a browser may send as text, and how often."""

import time
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from simulators.core.data import Record
from simulators.core.entries import DeliveryStage
from simulators.core.errors import BadInputError
from simulators.core.world import Command

LONGEST_MESSAGE = 4000
LONGEST_COMMAND = 200
LONGEST_CHAT = 500
_T = TypeVar("_T")
Count = Annotated[int, Meta(ge=0, lt=2**31)]


class _Message(Record, frozen=True, tag_field="type"):
    pass


class Do(_Message, frozen=True, tag="command"):
    """A typed command."""

    id: Count
    text: Annotated[str, Meta(max_length=LONGEST_COMMAND)]


class Press(_Message, frozen=True, tag="control"):
    """A click, a key or a button."""

    id: Count
    command: Command

    def __post_init__(self) -> None:
        if sum(map(len, msgspec.structs.astuple(self.command))) > LONGEST_COMMAND:
            raise ValueError(f"a command may have up to {LONGEST_COMMAND} characters")


class Say(_Message, frozen=True, tag="say"):
    text: Annotated[str, Meta(max_length=LONGEST_CHAT, pattern=r"\S")]


class Delivered(_Message, frozen=True, tag="delivery"):
    line: Count
    stage: DeliveryStage
    ms: Count
    sentences: Count | None = None


class PausePlay(_Message, frozen=True, tag="pause"):
    reason: Literal["asked", "hidden", "graphics"]


class Signal(_Message, frozen=True, tag="signal"):
    name: Literal["preview", "resume", "give_up", "retry"]


class Ping(_Message, frozen=True, tag="ping"):
    round_trip_ms: Count | None = None  # of the ping before


Message = Do | Press | Say | Delivered | PausePlay | Signal | Ping
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read_message(text: str) -> Message:
    return decoded(text, _decoder)


def decoded(text: str, decoder: msgspec.json.Decoder[_T]) -> _T:
    if len(text) > LONGEST_MESSAGE:
        raise BadInputError(f"A message may have up to {LONGEST_MESSAGE} characters.")
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInputError(f"The message is malformed: {str(error)[:200]}") from error


class Allowance:
    """A token bucket."""

    def __init__(self, what: str, each_second: float, burst: int) -> None:
        self._refusal = f"Too many {what}: the limit is {each_second:g} a second."
        self._each_second = each_second
        self._burst = burst
        self._tokens = float(burst)
        self._since = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._since) * self._each_second)
        self._since = now
        if self._tokens < 1:
            raise BadInputError(self._refusal)
        self._tokens -= 1
