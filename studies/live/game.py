"""The live driver of `Episode.step`. It runs on the event loop and never waits for anything."""

import asyncio
import logging
import math
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import ParamSpec, Protocol

from django.utils import timezone

from simulators.assistants.protocol import Baseline
from simulators.core.entries import Attempt, Line, Pause, PauseReason, Resume
from simulators.core.episode import DROPPED_OUT, GAVE_UP, OUR_FAULT, Episode
from simulators.core.errors import BadInputError
from simulators.core.meaning import Meaning
from simulators.core.world import Ending, Json
from studies.episodes import models
from studies.live import absence, messages, outgoing
from studies.live.batch import Lease
from studies.live.clock import PlayClock, next_tick_ms
from studies.live.conversation import Conversation
from studies.live.episode_models import EpisodeModels
from studies.live.frames import Upload
from studies.live.journal import LONGEST_WRITE_S, Journal
from studies.live.photographer import Photographer
from studies.live.preview import PreviewTimer
from studies.live.rewording import Rewording
from studies.live.store import WriteResult

logger = logging.getLogger(__name__)
# A connection can die without closing, and the food must not burn meanwhile.
LONGEST_SILENCE_MS = 6000
# Long enough to see a switch move, and too short to leave its page before the slip is in a frame.
SLIP_AFTER_MS = 250
_P = ParamSpec("_P")


class Browser(Protocol):
    def post(self, message: Json) -> None: ...

    def dismiss(self) -> None:
        """Another browser has the episode now."""


