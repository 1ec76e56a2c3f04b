"""Whether an episode that has ended says nothing about its assistant."""

from collections.abc import Sequence

from simulators.core.entries import Call, End, Entry
from simulators.core.episode import OUR_FAULT
from studies.episodes.models import Episode


def fault_of(entries: Sequence[Entry], end: End) -> str:
    if end.reason == OUR_FAULT.reason:
        return Episode.Fault.OURS
    calls = [entry for entry in entries if isinstance(entry, Call)]
    finished = [call.outcome for call in calls if call.outcome != "cancelled"]
    # By time too, since a call that is retried takes the place of several that would have worked.
    is_down = 2 * finished.count("outage") > len(finished) or 2 * _down_ms(calls) > (end.ms or 0)
    return Episode.Fault.OUTAGE if is_down else ""


def _down_ms(calls: Sequence[Call]) -> int:
    """The play time from the end of each call to the last failure in the next."""
    down_ms = free_at = 0
    for call in calls:
        if call.outcome == "outage" or (call.retries and call.outcome == "cancelled"):
            down_ms += (call.ms or 0) - free_at
        elif call.retries:
            down_ms += (call.sent_ms or 0) - free_at
        free_at = max(call.ms or 0, call.last_token_ms or 0)
    return down_ms
