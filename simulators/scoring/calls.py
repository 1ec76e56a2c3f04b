"""How many of an episode's calls gave no reply. Only a reply that chose silence is silence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from simulators.core.entries import Call, Entry, Line
from simulators.providers.lenient import chooses_silence


class CallCounts(NamedTuple):
    calls: int  # without the cancelled ones
    spoiled: int  # with neither a line nor a choice of silence, for any cause
    unfinished: int
    outages: int

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        listed = list(entries)
        spoken = {entry.call for entry in listed if isinstance(entry, Line)}
        calls = [e for e in listed if isinstance(e, Call) and e.outcome != "cancelled"]
        outcomes = [call.outcome for call in calls]
        spoiled = sum(not (call.number in spoken or _chose_silence(call)) for call in calls)
        return cls(len(calls), spoiled, outcomes.count("unfinished"), outcomes.count("outage"))


def is_most(part: int, calls: int) -> bool:
    return 2 * part > calls


def _chose_silence(call: Call) -> bool:
    """Whether the reply chose to say nothing, as even a malformed one in a fence can."""
    return call.outcome == "replied" or (call.outcome == "malformed" and chooses_silence(call.raw))


def provider_was_down(entries: Sequence[Entry], played_ms: int) -> bool:
    """Whether outages took most calls or most of the time, as one long retried call can."""
    calls, counts = [e for e in entries if isinstance(e, Call)], CallCounts.of(entries)
    failed = counts.outages + counts.unfinished
    return is_most(failed, counts.calls) or is_most(_down_ms(calls), played_ms)


def _down_ms(calls: Sequence[Call]) -> int:
    """The play time from the end of each call to the last failure in the next."""
    down_ms = free_at = 0
    for call in calls:
        if call.outcome == "outage" or (call.retries and call.outcome == "cancelled"):
            down_ms += (call.ms or 0) - free_at
        elif call.retries:
            # With `looks_during_delay`, it may have begun before the last line was released.
            down_ms += max(0, (call.sent_ms or 0) - free_at)
        free_at = ended_ms(call)
    return down_ms


def ended_ms(call: Call) -> int:
    return max(call.ms or 0, call.last_token_ms or 0)
