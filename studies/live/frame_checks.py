"""Checks the frames that browsers send, off the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from studies.live.frames import Upload, read_upload

# Threads of its own, so that a frame never waits for a planner or a replay.
_threads = ThreadPoolExecutor(4, "frames")


class FrameChecks:
    """Validates uploaded frames. Of one socket, in order. It takes one thread at most, however slow
    its frames are."""

    def __init__(self, report: Callable[[Future[Upload], int], None]) -> None:
        """`report` is called on the loop, with a finished check and when its frame came."""
        self._report = report
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[tuple[bytes, int]] = deque()

    def add(self, data: bytes, received_ms: int) -> None:
        self._waiting.append((data, received_ms))
        if len(self._waiting) == 1:
            self._check_first()

    def _check_first(self) -> None:
        # Awaiting the thread would cost the loop a task and two more turns for each frame.
        _threads.submit(read_upload, self._waiting[0][0]).add_done_callback(self._hand_back)

    def _hand_back(self, check: Future[Upload]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._on_checked, check)

    def _on_checked(self, check: Future[Upload]) -> None:
        _, received_ms = self._waiting.popleft()
        if self._waiting:
            self._check_first()
        self._report(check, received_ms)
