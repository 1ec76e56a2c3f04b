"""Storing live play without making it wait: every game's new entries, in one write each 50 ms."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from simulators.core.episode import Episode
from studies.episodes import store
from studies.episodes.store import Batch, Lease, Outcome

BATCH_SECONDS = 0.05
RETRY_SECONDS = 1.0


class Journal:
    """What one game has yet to store. It is kept until it is stored or the lease is lost."""

    def __init__(self, lease: Lease, episode: Episode, report: Callable[[Outcome], None]) -> None:
        self._lease = lease
        self._entries = episode.entries
        self._report = report
        self._stored = len(episode.entries)
        self._frames: dict[str, bytes] = {}
        self._known_frames: set[str] = set()
        self._written = asyncio.Event()
        self._lease_lost = False

    @property
    def is_stored(self) -> bool:
        return self._stored == len(self._entries)

    @property
    def has_work(self) -> bool:
        return not (self.is_stored or self._lease_lost)

    def keep_frame(self, sha256: str, jpeg: bytes) -> None:
        if sha256 not in self._known_frames:
            self._known_frames.add(sha256)
            self._frames[sha256] = jpeg

    def save_soon(self) -> None:
        if self.has_work:
            _writer.add(self)

    async def settled(self) -> None:
        while self.has_work:
            self._written.clear()
            await self._written.wait()

    def batch(self) -> Batch:
        return Batch(self._lease, self._stored, self._entries[self._stored :], dict(self._frames))

    def written(self, batch: Batch, outcome: Outcome) -> None:
        if outcome is Outcome.STORED:
            self._stored += len(batch.entries)
            self._frames = {k: v for k, v in self._frames.items() if k not in batch.frames}
        self._lease_lost = outcome is Outcome.LEASE_LOST
        self._written.set()
        self.save_soon()
        self._report(outcome)


class _Writer:
    def __init__(self) -> None:
        self._waiting: dict[Journal, None] = {}
        self._task: asyncio.Task[None] | None = None
        # Its own thread: Channels' shared one would let any slow query hold every log up.
        self._thread = ThreadPoolExecutor(1, "journal")

    def add(self, journal: Journal) -> None:
        self._waiting[journal] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            await asyncio.sleep(BATCH_SECONDS)
            journals = [journal for journal in self._waiting if journal.has_work]
            self._waiting = {}
            batches = [journal.batch() for journal in journals]
            outcomes = await loop.run_in_executor(self._thread, store.write, batches)
            for journal, batch, outcome in zip(journals, batches, outcomes, strict=True):
                journal.written(batch, outcome)
            if outcomes and all(outcome is Outcome.FAILED for outcome in outcomes):
                await asyncio.sleep(RETRY_SECONDS)


_writer = _Writer()
