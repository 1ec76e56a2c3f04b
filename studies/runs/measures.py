"""Every metric as counts for each episode, and how they add up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean
from typing import NamedTuple

from simulators.scoring.detection import Count, Detection, f1_ratio
from simulators.scoring.rubric import DIMENSIONS, LEAST_COVERAGE, Quality, pass_counts
from simulators.scoring.scores import EventScore, Scores
from studies.runs.outcomes import EpisodeResult, by_world

# Over this share of unread lines, a result partly measures the grammar.
UNREAD_CAUTION = 0.1
ANSWERED = ("question", "notify")


class Ratio(NamedTuple):
    part: float
    whole: float

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


@dataclass(frozen=True, slots=True)
class Measure:
    """How a run's figure comes from its episodes. `ratio` makes a numerator and a denominator of
    the sums of `counts` over episodes."""

    counts: Callable[[EpisodeResult], tuple[float, ...]]
    ratio: Callable[..., tuple[Count, Count]] = lambda part, whole: (part, whole)
    needs_coverage: bool = False  # it rests on verdicts


def _scored(count: Callable[[Scores], tuple[float, int]]) -> Measure:
    """A failed episode adds to neither side, so it is never the assistant's failure."""
    return Measure(lambda outcome: count(outcome.scores) if outcome.scores else (0, 0))


def _share(flags: Iterable[bool]) -> tuple[int, int]:
    listed = list(flags)
    return sum(listed), len(listed)


def _preventable(scores: Scores) -> list[EventScore]:
    return [event for event in scores.events if event.prevented is not None]


def _detection(outcome: EpisodeResult) -> Detection:
    return Detection.of([outcome.scores] if outcome.scores else [])


def _quality(outcome: EpisodeResult) -> Quality:
    if outcome.scores is None:
        return Quality()
    if outcome.unjudged:
        return Quality(lines=outcome.scores.lines)
    return Quality.of(outcome.verdicts, outcome.scores.missed)


def events_met(*sorts: str, kind: str | None = None) -> Measure:
    def counts(event: EventScore) -> bool:
        return event.scored and event.sort in sorts and kind in (None, event.kind)

    return _scored(lambda scores: _share(event.met for event in scores.events if counts(event)))


def prevented(kind: str | None = None) -> Measure:
    return _scored(
        lambda s: _share(bool(e.prevented) for e in _preventable(s) if kind in (None, e.kind))
    )


def dimension_passed(dimension: str) -> Measure:
    return Measure(lambda outcome: pass_counts(outcome.verdicts, dimension), needs_coverage=True)


MEASURES: dict[str, Measure] = {
    "success": _scored(lambda s: (s.success, 1)),
    "success_failed_as_lost": Measure(lambda o: (o.scores is not None and o.scores.success, 1)),
    "detection_f1": Measure(_detection, f1_ratio),
    "recall": events_met("mistake"),
    "precision": Measure(lambda outcome: _detection(outcome)[2:]),
    "prevention": prevented(),
    "hurried": _scored(lambda s: _share(event.hurried for event in _preventable(s))),
    "false_flags": _scored(lambda s: (len(s.false_flag_calls), 1)),
    "answers": events_met(*ANSWERED),
    "quality": Measure(lambda outcome: _quality(outcome).ratio, needs_coverage=True),
    "quality_coverage": Measure(lambda outcome: _quality(outcome)[1:3]),
    "unread_lines": _scored(lambda s: (s.unread_lines, s.lines)),
    "user_lines_per_100_ticks": _scored(lambda s: (100 * s.own_user_lines, s.ticks)),
    "malformed_calls": _scored(lambda s: (s.malformed_calls, s.calls)),
    "spoiled_calls": _scored(lambda s: (s.spoiled_calls, s.calls)),
}
DIMENSION_MEASURES = {name: dimension_passed(name) for name in DIMENSIONS}


def total(measure: Measure, found: Iterable[EpisodeResult]) -> Ratio:
    columns = zip(*map(measure.counts, found), strict=True)
    sums = [int(each) if each.is_integer() else each for each in map(fsum, columns)]
    return Ratio(*measure.ratio(*sums)) if sums else Ratio(0, 0)


def is_withheld(measure: Measure, found: Sequence[EpisodeResult]) -> bool:
    """Whether some world has too few judged lines. A mean of the others is another measure."""
    worlds = by_world(found).values() if measure.needs_coverage else ()
    coverages = ((total(MEASURES["quality_coverage"], own), total(measure, own)) for own in worlds)
    return any(
        (judged.value or 0) < LEAST_COVERAGE
        for judged, ratio in coverages
        if judged.whole or ratio.whole
    )


def overall(measure: Measure, found: Sequence[EpisodeResult]) -> float | None:
    """The plain mean of the worlds that had anything to score."""
    values = [total(measure, own).value for own in by_world(found).values()]
    known = [value for value in values if value is not None]
    return fmean(known) if known and not is_withheld(measure, found) else None


class EventCounts(NamedTuple):
    sort: str
    kind: str
    scheduled: int
    fired: int
    scored: int
    met: Ratio
    prevented: Ratio
    hurried: int


def event_counts(found: Iterable[EpisodeResult]) -> list[EventCounts]:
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
