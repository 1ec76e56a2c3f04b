"""The model interpreter in a live game, which goes on while the model thinks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from simulators.core.entries import Line, Reworded
from simulators.core.episode import Episode
from simulators.core.meaning import Ask, Meaning
from simulators.core.typed import is_clear
from simulators.core.vocabulary import Context
from simulators.language.model import Interpreter
from studies.live.clock import PlayClock
from studies.live.journal import Journal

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

    def takes_command(self, text: str, then: Callable[[Meaning | None], None]) -> bool:
        """Whether the model has been asked. If so, `then` gets its meaning, if it finds one.

        It takes one command at a time, which bounds what a participant can make it cost.
        """
        episode = self._episode
        meaning = episode.interpret(text, "command")
        if (
            self._command in self._tasks
            or not text.strip()
            or is_clear(meaning)
            or meaning.all(Ask)
        ):
            return False
        asking = self._interpreter.read(text, episode.context("command"), episode.briefing)
        self._command = self._start(asking, COMMAND_DEADLINE_S, then)
        return True

    def line(self, line: Line) -> None:
        """For the scores only: the participant has the line as it was said."""
        context = self._episode.context("assistant", line)
        self._start(self._in_turn(line, context), None, lambda _: None)

    async def _in_turn(self, line: Line, context: Context) -> Reworded:
        # A slow model would otherwise have more and more calls open.
        async with self._line_turn:
            entry = await self._interpreter.read(line.text, context, self._episode.briefing)
        return replace(entry, call=line.call)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _start(
        self,
        asking: Awaitable[Reworded],
        deadline_s: float | None,
        then: Callable[[Meaning | None], None],
    ) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                reworded = await asyncio.wait_for(asking, deadline_s)
            except Exception as error:
                logger.warning("The interpreter gave no meaning: %r", error)
                reworded = None
            if reworded and not self._episode.end:
                self._episode.record(replace(reworded, tick=self._episode.tick, ms=self._clock.ms))
            then(reworded.meaning if reworded else None)
            self._journal.save_soon()

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
