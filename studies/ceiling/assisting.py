"""The socket of a participant in the assistant's seat. It holds the episode's lease and clock.

Each frame is shown for a whole tick. As in a run, the world stands still while we step and draw,
so our time costs the person no ticks. It is logged as each call's lag.
"""

import asyncio
import hashlib
import logging
import time
import uuid
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime

from channels.db import database_sync_to_async
from django.utils import timezone

from simulators.assistants import human
from simulators.assistants.protocol import Picture
from simulators.core.entries import Call, Frame, Pause, PauseReason, Resume
from simulators.core.episode import DROPPED_OUT, GAVE_UP, Episode
from simulators.core.errors import BadInputError
from simulators.core.world import Ending, Json
from simulators.frames import camera
from simulators.worlds import replay
from studies.ceiling import coaching
from studies.ceiling.dealing import seat_key
from studies.ceiling.playing import Stepper
from studies.console.socket import Console, Receive
from studies.episodes import models, players
from studies.live import absence, store
from studies.live.batch import Lease
from studies.live.consumers import TAKEN_OVER, UNAVAILABLE
from studies.live.journal import Journal
from studies.live.outbox import Outbox, Send
from studies.live.store import WriteResult

logger = logging.getLogger(__name__)
LONGEST_SILENCE_S = 6
LONGEST_LESSON_S = 45  # for which a practice waits at a mistake
_FRAMES_KEPT = 60
# Threads of its own, so that an episode never waits for a page's planner or replay.
_threads = ThreadPoolExecutor(4, "ceiling")


async def assist(scope: Json, receive: Receive, send: Send) -> None:
    id = scope["url_route"]["kwargs"]["episode_id"]
    keys = [seat_key(key) for key in players.keys_in(scope["cookies"])]
    await receive()  # the request to connect
    with absence.watching_the_database():
        may_assist = await database_sync_to_async(store.may_play)(id, keys)
    if not may_assist:
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    outbox = Outbox(send)
    row, lease, log = await database_sync_to_async(store.open_for_play)(id)
    try:
        console = AssistConsole(outbox, row, lease, await asyncio.to_thread(replay, log))
    except BadInputError as error:
        await _write_off(id, error, outbox)
        await receive()
        return
    try:
        await console.serve(receive)
    finally:
        await asyncio.shield(console.leave())


async def _write_off(id: uuid.UUID, error: Exception, outbox: Outbox) -> None:
    logger.error("Episode %s cannot go on", id, exc_info=error)
    await database_sync_to_async(store.write_off)(id)
    outbox.close(UNAVAILABLE)


