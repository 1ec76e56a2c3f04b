"""The model interpreter in a live game, which goes on while the model thinks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from simulators.core.advice import is_command
from simulators.core.entries import Line, Reworded
from simulators.core.episode import Episode
from simulators.interpreter.model import Interpreter
from studies.episodes.clock import PlayClock
from studies.episodes.journal import Journal

logger = logging.getLogger(__name__)
# Somebody is waiting for a command, and would by now rather hear why the grammar refused it.
COMMAND_DEADLINE_S = 15


class Rewording:
    def __init__(
        self, interpreter: Interpreter, episode: Episode, clock: PlayClock, journal: Journal
    ) -> None:
        self._interpreter = interpreter
        self._episode = episode
        self._clock = clock
        self._journal = journal
        self._command: asyncio.Task[None] | None = None
        self._line_turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def takes_command(self, text: str, then: Callable[[str], None]) -> bool:
        """Whether the model has been asked. If so, `then` gets its words, or "" if it has none.

        It takes one command at a time, which bounds what a participant can make it cost.
        """
        world = self._episode.world
        if self._command in self._tasks or is_command(world, text):
            return False
        asking = self._interpreter.command(world.copy(), text)
        self._command = self._start(asking, COMMAND_DEADLINE_S, then)
        return True

    def line(self, line: Line) -> None:
        """For the scores only: the participant has the line as it was said."""
        self._start(self._in_turn(self._episode.snapshot(), line), None, lambda _: None)

    async def _in_turn(self, episode: Episode, line: Line) -> Reworded | None:
        # A slow model would otherwise have more and more calls open.
        async with self._line_turn:
            return await self._interpreter.line(episode, line)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _start(
        self,
        asking: Awaitable[Reworded | None],
        deadline_s: float | None,
        then: Callable[[str], None],
    ) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                reworded = await asyncio.wait_for(asking, deadline_s)
            except Exception as error:
                logger.warning("The interpreter gave no words: %r", error)
                reworded = None
            if reworded and not self._episode.end:
                self._episode.record(replace(reworded, tick=self._episode.tick, ms=self._clock.ms))
            then(reworded.words if reworded else "")
            self._journal.save_soon()

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
