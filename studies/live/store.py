"""Leases on episodes, and the writes that check them."""

import logging
import uuid
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from simulators.core import log
from simulators.core.episode import OUR_FAULT
from studies.episodes import frame_store
from studies.episodes.erasure import erase_frames_and_traces
from studies.episodes.models import Episode, LogChunk
from studies.live import endings
from studies.live.batch import NOT_PAUSED, Batch, Lease, row_changes

logger = logging.getLogger(__name__)


class WriteResult(Enum):
    STORED = auto()
    LEASE_LOST = auto()
    FAILED = auto()
    OVER_THE_LIMIT = auto()  # follows STORED, if what was stored has used up the study's money


def may_play(episode_id: uuid.UUID, player_keys: list[str]) -> bool:
    return Episode.objects.filter(pk=episode_id, player_key__in=player_keys).exists()


@transaction.atomic
def take_lease(episode_id: uuid.UUID) -> tuple[Lease, bytes]:
    """The newest holder wins: whoever held the episode before can write no more."""
    lease = Lease(episode_id, uuid.uuid4())
    Episode.objects.filter(pk=episode_id).update(lease=lease.token)
    return lease, Episode(pk=episode_id).read_log()


def open_for_play(episode_id: uuid.UUID) -> tuple[Episode, Lease, bytes]:
    lease, text = take_lease(episode_id)
    return Episode.objects.get(pk=episode_id), lease, text


@transaction.atomic
def write_off(episode_id: uuid.UUID) -> None:
    """End an episode whose log the rules refuse, as they may after an upgrade."""
    ended = {"ended_at": timezone.now(), "end_reason": OUR_FAULT.reason, "won": False}
    unended = Episode.objects.filter(pk=episode_id, ended_at=None)
    if unended.update(**ended, **NOT_PAUSED, fault=Episode.Fault.OURS):
        endings.episode_ended(episode_id)


def write(batches: Sequence[Batch]) -> list[WriteResult]:
    """Store what can be stored. One episode's failure does not hold the others up."""
    ready = batches if _saves_frames(batches) else [b for b in batches if not b.frames]
    # An end goes alone, since what follows from it takes locks of its own.
    ordinary = [batch for batch in ready if batch.end is None]
    outcomes = _try(ordinary) if ordinary else {}
    for batch in ready:
        if batch.lease not in outcomes:
            if not _is_reachable():
                break
            outcomes |= _try([batch])
    _delete_frames_of_the_erased(
        [b for b in ready if outcomes.get(b.lease) is WriteResult.LEASE_LOST]
    )
    return [outcomes.get(batch.lease, WriteResult.FAILED) for batch in batches]


def report_failures(counts: Mapping[uuid.UUID, int]) -> bool:
    """Count failed writes on their episodes. False if the database cannot be told yet."""
    try:
        with transaction.atomic():
            for id, count in sorted(counts.items()):
                if Episode.objects.filter(pk=id).update(failed_writes=F("failed_writes") + count):
                    endings.write_failed(id)
    except Exception as error:
        logger.error("Could not record the failed writes: %s", error)
        connection.close()
        return False
    return True


def _is_reachable() -> bool:
    try:
        connection.ensure_connection()
    except Exception as error:
        logger.error("Play is kept until the database answers: %s", error)
        return False
    return True


def _try(batches: Sequence[Batch]) -> dict[Lease, WriteResult]:
    try:
        with transaction.atomic():
            return _write(batches)
    except Exception:
        logger.exception("Could not store play; it is kept, and will be tried again")
        connection.close()
        return {}


def _write(batches: Sequence[Batch]) -> dict[Lease, WriteResult]:
    """A few statements, however many games there are."""
    held = _unstored(batches)
    fresh = [batch for batch in held if batch.entries]
    _append(fresh)
    for batch in fresh:
        if changes := row_changes(batch):
            Episode.objects.filter(pk=batch.lease.episode_id).update(**changes)
        if "ended_at" in changes:
            endings.episode_ended(batch.lease.episode_id)
    lost = {batch.lease: WriteResult.LEASE_LOST for batch in batches}
    return lost | {batch.lease: WriteResult.STORED for batch in held}


def _unstored(batches: Sequence[Batch]) -> list[Batch]:
    """Lock the episodes, and return the batches whose lease holds.

    Each is without what an earlier write stored whose answer was then lost.
    """
    rows = Episode.objects.filter(pk__in=[batch.lease.episode_id for batch in batches])
    locked = rows.select_for_update(no_key=True).order_by("pk")
    counts = dict(locked.values_list("lease", "entry_count"))
    return [
        replace(batch, first_entry=count, entries=batch.entries[count - batch.first_entry :])
        for batch in batches
        if (count := counts.get(batch.lease.token)) is not None
    ]


def _append(batches: Sequence[Batch]) -> None:
    LogChunk.objects.bulk_create(
        LogChunk(
            episode_id=batch.lease.episode_id,
            first_entry=batch.first_entry,
            text=log.encode(batch.entries).decode(),
        )
        for batch in batches
    )
    ids_by_length = defaultdict(list)
    for batch in batches:
        ids_by_length[len(batch.entries)].append(batch.lease.episode_id)
    for length, ids in ids_by_length.items():
        grown = {"entry_count": F("entry_count") + length, "active_at": timezone.now()}
        Episode.objects.filter(pk__in=ids).update(**grown)


def _saves_frames(batches: Sequence[Batch]) -> bool:
    try:
        frame_store.save(
            {
                frame_store.name_of(sha256, batch.lease.episode_id): jpeg
                for batch in batches
                for sha256, jpeg in batch.frames.items()
            }
        )
    except Exception:
        logger.exception("Could not store frames; they are kept, and will be tried again")
        return False
    return True


def _delete_frames_of_the_erased(batches: Sequence[Batch]) -> None:
    """Somebody may withdraw while their game's frames are on the way."""
    ids = {batch.lease.episode_id for batch in batches if batch.frames}
    try:
        if erased := ids - set(Episode.objects.filter(pk__in=ids).values_list("pk", flat=True)):
            erase_frames_and_traces(erased)
    except Exception:
        logger.exception("Could not see whether the frames of %s are still wanted", ids)
