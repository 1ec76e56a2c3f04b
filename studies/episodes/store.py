"""Leases on episodes, and the writes that check them."""

import logging
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from django.db import connection, transaction
from django.utils import timezone

from simulators.core import log
from simulators.core.entries import End, Entry
from studies.episodes.models import Episode, Frame, LogChunk, episode_ended

logger = logging.getLogger(__name__)


class Outcome(Enum):
    STORED = auto()
    LEASE_LOST = auto()
    FAILED = auto()


@dataclass(frozen=True, slots=True)
class Lease:
    episode_id: uuid.UUID
    token: uuid.UUID


@dataclass(frozen=True, slots=True)
class Batch:
    lease: Lease
    first_entry: int
    entries: Sequence[Entry]
    frames: dict[str, bytes]


def may_play(episode_id: uuid.UUID, player_keys: list[str]) -> bool:
    return Episode.objects.filter(pk=episode_id, player_key__in=player_keys).exists()


@transaction.atomic
def take_lease(episode_id: uuid.UUID) -> tuple[Lease, bytes]:
    """The newest holder wins: whoever held the episode before can write no more."""
    lease = Lease(episode_id, uuid.uuid4())
    Episode.objects.filter(pk=episode_id).update(lease=lease.token)
    return lease, Episode(pk=episode_id).read_log()


def write(batches: Sequence[Batch]) -> list[Outcome]:
    """One transaction for all, in which one episode's failure does not undo the others."""
    try:
        with transaction.atomic():
            return [_write_apart(batch) for batch in batches]
    except Exception:
        logger.exception("Could not store play; it is kept, and will be tried again")
        connection.close()
        return [Outcome.FAILED] * len(batches)


def _write_apart(batch: Batch) -> Outcome:
    try:
        with transaction.atomic():
            return _write(batch)
    except Exception:
        logger.exception("Could not store episode %s; will try again", batch.lease.episode_id)
        return Outcome.FAILED


def _write(batch: Batch) -> Outcome:
    id = batch.lease.episode_id
    changes: dict[str, object] = {"entry_count": batch.first_entry + len(batch.entries)}
    if batch.first_entry == 1:
        changes["started_at"] = timezone.now()
    end = next((entry for entry in batch.entries if isinstance(entry, End)), None)
    if end:
        changes |= {"ended_at": timezone.now(), "end_reason": end.reason, "won": end.won}
    held = Episode.objects.filter(pk=id, lease=batch.lease.token, entry_count=batch.first_entry)
    if not held.update(**changes):
        return Outcome.LEASE_LOST
    text = log.encode(batch.entries).decode()
    LogChunk.objects.create(episode_id=id, first_entry=batch.first_entry, text=text)
    if batch.frames:
        frames = [Frame(sha256=sha256, jpeg=jpeg) for sha256, jpeg in batch.frames.items()]
        Frame.objects.bulk_create(frames, ignore_conflicts=True)
        link = Frame.episodes.through
        links = [link(episode_id=id, frame_id=sha256) for sha256 in batch.frames]
        link.objects.bulk_create(links, ignore_conflicts=True)
    if end:
        episode_ended.send(Episode, episode_id=id)
    return Outcome.STORED
