"""One replay of a log, shown to any number of scorers."""

from simulators.core.advice import Advice, advice_of
from simulators.core.entries import Entry, Header, Line, Staged, Tick
from simulators.core.episode import Episode
from simulators.core.log import Numbered
from simulators.core.replay import rebuild
from simulators.worlds import begin


class Scorer:
    """Each method sees the episode just after the entry that it is about."""

    def on_tick(self, episode: Episode) -> None:
        """Tick 0 is among them."""

    def on_stage(self, entry: Staged) -> None:
        pass

    def on_user_line(self, episode: Episode, line: Line) -> None:
        pass

    def on_advice(self, episode: Episode, line: Line, advice: Advice) -> None:
        pass


def show(log: Numbered, *scorers: Scorer, whole: bool) -> Episode:
    def observe(episode: Episode, entry: Entry) -> None:
        if isinstance(entry, (Tick, Header)):
            for scorer in scorers:
                scorer.on_tick(episode)
        elif isinstance(entry, Staged):
            for scorer in scorers:
                scorer.on_stage(entry)
        elif isinstance(entry, Line) and entry.speaker == "user":
            for scorer in scorers:
                scorer.on_user_line(episode, entry)
        elif isinstance(entry, Line):
            advice = advice_of(episode.world, entry)
            for scorer in scorers:
                scorer.on_advice(episode, entry, advice)

    return rebuild(log, begin, observe, whole=whole)
