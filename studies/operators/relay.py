"""What passes between a game and its operator's console, by way of the database.

The two sockets may be in different processes, and the database is all that those always share.
Each side looks for the other's news every `POLL_S`.
"""

import asyncio
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, ParamSpec, TypeVar

import msgspec
from django.db import Error, connection
from django.db.models import F
from django.utils import timezone

from simulators.assistants.human import Said
from simulators.assistants.protocol import Picture
from simulators.core.world import Json
from studies.operators.models import LONGEST_SILENCE, Seat, SentLine

POLL_S = 0.04
_P = ParamSpec("_P")
_T = TypeVar("_T")
# Its own thread: Channels' shared one would let any slow query hold every line up.
_thread = ThreadPoolExecutor(1, "relay")


async def query(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Run the work off the event loop. After a `django.db.Error`, the next connects anew."""

    def run() -> _T:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_thread, run)


class Sent(NamedTuple):
    said: Said
    held_ms: int | None


class News(NamedTuple):
    lines: list[Sent]
    is_present: bool


class GameEnd:
    """The game's end of the relay. Once another browser has the lease, it does nothing."""

    def __init__(self, episode_id: uuid.UUID, lease: uuid.UUID) -> None:
        self._seat = Seat.objects.filter(pk=episode_id, episode__lease=lease)

    def show(self, scene: Json, frame: Picture | None) -> None:
        new = {"frame_tick": frame.tick, "frame": frame.jpeg} if frame else {}
        self._seat.open().update(
            scene=scene, version=F("version") + 1, changed_at=timezone.now(), **new
        )

    def clear(self) -> None:
        self._seat.update(scene=None, frame_tick=None, frame=None, version=F("version") + 1)

    def take_news(self) -> News:
        fields = ("operator__seen_at", "left_at", "lines", "lines__said", "lines__held_ms")
        rows = list(self._seat.order_by("lines__pk").values_list(*fields))
        seen_at, left_at = rows[0][:2] if rows else (None, None)
        lines = {id: Sent(msgspec.convert(said, Said), ms) for *_, id, said, ms in rows if id}
        if lines:
            SentLine.objects.filter(pk__in=lines).delete()
        is_recent = seen_at is not None and timezone.now() - seen_at < LONGEST_SILENCE
        return News(list(lines.values()), is_recent and not left_at)


def forget(episode_id: uuid.UUID) -> None:
    """Of a game that has ended, only its log keeps what was seen and said."""
    if Seat.objects.filter(pk=episode_id).update(scene=None, frame_tick=None, frame=None):
        SentLine.objects.filter(seat=episode_id).delete()
