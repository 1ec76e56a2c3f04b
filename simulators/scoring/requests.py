"""Whether the user's scheduled questions and requests to notify were met."""

from dataclasses import dataclass

from simulators.core.advice import Advice, meets
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Line
from simulators.core.episode import Episode
from simulators.core.meaning import Assert
from simulators.core.protocols import Claims, Key

ANSWER_WITHIN_TICKS = 40
NOTIFY_EARLY_TICKS, NOTIFY_LATE_TICKS = 2, 40


class Question:
    """Its answer is the first that a line gives while it is open. A warning may come between."""

    def __init__(self, episode: Episode, asked: Line) -> None:
        self._asked, self._index = asked, len(episode.dialogue) - 1
        self._truth = self._key(episode)
        self._settled = False
        self.scored = self._truth is not None
        self.met = False

    def _key(self, episode: Episode) -> Key | None:
        questions = meaning_of(self._asked).questions
        seconds = episode.header.tick_seconds
        return episode.bench_world.answer(questions[0], seconds) if questions else None

    def on_tick(self, episode: Episode) -> None:
        self._settled |= episode.tick > self._asked.tick + ANSWER_WITHIN_TICKS

    def on_line(self, episode: Episode, line: Line, advice: Advice) -> None:
        answer = next((answer for answer in advice.answers if answer.to == self._index), None)
        if self._settled or answer is None:
            return
        self._settled = True
        self.met = any(meets(key, answer) for key in (self._truth, self._key(episode)) if key)


@dataclass(slots=True)
class Notify:
    thing: str
    _happened: tuple[int, Claims] | None = None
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
            world.announces(statement, self.thing)
            for line in self._lines
            if tick - NOTIFY_EARLY_TICKS <= line.tick <= tick + NOTIFY_LATE_TICKS
            for statement in meaning_of(line).all(Assert)
        )

    def on_tick(self, episode: Episode) -> None:
        if not self._happened and self.thing in episode.bench_world.notices():
            self._happened = episode.tick, episode.bench_world.copy()

    def on_line(self, episode: Episode, line: Line, advice: Advice) -> None:
        self._lines += (line,)
