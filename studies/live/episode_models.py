"""Everybody in a live game but the participant."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from simulators.assistants import human, registry
from simulators.assistants.protocol import Assistant, Baseline
from simulators.core.entries import Header, Line
from simulators.core.episode import Episode
from simulators.core.settings import AssistantSettings
from simulators.language.model import Interpreter
from simulators.providers import registry as providers
from simulators.providers.errors import OutageError
from studies.live.batch import Lease
from studies.live.caller import Caller
from studies.live.clock import PlayClock
from studies.live.human_caller import Human, HumanCaller
from studies.live.journal import Journal
from studies.live.remote_model import RemoteModel
from studies.live.voice import Voice

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class EpisodeModels:
    assistant: Assistant | Human
    interpreter: Interpreter | None = None
    voice: Voice | None = None

    @classmethod
    async def make(
        cls, header: Header, lease: Lease, send_audio: Callable[[bytes], None] | None
    ) -> Self:
        """Raises `BadInputError`."""
        model = next((m for m in header.models if m.name == header.interpreter), None)
        # In a thread, since it loads an SDK.
        interpreter = await asyncio.to_thread(Interpreter, model) if model else None
        voice = await asyncio.to_thread(Voice, send_audio) if send_audio else None
        return cls(await _assistant(header.assistant, lease), interpreter, voice)

    def caller(
        self,
        episode: Episode,
        clock: PlayClock,
        journal: Journal,
        deliver: Callable[[Line, bool], None],
    ) -> Caller | HumanCaller:
        if isinstance(self.assistant, Human):
            return HumanCaller(self.assistant, episode, clock, journal, deliver)
        return Caller(self.assistant, episode, clock, journal, deliver)

    async def close(self) -> None:
        members = (self.assistant, self.interpreter, self.voice)
        closing = [m.close() for m in members if m and not isinstance(m, Baseline)]
        for failure in filter(None, await asyncio.gather(*closing, return_exceptions=True)):
            logger.warning("A connection of a game did not close: %r", failure)


async def _assistant(settings: AssistantSettings, lease: Lease) -> Assistant | Human:
    if settings.name == human.NAME:
        return Human(lease)
    if not providers.is_model(settings.name) or providers.is_local(settings.name):
        return await asyncio.to_thread(registry.make, settings)
    model = RemoteModel(settings)
    with suppress(OutageError):  # its first call tries again, and logs the cause
        await model.connect()
    return model
