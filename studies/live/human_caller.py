"""Takes the place of `Caller` where the assistant is a person, who speaks when they choose."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from simulators.assistants import human
from simulators.assistants.blinding import mask
from simulators.assistants.consult import Result, shortened
from simulators.assistants.protocol import Picture, Reply
from simulators.core.entries import CALL_EVERY_TICKS, Frame, Line
from simulators.core.episode import Episode
from simulators.core.world import Json
from studies.live.batch import Lease
from studies.live.clock import PlayClock
from studies.live.frames import Upload
from studies.live.journal import Journal
from studies.operators import relay

logger = logging.getLogger(__name__)
LONGEST_ABSENCE_MS = 5000  # of play, in all: enough to reload the console
_LONGEST_GAP_MS = 10_000  # without frames, in all
_FRAMES_KEPT = 150  # a minute's or more, since a line is dated by the frame at which it was begun
_RETRY_S = 1


class Human:
    """The `human` assistant of one live game. It lives as long as the browser holds the game."""

    def __init__(self, lease: Lease) -> None:
        self.relay = relay.GameEnd(lease.episode_id, lease.token)
        self.task: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self.task:
            self.task.cancel()
        await relay.query(self.relay.clear)


@dataclass(frozen=True, slots=True)
class _Held:
    """A line that has reached the game, and waits out the study's delays."""

    said: human.Said
    frames: list[tuple[Frame, bytes]]
    seen_tick: int
    sent_ms: int
    arrived_ms: int
    lag_ms: int | None = None


