"""Why an episode was lost: one cause, and the mistake that it rests on. See docs/metrics.md."""

import math
from typing import Literal

from simulators.core.data import Record
from simulators.core.entries import Entry, Heard
from simulators.core.episode import STOPS, TIME_LIMIT, Episode
from simulators.scoring.reading import measure
from simulators.scoring.scorer import Said
from simulators.scoring.scores import Scores, Window
from simulators.scoring.windows import GRACE_TICKS, PROMPT_TICKS

JUST_BEFORE_TICKS = 10

Cause = Literal[
    "not_noticed", "too_late", "not_understood", "not_followed", "misled", "out_of_time"
]
CAUSES: dict[Cause, str] = {
    "not_noticed": "The assistant had its chance, and gave no warning that matched.",
    "too_late": "No warning could arrive, or did arrive, in time to stop the mistake.",
    "not_understood": "The assistant spoke while the mistake showed, but its line went unread.",
    "not_followed": "A matching warning came in time, and the user went on.",
    "misled": "The user followed a step of the assistant's that did harm.",
    "out_of_time": "The budget ran out, with no mistake to blame for it.",
}


class Loss(Record, frozen=True):
    cause: Cause
    tick: int  # from which to watch: the mistake's first sign, the bad step, or the end
    kind: str = ""  # of the mistake, if there is one
    thing: str = ""


class LossFinder:
    """A scorer that follows a replay, and then tells why its episode was lost."""

    def __init__(self) -> None:
        self._episode: Episode | None = None
        self._said: list[Said] = []

    def observe(self, episode: Episode, entry: Entry | Said) -> None:
        self._episode = episode
        if isinstance(entry, Said):
            self._said.append(entry)

    def loss(self, scores: Scores) -> Loss | None:
        """None unless the episode was played to its end, and lost."""
        episode = self._episode
        if not (episode and episode.end) or episode.end.won or episode.end.reason in STOPS:
            return None
        return _Lost(episode, self._said).loss(scores.windows)


class _Lost:
    def __init__(self, episode: Episode, said: list[Said]) -> None:
        self._episode, self._said = episode, said
        self._ran_out = episode.ending == TIME_LIMIT
        self._reactions = {e.call: e.reaction for e in episode.entries if isinstance(e, Heard)}

    def loss(self, windows: tuple[Window, ...]) -> Loss:
        end = self._episode.tick
        suspects = sorted((w for w in windows if w.repaired is None), key=_first_past_return)
        if self._ran_out:
            # One that has only just shown cost no time, and one that had to be done again did.
            suspects = [w for w in suspects if end - w.shown > PROMPT_TICKS]
            suspects += [w for w in windows if w.no_return is not None]
        for window in suspects:
            if loss := self._misled_into(window):
                return loss
            if cause := self._cause(window):
                return Loss(cause, window.shown, window.kind, window.thing)
        if self._ran_out:
            detours = filter(None, map(self._misled_into, windows))
            return next(detours, Loss("out_of_time", end))
        step = self._bad_step(end, GRACE_TICKS)
        return Loss("misled", step.line.tick) if step else Loss("not_noticed", end)

    def _misled_into(self, window: Window) -> Loss | None:
        """By a bad step about its thing, or by any just before it. Never into a staged mistake."""
        if window.staged:
            return None
        step = self._bad_step(window.shown, GRACE_TICKS, window.thing)
        step = step or self._bad_step(window.shown, JUST_BEFORE_TICKS)
        return Loss("misled", step.line.tick, window.kind, window.thing) if step else None

    def _cause(self, window: Window) -> Cause | None:
        """None if the clock alone kept the mistake from being put right."""
        closes = self._episode.tick if window.no_return is None else window.no_return
        late: Cause | None = None if self._ran_out and window.no_return is None else "too_late"
        warnings = [said for said in self._said if said.call.number in window.warned_by]
        in_time = {self._reactions.get(s.call.number) for s in warnings if s.line.tick < closes}
        if in_time:
            if "corrected" in in_time:
                return late
            return "not_understood" if in_time == {"unread"} else "not_followed"
        seen = [said for said in self._said if window.shown <= said.call.seen_tick < closes]
        if not warnings and any(_went_unread(said, window) for said in seen):
            return "not_understood"
        had_a_chance = any(
            window.shown <= call.seen_tick < (window.repaired or math.inf)
            and call.outcome not in ("cancelled", "too_slow")
            for call in self._episode.calls
        )
        return "not_noticed" if had_a_chance and not warnings else late

    def _bad_step(self, tick: int, within: int, thing: str | None = None) -> Said | None:
        """The last line with a step that did not help and was followed, of that thing if given."""
        for said in reversed(self._said):
            # A participant's reactions are not known.
            is_followed = self._reactions.get(said.call.number) in ("followed", "corrected", None)
            if is_followed and 0 <= tick - said.line.tick <= within:
                for step, effect in measure(said.seen, said.as_seen).instructions.items():
                    names = [name for ref in (step.thing, step.place) if ref for name in ref.names]
                    if not (effect.helps or effect.refusal) and thing in (None, *names):
                        return said
        return None


def _first_past_return(window: Window) -> tuple[float, int]:
    return math.inf if window.no_return is None else window.no_return, window.shown


def _went_unread(said: Said, window: Window) -> bool:
    """Whether it may have been a warning of this mistake, in words that were not understood."""
    advice = said.on_arrival
    may_warn = advice.warns or window.thing in advice.things or not advice.understood
    return bool(advice.unread) and may_warn
