"""An episode rebuilt for the viewer, with what there was to draw at every tick."""

from dataclasses import dataclass

from simulators.core.display import layout_of, view_of
from simulators.core.entries import Attempt, Entry, Header, Preview, Tick
from simulators.core.episode import Episode
from simulators.core.world import Json
from simulators.worlds import replay
from studies.replay.activity import Activity, ActivityLog


@dataclass(frozen=True, slots=True)
class Recording:
    episode: Episode
    layouts: list[Json]  # a plan change brings another
    # The `state` and the index of its `layout`: by tick, and then those that activities name.
    moments: list[Json]
    activities: list[Activity]


def record(log: bytes) -> Recording:
    layouts: list[Json] = []
    moments: list[Json] = []
    gestures: dict[int, Json] = {}  # by the index of their activity
    activities = ActivityLog()

    def moment(episode: Episode, *, previewing: bool = False) -> Json:
        if (layout := layout_of(episode)) not in layouts:
            layouts.append(layout)
        return {"layout": layouts.index(layout), "state": view_of(episode, previewing=previewing)}

    def observe(episode: Episode, entry: Entry) -> None:
        activities.observe(episode, entry)
        if isinstance(entry, Header | Tick):
            moments.append(moment(episode))
        elif isinstance(entry, Preview):
            gestures[len(activities.all) - 1] = moment(episode, previewing=True)
        elif isinstance(entry, Attempt) and _shares_ticks(episode):
            # A page that was opened and left within one tick is in no tick's state.
            gestures[activities.last_attempt] = moment(episode)

    episode = replay(log, observe)
    for index, state in gestures.items():
        activities.all[index].moment = len(moments)
        moments.append(state)
    return Recording(episode, layouts, moments, activities.all)


def _shares_ticks(episode: Episode) -> bool:
    """Whether several commands may have applied within one tick."""
    return episode.world.traits.acts_at_once and episode.header.user == "participant"
