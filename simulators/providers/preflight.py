"""One small real call before anything starts, to find what no look at the settings can."""

import asyncio
import io
from collections.abc import Awaitable, Callable

from PIL import Image

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers import registry
from simulators.providers.base import Content, Schema
from simulators.providers.errors import BadRequestError, DeclinedError, OutageError, SetupError
from simulators.providers.retry import with_retries

# Somebody is waiting. One more attempt lets a server turn the schema down.
BACK_OFF_SECONDS = (0.5,)


def preflight(
    settings: ModelSettings, *, images: bool = False, schema: Schema | None = None
) -> str:
    """Raise `BadInputError` for a wrong key, model or option. Return any lesser trouble, or ""."""
    registry.check(settings, admin=True)
    if registry.is_local(settings.name):
        _check_local(settings.name, images)
        return ""
    provider = registry.make(settings)
    contents: list[Content] = [*([blank_jpeg()] if images else []), "Is the line working?"]
    system = "This is a test of the connection. Reply as briefly as you can."
    return probe(
        settings, lambda: provider.complete(system, contents, schema=schema), provider.close
    )


def probe(
    settings: ModelSettings,
    call: Callable[[], Awaitable[object]],
    close: Callable[[], Awaitable[None]],
) -> str:
    """A request that is turned down now would be turned down every time, and pass for silence."""

    async def run() -> None:
        try:
            async with asyncio.timeout(settings.deadline_s):
                await with_retries(call, back_off=BACK_OFF_SECONDS)
        finally:
            await close()

    try:
        asyncio.run(run())
    except (SetupError, BadRequestError) as error:
        raise BadInputError(f"{settings.name} cannot be used. {error}") from None
    except OutageError as outage:
        return f"{settings.name} is not answering. {outage}"
    except TimeoutError:
        return f"{settings.name} gave no reply within {settings.deadline_s:g} s."
    except DeclinedError:
        pass
    return ""


def _check_local(name: str, images: bool) -> None:
    """The weights are left to the workers that will use them."""
    from simulators.providers.weights import takes_images

    if not takes_images(name.partition("/")[2]) and images:
        raise BadInputError(f"{name} takes no images. Choose a vision-language model.")


def blank_jpeg() -> bytes:
    jpeg = io.BytesIO()
    Image.new("RGB", (64, 64), "grey").save(jpeg, "JPEG")
    return jpeg.getvalue()
