"""What erasing has to do after its transaction: delete frames, and clear SQLite's files."""

import uuid
from collections.abc import Collection
from datetime import timedelta
from pathlib import Path

from django.db import connection, transaction
from django.utils import timezone

from studies.episodes import frame_store
from studies.episodes.models import Episode, Erasure

SMALL_BYTES = 20_000_000  # a vacuum takes a tenth of a second
QUIET = timedelta(seconds=30)
_PATIENCE_MS = 200  # games cannot write while a checkpoint waits for a reader


def erase_frames_and_traces(episode_ids: Collection[uuid.UUID] = ()) -> None:
    """Call it in the transaction that deletes or rewrites something personal."""
    Erasure.objects.create(episodes=[str(id) for id in episode_ids])
    transaction.on_commit(finish, robust=True)


def finish(*, has_time: bool = False) -> None:
    """Do what can be done now. The worker, which `has_time`, goes on until nothing is left."""
    pending = list(Erasure.objects.all())
    for erasure in (erasure for erasure in pending if erasure.episodes):
        for id in erasure.episodes:
            frame_store.delete(id)
        Erasure.objects.filter(pk=erasure.pk).update(episodes=[])
    if pending and (connection.vendor != "sqlite" or _clear_sqlite(has_time)):
        Erasure.objects.filter(pk__lte=max(erasure.pk for erasure in pending)).delete()


def _clear_sqlite(has_time: bool) -> bool:
    """Whether nothing erased is left in the file or in its write-ahead log.

    Deleting zeroes a row, but not a copy that was left when its page was rearranged. Only a vacuum
    removes those, and it holds every writer up, so that of a large file waits until nobody plays.
    """
    if connection.in_atomic_block:
        return False
    if not _checkpoint():
        return False
    playing = Episode.objects.filter(ended_at=None, active_at__gt=timezone.now() - QUIET)
    is_small = Path(connection.settings_dict["NAME"]).stat().st_size < SMALL_BYTES
    if not (is_small or (has_time and not playing.exists())):
        return False
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    return _checkpoint()


def _checkpoint() -> bool:
    with connection.cursor() as cursor:
        (usual_ms,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        try:
            return not cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_ms}")
