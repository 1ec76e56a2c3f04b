"""Several jobs in hand in one process, since a job that waits for a model needs no core."""

import threading
from collections.abc import Callable, Iterable

from django.db import connection


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count
        self._threads: dict[tuple[object, int], threading.Thread] = {}

    @property
    def in_use(self) -> int:
        self._threads = {job: thread for job, thread in self._threads.items() if thread.is_alive()}
        return len(self._threads)

    def fill(self, task: Callable[[int], None], ids: Iterable[int]) -> int:
        """Start these jobs as far as there is room, and return how many were started."""
        room = self.count - self.in_use
        new = [id for id in ids if (task, id) not in self._threads][:room]
        for id in new:
            # A daemon, so that the process can leave at once. Every write is a transaction.
            self._threads[task, id] = threading.Thread(target=_do, args=[task, id], daemon=True)
            self._threads[task, id].start()
        return len(new)

    def wait(self) -> None:
        for thread in self._threads.values():
            thread.join()


def _do(task: Callable[[int], None], id: int) -> None:
    try:
        task(id)
    finally:
        connection.close()
