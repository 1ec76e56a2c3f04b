"""A local model as a streaming assistant: it reads frames as they come, and each only once."""

import asyncio
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from simulators.assistants import prompting
from simulators.assistants.model import ModelAssistant
from simulators.assistants.protocol import Observation, OnDraft, Picture, Reply
from simulators.core.settings import AssistantSettings
from simulators.providers.base import Content

if TYPE_CHECKING:
    from simulators.providers.local_stream import LocalStream


class WindowedAssistant(ModelAssistant):
    """Nothing is read in `prepare`, which is not timed. A call waits for what is still unread."""

    def __init__(self, settings: AssistantSettings, provider: "LocalStream") -> None:
        super().__init__(settings, provider)
        self._stream = provider
        self._latest: deque[Picture] = deque(maxlen=settings.frames)
        self._system = ""  # known from the first call on
        self._reading: asyncio.Task[None] | None = None
        self._has_news = self._is_replying = False

    @property
    def sees_every_frame(self) -> bool:
        """In a run no time passes between calls, so a frame that no call has would go unread."""
        return False

    def see(self, picture: Picture) -> None:
        self._latest.append(picture)
        self._has_news = True
        self._read_soon()

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        self._system = prompting.system(self._prompt, observation)
        self._is_replying, self._has_news = True, False
        try:
            await self._stop_reading()
            return await super().reply(observation, on_draft)
        finally:
            self._is_replying = False
            self._read_soon()

    async def close(self) -> None:
        await self._stop_reading()
        await super().close()

    def contents(self, observation: Observation) -> list[Content]:
        """What changes at each call follows the frames, or they would have to be read again."""
        words = prompting.dialogue(observation.dialogue) + prompting.notes(observation)
        return [*_frames(observation.pictures), f"\n{words}{prompting.question(observation)}"]

    def _read_soon(self) -> None:
        is_idle = not self._is_replying and (not self._reading or self._reading.done())
        if self._has_news and self._system and is_idle:
            self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        while self._has_news:
            self._has_news = False
            # The next call meets the same fault, and reports it.
            with suppress(Exception):
                await self._stream.read_ahead(self._system, _frames(self._latest))

    async def _stop_reading(self) -> None:
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])


def _frames(pictures: Iterable[Picture]) -> list[Content]:
    return ["Frames, oldest first:\n", *prompting.frames(pictures)]
