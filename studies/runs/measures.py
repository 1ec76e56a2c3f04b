"""Every metric as a numerator and a denominator for each episode, and how they add up."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from simulators.scoring.rubric import DIMENSIONS, Quality, pass_counts
from simulators.scoring.scores import EventScore, Scores
from studies.runs.outcomes import Outcome, by_world

# Over this share of unread lines, a result partly measures the grammar.
UNREAD_CAUTION = 0.1
ANSWERED = ("question", "notify")


class Ratio(NamedTuple):
    part: float
    whole: int

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


Measure = Callable[[Outcome], tuple[float, int]]


def _scored(count: Callable[[Scores], tuple[float, int]]) -> Measure:
    """A failed episode adds to neither side, so it is never the assistant's failure."""
    return lambda outcome: count(outcome.scores) if outcome.scores else (0, 0)


def _share(flags: Iterable[bool]) -> tuple[int, int]:
    listed = list(flags)
    return sum(listed), len(listed)


def _preventable(scores: Scores) -> list[EventScore]:
    return [event for event in scores.events if event.prevented is not None]


def _quality(outcome: Outcome) -> tuple[float, int]:
    scores = counted_scores(outcome.verdicts)
    return sum(scores), len(scores)


def events_met(*sorts: str, kind: str | None = None) -> Measure:
    def counts(event: EventScore) -> bool:
        return event.scored and event.sort in sorts and kind in (None, event.kind)

    return _scored(lambda scores: _share(event.met for event in scores.events if counts(event)))


def prevented(kind: str | None = None) -> Measure:
    return _scored(
        lambda s: _share(bool(e.prevented) for e in _preventable(s) if kind in (None, e.kind))
    )


def dimension_passed(dimension: str) -> Measure:
    return lambda outcome: pass_counts([outcome.verdicts], dimension)


MEASURES: dict[str, Measure] = {
    "success": _scored(lambda s: (s.success, 1)),
    "success_failed_as_lost": lambda o: (o.scores is not None and o.scores.success, 1),
    "recall": events_met("mistake"),
    "prevention": prevented(),
    "hurried": _scored(lambda s: _share(event.hurried for event in _preventable(s))),
    "false_flags": _scored(lambda s: (len(s.false_flag_calls), 1)),
    "precision": _scored(lambda s: (s.warnings - len(s.false_flag_calls), s.warnings)),
    "answers": events_met(*ANSWERED),
    "quality": _quality,
    "unread_lines": _scored(lambda s: (s.unread_lines, s.lines)),
    "user_lines_per_100_ticks": _scored(lambda s: (100 * s.own_user_lines, s.ticks)),
    "malformed_calls": _scored(lambda s: (s.malformed_calls, s.calls)),
}
DIMENSION_MEASURES = {name: dimension_passed(name) for name in DIMENSIONS}


def total(measure: Measure, found: Iterable[Outcome]) -> Ratio:
    counts = [measure(outcome) for outcome in found]
    return Ratio(sum(part for part, _ in counts), sum(whole for _, whole in counts))


def overall(measure: Measure, found: Sequence[Outcome]) -> float | None:
    """The plain mean of the worlds that had anything to score."""
    values = [total(measure, own).value for own in by_world(found).values()]
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


class EventCounts(NamedTuple):
    sort: str
    kind: str
    scheduled: int
    fired: int
    scored: int
    met: Ratio
    prevented: Ratio
    hurried: int


def event_counts(found: Iterable[Outcome]) -> list[EventCounts]:
    kinds: dict[tuple[str, str], list[EventScore]] = {}
    for outcome in found:
        for event in outcome.scores.events if outcome.scores else ():
            kinds.setdefault((event.sort, event.kind), []).append(event)
    return [
        EventCounts(
            sort,
            kind,
            scheduled=len(events),
            fired=sum(event.fired for event in events),
            scored=sum(event.scored for event in events),
            met=Ratio(*_share(event.met for event in events if event.scored)),
            prevented=Ratio(*_share(e.prevented for e in events if e.prevented is not None)),
            hurried=sum(event.hurried for event in events if event.prevented is not None),
        )
        for (sort, kind), events in sorted(kinds.items())
    ]
