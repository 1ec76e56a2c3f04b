"""Everybody in a live game but the participant."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from simulators.assistants import registry
from simulators.assistants.protocol import Assistant, Watcher
from simulators.core.entries import Header
from simulators.core.settings import AssistantSettings
from simulators.language.model import Interpreter
from simulators.providers import registry as providers
from simulators.providers.errors import OutageError
from studies.live.remote_model import RemoteModel
from studies.live.voice import Voice

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class EpisodeModels:
    assistant: Assistant
    interpreter: Interpreter | None = None
    voice: Voice | None = None

    @classmethod
    async def make(cls, header: Header, send_audio: Callable[[bytes], None] | None) -> Self:
        """Raises `BadInputError`."""
        model = next((m for m in header.models if m.name == header.interpreter), None)
        # In a thread, since it loads an SDK.
        interpreter = await asyncio.to_thread(Interpreter, model) if model else None
        voice = await asyncio.to_thread(Voice, send_audio) if send_audio else None
        return cls(await _assistant(header.assistant), interpreter, voice)

    async def close(self) -> None:
        members = (self.assistant, self.interpreter, self.voice)
        closing = [m.close() for m in members if isinstance(m, Watcher | Interpreter | Voice)]
        for failure in filter(None, await asyncio.gather(*closing, return_exceptions=True)):
            logger.warning("A connection of a game did not close: %r", failure)


async def _assistant(settings: AssistantSettings) -> Assistant:
    if not providers.is_model(settings.name) or providers.is_local(settings.name):
        return await asyncio.to_thread(registry.make, settings)
    model = RemoteModel(settings)
    with suppress(OutageError):  # its first call tries again, and logs the cause
        await model.connect()
    return model
