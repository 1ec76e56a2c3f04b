"""The start-up test: a small real call, to find what no look at the settings can."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec.structs import replace
from PIL import Image

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import registry
from simulators.providers.base import Content, Provider, Schema
from simulators.providers.errors import (
    BadRequestError,
    DeclinedError,
    OutageError,
    SetupError,
)
from simulators.providers.retry import with_retries

S = TypeVar("S", bound=ModelSettings)

BACK_OFF_SECONDS = (0.5,)  # somebody is waiting
_SYSTEM = "This is a test of the connection. Reply as briefly as you can."
_QUESTION = "Is the line working?"
_NOTHING: Schema = {"type": "object", "additionalProperties": False}  # so the reply is short
_FEWEST_TOKENS_A_FRAME = 16
# Words of one token each: about the longest briefing, and a long game's dialogue.
_BRIEFING_WORDS, _DIALOGUE_WORDS = 2500, 2000


@dataclass(frozen=True, slots=True)
class Tested(Generic[S]):
    settings: S  # with what the test found out
    trouble: str = ""  # that need not stop a start


def preflight(settings: S, *, images: bool = False, schema: Schema | None = None) -> Tested[S]:
    """Raise `BadInputError` if the model cannot be used with these settings."""
    is_local = registry.is_local(settings.name)
    registry.check(settings, admin=True, may_stream=is_local)
    if is_local:
        _check_local(settings.name, images)
        return Tested(settings)
    provider = registry.make(settings)

    async def call() -> None:
        reply = await provider.complete(
            _SYSTEM, [*[blank_jpeg()] * images, _QUESTION], schema=schema
        )
        if reply.is_unfinished:
            raise SetupError(reply.why_unfinished)

    return probe(settings, call, provider.close, provider, frames=int(images))


def probe(
    settings: S,
    call: Callable[[], Awaitable[object]],
    close: Callable[[], Awaitable[None]],
    provider: Provider | None,
    frames: int,
) -> Tested[S]:
    """Make the test call. Raise if it is turned down, since every later call would be too."""

    async def run() -> None:
        try:
            async with asyncio.timeout(settings.deadline_s):
                await with_retries(call, back_off=BACK_OFF_SECONDS)
            if provider and provider.drops_input:
                await _check_nothing_is_dropped(provider, frames)
        finally:
            await close()

    trouble = ""
    try:
        asyncio.run(run())
    except (SetupError, BadRequestError) as error:
        raise BadInputError(f"{settings.name} cannot be used. {error}") from None
    except OutageError as outage:
        trouble = f"{settings.name} is not answering. {outage}"
    except TimeoutError:
        trouble = f"{settings.name} gave no reply within {settings.deadline_s:g} s."
    except DeclinedError:
        pass
    if provider and not provider.takes_schema:
        settings = replace(settings, takes_schema=False)
    return Tested(settings, trouble)


async def _check_nothing_is_dropped(provider: Provider, frames: int) -> None:
    """Raise if the token counts show that frames or text are dropped, as Ollama silently does."""

    async def tokens_of(system: str, contents: Sequence[Content]) -> int:
        async with asyncio.timeout(provider.settings.deadline_s):
            reply = await provider.complete(system, [*contents, _QUESTION], schema=_NOTHING)
        return reply.usage.input_tokens or 0

    pictures: list[Content] = [blank_jpeg()] * frames
    bare = await tokens_of(_SYSTEM, [])
    if frames and await tokens_of(_SYSTEM, pictures[:1]) < bare + _FEWEST_TOKENS_A_FRAME:
        raise SetupError("It takes no images, and the server drops them. Choose a vision model.")
    briefing = _SYSTEM + " and" * _BRIEFING_WORDS
    short = await tokens_of(briefing, pictures)
    long = await tokens_of(briefing, [" and" * _DIALOGUE_WORDS, *pictures])
    if long - short < 0.9 * _DIALOGUE_WORDS or short - bare < 0.9 * _BRIEFING_WORDS:
        raise SetupError(
            "Its context is too small, so the server would drop the dialogue unseen."
            " Raise OLLAMA_CONTEXT_LENGTH, or give it fewer frames."
        )


def _check_local(name: str, images: bool) -> None:
    """Check that a local model suits its role. Only workers load its weights."""
    from simulators.providers.local_stream import check_model
    from simulators.providers.weights import takes_images

    model = name.partition("/")[2]
    if registry.streams(name):
        check_model(model)
    elif not takes_images(model) and images:
        raise BadInputError(f"{name} takes no images. Choose a vision-language model.")


def blank_jpeg() -> bytes:
    """Return a grey JPEG as large as a frame, so that it takes as many tokens."""
    jpeg = io.BytesIO()
    Image.new("RGB", (1024, 480), "grey").save(jpeg, "JPEG")
    return jpeg.getvalue()
