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
    return Episode.Fault.OUTAGE if 2 * finished.count("outage") > len(finished) else ""
