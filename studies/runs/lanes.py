"""Several jobs in hand in one process, since a job that waits for a model needs no core."""

import threading
from collections.abc import Callable, Iterable

from django.db import connection


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count
        self._threads: dict[tuple[object, int], threading.Thread] = {}
        self._freed = threading.Event()

    @property
    def in_use(self) -> int:
        return len(self._threads)

    def fill(self, task: Callable[[int], None], ids: Iterable[int]) -> int:
        """Start these jobs as far as there is room, and return how many were started."""
        room = self.count - self.in_use
        new = [id for id in ids if (task, id) not in self._threads][:room]
        for id in new:
            # A daemon, so that the process can leave at once. Every write is a transaction.
            thread = threading.Thread(target=self._do, args=[task, id], daemon=True)
            self._threads[task, id] = thread
            thread.start()
        return len(new)

    def rest(self, seconds: float) -> None:
        """A job that ends cuts it short."""
        self._freed.wait(seconds)
        self._freed.clear()

    def wait(self) -> None:
        for thread in self._threads.copy().values():
            thread.join()

    def _do(self, task: Callable[[int], None], id: int) -> None:
        try:
            task(id)
        finally:
            connection.close()
            del self._threads[task, id]
            self._freed.set()
