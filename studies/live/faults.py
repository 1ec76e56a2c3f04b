"""Whether an episode that has ended says nothing about its assistant."""

from collections.abc import Sequence
from statistics import fmean

from simulators.assistants import human
from simulators.assistants.registry import BASELINES
from simulators.core.entries import CALL_EVERY_TICKS, Call, End, Entry, Header
from simulators.core.episode import OUR_FAULT
from simulators.scoring.calls import CallCounts, ended_ms, is_most, provider_was_down
from studies.episodes.models import Episode

LONGEST_HARMLESS_LAG_MS = 250  # of a call, on average
_FEWEST_CALLS = 3
_FEWEST_TICKS = 6  # a shorter game may be over before its first frame comes
_LONGEST_HARMLESS_GAP_MS = 10_000  # without frames, in all


def fault_of(entries: Sequence[Entry], end: End) -> str:
    if end.reason == OUR_FAULT.reason:
        return Episode.Fault.OURS
    header, calls = entries[0], [e for e in entries if isinstance(e, Call)]
    if isinstance(header, Header) and header.assistant.name == human.NAME:
        fault = _of_a_person(header, calls)
    else:
        fault = _of_a_model(entries, calls, end)
    if fault:
        return fault
    lags = [call.lag_ms or 0 for call in calls]
    if len(lags) >= _FEWEST_CALLS and fmean(lags) > LONGEST_HARMLESS_LAG_MS:
        return Episode.Fault.LAG
    return ""


def _of_a_person(header: Header, calls: Sequence[Call]) -> str:
    """An operator's first key or click is a call, so a game with none was never watched."""
    if header.scenario:  # a participant has the seat, and nothing runs without them
        return ""
    errors = {call.error for call in calls}
    if human.AWAY in errors or all(call.outcome == "outage" for call in calls):
        return Episode.Fault.OPERATOR
    return Episode.Fault.FRAMES if human.NO_FRAMES in errors else ""


def _of_a_model(entries: Sequence[Entry], calls: Sequence[Call], end: End) -> str:
    header, counts = entries[0], CallCounts.of(entries)
    if is_most(counts.unfinished, counts.calls):
        return Episode.Fault.UNFINISHED
    if provider_was_down(entries, end.ms or 0):
        return Episode.Fault.OUTAGE
    if isinstance(header, Header) and _lacked_frames(header, calls, end):
        return Episode.Fault.FRAMES
    return ""


def _lacked_frames(header: Header, calls: Sequence[Call], end: End) -> bool:
    """A model is called as a frame comes in, so a long time with no call had no frames."""
    if header.assistant.name in BASELINES or end.ms is None or end.tick < _FEWEST_TICKS:
        return False
    usual_ms = (CALL_EVERY_TICKS + 1) * header.tick_seconds * 1000
    held_ms = (header.assistant.added_delay_s + header.assistant.minimum_delay_s) * 1000
    ends = [0, *map(ended_ms, calls)]
    if header.assistant.looks_during_delay is True:  # no call waits for an earlier line
        held_ms, ends = 0, [0, *(call.last_token_ms or ended_ms(call) for call in calls)]
    starts = [*(0 if call.retries else call.sent_ms or 0 for call in calls), end.ms]
    gaps = (start - ended - usual_ms - held_ms for ended, start in zip(ends, starts, strict=True))
    gap_ms = sum(gap for gap in gaps if gap > 0)
    return not calls or gap_ms > max(end.ms / 2, _LONGEST_HARMLESS_GAP_MS)
