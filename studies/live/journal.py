"""Storing live play without making it wait: every game's new entries, in one write."""

import asyncio
import time
import uuid
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import median_low

from simulators.core.episode import Episode
from studies.live import store
from studies.live.batch import Batch, Lease
from studies.live.spending import Meter
from studies.live.store import WriteResult

BATCH_SECONDS = 0.1
# An end takes as long to store as a hundred games' play, and takes the interpreter from the loop
# meanwhile. So a burst of ends is spread out, the more so while anybody plays.
MOST_ENDS_A_WRITE = 3
MOST_ENDS_BESIDE_PLAY = 1
RETRY_SECONDS = (1.0, 2.0, 4.0, 8.0)
ROUND_TRIPS_A_WRITE = 10
# A database can hang without failing, and all that is played meanwhile is at risk.
LONGEST_WRITE_S = 10


class Journal:
    """What one game has yet to store. It is kept until it is stored or the lease is lost."""

    def __init__(
        self, lease: Lease, episode: Episode, report: Callable[[WriteResult], None]
    ) -> None:
        self._lease = lease
        self._episode = episode
        self._entries = episode.entries
        self._report = report
        self._stored = len(episode.entries)
        self._frames: dict[str, bytes] = {}
        self._known_frames: set[str] = set()
        self._round_trips: list[int] = []
        self._round_trip_ms: int | None = None
        self._written = asyncio.Event()
        self._lease_lost = False
        self._waiting_since: float | None = None
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def is_stored(self) -> bool:
        return self._stored == len(self._entries)

    @property
    def has_work(self) -> bool:
        return not (self.is_stored or self._lease_lost)

    @property
    def has_ended(self) -> bool:
        return self._episode.end is not None

    @property
    def waited_s(self) -> float:
        """How long there has been something to store, and nothing stored."""
        return 0 if self._waiting_since is None else time.monotonic() - self._waiting_since

    def keep_frame(self, sha256: str, jpeg: bytes) -> None:
        if sha256 not in self._known_frames:
            self._known_frames.add(sha256)
            self._frames[sha256] = jpeg

    def note_round_trip(self, ms: int) -> None:
        self._round_trips.append(ms)
        if len(self._round_trips) % ROUND_TRIPS_A_WRITE == 1:
            self._round_trip_ms = median_low(self._round_trips)

    def save_soon(self) -> None:
        if self.has_work and self._retry is None:
            self._waiting_since = self._waiting_since or time.monotonic()
            _writer.add(self)

    def retry_now(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None
        self.save_soon()

    async def settled(self) -> None:
        self.save_soon()
        while self.has_work:
            self._written.clear()
            await self._written.wait()

    def batch(self) -> Batch:
        entries, frames = self._entries[self._stored :], dict(self._frames)
        round_trip_ms, self._round_trip_ms = self._round_trip_ms, None
        return Batch(self._lease, self._stored, entries, frames, round_trip_ms)

    def written(self, batch: Batch, outcome: WriteResult) -> None:
        if outcome is WriteResult.FAILED:
            wait_s = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
            self._failures += 1
            self._retry = asyncio.get_running_loop().call_later(wait_s, self.retry_now)
        elif outcome is WriteResult.STORED:
            self._stored += len(batch.entries)
            self._frames = {k: v for k, v in self._frames.items() if k not in batch.frames}
            self._failures, self._waiting_since = 0, None
            if batch.usd:
                _meter.note(
                    self._lease.episode_id, lambda: self._report(WriteResult.OVER_THE_LIMIT)
                )
        self._lease_lost = outcome is WriteResult.LEASE_LOST
        self._written.set()
        self._report(outcome)
        self.save_soon()


class _Writer:
    def __init__(self) -> None:
        self._waiting: dict[Journal, None] = {}
        self._task: asyncio.Task[None] | None = None
        self._unreported: Counter[uuid.UUID] = Counter()
        # Its own thread: Channels' shared one would let any slow query hold every log up.
        self._thread = ThreadPoolExecutor(1, "journal")

    def add(self, journal: Journal) -> None:
        self._waiting[journal] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        loop, began = asyncio.get_running_loop(), time.monotonic()
        while self._waiting:
            await asyncio.sleep(began + BATCH_SECONDS - time.monotonic())
            began = time.monotonic()
            journals = self._take_next()
            batches = [journal.batch() for journal in journals]
            outcomes = await loop.run_in_executor(self._thread, self._write, batches)
            for journal, batch, outcome in zip(journals, batches, outcomes, strict=True):
                journal.written(batch, outcome)

    def _take_next(self) -> list[Journal]:
        waiting = [journal for journal in self._waiting if journal.has_work]
        playing = [journal for journal in waiting if not journal.has_ended]
        ended = [journal for journal in waiting if journal.has_ended]
        most = MOST_ENDS_BESIDE_PLAY if playing else MOST_ENDS_A_WRITE
        self._waiting = dict.fromkeys(ended[most:])
        return playing + ended[:most]

    def _write(self, batches: list[Batch]) -> list[WriteResult]:
        began = time.monotonic()
        outcomes = store.write(batches)
        has_hung = time.monotonic() - began > LONGEST_WRITE_S
        for batch, outcome in zip(batches, outcomes, strict=True):
            if outcome is WriteResult.FAILED or has_hung:
                self._unreported[batch.lease.episode_id] += 1
        if self._unreported and store.report_failures(self._unreported):
            self._unreported.clear()
        return outcomes


_writer = _Writer()
_meter = Meter()
