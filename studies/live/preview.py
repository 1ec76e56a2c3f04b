"""The card's one showing before play. It goes by the wall clock, so a reload gains no time."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

from simulators.core.entries import Preview, Resume
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError


def is_to_come(episode: Episode) -> bool:
    if episode.challenge.card != "preview" or episode.end:
        return False
    return not any(isinstance(entry, Preview | Resume) for entry in episode.entries)


def seconds_left(episode: Episode) -> float:
    """0 unless the card is being shown."""
    if not isinstance(last := episode.entries[-1], Preview):
        return 0
    shown_s = (timezone.now() - datetime.fromisoformat(last.utc)).total_seconds()
    return max(0, episode.challenge.preview_s - shown_s)


class PreviewTimer:
    def __init__(self, episode: Episode, on_over: Callable[[], None]) -> None:
        """It takes up a preview that an earlier connection began."""
        self._episode = episode
        self._on_over = on_over
        self._timer: asyncio.TimerHandle | None = None
        if left_s := seconds_left(episode):
            self._set(left_s)

    def begin(self) -> None:
        if not is_to_come(self._episode):
            raise BadInputError("There is no card left to show in this game.")
        self._episode.record(Preview(tick=0, ms=0, utc=timezone.now().isoformat()))
        self._set(self._episode.challenge.preview_s)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _set(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._on_over)
