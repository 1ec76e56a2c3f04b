"""Keeps what live games pay for models within their study's limit."""

import asyncio
import logging
import uuid
from collections.abc import Callable, Collection

from channels.db import database_sync_to_async

from studies.live import endings

logger = logging.getLogger(__name__)
CHECK_SECONDS = 1.0


class Meter:
    """Finds the games whose study has reached its spending limit. Asks about all the games that
    have spent at once, since a study's total is slow to add up."""

    def __init__(self) -> None:
        self._stops: dict[uuid.UUID, Callable[[], None]] = {}
        self._task: asyncio.Task[None] | None = None

    def note(self, episode_id: uuid.UUID, stop: Callable[[], None]) -> None:
        """The cost of a call has just been stored."""
        self._stops[episode_id] = stop
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._check())

    async def _check(self) -> None:
        while self._stops:
            stops, self._stops = self._stops, {}
            for id in await _over_the_limit(stops.keys()):
                stops[id]()
            await asyncio.sleep(CHECK_SECONDS)


@database_sync_to_async
def _over_the_limit(ids: Collection[uuid.UUID]) -> set[uuid.UUID]:
    try:
        return set(endings.over_the_limit(ids))
    except Exception:
        logger.exception("Could not check the spending limit; the next call will")
        return set()
