"""Where each call's time went, from the frame being taken to the line being shown."""

from simulators.core.data import Record
from simulators.core.entries import Delivery
from simulators.core.episode import Episode

SPEECH_OUTCOMES = ("spoken", "cut", "replaced", "muted", "no_voice")


class Latency(Record, frozen=True):
    """The moments of one line, in order, in ms of play time. None is one that did not happen."""

    frame_taken_ms: int | None
    frame_received_ms: int | None
    sent_ms: int | None
    first_token_ms: int | None
    last_token_ms: int | None
    released_ms: int | None  # after any added or minimum delay
    shown_ms: int | None
    speaking_ms: int | None
    speech: str  # spoken, cut, replaced, muted or no_voice, if the browser reported it

    @property
    def total_ms(self) -> int | None:
        start = self.sent_ms if self.frame_taken_ms is None else self.frame_taken_ms
        return None if start is None or self.shown_ms is None else self.shown_ms - start


def latencies(episode: Episode) -> dict[int, Latency]:
    stages: dict[int, dict[str, int | None]] = {call.number: {} for call in episode.calls}
    for entry in episode.entries:
        if isinstance(entry, Delivery) and entry.call in stages:
            stages[entry.call][entry.stage] = entry.ms
    found = {}
    for call in episode.calls:
        newest, reported = call.frames[-1] if call.frames else None, stages[call.number]
        found[call.number] = Latency(
            frame_taken_ms=newest.taken_ms if newest else None,
            frame_received_ms=newest.received_ms if newest else None,
            sent_ms=call.sent_ms,
            first_token_ms=call.first_token_ms,
            last_token_ms=call.last_token_ms,
            released_ms=call.ms,
            shown_ms=reported.get("shown"),
            speaking_ms=reported.get("speaking"),
            speech=next((stage for stage in reported if stage in SPEECH_OUTCOMES), ""),
        )
    return found
