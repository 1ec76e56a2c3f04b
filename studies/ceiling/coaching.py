"""The hints of a practice episode. They read the true state, so no scored episode has any."""

from simulators.core.dialogue import meaning_of
from simulators.core.entries import Heard
from simulators.core.episode import Episode

_HINT_TICKS = 5


def hint(episode: Episode) -> str:
    last = episode.dialogue[-1] if episode.dialogue else None
    if episode.active_mistakes:
        words = episode.active_mistakes[0].warning
        return f"A mistake! Type a warning such as “{words}” and press Shift+Enter."
    if last and episode.tick - last.tick <= _HINT_TICKS:
        if last.speaker == "user" and meaning_of(last).asks("notify"):
            return "They want to be told when something is done. Say so then, and not before."
        if last.speaker == "user" and meaning_of(last).questions:
            return "They have asked you something. Type one short answer, and press Enter."
        if last.flag and has_corrected(episode):
            return "They have put it right. Keep watching: more may go wrong."
    return "Watch what they do, and compare it with their task. While all is well, stay silent."


def has_corrected(episode: Episode) -> bool:
    return any(isinstance(e, Heard) and e.reaction == "corrected" for e in episode.entries)
