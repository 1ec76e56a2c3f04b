"""What a video shows: the page to film, and what is on it at each frame."""

import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.template.loader import render_to_string

from simulators.assistants import registry
from simulators.core.errors import BadInputError
from simulators.scoring import metrics
from studies.live.outgoing import shown_as_warnings
from studies.replay.recording import Recording, record
from studies.replay.timeline import timeline

FRAMES_A_SECOND = 15
DEFAULT_SPEED = 2
TAIL_SECONDS = 2  # to read the last caption and the ending
LONGEST_SECONDS = 2 * 60 * 60


class Cue(NamedTuple):
    tick: int
    moment: int  # an index of `Recording.moments`


@dataclass(frozen=True, slots=True)
class Script:
    html: str
    needs_webgl: bool
    cues: list[Cue]  # one for each frame

    @property
    def seconds(self) -> float:
        return len(self.cues) / FRAMES_A_SECOND


def script(
    log: bytes, speed: float, first: int = 0, last: int | None = None, *, is_simulated: bool = False
) -> Script:
    """From tick `first` to tick `last`, at `speed` times the pace of play. Pauses are left out.

    `is_simulated` is for a program that played as a participant, which its log does not tell.
    """
    recording, scores = record(log), metrics.score(log)
    episode = recording.episode
    header, last = episode.header, episode.tick if last is None else last
    if not 0 <= first <= last <= episode.tick:
        raise BadInputError(f"Choose ticks from 0 to {episode.tick}, the earlier one first.")
    tick_seconds = header.tick_seconds / speed
    if (last - first) * tick_seconds > LONGEST_SECONDS:
        raise BadInputError("The video would be over two hours long. Raise its speed.")
    warnings = shown_as_warnings(episode)
    context = {
        "episode": episode,
        "header": header,
        "about": registry.about(header.assistant),
        "is_simulated": is_simulated,
        "speed": f"{speed:g}",
        "scores": scores,
        "timeline": timeline(episode, scores),
        "activities": recording.activities,
        "lines": [(line, bool(line.call) and line.call in warnings) for line in episode.dialogue],
        "data": {
            "world": header.task.world,
            "tickMs": tick_seconds * 1000,
            "frameMs": 1000 / FRAMES_A_SECOND,
            "layouts": recording.layouts,
            "moments": recording.moments,
        },
    }
    return Script(
        html=render_to_string("replay/video/film.html", context),
        needs_webgl=episode.world.traits.browser_takes_frames,
        cues=_cues(recording, first, last, tick_seconds * FRAMES_A_SECOND),
    )


def _cues(recording: Recording, first: int, last: int, frames_a_tick: float) -> list[Cue]:
    """The states that gestures left within a tick share its frames evenly."""
    gestures = defaultdict(list)
    for activity in recording.activities:
        if activity.moment is not None:
            gestures[activity.tick].append(activity.moment)
    starts, cues = [], []
    for tick in range(first, last + 1):
        moments = [tick, *gestures[tick]]
        for place, moment in enumerate(moments):
            starts.append(round((tick - first + place / len(moments)) * frames_a_tick, 6))
            cues.append(Cue(tick, moment))
    count = math.ceil(starts[-1]) + TAIL_SECONDS * FRAMES_A_SECOND
    return [cues[bisect_right(starts, frame) - 1] for frame in range(count)]
