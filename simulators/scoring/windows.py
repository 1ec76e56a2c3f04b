"""Which warnings match which mistakes, and whether they came in time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from simulators.core.mistakes import Mistake
from simulators.core.scenario import Event
from simulators.scoring.scores import Window

GRACE_TICKS = 30  # past the point of no return, for detection


@dataclass(frozen=True, slots=True)
class Alarm:
    """A warning: a line that is flagged, or that alleges a mistake."""

    call: int
    seen_tick: int
    tick: int
    flag: str | None
    things: frozenset[str]

    def matches(self, mistake: Mistake) -> bool:
        """Truth is judged at the tick that the assistant saw."""
        is_open = mistake.shown <= self.seen_tick < (mistake.repaired or math.inf)
        return is_open and (self.flag == mistake.kind or not self.things.isdisjoint(mistake.about))


def caused_by(
    event: Event, shown: int, settled: float, mistakes: Sequence[Mistake]
) -> list[Mistake]:
    """A belief that is not corrected can show several times: these are all one mistake."""
    return [
        mistake
        for mistake in mistakes
        if shown <= mistake.shown <= settled
        and mistake.kind == event.kind
        and (not event.thing or not mistake.about.isdisjoint((event.thing, event.other)))
    ]


def window(
    mistakes: Sequence[Mistake],
    alarms: Sequence[Alarm],
    *,
    staged: bool = False,
    corrected_at: int | None = None,
) -> Window:
    first, repaired = mistakes[0], mistakes[-1].repaired
    no_return = next((m.no_return for m in mistakes if m.no_return is not None), None)
    matching = [alarm for alarm in alarms if any(map(alarm.matches, mistakes))]
    warned_at = matching[0].tick if matching else None
    # A line that arrives at a tick is heard before that tick's work, and so before the next.
    closes = min(repaired or math.inf, (no_return or math.inf) + GRACE_TICKS + 1)
    detected = warned_at is not None and warned_at < closes
    # With a simulated user we know whether it was a warning that stopped it, or luck.
    if staged:
        stopped = detected and any(alarm.tick == corrected_at for alarm in matching)
    else:
        stopped = detected and repaired is not None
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
        prevented=stopped and no_return is None,
    )