class AssistConsole(Console):
    def __init__(self, outbox: Outbox, row: models.Episode, lease: Lease, stored: Episode) -> None:
        super().__init__(outbox)
        self._row = row
        self._is_practice = row.pause_allowance_s is None
        # Only its entries are kept up, a whole tick at a time, while a thread steps its twin.
        self._log = stored
        self._journal = Journal(lease, stored, self._on_written)
        self._tick, self._heard_lines = stored.tick, len(stored.dialogue)
        self._frames: deque[tuple[Frame, bytes]] = deque(maxlen=_FRAMES_KEPT)
        self._sent: list[tuple[Call, human.Said]] = []
        self._scene: Json = {}
        self._state = "paused" if absence.last_turn(stored) else "new"
        self._lag_ms = 0
        self._wakes, self._warned = asyncio.Event(), asyncio.Event()
        self._stops_for: Ending | None = None
        if not stored.end and isinstance(absence.last_turn(stored), Resume):
            # The last holder was killed, or lost its lease, before it could say so.
            self._record_pause("disconnected", row.active_at or timezone.now())

    async def run(self) -> None:
        self.brief(human.briefing(self._log) | {"pauseAllowanceS": self._row.pause_allowance_s})
        try:
            if not self._log.end:
                await self._play()
        except Exception as error:  # the same lines would bring it on again
            await self._journal.settled()
            await _write_off(self._row.pk, error, self.outbox)
            return
        # Only once it is stored: the page must not move on from an episode that is not safe.
        await self._journal.settled()
        if self._log.end and self._journal.is_stored:
            self.outbox.post({"type": "end", "won": self._log.end.won})

    async def _play(self) -> None:
        loop, mistakes = asyncio.get_running_loop(), len(self._log.mistakes)
        stepper = await loop.run_in_executor(_threads, Stepper, self._log.snapshot())
        episode, frame = stepper.episode, await self._draw(stepper.episode)
        self._show_scene(episode, settled=0)
        while not episode.end:
            while self._state != "running" and not self._stops_for:
                self._check_absence()
                await _wait(self._wakes, 1)
            known, settled = len(episode.entries), 0
            if self._stops_for:
                episode.give_up(why=self._stops_for)
            else:
                self.show(frame)
                is_a_lesson = self._is_practice and len(episode.mistakes) > mistakes
                mistakes = len(episode.mistakes)
                await self._let_a_tick_pass(is_a_lesson=is_a_lesson)
                if self._state != "running":
                    continue
                began, sent, self._sent = time.monotonic(), self._sent, []
                await loop.run_in_executor(_threads, stepper.step, sent)
                settled = max((said.id for _, said in sent), default=0)
            self._store(episode, known)
            if not episode.end:
                frame = await self._draw(episode)
                self._lag_ms = round((time.monotonic() - began) * 1000)
            self._show_scene(episode, settled)

    async def _let_a_tick_pass(self, *, is_a_lesson: bool) -> None:
        self._warned.clear()
        if is_a_lesson:
            await _wait(self._warned, LONGEST_LESSON_S)
        await asyncio.sleep(self._log.header.tick_seconds)
        if time.monotonic() - self.heard_at > LONGEST_SILENCE_S:
            self._pause("disconnected")

    async def _draw(self, episode: Episode) -> Picture:
        world, loop = episode.world, asyncio.get_running_loop()
        (jpeg,) = await loop.run_in_executor(
            _threads, camera.draw, episode.header.task.world, world.layout(), [world.view()]
        )
        self._frames.append((Frame(hashlib.sha256(jpeg).hexdigest(), episode.tick), jpeg))
        return Picture(episode.tick, jpeg)

    def _store(self, episode: Episode, known: int) -> None:
        self._log.entries += episode.entries[known:]
        self._log.end, self._tick = episode.end, episode.tick
        self._journal.save_soon()

    def _show_scene(self, episode: Episode, settled: int) -> None:
        self._heard_lines = len(episode.dialogue)
        self._scene = {"dialogue": human.dialogue(episode.dialogue), "settled": settled}
        if self._is_practice and not episode.end:
            lesson = {"hint": coaching.hint(episode), "mayLeave": coaching.has_corrected(episode)}
            self._scene |= lesson | {"isMistake": bool(episode.active_mistakes)}
        self._set_state(self._state)

    def _set_state(self, state: str) -> None:
        self._state = state
        self._wakes.set()
        if self._scene:  # until the first frame is drawn, the page has no button to press
            self.outbox.post({"type": "scene", "state": state, **self._scene})

    async def say(self, said: human.Said) -> None:
        if self._state != "running" or self._log.end or not self._frames:
            raise BadInputError("They hear you only while the episode runs.")
        if not said.text:
            return
        seen_tick = min(max(said.seen_tick, self._frames[0][0].tick), self._frames[-1][0].tick)
        most = self._log.header.assistant.frames
        frames = [each for each in self._frames if each[0].tick <= seen_tick][-most:]
        for frame, jpeg in frames:
            self._journal.keep_frame(frame.sha256, jpeg)
        seconds = round(self.seconds_since(seen_tick) or 0, 3)
        # The stepper dates and numbers it.
        call = Call(
            tick=0,
            number=0,
            delay_ticks=0,
            outcome="replied",
            seen_tick=seen_tick,
            heard_lines=min(said.heard_lines, self._heard_lines),
            frames=tuple(frame for frame, _ in frames),
            lag_ms=self._lag_ms,
            seconds=seconds,
            first_token_s=round(max(0, seconds - said.typing_ms / 1000), 3),
        )
        self._sent.append((call, said))
        if said.flag:
            self._warned.set()

    async def signal(self, name: str) -> None:
        if name == "resume" and self._state in ("new", "paused") and self._scene:
            self._check_absence()
            if not (self._stops_for or self._log.end):
                self._log.entries.append(Resume(tick=self._tick, utc=timezone.now().isoformat()))
                self._journal.save_soon()
                self._set_state("running")
        elif name == "hidden":
            self._pause("hidden")
        elif name == "leave" and self._scene.get("mayLeave"):
            self._stops_for = GAVE_UP
            self._wakes.set()
            self._warned.set()

    async def leave(self) -> None:
        """Pause, and return once everything is stored."""
        self._pause("disconnected")
        await self._journal.settled()

    def _check_absence(self) -> None:
        if self._state != "unsaved" and isinstance(pause := absence.last_turn(self._log), Pause):
            left_s = absence.seconds_left(pause, self._row.pause_allowance_s)
            if left_s is not None and left_s <= 0:
                self._stops_for = DROPPED_OUT

    def _pause(self, reason: PauseReason) -> None:
        if self._state == "running" and not self._log.end:
            self._record_pause(reason, timezone.now())
            self._set_state("paused")

    def _record_pause(self, reason: PauseReason, at: datetime) -> None:
        self._log.entries.append(Pause(tick=self._tick, reason=reason, utc=at.isoformat()))
        self._journal.save_soon()

    def _on_written(self, outcome: WriteResult) -> None:
        if outcome is WriteResult.LEASE_LOST:
            self._state = "taken"
            self.outbox.close(TAKEN_OVER)
        elif outcome is WriteResult.FAILED:
            absence.note_unreachable()
            self._pause("storage")
            self._set_state("unsaved")
        elif self._state == "unsaved" and self._journal.is_stored:
            self._set_state("paused")


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    event.clear()
