"""How far this process is behind, so that its lag is not taken for a model's."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean

BEAT_S = 0.05
WINDOW_S = 10
FULL_AT_MS = 100  # of lag that most calls have, or half of the time of the loop
_FEWEST_CALLS = 20


class LagMonitor:
    """Measures the event loop's lag. Times a timer while anybody plays. What the loop is handed
    waits about as long as it does."""

    def __init__(self) -> None:
        self._beats: deque[tuple[float, float]] = deque(maxlen=round(WINDOW_S / BEAT_S))
        self._calls: deque[tuple[float, int]] = deque(maxlen=500)
        self._users = 0
        self._timer: asyncio.TimerHandle | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        self._users += 1
        if self._users == 1:
            self._set_timer()
        try:
            yield
        finally:
            self._users -= 1
            if self._timer and not self._users:
                self._timer.cancel()
                self._beats.clear()
                self._calls.clear()

    @property
    def seconds(self) -> float:
        """The loop's lag just now."""
        latest = [self._beats[-back][1] for back in range(1, min(3, len(self._beats)) + 1)]
        return fmean(latest) if latest else 0

    def note_call(self, lag_ms: int) -> None:
        self._calls.append((time.monotonic(), lag_ms))

    def is_full(self) -> bool:
        """Whether a newcomer's game would lag. Any thread may ask."""
        since = time.monotonic() - WINDOW_S
        late_s = sum(seconds for at, seconds in self._beats.copy() if at > since)
        lags = [lag_ms for at, lag_ms in self._calls.copy() if at > since]
        slow = sum(lag_ms > FULL_AT_MS for lag_ms in lags)
        return late_s > WINDOW_S / 2 or 2 * slow > max(len(lags), _FEWEST_CALLS)

    def _set_timer(self) -> None:
        due = time.monotonic() + BEAT_S
        self._timer = asyncio.get_running_loop().call_later(BEAT_S, self._beat, due)

    def _beat(self, due: float) -> None:
        now = time.monotonic()
        self._beats.append((now, max(0, now - due)))
        self._set_timer()


monitor = LagMonitor()
