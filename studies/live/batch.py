"""What a game hands over to be stored, and what that changes in its episode's row."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import F
from django.utils import timezone

from simulators.core import log
from simulators.core.entries import (
    Call,
    End,
    Entry,
    ModelUse,
    Pause,
    Resume,
    Revision,
    Reworded,
    charge,
)
from studies.episodes.models import Episode
from studies.live.faults import fault_of

NOT_PAUSED = {"paused_since": None, "pause_reason": ""}


@dataclass(frozen=True, slots=True, eq=False)
class Lease:
    episode_id: uuid.UUID
    token: uuid.UUID


@dataclass(frozen=True, slots=True)
class Batch:
    lease: Lease
    first_entry: int
    entries: Sequence[Entry]
    frames: Mapping[str, bytes]
    round_trip_ms: int | None = None

    @property
    def end(self) -> End | None:
        return next((entry for entry in self.entries if isinstance(entry, End)), None)

    @property
    def usd(self) -> float:
        return sum(map(_usd, self.entries))


def _usd(entry: Entry) -> float:
    # A call that streams has no cost until its last revision.
    match entry:
        case (Call() as use) | Revision(call=Call() as use) | Reworded(use=ModelUse() as use):
            return charge(use)
    return 0


def row_changes(batch: Batch) -> dict[str, object]:
    """Most batches change nothing. One with an end reads the log, so it must be stored first."""
    changes: dict[str, object] = {}
    if batch.first_entry == 1:
        changes["started_at"] = timezone.now()
    if batch.round_trip_ms is not None:
        changes["round_trip_ms"] = batch.round_trip_ms
    if usd := batch.usd:
        changes["spent_usd"] = F("spent_usd") + usd
    disconnections = 0
    for entry in batch.entries:
        if isinstance(entry, Pause):
            changes["paused_since"] = datetime.fromisoformat(entry.utc)
            changes["pause_reason"] = entry.reason
            disconnections += entry.reason == "disconnected"
        elif isinstance(entry, Resume):
            changes |= NOT_PAUSED
        elif isinstance(entry, End):
            whole = log.decode(Episode(pk=batch.lease.episode_id).read_log())
            changes["fault"] = fault_of([logged for _, logged in whole], entry)
            changes |= {"ended_at": timezone.now(), "end_reason": entry.reason, "won": entry.won}
            changes |= NOT_PAUSED
    if disconnections:
        changes["disconnections"] = F("disconnections") + disconnections
    return changes
