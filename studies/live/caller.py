"""Calls the assistant of a live game, one call at a time, and accounts for each call's time.

A reply is then held back for its delay. With `looks_during_delay` the next call does not wait for
that, but calls are still logged and heard in their order.
"""

import asyncio
import dataclasses
import logging
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from simulators.assistants.blinding import mask
from simulators.assistants.consult import Result, consult
from simulators.assistants.cost import with_an_estimate
from simulators.assistants.protocol import (
    Assistant,
    Baseline,
    Observation,
    OnDraft,
    Picture,
    Reply,
    Watcher,
    last_notes,
)
from simulators.core.entries import CALL_EVERY_TICKS, Call, Frame, Line, Revision
from simulators.core.episode import Episode
from studies.live import lag
from studies.live.clock import PlayClock
from studies.live.delay_line import DelayLine
from studies.live.frames import Upload
from studies.live.journal import Journal
from studies.live.open_call import OpenCall, Sent
from studies.live.remote_model import RemoteModel
from studies.live.utterance import Utterance

logger = logging.getLogger(__name__)
# Shorter than a run's, since the game goes on and the next call will try again anyway.
BACK_OFF_SECONDS = (0.5, 1.0, 2.0)
_ANSWERED = ("replied", "malformed")


class _Afresh(Watcher):
    """Gives each attempt the newest frames, since the game went on during the last one."""

    def __init__(self, model: Watcher, observe: Callable[[], Observation]) -> None:
        super().__init__(model.settings)
        self._model = model
        self._observe = observe

    async def prepare(self, observation: Observation) -> None:
        await self._model.prepare(self._observe())

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        return await self._model.reply(self._observe(), on_draft)