class HumanCaller:
    def __init__(
        self,
        assistant: Human,
        episode: Episode,
        clock: PlayClock,
        journal: Journal,
        deliver: Callable[[Line, bool], None],
    ) -> None:
        self._relay = assistant.relay
        self._episode = episode
        self._settings = episode.header.assistant
        self._clock = clock
        self._journal = journal
        self._deliver = deliver
        self._frames: deque[tuple[Frame, bytes]] = deque(maxlen=_FRAMES_KEPT)
        self._unshown: Picture | None = None
        self._shown: Json | None = None
        self._unread: list[relay.Sent] = []
        self._held: deque[_Held] = deque()
        self._settled_id = 0
        self._is_away = False
        self._away_ms = self._frameless_ms = 0.0
        self._polled_ms = self._framed_ms = clock.ms
        self._has_frame = asyncio.Event()
        assistant.task = asyncio.create_task(self._keep_in_touch())

    def on_tick(self) -> None:
        tick_ms = self._episode.header.tick_seconds * 1000
        if self._clock.ms - self._framed_ms > max(1000, (CALL_EVERY_TICKS + 1) * tick_ms):
            self._frameless_ms += tick_ms
        if self._frameless_ms > max(self._clock.ms / 2, _LONGEST_GAP_MS):
            self._mark(human.NO_FRAMES)

    def on_frame(self, upload: Upload, received_ms: int) -> None:
        frame = Frame(upload.sha256, upload.tick, min(upload.taken_ms, received_ms), received_ms)
        self._frames.append((frame, upload.jpeg))
        self._unshown, self._framed_ms = Picture(upload.tick, upload.jpeg), received_ms
        self._has_frame.set()

    def cancel(self) -> None:
        """The clock has stopped. As with a model, lines that were held back are never heard."""
        while self._held:
            self._log(self._held.popleft(), Result("cancelled"))
        if self._is_away:  # the game may be over, and they will not have come back in time
            self._mark(human.AWAY)

    async def _keep_in_touch(self) -> None:
        while not self._episode.end:
            self._has_frame.clear()
            try:
                await self._exchange()
                self._release()
            except Exception:
                logger.exception("A game lost touch with its operator")
                self._note_presence(is_present=False)
                await asyncio.sleep(_RETRY_S)
            wait_ms = self._due_ms(self._held[0]) - self._clock.ms if self._held else 1000
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_frame.wait(), min(relay.POLL_S, wait_ms / 1000))

    async def _exchange(self) -> None:
        scene = {
            "state": "running" if self._clock.running else "paused",
            "dialogue": human.dialogue(self._episode.dialogue),
            "settled": self._settled_id,
        }
        frame, self._unshown = self._unshown, None
        if frame or scene != self._shown:
            await relay.query(self._relay.show, scene, frame)
            self._shown = scene
        # A line that is sent during a pause stays where it is until play goes on.
        if self._clock.running:
            news = await relay.query(self._relay.take_news)
            self._unread += news.lines
            self._note_presence(is_present=news.is_present)

    def _note_presence(self, *, is_present: bool) -> None:
        if not self._clock.running:
            return
        self._is_away, since_ms, self._polled_ms = not is_present, self._polled_ms, self._clock.ms
        self._away_ms += 0 if is_present else self._polled_ms - since_ms
        if self._away_ms > LONGEST_ABSENCE_MS:
            self._mark(human.AWAY)

    def _release(self) -> None:
        if not self._clock.running:
            return
        unread, self._unread = self._unread, []
        for line in (self._timed(*sent) for sent in unread):
            if line.said.text:
                self._held.append(line)
            else:
                self._log(line, Result("replied"))
        while self._held and self._due_ms(self._held[0]) <= self._clock.ms:
            said = self._held[0].said
            self._log(self._held.popleft(), Result("replied", Reply(said.text, said.flag)))

    def _timed(self, said: human.Said, held_ms: int | None) -> _Held:
        """As a model's, the call begins when its newest frame reached the game."""
        now = self._clock.ms
        frames = [each for each in self._frames if each[0].tick <= said.seen_tick]
        if not frames or frames[-1][0].tick != said.seen_tick:
            # They had seen no frame, or one from before the participant's browser reconnected.
            seen_tick = min(said.seen_tick, self._episode.tick)
            return _Held(said, [], seen_tick, max(0, now - said.typing_ms), now)
        sent_ms = frames[-1][0].received_ms or 0
        lag_ms = None if held_ms is None else max(0, now - sent_ms - held_ms)
        kept = frames[-self._settings.frames :] if said.text else []
        return _Held(said, kept, said.seen_tick, sent_ms, now, lag_ms)

    def _due_ms(self, line: _Held) -> float:
        earliest_ms = line.sent_ms + self._settings.minimum_delay_s * 1000
        return max(line.arrived_ms, earliest_ms) + self._settings.added_delay_s * 1000

    def _mark(self, error: str) -> None:
        """Log, once, the failed call by which `faults` leaves the game out."""
        if not any(call.error == error for call in self._episode.calls):
            now, nothing = self._clock.ms, human.Said(self._settled_id)
            failed = _Held(nothing, [], self._episode.tick, now, now)
            self._log(failed, Result("outage", error=error))

    def _log(self, held: _Held, result: Result) -> None:
        episode, said, reply = self._episode, held.said, result.reply
        tick, ms, number = episode.tick, self._clock.ms, len(episode.calls) + 1
        for frame, jpeg in held.frames:
            self._journal.keep_frame(frame.sha256, jpeg)
        began_ms = max(held.sent_ms, held.arrived_ms - said.typing_ms)
        call = result.entry(
            self._settings,
            tick=tick,
            ms=ms,
            number=number,
            seen_tick=held.seen_tick,
            delay_ticks=tick - held.seen_tick,
            heard_lines=min(said.heard_lines, len(episode.dialogue)),
            frames=tuple(frame for frame, _ in held.frames),
            sent_ms=held.sent_ms,
            first_token_ms=began_ms if said.text else None,
            last_token_ms=held.arrived_ms if said.text else None,
            lag_ms=held.lag_ms,
        )
        episode.record(call)
        self._settled_id = max(self._settled_id, said.id if said.text else 0)
        if reply.text:
            text = shortened(mask(reply.text, [human.NAME], episode.names_a_thing))
            line = Line(
                tick=tick,
                ms=ms,
                speaker="assistant",
                text=text,
                flag=reply.flag,
                call=number,
                original=reply.text if text != reply.text else None,
            )
            episode.record(line)
            self._deliver(line, True)
        self._journal.save_soon()
