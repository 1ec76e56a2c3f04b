"""How each assistant's latest calls went, read from the ends of the logs."""

import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from statistics import median_low
from typing import NamedTuple

import msgspec

from simulators.core.entries import Call, Entry, Revision
from studies.episodes.models import Episode, LogChunk
from studies.models import Assistant, Kind

RECENT_GAMES = 10
RECENT_CALLS = 200
MOST_ERRORS = 3
_CALL = '"type":"call"'  # text from people cannot hold this, since JSON escapes its quotes
_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


class Spread(NamedTuple):
    median: int
    p95: int


def spread(values: Sequence[int]) -> Spread | None:
    """Both figures are values that were measured."""
    if not values:
        return None
    return Spread(median_low(values), sorted(values)[ceil(0.95 * len(values)) - 1])


@dataclass(frozen=True, slots=True)
class RecentCalls:
    assistant: Assistant
    count: int
    failed: int
    first_token: Spread | None
    whole_reply: Spread | None
    our_lag: Spread | None
    errors: list[tuple[str, int]]  # the commonest, those of attempts that were retried included


def recent_calls(assistant: Assistant, kind: Kind) -> RecentCalls:
    calls = _latest(assistant, kind)
    # A pause or the game's end cancels a call, which says nothing of its speed.
    finished = [call for call in calls if call.outcome != "cancelled"]
    failed = [call for call in finished if call.outcome != "replied"]
    errors = Counter(call.error or call.outcome.replace("_", " ") for call in failed)
    errors.update(error for call in calls for error in call.retries)
    return RecentCalls(
        assistant,
        count=len(finished),
        failed=len(failed),
        first_token=spread(_waits(finished, "first_token_ms")),
        whole_reply=spread(_waits(finished, "last_token_ms")),
        our_lag=spread([call.lag_ms for call in finished if call.lag_ms is not None]),
        errors=errors.most_common(MOST_ERRORS),
    )


def _waits(calls: Sequence[Call], moment: str) -> list[int]:
    pairs = ((call.sent_ms, getattr(call, moment)) for call in calls)
    return [end - start for start, end in pairs if start is not None and end is not None]


def _latest(assistant: Assistant, kind: Kind) -> list[Call]:
    games = Episode.objects.filter(
        assignment__blind_label__assistant=assistant,
        assignment__participant__kind=kind,
        started_at__isnull=False,
    )
    ids = list(games.order_by("-active_at").values_list("pk", flat=True)[:RECENT_GAMES])
    chunks = LogChunk.objects.filter(episode__in=ids, text__contains=_CALL).order_by("-pk")
    found: dict[tuple[uuid.UUID, int], Call] = {}
    # A call that streamed is written twice.
    for id, text in chunks.values_list("episode", "text")[: 2 * RECENT_CALLS]:
        for call in _newest_first(text):
            found.setdefault((id, call.number), call)
            if len(found) == RECENT_CALLS:
                return list(found.values())
    return list(found.values())


def _newest_first(chunk: str) -> Iterator[Call]:
    for line in reversed(chunk.split("\n")):
        if _CALL in line:
            # A damaged log must not take the monitor down. Its replay and the export name it.
            with suppress(msgspec.DecodeError):
                entry = _decoder.decode(line)
                call = entry.call if isinstance(entry, Revision) else entry
                if isinstance(call, Call):
                    yield call
