"""One replay of a log, shown to any number of scorers."""

from dataclasses import dataclass
from functools import cached_property

from simulators.core.advice import Advice, advice_of
from simulators.core.complaint import Complaint
from simulators.core.entries import Call, Entry, Header, Line, Staged, Tick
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


class Scorer:
    """The base of whatever scores a replay. Each method sees the episode just after the entry that
    it is about."""

    def on_tick(self, episode: Episode) -> None:
        """Tick 0 is among them."""

    def on_stage(self, entry: Staged) -> None:
        pass

    def on_user_line(self, episode: Episode, line: Line) -> None:
        pass

    def on_advice(self, episode: Episode, said: Said) -> None:
        pass


def show(log: Numbered, *scorers: Scorer, whole: bool) -> Episode:
    spoken = {entry.call for _, entry in log if isinstance(entry, Line)}
    wanted = {e.seen_tick for _, e in log if isinstance(e, Call) and e.number in spoken}
    states: dict[int, World] = {}

    def observe(episode: Episode, entry: Entry) -> None:
        if isinstance(entry, (Tick, Header)):
            if episode.tick in wanted:
                states[episode.tick] = episode.world.copy()
            for scorer in scorers:
                scorer.on_tick(episode)
        elif isinstance(entry, Staged):
            for scorer in scorers:
                scorer.on_stage(entry)
        elif isinstance(entry, Line) and entry.speaker == "user":
            for scorer in scorers:
                scorer.on_user_line(episode, entry)
        elif isinstance(entry, Line):
            call = episode.calls[-1]
            said = Said(entry, call, states[call.seen_tick], advice_of(episode.world, entry))
            for scorer in scorers:
                scorer.on_advice(episode, said)

    return rebuild(log, begin, observe, whole=whole)