class Caller:
    def __init__(
        self,
        assistant: Assistant,
        episode: Episode,
        clock: PlayClock,
        journal: Journal,
        deliver: Callable[[Line, bool], None],
    ) -> None:
        """`deliver` gets a line, already logged, each time it grows, and whether it is whole."""
        self._assistant = assistant
        self._episode = episode
        self._settings = episode.header.assistant
        self._clock = clock
        self._journal = journal
        self._deliver = deliver
        self._frames: deque[tuple[Frame, bytes]] = deque(maxlen=self._settings.frames)
        self._called_at_tick = -CALL_EVERY_TICKS
        self._open: OpenCall | None = None  # the assistant is thinking
        self._held: deque[OpenCall] = deque()  # it has finished, and the delay has not
        self._delay_line = DelayLine()
        self._task: asyncio.Task[None] | None = None

    def on_tick(self) -> None:
        if self._settings.is_control:
            return
        if isinstance(self._assistant, Baseline) and (call := self._open_if_due()):
            asking = self._ask_baseline(self._assistant, call, self._as_if_heard())
            self._task = asyncio.create_task(asking)

    def on_frame(self, upload: Upload, received_ms: int) -> None:
        """A model is called as a frame comes in, so that it never starts on a stale one."""
        if not isinstance(self._assistant, Watcher):
            return
        frame = Frame(upload.sha256, upload.tick, min(upload.taken_ms, received_ms), received_ms)
        self._frames.append((frame, upload.jpeg))
        if self._settings.frames:
            self._assistant.see(Picture(upload.tick, upload.jpeg))
        if call := self._open_if_due():
            self._task = asyncio.create_task(self._ask_model(self._assistant, call, received_ms))

    def cancel(self) -> None:
        """Drop the calls under way. A model must not think for free while the game is paused."""
        self._break_off(Result("cancelled"))

    def _open_if_due(self) -> OpenCall | None:
        episode = self._episode
        is_waiting = self._open or (self._held and self._settings.looks_during_delay is not True)
        if is_waiting or episode.tick - self._called_at_tick < CALL_EVERY_TICKS:
            return None
        self._called_at_tick = episode.tick
        last = self._held[-1].number if self._held else len(episode.calls)
        self._open = OpenCall(last + 1, self._sent_now())
        return self._open

    def _as_if_heard(self) -> Episode:
        """Return a snapshot with the held calls in it, since those are a script's memory."""
        twin = self._episode.snapshot()
        for call in self._held:
            twin.record(call.entry(call.result, self._settings, twin.tick, None))
            if text := call.result.reply.text:
                twin.record(Line(tick=twin.tick, speaker="assistant", text=text, call=call.number))
        return twin

    def _observation(self, pictures: list[Picture]) -> Observation:
        """Return what a model is given, with the notes and the words of the held calls."""
        seen = Observation.of(self._episode, pictures)
        replies = [c.result.reply for c in self._held if c.result.outcome in _ANSWERED]
        notes = replies[-1].notes if replies else seen.notes
        coming = tuple(reply.text for reply in replies if reply.text)
        return dataclasses.replace(seen, notes=notes, on_its_way=coming)

    def _sent_now(self) -> Sent:
        frames = list(self._frames)
        seen_tick = frames[-1][0].tick if frames else self._episode.tick
        return Sent(seen_tick, len(self._episode.dialogue), frames, self._clock.ms)

    async def _ask_baseline(self, baseline: Baseline, call: OpenCall, episode: Episode) -> None:
        try:
            # In a thread, because the planner's search of a nearly lost game can be slow.
            result = Result("replied", await asyncio.to_thread(baseline.reply, episode))
        except Exception as fault:
            result = _our_fault(fault)
        call.sent.first_token_ms = call.sent.last_token_ms = self._clock.ms
        call.sent.lag_ms = round(lag.monitor.seconds * 1000)
        self._hold(call, result)

    async def _ask_model(self, model: Watcher, call: OpenCall, frame_ms: int) -> None:
        # The frame waited for the loop before it was timed, and then for its check.
        waited_ms = round(lag.monitor.seconds * 1000) + max(0, self._clock.ms - frame_ms)

        def observe() -> Observation:
            call.sent = self._sent_now()
            call.sent.lag_ms = waited_ms
            return self._observation([Picture(f.tick, jpeg) for f, jpeg in call.sent.frames])

        def on_retry(reason: str) -> None:
            if call.line:  # another attempt could contradict what has been said
                self._break_off(Result("outage", error=reason))
            else:
                call.retries.append(reason)
                call.utterance = Utterance()

        try:
            result = await consult(
                _Afresh(model, observe),
                observe(),
                self._settings.deadline_s,
                on_draft=lambda draft: self._on_draft(call, draft),
                on_retry=on_retry,
                back_off=BACK_OFF_SECONDS,
            )
        except Exception as fault:
            result = _our_fault(fault)
        self._take_timing(call.sent)
        lag.monitor.note_call(call.sent.lag_ms)
        if result.error:
            logger.warning("A call of %s gave no reply: %s", self._settings.name, result.error)
        self._hold(call, result)

    def _take_timing(self, sent: Sent) -> None:
        """Time the model by its own process, and count the way there and back as our lag."""
        model = self._assistant
        if not (isinstance(model, RemoteModel) and (timing := model.timing)):
            sent.lag_ms += round(lag.monitor.seconds * 1000)
            return
        asked_ms, sent.ms = sent.ms, max(sent.ms, self._clock.ms_at(timing.sent))
        sent.lag_ms += sent.ms - asked_ms + round((model.wait_s + timing.untimed_s) * 1000)
        if timing.first_token and timing.last_token:
            sent.first_token_ms = max(sent.ms, self._clock.ms_at(timing.first_token))
            sent.last_token_ms = max(sent.first_token_ms, self._clock.ms_at(timing.last_token))

    def _on_draft(self, call: OpenCall, draft: Reply) -> None:
        if call is not self._open:
            return
        sent, utterance = call.sent, call.utterance
        sent.last_token_ms = self._clock.ms
        if sent.first_token_ms is None:
            sent.first_token_ms = sent.last_token_ms
        said = utterance.whole_sentences(draft.text)
        # The name under which a model answers must be masked, and may come only with its reply.
        if not said or not (draft.model or self._last_answered()):
            return

        def release() -> None:
            is_current = utterance is call.utterance  # a retry starts another
            if is_current and utterance.extend(said, lambda text: self._mask(text, draft.model)):
                so_far = Reply(said, draft.flag, last_notes(self._episode))
                self._log(call, Result("replied", so_far, cut_short=True), whole=False)

        self._delay_line.add(self._delay_s(call), release)

    def _delay_s(self, call: OpenCall) -> float:
        thought_s = (self._clock.ms - call.sent.ms) / 1000
        return max(0, self._settings.minimum_delay_s - thought_s) + self._settings.added_delay_s

    def _hold(self, call: OpenCall, result: Result) -> None:
        if call is not self._open:  # it was broken off, and its task ran on to its end
            return
        self._open, call.result = None, result
        self._held.append(call)
        self._delay_line.add(self._delay_s(call), lambda: self._close(self._held.popleft(), result))

    def _break_off(self, result: Result) -> None:
        calls = [*self._held, *filter(None, [self._open])]
        if self._open and self._task:
            self._task.cancel()
        self._open = None
        self._held.clear()
        self._delay_line.clear()
        for call in calls:
            # A reply that was being held back is never heard, but it has been paid for.
            unheard = replace(call.result.reply, text="", notes="")
            self._close(call, replace(result, reply=unheard))

    def _close(self, call: OpenCall, result: Result) -> None:
        reply = result.reply
        if call.line and result.outcome not in _ANSWERED:
            # The participant has heard it, so it is scored like any other line.
            kept = replace(reply, notes=last_notes(self._episode))
            result = Result("replied", kept, result.error or result.outcome, cut_short=True)
        call.utterance.extend(reply.text, lambda text: self._mask(text, reply.model))
        self._log(call, result, whole=True)

    def _last_answered(self) -> Call | None:
        return next((c for c in reversed(self._episode.calls) if c.raw or c.model), None)

    def _mask(self, text: str, model: str) -> str:
        if isinstance(self._assistant, Baseline):
            return text
        earlier = self._last_answered()
        names = (self._settings.name, model, earlier.model if earlier else "")
        return mask(text, names, self._episode.names_a_thing)

    def _log(self, call: OpenCall, result: Result, *, whole: bool) -> None:
        """The call and its line are dated by the first sentence, which is when it was heard."""
        episode, reply, earlier = self._episode, result.reply, call.line
        now = {"tick": episode.tick, "ms": self._clock.ms}
        tick, ms = (earlier.tick, earlier.ms) if earlier else (now["tick"], now["ms"])
        entry, text = call.entry(result, self._settings, tick, ms), call.utterance.text
        entry = with_an_estimate(entry, episode) if whole else entry
        original = reply.text or call.utterance.unmasked
        line = Line(
            tick=tick,
            ms=ms,
            speaker="assistant",
            text=text,
            flag=reply.flag or (earlier.flag if earlier else None),
            call=call.number,
            original=original if original != text else None,
        )
        if earlier:
            episode.revise(Revision(**now, line=line, call=entry if whole else None))
        else:
            for frame, jpeg in call.sent.frames:
                self._journal.keep_frame(frame.sha256, jpeg)
            episode.record(entry)
            if text:
                episode.record(line)
        self._journal.save_soon()
        if text:
            call.line = line
            self._deliver(line, whole)


def _our_fault(fault: Exception) -> Result:
    logger.error("An assistant's call failed", exc_info=fault)
    return Result("outage", error=f"our fault: {type(fault).__name__}")
