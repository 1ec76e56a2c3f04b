"""Calls the assistant of a live game, one call at a time, and accounts for each call's time."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from simulators.assistants.blinding import mask
from simulators.assistants.consult import Result, consult, shortened
from simulators.assistants.protocol import Assistant, Observation, Picture, Reply, Watcher
from simulators.core.entries import CALL_EVERY_TICKS, Call, Frame, Line
from simulators.core.episode import Episode
from studies.episodes.clock import PlayClock
from studies.episodes.frames import Upload
from studies.episodes.journal import Journal

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _OpenCall:
    seen_tick: int
    heard_lines: int
    frames: list[tuple[Frame, bytes]]
    sent_ms: int
    first_token_ms: int | None = None
    last_token_ms: int | None = None


class Caller:
    def __init__(
        self,
        assistant: Assistant,
        episode: Episode,
        clock: PlayClock,
        journal: Journal,
        deliver: Callable[[Line], None],
    ) -> None:
        self._assistant = assistant
        self._episode = episode
        self._settings = episode.header.assistant
        self._clock = clock
        self._journal = journal
        self._deliver = deliver
        self._frames: deque[tuple[Frame, bytes]] = deque(maxlen=self._settings.frames)
        self._called_at_tick = -CALL_EVERY_TICKS
        self._open: tuple[_OpenCall, asyncio.Task[None]] | None = None

    def on_tick(self) -> None:
        if not isinstance(self._assistant, Watcher):
            self._call_if_due()

    def on_frame(self, upload: Upload, received_ms: int) -> None:
        """A model is called as a frame comes in, so that it never starts on a stale one."""
        if isinstance(self._assistant, Watcher):
            taken_ms = min(upload.taken_ms, received_ms)
            frame = Frame(upload.sha256, upload.tick, taken_ms, received_ms)
            self._frames.append((frame, upload.jpeg))
            self._call_if_due()

    def cancel(self) -> None:
        """Drop the call under way. A model must not think for free while the game is paused."""
        if self._open:
            call, task = self._open
            task.cancel()
            self._close(call, Result("cancelled"))

    async def close(self) -> None:
        if isinstance(self._assistant, Watcher):
            await self._assistant.close()

    def _call_if_due(self) -> None:
        episode = self._episode
        if self._open or episode.tick - self._called_at_tick < CALL_EVERY_TICKS:
            return
        self._called_at_tick = episode.tick
        frames = list(self._frames)
        seen_tick = frames[-1][0].tick if frames else episode.tick
        call = _OpenCall(seen_tick, len(episode.dialogue), frames, self._clock.ms)
        self._open = call, asyncio.create_task(self._run(call, episode.snapshot()))

    async def _run(self, call: _OpenCall, episode: Episode) -> None:
        try:
            result = await self._ask(call, episode)
        except Exception as fault:
            logger.exception("An assistant's call failed")
            result = Result("outage", error=f"our fault: {type(fault).__name__}")
        if result.error:
            logger.warning("A call of %s gave no reply: %s", self._settings.name, result.error)
        thought_s = (self._clock.ms - call.sent_ms) / 1000
        await asyncio.sleep(
            max(self._settings.added_delay_s, self._settings.minimum_delay_s - thought_s)
        )
        self._close(call, result)

    async def _ask(self, call: _OpenCall, episode: Episode) -> Result:
        def on_token() -> None:
            call.last_token_ms = self._clock.ms
            if call.first_token_ms is None:
                call.first_token_ms = call.last_token_ms

        if isinstance(self._assistant, Watcher):
            pictures = [Picture(frame.tick, jpeg) for frame, jpeg in call.frames]
            observation = Observation.of(episode, pictures)
            return await consult(self._assistant, observation, self._settings.deadline_s, on_token)
        # In a thread, because the planner's search of a nearly lost game can be slow.
        reply = await asyncio.to_thread(self._assistant.reply, episode)
        on_token()
        return Result("replied", reply)

    def _close(self, call: _OpenCall, result: Result) -> None:
        self._open, reply = None, result.reply
        episode, number = self._episode, len(self._episode.calls) + 1
        for frame, jpeg in call.frames:
            self._journal.keep_frame(frame.sha256, jpeg)
        entry = Call(
            tick=episode.tick,
            ms=self._clock.ms,
            number=number,
            outcome=result.outcome,
            seen_tick=call.seen_tick,
            delay_ticks=episode.tick - call.seen_tick,
            heard_lines=call.heard_lines,
            frames=tuple(frame for frame, _ in call.frames),
            sent_ms=call.sent_ms,
            first_token_ms=call.first_token_ms,
            last_token_ms=call.last_token_ms,
            model=reply.model,
            notes=reply.notes,
            raw=reply.raw,
            error=result.error,
        )
        episode.record(entry)
        if reply.text:
            self._deliver(self._line(entry, reply))
        self._journal.save_soon()

    def _line(self, call: Call, reply: Reply) -> Line:
        text = reply.text
        if isinstance(self._assistant, Watcher):
            names = (self._settings.name, reply.model)
            text = mask(text, names, lambda word: bool(self._episode.world.mentions(word)))
            text = shortened(text)
        return Line(
            tick=call.tick,
            ms=call.ms,
            speaker="assistant",
            text=text,
            flag=reply.flag,
            call=call.number,
            original=reply.text if text != reply.text else None,
        )
