"""When the assistant of a headless episode is called, and its time turned into ticks."""

import hashlib
import math
from collections import deque

from msgspec.structs import replace

from simulators.assistants.consult import Result, shortened
from simulators.assistants.cost import with_an_estimate
from simulators.assistants.protocol import Picture, Reply
from simulators.bench.conditions import Conditions
from simulators.bench.reword import reword
from simulators.core.entries import (
    CALL_EVERY_TICKS,
    TICK_SECONDS,
    Call,
    CallOutcome,
    Frame,
    Line,
)
from simulators.core.episode import Episode
from simulators.core.world import Json
from simulators.frames import camera


class Caller:
    """One call at a time. The reply is known at once, and held back until its tick."""

    def __init__(
        self, episode: Episode, conditions: Conditions, *, draws: bool, every_frame: bool = False
    ) -> None:
        self._episode = episode
        self._conditions = conditions
        self._draws = draws and conditions.assistant.frames > 0
        self._added_ticks = ticks_of(conditions.assistant.added_delay_s)
        window = conditions.assistant.frames
        self._undrawn: deque[tuple[int, Json]] = deque(maxlen=None if every_frame else window)
        self._window: deque[tuple[Picture, Frame]] = deque(maxlen=window)
        self._unseen: list[Picture] | None = [] if every_frame else None
        self._open: tuple[Call, Reply] | None = None
        self._next_call_tick = 0
        self.frames: dict[str, bytes] = {}

    def look(self) -> None:
        if self._draws:
            self._undrawn.append((self._episode.tick, self._episode.world.view()))

    @property
    def is_due(self) -> bool:
        return not self._open and self._episode.tick >= self._next_call_tick

    def hang_up(self) -> None:
        if self._open:
            call, tick = self._open[0], self._episode.tick
            delay = tick - call.seen_tick
            self._episode.record(replace(call, tick=tick, delay_ticks=delay, outcome="cancelled"))

    def arrivals(self) -> list[Line]:
        if not self._open or self._open[0].tick > self._episode.tick:
            return []
        (call, reply), self._open = self._open, None
        self._episode.record(call)
        text = reply.text
        if text and self._conditions.reword:
            text = reword(self._conditions.reword, text, call.tick)
        if not text:
            return []
        line = Line(
            tick=call.tick,
            speaker="assistant",
            text=(text := shortened(text)),
            flag=reply.flag,
            call=call.number,
            original=reply.text if text != reply.text else None,
        )
        self._episode.record(line)
        return [line]

    def answered(self, result: Result) -> None:
        episode, settings, tick = self._episode, self._conditions.assistant, self._episode.tick
        reply, delay = result.reply, self._delay_ticks(result.outcome, result.seconds)
        call = result.entry(
            settings,
            tick=tick + delay,
            number=len(episode.calls) + 1,
            seen_tick=tick,
            delay_ticks=delay,
            heard_lines=len(episode.dialogue),
            frames=self._keep_frames(),
            seconds=result.seconds,
            first_token_s=result.first_token_s,
            retries=result.retries,
        )
        self._open = with_an_estimate(call, episode), reply
        self._next_call_tick = tick + CALL_EVERY_TICKS

    def _keep_frames(self) -> tuple[Frame, ...]:
        self._draw()
        self.frames |= {frame.sha256: picture.jpeg for picture, frame in self._window}
        return tuple(frame for _, frame in self._window)

    def _delay_ticks(self, outcome: CallOutcome, seconds: float | None) -> int:
        latency, added = self._conditions.latency, self._conditions.assistant.added_delay_s
        if latency != "measured" and outcome != "too_slow":
            return latency + self._added_ticks
        # A baseline takes some time, though too little to measure without losing determinism.
        measured = max(1, ticks_of((seconds or 0) + added))
        if latency == "measured":
            return measured
        return max(measured, latency + self._added_ticks)

    def pictures(self) -> list[Picture]:
        """The frames of a call at this tick."""
        self._draw()
        return [picture for picture, _ in self._window]

    def unseen(self) -> list[Picture]:
        """With `every_frame`, those of all ticks since this was last asked. Otherwise none."""
        if self._unseen is None:
            return []
        self._draw()
        pictures, self._unseen = self._unseen, []
        return pictures

    def _draw(self) -> None:
        """Only the ticks that the assistant is given are ever drawn."""
        if not self._undrawn:
            return
        ticks, views = zip(*self._undrawn, strict=True)
        jpegs = camera.draw(self._episode.header.task.world, self._episode.world.layout(), views)
        self._undrawn.clear()
        for tick, jpeg in zip(ticks, jpegs, strict=True):
            picture = Picture(tick, jpeg)
            self._window.append((picture, Frame(hashlib.sha256(jpeg).hexdigest(), tick)))
            if self._unseen is not None:
                self._unseen.append(picture)


def ticks_of(seconds: float) -> int:
    return math.ceil(round(seconds / TICK_SECONDS, 9))
