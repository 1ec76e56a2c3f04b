"""When a player who is away has dropped out."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from simulators.core.entries import Header, Pause, Resume
from simulators.core.episode import DROPPED_OUT, Episode
from simulators.core.errors import BadInputError
from simulators.worlds import replay
from studies.common import notices
from studies.episodes import models
from studies.live import store
from studies.live.batch import Batch

logger = logging.getLogger(__name__)
# Longer than any allowance, so that a site that was down for a while costs nobody their game.
ABANDONED_AFTER = timedelta(hours=2)
LONGEST_QUERY_S = 10
_THEIR_REASONS = ("asked", "hidden", "disconnected", "graphics")
_started_at = timezone.now()


class _Database:
    last_unreachable = _started_at


def note_unreachable() -> None:
    """The database has failed or hung, so nobody could have come back to their game."""
    _Database.last_unreachable = timezone.now()
    notices.database_is_down()


@contextmanager
def watching_the_database() -> Iterator[None]:
    """Around a query, which may fail or hang. The note of a hang does not wait for its end."""
    hangs = threading.Timer(LONGEST_QUERY_S, note_unreachable)
    hangs.daemon = True
    hangs.start()
    try:
        yield
    except (OperationalError, InterfaceError):
        note_unreachable()
        raise
    finally:
        if hangs.finished.is_set():
            note_unreachable()
        hangs.cancel()


def played_ms(episode: Episode) -> int:
    return max((e.ms or 0 for e in episode.entries if not isinstance(e, Header)), default=0)


def last_turn(episode: Episode) -> Pause | Resume | None:
    return next((e for e in reversed(episode.entries) if isinstance(e, Pause | Resume)), None)


def reachable_since() -> datetime:
    """Nobody could have come back before this, since the server or its database was down."""
    return max(_started_at, _Database.last_unreachable)


def seconds_left(pause: Pause, allowance_s: int | None) -> float | None:
    """Of the allowance, or None if this pause may last for ever, as one of our making may."""
    if allowance_s is None or pause.reason not in _THEIR_REASONS:
        return None
    since = max(datetime.fromisoformat(pause.utc), reachable_since())
    return allowance_s - (timezone.now() - since).total_seconds()


def end_abandoned() -> int:
    """End the games of players who never came back, and return how many there were."""
    long_ago = timezone.now() - ABANDONED_AFTER
    open_games = models.Episode.objects.filter(ended_at=None).exclude(pause_allowance_s=None)
    abandoned, ended = open_games.filter(active_at__lt=long_ago), 0
    for id in list(abandoned.values_list("pk", flat=True)):
        with transaction.atomic():
            if not abandoned.filter(pk=id).select_for_update(no_key=True).exists():
                continue
            lease, log = store.take_lease(id)
        try:
            episode = replay(log)
        except BadInputError as error:
            logger.error("Episode %s cannot be rebuilt: %s", id, error)
            store.write_off(id)
            continue
        known = len(episode.entries)
        episode.give_up(played_ms(episode), DROPPED_OUT)
        batch = Batch(lease, known, episode.entries[known:], {})
        ended += store.write([batch]) == [store.WriteResult.STORED]
    return ended
