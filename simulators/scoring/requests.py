"""Whether the user's scheduled questions and requests to notify were met."""

from dataclasses import dataclass

from simulators.core import language
from simulators.core.advice import Advice, meets
from simulators.core.entries import Call, Line
from simulators.core.episode import Episode
from simulators.core.world import World

ANSWER_WITHIN_TICKS = 40
NOTIFY_EARLY_TICKS, NOTIFY_LATE_TICKS = 2, 40


class Question:
    """The first line from a call that heard the question is its answer, warnings aside."""

    def __init__(self, episode: Episode, asked: Line) -> None:
        self._asked = asked
        self._heard_from = len(episode.dialogue)
        self._truth = episode.world.answer(asked.text, episode.header.tick_seconds)
        self._settled = False
        self.scored = self._truth is not None
        self.met = False

    def on_tick(self, episode: Episode) -> None:
        self._settled |= episode.tick > self._asked.tick + ANSWER_WITHIN_TICKS

    def on_line(self, episode: Episode, line: Line, call: Call, advice: Advice) -> None:
        if self._settled or call.heard_lines < self._heard_from or advice.warns or line.flag:
            return
        self._settled = True
        now = episode.world.answer(self._asked.text, episode.header.tick_seconds)
        world, steps = episode.world, {step.clause for step in advice.instructions}
        # Neither an instruction nor a list of guesses is an answer, whatever it happens to name.
        self.met = any(
            meets(truth, clause)
            and world.mentions(clause) <= world.mentions(f"{self._asked.text} {truth.text}")
            for truth in (self._truth, now)
            for clause in language.clauses(line.text)
            if truth and clause not in steps
        )


@dataclass(slots=True)
class Notify:
    thing: str
    _happened: tuple[int, World] | None = None
    _lines: tuple[Line, ...] = ()

    @property
    def scored(self) -> bool:
        return self._happened is not None

    @property
    def met(self) -> bool:
        if self._happened is None:
            return False
        tick, world = self._happened
        return any(
            world.announces(clause, self.thing)
            for line in self._lines
            if tick - NOTIFY_EARLY_TICKS <= line.tick <= tick + NOTIFY_LATE_TICKS
            for clause in language.clauses(line.text)
        )

    def on_tick(self, episode: Episode) -> None:
        world = episode.world
        if not self._happened and any(world.announces(n, self.thing) for n in world.notices()):
            self._happened = episode.tick, world.copy()

    def on_line(self, episode: Episode, line: Line, call: Call, advice: Advice) -> None:
        self._lines += (line,)
