"""The benchmark's own driver, taken one tick at a time, with a person's lines for its calls."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from simulators.assistants import human
from simulators.bench.caller import Caller
from simulators.bench.conditions import Conditions
from simulators.bench.driver import Play
from simulators.core import log
from simulators.core.entries import Call, Entry, Header, Line, Pause, Resume
from simulators.core.episode import Episode
from simulators.core.errors import BadInputError
from simulators.core.scenario import Scenario
from simulators.core.settings import AssistantSettings
from simulators.core.world import Task

SEED = 0  # that of `bench`, so that people and runs meet the same user
CONDITIONS = Conditions(AssistantSettings(human.NAME), latency="measured")


def header_of(task: Task, scenario: Scenario) -> Header:
    return Play(task, scenario, CONDITIONS, SEED, draws=False).episode.header


class _Lines(Caller):
    """Stops the driver at every tick, and hands it the lines that are due by then."""

    def __init__(self, episode: Episode) -> None:
        super().__init__(episode, CONDITIONS, draws=False)
        self.due: deque[tuple[Call, Line]] = deque()

    @property
    def is_due(self) -> bool:
        return True

    def arrivals(self) -> list[Line]:
        lines = []
        while self.due and self.due[0][0].tick <= self._episode.tick:
            call, line = self.due.popleft()
            self._episode.record(call)
            self._episode.record(line)
            lines.append(line)
        return lines

    def hang_up(self) -> None:
        tick = self._episode.tick
        for call, _ in self.due:
            late = {"tick": tick, "delay_ticks": tick - call.seen_tick}
            self._episode.record(replace(call, outcome="cancelled", **late))


class Stepper:
    def __init__(self, stored: Episode) -> None:
        """Play up to the end of a stored log. Raises `BadInputError` if it comes out otherwise.

        The log does not hold what the simulated user has in mind, but the same seed and the same
        lines put that back.
        """
        header = stored.header
        assert header.scenario
        play = Play(header.task, header.scenario, CONDITIONS, SEED, draws=False)
        self.episode = play.episode
        self._lines = play.caller = _Lines(self.episode)
        self._lines.due.extend(_calls_with_lines(stored.entries))
        self._ticks = play.calls()
        next(self._ticks)
        while self.episode.tick < stored.tick and not self.episode.end:
            self.step()
        played = [entry for entry in stored.entries if not isinstance(entry, Pause | Resume)]
        if log.encode(played[1:]) != log.encode(self.episode.entries[1:]):
            raise BadInputError("The simulated user no longer acts as it did in the log.")

    def step(self, lines: Sequence[tuple[Call, human.Said]] = ()) -> None:
        """The lines were sent during this tick. As a model's would, they arrive at the next."""
        tick = self.episode.tick + 1
        for number, (call, said) in enumerate(lines, start=len(self.episode.calls) + 1):
            dated = replace(call, tick=tick, number=number, delay_ticks=tick - call.seen_tick)
            line = Line(tick=tick, speaker="assistant", text=said.text, flag=said.flag, call=number)
            self._lines.due.append((dated, line))
        next(self._ticks, None)


def _calls_with_lines(entries: Sequence[Entry]) -> list[tuple[Call, Line]]:
    return [(a, b) for a, b in pairwise(entries) if isinstance(a, Call) and isinstance(b, Line)]
