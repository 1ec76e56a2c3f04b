"""Play time, and when the next tick is due."""

import time


class PlayClock:
    """Milliseconds of play. It starts paused, and stands still whenever it is."""

    def __init__(self, ms: int = 0) -> None:
        self._banked_ms = float(ms)
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        running_ms = 0 if self._since is None else (time.monotonic() - self._since) * 1000
        return round(self._banked_ms + running_ms)

    def ms_at(self, moment: float) -> int:
        """The play time at a `time.monotonic` since which the clock has run."""
        return self.ms - round((time.monotonic() - moment) * 1000)

    def start(self) -> None:
        self._since = time.monotonic()

    def stop(self) -> None:
        self._banked_ms, self._since = self.ms, None


def next_tick_ms(tick: int, tick_ms: float, *, busy: bool, last_work_ms: float) -> float:
    """When to take the world from `tick` to the next.

    An idle tick is taken at the end of its interval, which leaves the whole interval open for a
    command to start at once. Work is then paced one tick apart. So the world is never behind the
    clock, and never more than one tick ahead.
    """
    latest = (tick + 1) * tick_ms
    return min(latest, max(tick * tick_ms, last_work_ms + tick_ms)) if busy else latest
