"""One replay of a log, shown to any number of scorers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from simulators.core.advice import Advice, advice_of
from simulators.core.complaint import Complaint
from simulators.core.entries import Call, Entry, Header, Line, Tick
from simulators.core.episode import Episode
from simulators.core.log import Numbered
from simulators.core.replay import rebuild
from simulators.core.world import World
from simulators.worlds import begin


@dataclass
class Said:
    """An assistant's line. Its truth is judged in the state that its call saw."""

    line: Line
    call: Call
    seen: World
    on_arrival: Advice

    @cached_property
    def as_seen(self) -> Advice:
        return advice_of(self.seen, self.line)

    @cached_property
    def complaint(self) -> Complaint:
        return Complaint.of(self.seen, self.as_seen)


# Called with each entry and the episode just after it. An assistant's line comes as `Said`.
Scorer = Callable[[Episode, Entry | Said], None]


def show(log: Numbered, *scorers: Scorer, whole: bool) -> Episode:
    """Replay the log to the scorers, and return the episode at its end."""
    spoken = {entry.call for _, entry in log if isinstance(entry, Line)}
    wanted = {e.seen_tick for _, e in log if isinstance(e, Call) and e.number in spoken}
    states: dict[int, World] = {}

    def observe(episode: Episode, entry: Entry) -> None:
        shown: Entry | Said = entry
        if isinstance(entry, (Tick, Header)) and episode.tick in wanted:
            states[episode.tick] = episode.world.copy()
        elif isinstance(entry, Line) and entry.speaker != "user":
            call = episode.calls[-1]
            shown = Said(entry, call, states[call.seen_tick], advice_of(episode.world, entry))
        for scorer in scorers:
            scorer(episode, shown)

    return rebuild(log, begin, observe, whole=whole)
