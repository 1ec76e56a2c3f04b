"""Everybody in a live game but the participant."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from simulators.assistants import registry
from simulators.assistants.protocol import Assistant, Watcher
from simulators.core.entries import Header
from simulators.language.model import Interpreter
from studies.episodes.voice import Voice

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Cast:
    assistant: Assistant
    interpreter: Interpreter | None = None
    voice: Voice | None = None

    @classmethod
    def make(cls, header: Header, send_audio: Callable[[bytes], None] | None) -> Self:
        """Slow, since it loads SDKs: keep it off the event loop. Raises `BadInputError`."""
        model = next((m for m in header.models if m.name == header.interpreter), None)
        return cls(
            registry.make(header.assistant),
            Interpreter(model) if model else None,
            Voice(send_audio) if send_audio else None,
        )

    async def close(self) -> None:
        members = (self.assistant, self.interpreter, self.voice)
        closing = [m.close() for m in members if isinstance(m, Watcher | Interpreter | Voice)]
        for failure in filter(None, await asyncio.gather(*closing, return_exceptions=True)):
            logger.warning("A connection of a game did not close: %r", failure)
