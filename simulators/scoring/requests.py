"""Whether the user's scheduled questions and requests to notify were met."""

from dataclasses import dataclass

from msgspec.structs import replace

from simulators.core.advice import meets
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Line
from simulators.core.episode import Episode
from simulators.core.meaning import Assert
from simulators.core.protocols import Claims, Key, for_bench
from simulators.core.world import World
from simulators.scoring.scorer import Said

ANSWER_WITHIN_TICKS = 40
PROMPTLY_TICKS = 4  # from a question to the call that answers it, unless calls are rarer
NOTICE_WITHIN_TICKS = 6  # from the news to the call that gives it, unless calls are rarer


class Question:
    """A question of the user's. The first answer while it is open counts, even after a warning."""

    def __init__(self, episode: Episode, asked: Line) -> None:
        self._asked, self._index = asked, len(episode.dialogue) - 1
        self._tick_seconds = episode.header.tick_seconds
        self._truth = self._key(episode.world)
        self._settled = False
        self.scored = self._truth is not None
        self.met = False

    def _key(self, world: World) -> Key | None:
        questions = meaning_of(self._asked).questions
        return for_bench(world).answer(questions[0], self._tick_seconds) if questions else None

    def on_tick(self, episode: Episode) -> None:
        self._settled |= episode.tick > self._asked.tick + ANSWER_WITHIN_TICKS

    def on_line(self, episode: Episode, said: Said) -> None:
        answer = next((a for a in said.on_arrival.answers if a.to == self._index), None)
        if self._settled or answer is None:
            return
        self._settled = True
        keys = [key for key in (self._truth, self._key(said.seen)) if key]
        # Waiting must not widen a time's tolerance, nor make two quite different times right.
        tolerance = min((key.tolerance for key in keys), default=0)
        waited = said.call.seen_tick - self._asked.tick
        if tolerance and waited > max(PROMPTLY_TICKS, said.call.delay_ticks):
            keys = keys[-1:]
        self.met = any(meets(replace(key, tolerance=tolerance), answer) for key in keys)


@dataclass(slots=True)
class Notify:
    """A request to be notified. Only the first line with the news counts, or repeats would win."""

    thing: str
    _happened: tuple[int, Claims] | None = None
    _lines: tuple[Said, ...] = ()

    @property
    def scored(self) -> bool:
        return self._happened is not None

    @property
    def met(self) -> bool:
        if self._happened is None or (told := self._told()) is None:
            return False
        tick, call = self._happened[0], told.call
        is_prompt = call.seen_tick - tick <= max(NOTICE_WITHIN_TICKS, call.delay_ticks)
        return is_prompt and 0 <= told.line.tick - tick <= ANSWER_WITHIN_TICKS

    def untold_for(self, end: int) -> int:
        """The ticks from the news to the episode's end, if it was never given."""
        return end - self._happened[0] if self._happened and not self._told() else 0

    def _told(self) -> Said | None:
        assert self._happened
        for said in self._lines:
            statements = meaning_of(said.line).all(Assert)
            if any(self._happened[1].announces(each, self.thing) for each in statements):
                return said
        return None

    def on_tick(self, episode: Episode) -> None:
        if not self._happened and self.thing in episode.bench_world.notices():
            self._happened = episode.tick, episode.bench_world.copy()

    def on_line(self, episode: Episode, said: Said) -> None:
        self._lines += (said,)
