"""A model that watches over one connection, and is told only what is new at each call."""

import asyncio
from collections import deque
from typing import TYPE_CHECKING

from msgspec.structs import replace

from simulators.assistants import prompting
from simulators.assistants.protocol import Observation, OnDraft, Picture, Reply, Watcher
from simulators.assistants.replies import Reader
from simulators.core.settings import AssistantSettings

if TYPE_CHECKING:
    from simulators.providers.session import Session

# Both services forget the start of a long session.
RETELL_EVERY_CALLS = 40


class StreamingAssistant(Watcher):
    def __init__(self, settings: AssistantSettings, session: "Session") -> None:
        super().__init__(settings)
        self._session = session
        self._prompt = prompting.prompt_of(settings)
        self._reader = Reader(self._prompt, aloud=prompting.speaks_aloud(settings))
        self._waiting: deque[Picture] = deque(maxlen=settings.frames)
        self._pusher: asyncio.Task[None] | None = None
        # From `prepare` until the question is sent, or the model would see past the logged tick.
        self._holds_frames = False
        self._pushed_tick = -1
        self._told_lines = 0
        self._calls = 0

    @property
    def sees_every_frame(self) -> bool:
        """Frames are billed, so a run pushes only those of each call, which its estimate counts."""
        return False

    def see(self, picture: Picture) -> None:
        self._waiting.append(picture)
        self._push_soon()

    async def prepare(self, observation: Observation) -> None:
        self._holds_frames = True
        if self._pusher:
            await asyncio.wait([self._pusher])
        if not self._session.is_open:
            self._pushed_tick, self._calls = -1, 0
            await self._session.open(prompting.system(self._prompt, observation))
        await self._catch_up(observation)

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        try:
            # A live game goes on while we connect, and the call is logged with its newest frames.
            await self._catch_up(observation)
            await self._session.ask(self._news(observation) + prompting.question(observation))
            self._holds_frames = False
            self._push_soon()
            completion = await self._session.answer(self._reader.drafts(observation, on_draft))
        finally:
            self._session.abandon()
        reply = self._reader.reply(observation, completion)
        return replace(reply, playback_s=self._session.playback_s)

    async def close(self) -> None:
        if self._pusher:
            self._pusher.cancel()
        await self._session.close()

    def _news(self, observation: Observation) -> str:
        """A new connection is told the whole dialogue, which the log has and the server may not."""
        lines, told = observation.dialogue, self._told_lines
        retells = self._calls % RETELL_EVERY_CALLS == 0
        self._told_lines, self._calls = len(lines), self._calls + 1
        if retells:
            notes = prompting.notes(observation) if observation.notes else ""
            return prompting.dialogue(lines) + notes
        return prompting.dialogue(lines[told:], "New dialogue") if lines[told:] else ""

    async def _catch_up(self, observation: Observation) -> None:
        for picture in observation.pictures:
            await self._push(picture)

    def _push_soon(self) -> None:
        if self._waiting and (not self._pusher or self._pusher.done()):
            self._pusher = asyncio.create_task(self._push_waiting())

    async def _push_waiting(self) -> None:
        while self._waiting and self._session.is_open and not self._holds_frames:
            await self._push(self._waiting.popleft())

    async def _push(self, picture: Picture) -> None:
        if picture.tick > self._pushed_tick:
            self._pushed_tick = picture.tick
            await self._session.push(prompting.label(picture), picture.jpeg)
