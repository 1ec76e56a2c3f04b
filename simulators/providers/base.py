"""What every model API offers to the rest of the product."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from simulators.core.settings import ModelSettings
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import OutageError, ProviderError, SchemaRefusedError
from simulators.providers.reasoning import final_answer, is_still_reasoning
from simulators.providers.usage import Usage

# Text, or a JPEG.
Content = str | bytes
Schema = dict[str, Any]

# A model that never stops must not fill the log.
LONGEST_REPLY = 8000
CONNECT_SECONDS = 10
# Any other reason is a failure, so that one that nobody foresaw is never taken for a reply.
_WHOLE = ("", "stop", "end_turn", "stop_sequence", "eos", "eos_token", "completed")
_AT_THE_LIMIT = ("length", "max_tokens", "max_output_tokens", "model_length")


@dataclass(frozen=True, slots=True)
class Completion:
    """A reply, or one piece of it."""

    text: str = ""
    model: str = ""  # the version that answered
    usage: Usage = Usage()  # noqa: RUF009 (it is immutable)
    ends_words: bool = False  # no more text is due, though the reply stays open
    finish_reason: str = ""  # in the server's word, if it gives one

    @property
    def is_cut(self) -> bool:
        return self.finish_reason.lower() in _AT_THE_LIMIT

    @property
    def is_unfinished(self) -> bool:
        """Whether it ended before there was any answer, or for a reason that is not known good."""
        if self.is_cut:
            return not final_answer(self.text).strip()
        return self.finish_reason.lower() not in _WHOLE or is_still_reasoning(self.text)

    @property
    def why_unfinished(self) -> str:
        if self.is_cut:
            return (
                f"The reply ended by `{self.finish_reason}` before any answer."
                " Reasoning counts towards the token limit: raise the limit, or lower the effort."
            )
        return f"The reply ended by `{self.finish_reason or 'stop'}` before it was finished."


Pieces = AsyncGenerator[Completion, None]
OnText = Callable[[Completion], None]


class Provider(ABC):
    """One model, for use on one event loop. It neither retries nor times out by itself."""

    takes_images = True  # false only where that can be known without asking
    drops_input = False  # true once the server is known to drop what does not fit, and say nothing

    def __init__(self, settings: ModelSettings, endpoint: Endpoint) -> None:
        self.settings = settings
        self._model = settings.name.partition("/")[2]
        self._endpoint = endpoint
        self.takes_schema = settings.takes_schema is not False

    async def complete(
        self,
        system: str,
        contents: Sequence[Content],
        *,
        schema: Schema | None = None,
        on_text: OnText | None = None,
    ) -> Completion:
        """Return the reply, or raise a `ProviderError`. `on_text` gets all of the reply so far."""
        schema = schema if self.takes_schema else None
        try:
            return await gather(self._stream(system, contents, schema), self._endpoint, on_text)
        except SchemaRefusedError:
            if not schema:
                raise
        self.takes_schema = False
        return await self.complete(system, contents, on_text=on_text)

    @abstractmethod
    def _stream(self, system: str, contents: Sequence[Content], schema: Schema | None) -> Pieces:
        """Yield the reply's pieces. Raise unless the server marked it as finished."""

    @abstractmethod
    async def close(self) -> None: ...


async def gather(pieces: Pieces, endpoint: Endpoint, on_text: OnText | None) -> Completion:
    """Join a reply's pieces. All that a server says passes here, and leaves without the key."""
    text, model, usage, reason = "", "", Usage(), ""

    def so_far() -> Completion:
        words, version = (storable(endpoint.without_key_so_far(part)) for part in (text, model))
        return Completion(
            words[:LONGEST_REPLY], version[:200], usage, finish_reason=storable(reason)[:60]
        )

    try:
        async with aclosing(pieces):
            while piece := await _next(pieces):
                text, model = text + piece.text, piece.model or model
                reason = piece.finish_reason or reason
                usage = usage if piece.usage == Usage() else piece.usage
                if on_text and text and (piece.text or piece.ends_words):
                    on_text(so_far())
                if len(text) > LONGEST_REPLY:
                    break
    except ProviderError as error:
        raise cleaned(error, endpoint) from None
    return so_far()


async def _next(pieces: Pieces) -> Completion | None:
    """Return the next piece, if any. SDKs check nothing, so nonsense is made an outage here."""
    try:
        piece = await anext(pieces, None)
        texts = (piece.text, piece.model, piece.finish_reason) if piece else ()
        if not all(isinstance(text, str) for text in texts):
            raise TypeError("text was expected")
    except (AttributeError, LookupError, TypeError) as error:
        raise OutageError(f"the server's reply made no sense: {error}") from None
    return piece


def cleaned(error: ProviderError, endpoint: Endpoint) -> ProviderError:
    error.args = (storable(endpoint.without_key(str(error)))[:500],)
    return error


def storable(text: str) -> str:
    """Drop NULs, which PostgreSQL refuses, and mend half characters from a cut or an escape."""
    return text.encode(errors="replace").decode().replace("\0", "")
