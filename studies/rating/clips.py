"""What a rater is shown of an episode. Nothing in it names the assistant, a judge or the player."""

from dataclasses import dataclass

from simulators.core.entries import Line
from simulators.core.scenario import EXTRA_WORDS_FOR_A_WARNING, WORD_LIMITS
from simulators.core.world import Json
from simulators.scoring.evidence import blinder
from studies.episodes.models import Episode
from studies.models import Participant
from studies.rating.models import Item
from studies.recruitment.masking import IdMask
from studies.replay.recording import record

LEAD_TICKS = 8  # played before the tick that the assistant saw
_WISHES = {
    "step_by_step": "wants to be told every step",
    "moderate": "wants warnings, and a hint now and then",
    "only_if_needed": "wants to hear only warnings and answers",
}


@dataclass(frozen=True, slots=True)
class Said:
    tick: int
    is_users: bool
    is_warning: bool
    text: str
    call: int | None


@dataclass(frozen=True, slots=True)
class Clip:
    world: str
    is_text: bool  # its view is made of HTML
    briefing: str
    wish: str
    word_limit: int
    dialogue: list[Said]  # up to the line that is rated, if one is
    seen_tick: int | None  # by the assistant, for that line
    last_tick: int
    won: bool | None  # only of a whole episode
    recording: Json  # static/rating/player.js reads it


def logs_of(item: Item) -> list[bytes]:
    """With no platform id in them."""
    logs = [log.encode() for log in item.check_logs]
    for id in item.episode_ids:
        player, log = Participant.objects.of_episode(id), Episode(pk=id).read_log()
        logs.append(IdMask.of(player).log(log) if player else log)
    return logs


def clip(log: bytes, call: int | None) -> Clip:
    """The episode until the line of that call arrived, or all of it."""
    recording = record(log)
    episode, blind = recording.episode, blinder(recording.episode)
    lines: list[Line] = episode.dialogue
    seen, last = None, episode.tick
    if call is not None:
        lines = lines[: [line.call for line in lines].index(call) + 1]
        seen = next(one.seen_tick for one in episode.calls if one.number == call)
        last = lines[-1].tick
    moments, wish = recording.moments[: last + 1], episode.header.preferences.interruption
    is_warning = call is not None and lines[-1].flag is not None
    return Clip(
        world=episode.header.task.world,
        is_text=not episode.world.traits.browser_takes_frames,
        briefing=episode.briefing,
        wish=_WISHES[wish],
        word_limit=WORD_LIMITS[wish] + EXTRA_WORDS_FOR_A_WARNING * is_warning,
        dialogue=[
            Said(one.tick, one.speaker == "user", bool(one.flag), blind(one.text), one.call)
            for one in lines
        ],
        seen_tick=seen,
        last_tick=last,
        won=bool(episode.end and episode.end.won) if call is None else None,
        recording={
            "world": episode.header.task.world,
            "tickMs": episode.header.tick_seconds * 1000,
            "firstTick": 0 if seen is None else max(0, seen - LEAD_TICKS),
            # A later change of plan is not theirs to see.
            "layouts": recording.layouts[: max(moment["layout"] for moment in moments) + 1],
            "moments": moments,
        },
    )
