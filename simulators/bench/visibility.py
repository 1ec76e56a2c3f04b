"""What is drawn at the tick when a staged mistake's window opens, and what it must differ from."""

from typing import NamedTuple

from simulators.core.entries import Entry, Staged, Tick
from simulators.core.episode import Episode
from simulators.core.log import decode
from simulators.core.mistakes import STALL
from simulators.core.world import Json, World
from simulators.worlds import replay


class Opening(NamedTuple):
    world: World
    view: Json
    others: list[Json]

    @property
    def is_drawn(self) -> bool:
        """Whether the frame is drawn from anything that differs. This takes no browser."""
        layout, shot = self.world.layout(), self.world.shot
        return all(shot(layout, self.view) != shot(layout, other) for other in self.others)


def opening(alone: bytes, correct: bytes) -> Opening | None:
    """From the logs of a play with one staged mistake, and of the same user's play with none.

    The others are that play's view at the same tick and, but for a stall, its own view before.
    """
    stages = (entry for _, entry in decode(alone) if isinstance(entry, Staged))
    if (at := next((entry.tick for entry in stages if entry.stage == "shown"), None)) is None:
        return None
    episode, own = _views(alone, at - 1, at)
    twin, theirs = _views(correct, at)
    kind = episode.events[0].kind
    # A slow cook can let a pan go amber with nothing staged, and that is no correct play.
    errs_too = any(m.kind == kind and m.shown <= at for m in twin.mistakes)
    others = [*([] if errs_too else theirs), *([] if kind == STALL else own[:-1])]
    return Opening(episode.world, own[-1], others)


def _views(log: bytes, *ticks: int) -> tuple[Episode, list[Json]]:
    views: list[Json] = []

    def observe(episode: Episode, entry: Entry) -> None:
        if isinstance(entry, Tick) and entry.tick in ticks:
            views.append(episode.world.view())

    return replay(log, observe), views
