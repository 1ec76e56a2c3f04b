"""Frames for a world whose view cannot take its own picture, from the server's browser."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from simulators.core.episode import Episode
from simulators.core.world import Json
from simulators.frames import camera
from studies.live.frames import Upload

logger = logging.getLogger(__name__)
# Threads of its own: games that wait for the browser must not use up those of everything else.
_threads = ThreadPoolExecutor(2, "photographer")


class Photographer:
    """Takes a game's frames on the server. Draws one frame at a time, and skips the ticks that pass
    meanwhile.

    Nothing goes to the drawing cache, where what a participant typed would outlive withdrawal."""

    def __init__(
        self, episode: Episode, deliver: Callable[[Upload], None], fail: Callable[[], None]
    ) -> None:
        self._episode = episode
        self._deliver = deliver
        self._fail = fail
        self._task: asyncio.Task[None] | None = None
        self._last: tuple[tuple[Json, Json], bytes] | None = None

    def take(self, ms: int) -> None:
        if self._task is None or self._task.done():
            world = self._episode.world
            self._task = asyncio.create_task(
                self._draw((world.layout(), world.view()), world.tick, ms)
            )

    async def _draw(self, scene: tuple[Json, Json], tick: int, ms: int) -> None:
        if self._last is None or self._last[0] != scene:
            layout, view = scene
            try:
                (jpeg,) = await asyncio.get_running_loop().run_in_executor(
                    _threads, camera.draw, self._episode.header.task.world, layout, [view]
                )
            except Exception:
                logger.exception("Could not draw the assistant's frame")
                self._fail()
                return
            self._last = scene, jpeg
        jpeg = self._last[1]
        self._deliver(Upload(tick, ms, jpeg, hashlib.sha256(jpeg).hexdigest()))
