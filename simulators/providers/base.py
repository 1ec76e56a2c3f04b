"""What every model API offers to the rest of the product."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

# Text, or a JPEG.
Content = str | bytes


class OutageError(Exception):
    """The provider could not be reached or used. Never held against the assistant."""


class DeclinedError(Exception):
    """The model would not or could not take the request. This is the assistant's silence."""


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    model: str  # the version that answered


class Provider(Protocol):
    async def complete(
        self, system: str, contents: Sequence[Content], on_token: Callable[[], None]
    ) -> Completion: ...

    async def close(self) -> None: ...
