"""A call of the assistant while it is under way."""

from dataclasses import dataclass, field

from simulators.assistants.consult import Result
from simulators.core.entries import Call, Frame, Line
from simulators.core.settings import AssistantSettings
from studies.live.utterance import Utterance


@dataclass(slots=True)
class Sent:
    """One attempt at a call. Only the last is timed."""

    seen_tick: int
    heard_lines: int
    frames: list[tuple[Frame, bytes]]
    ms: int
    first_token_ms: int | None = None
    last_token_ms: int | None = None
    lag_ms: int = 0  # ours, from the frame's arrival to the reply's


@dataclass(slots=True)
class OpenCall:
    number: int
    sent: Sent
    retries: list[str] = field(default_factory=list)
    utterance: Utterance = field(default_factory=Utterance)
    result: Result = field(default_factory=lambda: Result("cancelled"))  # until it has another
    line: Line | None = None  # once the participant has some of it

    def entry(self, result: Result, settings: AssistantSettings, tick: int, ms: int | None) -> Call:
        sent = self.sent
        return result.entry(
            settings,
            tick=tick,
            ms=ms,
            number=self.number,
            seen_tick=sent.seen_tick,
            delay_ticks=tick - sent.seen_tick,
            heard_lines=sent.heard_lines,
            frames=tuple(frame for frame, _ in sent.frames),
            sent_ms=sent.ms,
            first_token_ms=sent.first_token_ms,
            last_token_ms=sent.last_token_ms,
            lag_ms=sent.lag_ms,
            retries=tuple(self.retries),
        )
