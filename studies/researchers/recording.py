"""An episode rebuilt for the viewer, with what there was to draw at every tick."""

from dataclasses import dataclass

from simulators.core.entries import Entry, Header, Tick
from simulators.core.episode import Episode
from simulators.core.world import Json
from simulators.worlds import replay


@dataclass(frozen=True, slots=True)
class Recording:
    episode: Episode
    layouts: list[Json]  # a plan change brings another
    moments: list[Json]  # by tick: the `state`, and the index of its `layout`


def record(log: bytes) -> Recording:
    layouts: list[Json] = []
    moments: list[Json] = []

    def observe(episode: Episode, entry: Entry) -> None:
        if isinstance(entry, Header | Tick):
            if (layout := episode.world.layout()) not in layouts:
                layouts.append(layout)
            moments.append({"layout": layouts.index(layout), "state": episode.world.view()})

    return Recording(replay(log, observe), layouts, moments)