class Game:
    def __init__(
        self,
        row: models.Episode,
        lease: Lease,
        episode: Episode,
        cast: EpisodeModels,
        browser: Browser,
    ) -> None:
        self.episode = episode
        self._browser = browser
        self._allowance_s = row.pause_allowance_s
        self.clock = PlayClock(absence.played_ms(episode))
        self._journal = Journal(lease, episode, self._on_written)
        self._cast = cast
        self._caller = cast.caller(episode, self.clock, self._journal, self._on_line)
        self._conversation = Conversation(episode, self.clock, browser.post, cast.voice)
        self._rewording: Rewording | None = None
        if cast.interpreter:
            self._rewording = Rewording(cast.interpreter, episode, self.clock, self._journal)
        self._traits = episode.world.traits
        self._photographer: Photographer | None = None
        # A scripted assistant reads the state. The browser sends frames all the same, so that its
        # traffic does not tell who is who.
        is_watched = not isinstance(cast.assistant, Baseline)
        self.drops_frames = self._traits.browser_takes_frames and not is_watched
        self._preview = PreviewTimer(episode, partial(self.receive, messages.Signal("resume")))
        if is_watched and not self._traits.browser_takes_frames:
            self._photographer = Photographer(episode, self._on_photo, lambda: self.pause("fault"))
            if not episode.end:  # Chromium is slow to start, and the clock is not running yet
                self._photographer.take(self.clock.ms)
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due_ms: float | None = None  # of the tick for which it is set
        self._last_work_ms = -math.inf
        self._due_ms = self._heard_ms = 0
        self._last_frame_tick = -1
        self._last_command: messages.Do | messages.Press | None = None
        self.unsaved = False
        self._end_announced = episode.end is not None
        if not episode.end and isinstance(absence.last_turn(episode), Resume):
            # The last holder was killed, or lost its lease, before it could say so.
            self._record_pause("disconnected", row.active_at or timezone.now())
        browser.post(outgoing.hello(episode, self.clock.ms, self._allowance_s))
        self._watch_absence()

    def receive(self, message: messages.Message) -> None:
        self._heard_ms = self.clock.ms
        self._guard(self._handle, message)
        self._journal.save_soon()

    def _handle(self, message: messages.Message) -> None:
        match message:
            case messages.Do() | messages.Press():
                self._command(message)
            case messages.Say():
                self._conversation.hear(message.text.strip())
            case messages.Delivered():
                self._conversation.note_delivery(message)
            case messages.PausePlay():
                self.pause(message.reason)
            case messages.Signal("preview"):
                self._preview.begin()
                self._browser.post(outgoing.view(self.episode))
            case messages.Signal("resume"):
                self._resume()
            case messages.Signal("retry"):
                self._journal.retry_now()
            case messages.Signal("give_up"):
                turn = absence.last_turn(self.episode)
                is_broken = isinstance(turn, Pause) and turn.reason == "fault"
                self.stop(OUR_FAULT if is_broken else GAVE_UP)
            case messages.Ping(round_trip_ms):
                self._browser.post({"type": "pong"})
                if round_trip_ms is not None and self.clock.running:
                    self._journal.note_round_trip(round_trip_ms)

    def receive_frame(self, upload: Upload, received_ms: int) -> None:
        if not self._traits.browser_takes_frames:
            raise BadInputError("In this world the server takes the frames.")
        if not self._last_frame_tick < upload.tick <= self.episode.tick:
            raise BadInputError("The frame is of a tick that has one already, or has not come yet.")
        self._last_frame_tick = upload.tick
        if self.clock.running:
            self._guard(self._caller.on_frame, upload, received_ms)

    def _on_photo(self, photo: Upload) -> None:
        if self.clock.running and photo.tick > self._last_frame_tick:
            self._last_frame_tick = photo.tick
            self._guard(self._caller.on_frame, photo, self.clock.ms)

    def pause(self, reason: PauseReason) -> None:
        if self.clock.running:
            self._halt()
            self._record_pause(reason, timezone.now())
            self._browser.post({"type": "paused", "reason": reason, "ms": self.clock.ms})
            self._watch_absence()

    def stop(self, why: Ending) -> None:
        if not self.episode.end:
            self._halt()
            self.episode.give_up(self.clock.ms, why)
            self._journal.save_soon()

    async def close(self) -> None:
        """Pause, and return once everything is stored."""
        self.pause("disconnected")
        self._halt()
        if self._rewording:
            self._rewording.cancel()
        await self._journal.settled()
        await self._cast.close()

    def _record_pause(self, reason: PauseReason, at: datetime) -> None:
        tick, ms = self.episode.tick, self.clock.ms
        self.episode.record(Pause(tick=tick, ms=ms, reason=reason, utc=at.isoformat()))
        self._journal.save_soon()

    def _watch_absence(self) -> None:
        pause = absence.last_turn(self.episode)
        if not isinstance(pause, Pause):
            return
        left_s = absence.seconds_left(pause, self._allowance_s)
        if left_s is not None and left_s <= 0:
            self.stop(DROPPED_OUT)
        elif left_s is not None:
            self._timer = asyncio.get_running_loop().call_later(left_s, self._drop_out)

    def _drop_out(self) -> None:
        # While we cannot store the game, we would not let them resume it either.
        if not self.unsaved:
            self._watch_absence()

    def _guard(self, work: Callable[_P, None], *args: _P.args, **kwargs: _P.kwargs) -> None:
        try:
            work(*args, **kwargs)
        except BadInputError:
            raise
        except Exception:
            logger.exception("A live game failed")
            self.pause("fault")

    def _resume(self) -> None:
        if self.clock.running or self.episode.end or self.unsaved:
            return
        now = timezone.now().isoformat()
        self.episode.record(Resume(tick=self.episode.tick, ms=self.clock.ms, utc=now))
        self.clock.start()
        self._preview.cancel()
        if self.episode.challenge.card == "preview":
            self._browser.post(outgoing.view(self.episode))
        self._browser.post({"type": "resumed", "ms": self.clock.ms})
        if self.episode.tick == 0 and not self.episode.world.busy:
            self._caller.on_tick()
        if self._photographer:
            self._photographer.take(self.clock.ms)
        self._schedule()

    def _halt(self) -> None:
        self.clock.stop()
        self._caller.cancel()
        self._preview.cancel()
        self._timer_due_ms = None
        if self._timer:
            self._timer.cancel()

    def _command(self, message: messages.Do | messages.Press) -> None:
        self._last_command = message
        if (
            isinstance(message, messages.Do)
            and self.clock.running
            and self._rewording
            and self._rewording.takes_command(message.text, partial(self._attempt, message))
        ):
            self._browser.post({"type": "thinking"})
        else:
            self._attempt(message)

    def _attempt(
        self, message: messages.Do | messages.Press, meaning: Meaning | None = None
    ) -> None:
        reason: str | None
        words = outgoing.taken_as(meaning) if meaning else ""
        if not self.clock.running:
            reason = "The episode is over." if self.episode.end else "The game is paused."
        elif message is not self._last_command:
            reason = "A newer command took the place of the one that you typed."
        else:
            if isinstance(message, messages.Press):
                reason = self.episode.press(message.command, self.clock.ms).reason
            else:
                reason = self.episode.attempt(message.text, self.clock.ms, meaning).reason
            if not self._traits.acts_at_once:
                self._schedule()
            elif reason is None:
                self._browser.post(outgoing.view(self.episode))
                self._schedule()
        self._browser.post(outgoing.ack(message.id, reason, words))

    def _on_line(self, line: Line, whole: bool) -> None:
        self._conversation.tell(line, whole=whole)
        if whole and self._rewording:
            self._rewording.line(line)

    def _schedule(self) -> None:
        tick, tick_ms = self.episode.tick, self.episode.header.tick_seconds * 1000
        due_ms = next_tick_ms(
            tick,
            tick_ms,
            busy=self.episode.world.busy and not self._traits.acts_at_once,
            last_work_ms=self._last_work_ms,
        )
        if self._traits.acts_at_once and self.episode.slip_is_due:
            soon_ms = max(tick * tick_ms, self.clock.ms + SLIP_AFTER_MS)
            due_ms = min(due_ms, soon_ms, self._timer_due_ms or math.inf)
        if due_ms == self._timer_due_ms:
            return
        self._timer_due_ms = due_ms
        if self._timer:
            self._timer.cancel()
        # A tick that was due already stays as late as it is, though a command schedules it anew.
        self._due_ms = max(round(due_ms), min(self._due_ms, self.clock.ms))
        wait_s = max(0, due_ms - self.clock.ms) / 1000
        self._timer = asyncio.get_running_loop().call_later(wait_s, self._on_timer)

    def _on_timer(self) -> None:
        self._timer_due_ms = None
        try:
            self._tick()
        except Exception:
            logger.exception("A live game failed")
            self.pause("fault")

    def _tick(self) -> None:
        episode, now = self.episode, self.clock.ms
        if now - self._heard_ms > LONGEST_SILENCE_MS:
            self.pause("disconnected")
            return
        if self._journal.waited_s > LONGEST_WRITE_S:
            self._hold_unsaved()
            return
        if episode.world.busy:
            self._last_work_ms = now
        lines_before = len(episode.dialogue)
        episode.step(ms=now)
        self._conversation.announce_changes(lines_before)
        if isinstance(step := episode.entries[-1], Attempt) and step.reason:
            self._browser.post(outgoing.notice(f"Stopped at “{step.text}”. {step.reason}"))
        self._journal.save_soon()
        self._browser.post(outgoing.tick(episode, now) | {"dueMs": self._due_ms})
        if episode.end:
            self._halt()
        else:
            self._caller.on_tick()
            if self._photographer:
                self._photographer.take(now)
            self._schedule()

    def _hold_unsaved(self) -> None:
        self.unsaved = True
        absence.note_unreachable()
        self.pause("storage")
        self._browser.post({"type": "unsaved"})

    def _on_written(self, outcome: WriteResult) -> None:
        if outcome is WriteResult.LEASE_LOST:
            self._halt()
            self._browser.dismiss()
        elif outcome is WriteResult.OVER_THE_LIMIT:
            self.stop(OUR_FAULT)
        elif outcome is WriteResult.FAILED and not self._end_announced:
            self._hold_unsaved()
        elif self.episode.end and self._journal.is_stored and not self._end_announced:
            # Only now: the page must not move on from an episode that is not safe.
            self._end_announced = True
            self._browser.post({"type": "end", "ending": outgoing.ending(self.episode)})
        elif self.unsaved and self._journal.is_stored and not self.episode.end:
            self.unsaved = False
            self._browser.post({"type": "saved"})
