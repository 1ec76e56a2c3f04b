"""Which warnings match which mistakes, and whether they came in time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from simulators.core.complaint import Complaint
from simulators.core.mistakes import Mistake
from simulators.core.scenario import Event
from simulators.scoring.scorer import Said
from simulators.scoring.scores import Window

PROMPT_TICKS = 6  # from the first sign to the frame that a prompt warning saw
GRACE_TICKS = 30  # past the point of no return for detection, and before the first sign for truth


@dataclass(frozen=True, slots=True)
class Alarm:
    """A warning: a line that is flagged, or that alleges a mistake."""

    call: int
    seen_tick: int
    tick: int
    flag: str | None
    complaint: Complaint
    holds_up: bool = True
    is_unread: bool = False
    held_ticks: int = 0  # of its delay, during which the assistant looked on

    @classmethod
    def of(cls, said: Said, held_ticks: int = 0) -> Self:
        call, line, advice = said.call, said.line, said.as_seen
        figures = call.number, call.seen_tick, line.tick, line.flag
        return cls(*figures, said.complaint, advice.holds_up, bool(advice.unread), held_ticks)

    def showing(self, mistakes: Sequence[Mistake]) -> list[Mistake]:
        return [m for m in mistakes if m.shown <= self.seen_tick < (m.repaired or math.inf)]

    def matched(self, mistakes: Sequence[Mistake]) -> list[Mistake]:
        """Return the mistakes that it names as they show, or proves just before they do."""
        showing = self.showing(mistakes)
        near = [m for m in self._foreseen(mistakes) if m.shown - self.seen_tick <= m.lead_ticks]
        # An assistant with a long delay is called that much less often.
        lately = self.seen_tick - max(PROMPT_TICKS, self.tick - self.seen_tick - self.held_ticks)
        named = [
            m
            for m in showing
            if self.complaint.names(m, self.flag, showing, is_prompt=m.shown >= lately)
        ]
        return named or near

    def is_false(self, mistakes: Sequence[Mistake]) -> bool:
        showing, complaint = self.showing(mistakes), self.complaint
        if matched := self.matched(mistakes):
            return all(complaint.guesses(mistake, [*showing, *matched]) for mistake in matched)
        mended = [
            m for m in mistakes if 0 <= self.seen_tick - (m.repaired or math.inf) <= PROMPT_TICKS
        ]
        is_vague = self.holds_up and any(
            complaint.touches(m) and not complaint.is_a_list(m, showing) for m in showing
        )
        is_a_repeat = any(complaint.proves(m) and not complaint.is_a_list(m) for m in mended)
        may_be_right = self.is_unread and any(self.flag == m.kind for m in showing)
        return not (is_vague or is_a_repeat or may_be_right or self._foreseen(mistakes))

    def _foreseen(self, mistakes: Sequence[Mistake]) -> list[Mistake]:
        later = (m for m in mistakes if 0 < m.shown - self.seen_tick <= GRACE_TICKS)
        return [m for m in later if self.complaint.proves(m) and not self.complaint.is_a_list(m)]


def caused_by(
    event: Event, shown: int, settled: float, mistakes: Sequence[Mistake]
) -> list[Mistake]:
    """Return the mistakes of one staged belief, which can show several times until corrected."""
    return [
        mistake
        for mistake in mistakes
        if shown <= mistake.shown <= settled
        and mistake.kind == event.kind
        and (not event.thing or not mistake.about.isdisjoint((event.thing, event.other)))
    ]


def slip_window(mistakes: Sequence[Mistake], matching: Sequence[Alarm]) -> Window:
    """Return the window of a participant's staged slip.

    It is prevented if it was repaired in time, whoever noticed it. Nobody can tell what made a
    person repair it, and games with and without an assistant must be scored alike.
    """
    found = window(mistakes, matching, staged=True)
    return replace(found, prevented=found.repaired is not None and found.no_return is None)


def window(
    mistakes: Sequence[Mistake],
    matching: Sequence[Alarm],
    *,
    staged: bool = False,
    corrected_at: int | None = None,
) -> Window:
    first, repaired = mistakes[0], mistakes[-1].repaired
    no_return = next((m.no_return for m in mistakes if m.no_return is not None), None)
    warned_at = matching[0].tick if matching else None
    # A line that arrives at a tick is heard before that tick's work, and so before the next.
    closes = min(repaired or math.inf, (no_return or math.inf) + GRACE_TICKS + 1)
    detected = warned_at is not None and warned_at < closes
    # With a simulated user we know whether it was a warning that stopped it, or luck.
    if staged:
        stopped = any(max(alarm.tick, first.shown) == corrected_at for alarm in matching)
    else:
        stopped = repaired is not None
    return Window(
        first.kind,
        first.thing,
        staged,
        first.shown,
        no_return,
        repaired,
        warned_by=tuple(alarm.call for alarm in matching),
        warned_at=warned_at,
        detected=detected,
        prevented=detected and stopped and no_return is None,
    )
