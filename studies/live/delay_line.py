"""Holds an assistant's words back for its delay."""

import asyncio
from collections import deque
from collections.abc import Callable


class DelayLine:
    """Runs each piece of work once its delay is over, and never before an earlier piece."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[float, Callable[[], None]]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, delay_s: float, work: Callable[[], None]) -> None:
        self._waiting.append((asyncio.get_running_loop().time() + delay_s, work))
        if len(self._waiting) == 1:
            self._set_timer()

    def clear(self) -> None:
        self._waiting.clear()
        if self._timer:
            self._timer.cancel()

    def _set_timer(self) -> None:
        self._timer = asyncio.get_running_loop().call_at(self._waiting[0][0], self._run_first)

    def _run_first(self) -> None:
        _, work = self._waiting.popleft()
        if self._waiting:
            self._set_timer()
        work()
