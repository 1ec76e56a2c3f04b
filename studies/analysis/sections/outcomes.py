"""How participants fared with each assistant, and whether the order of play mattered."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import scipy
from django.db.models import Count

from simulators.scoring.rubric import DIMENSIONS, LEAST_COVERAGE
from studies.analysis.sample import Sample
from studies.analysis.sections import preference
from studies.analysis.statistics.preference import friedman
from studies.analysis.statistics.rankings import Rankings
from studies.figures import charts
from studies.figures.bootstrap import divide, ratios
from studies.figures.charts import Mark, Style, ordinal
from studies.figures.components import (
    DECIMAL,
    PERCENT,
    TENTHS,
    Card,
    Cell,
    Column,
    Section,
    Table,
    counted,
    probability,
    whole,
)
from studies.figures.estimate import Estimate
from studies.models import Answer, Assignment, ExitReason, Question
from studies.results import INVALID, Played, dropouts

Part = tuple[float, float] | None  # an episode's numerator and denominator, if it has any


@dataclass(frozen=True, slots=True)
class _Outcome:
    title: str
    style: Style
    of: Callable[[Played], Part]


def section(sample: Sample) -> Section:
    # A place that was given to an assistant who was not there says nothing about any of them.
    spoilt = {
        key[:2]
        for key, ranked in sample.by_key.items()
        if any(played.gap in INVALID for played in ranked.episodes)
    }
    rankings = Rankings(row for row in sample.rankings.rows if row[:2] not in spoilt)
    found = preference.section(rankings, sample.seed, sample.colours)
    if spoilt:
        left_out = counted(len(spoilt), "ranking")
        found.cautions.append(f"Left out for an episode that an outage spoilt: {left_out}.")
    if sample.usable:
        found.cards += [*_by_assistant(sample), *_order_effects(sample, spoilt)]
    found.cards.append(_dropouts(sample))
    return found.stamped(sample.stamp)


def _once(value: float | None) -> Part:
    return None if value is None else (value, 1)


def _won(played: Played) -> Part:
    return _once(played.won)


def _passes(dimension: str, played: Played) -> Part:
    return played.passes[dimension]


def _estimates(
    sample: Sample, outcomes: Sequence[_Outcome], group: Callable[[Played], int], groups: int
) -> list[list[Estimate]]:
    """A row for each group of episodes, and a column for each outcome."""
    width = len(outcomes)
    cells = (
        (played, first + n, *part)
        for played in sample.usable
        for first in [group(played) * width]
        for n, outcome in enumerate(outcomes)
        if (part := outcome.of(played))
    )
    found = ratios(*sample.totals(cells, groups * width), sample.seed)
    return [found[first : first + width] for first in range(0, groups * width, width)]


def _by_assistant(sample: Sample) -> list[Card]:
    helpful = _Outcome("Helpful, 1 to 5", DECIMAL, lambda p: _once(p.assignment.helpful))
    success = _Outcome("Won", PERCENT, _won)
    coverage = _Outcome("Lines judged", PERCENT, lambda p: (p.counts.judged, p.counts.lines))
    fared = [
        helpful,
        _Outcome("Timely, 1 to 5", DECIMAL, lambda p: _once(p.assignment.timely)),
        *_own_scales(sample),
        success,
        _Outcome("Within the benchmark's budget", PERCENT, lambda p: _once(p.within_budget)),
        _Outcome("Latency, s", TENTHS, lambda p: _once(sample.latency_s(p))),
    ]
    judged = [
        _Outcome("Quality", DECIMAL, lambda p: p.counts.ratio),
        *(_Outcome(title, PERCENT, partial(_passes, name)) for name, title in DIMENSIONS.items()),
        coverage,
    ]
    outcomes, assistants = [*fared, *judged], sample.assistants
    numbers = {assistant.pk: n for n, assistant in enumerate(assistants)}
    rows = _estimates(sample, outcomes, lambda played: numbers[played.assistant.pk], len(numbers))
    episodes = Counter(played.assistant.pk for played in sample.usable)
    for row in rows:
        if (row[-1].value or 0) < LEAST_COVERAGE:
            row[len(fared) : -1] = [Estimate(None)] * (len(judged) - 1)

    def column(outcome: _Outcome) -> list[Estimate]:
        return [row[outcomes.index(outcome)] for row in rows]

    def plot(name: str, title: str, outcome: _Outcome, span: tuple[float, float]) -> Card:
        pairs = zip(sample.colours.items(), column(outcome), strict=True)
        marks = [Mark(label, estimate, colour) for (label, colour), estimate in pairs]
        axis = f"{outcome.title}, with 95% confidence interval"
        return Card(
            name, title, chart=charts.intervals(marks, axis, outcome.style, span), half=True
        )

    def table(shown: list[_Outcome]) -> Table:
        columns = [Column("Assistant"), Column("Episodes", whole)]
        cells = zip(assistants, *map(column, shown), strict=True)
        return Table(
            columns + [Column(outcome.title, outcome.style) for outcome in shown],
            [[sample.name(a), episodes[a.pk], *own] for a, *own in cells],
        )

    return [
        plot("ratings", "How helpful it felt", helpful, (1, 5)),
        plot("success", "How often they won within the time limit", success, (0, 1)),
        Card(
            "outcomes",
            "How participants fared with each",
            table=table(fared),
            note="Under each figure is its 95% confidence interval. "
            "The benchmark's budget is twice a "
            "flawless play, and participants do not see it. Latency runs from the frame that the "
            "assistant saw to its line on screen: the median in an episode, then their mean.",
        ),
        Card(
            "quality",
            f"Each assistant's lines, as scored by {sample.judge_words}",
            table=table(judged),
            note="Quality also counts each missed occasion to help, as 0. A dimension is the share "
            "of the lines that it applied to which passed. Both are left out where under "
            f"{LEAST_COVERAGE:.0%} of an assistant's lines were judged.",
        ),
    ]


def _own_scales(sample: Sample) -> list[_Outcome]:
    """The researcher's own ratings after each game."""
    found = []
    asked = sample.study.questions.filter(moment=Question.Moment.EPISODE, kind=Question.Kind.SCALE)
    for question in asked:
        answers = Answer.objects.filter(question=question).values_list("assignment", "text")
        rating = partial(_answer, {assignment: int(text) for assignment, text in answers})
        found.append(_Outcome(f"{question.name}, 1 to {question.points}", DECIMAL, rating))
    return found


def _answer(answers: dict[int, int], played: Played) -> Part:
    return _once(answers.get(played.assignment.pk))


def _order_effects(sample: Sample, spoilt: set[tuple[str, str]]) -> list[Card]:
    places = {
        played.assignment.pk: ranked.rank
        for key, ranked in sample.by_key.items()
        if key[:2] not in spoilt
        for played in ranked.episodes
    }
    place = _Outcome("Mean rank", DECIMAL, lambda p: _once(places.get(p.assignment.pk)))
    success = _Outcome("Won", PERCENT, _won)
    size, rounds = len(sample.assistants), sample.study.rounds
    rows = _estimates(sample, [place, success], lambda p: p.assignment.position - 1, size)
    marks = [Mark(f"Played {ordinal(n + 1)}", row[0]) for n, row in enumerate(rows)]
    cells: list[list[Cell]] = [[mark.label, *row] for mark, row in zip(marks, rows, strict=True)]
    if rounds > 1:
        by_round = _estimates(sample, [success], lambda p: p.assignment.round - 1, rounds)
        cells += [[f"Round {n + 1}", None, *row] for n, row in enumerate(by_round)]
    placed = ((p, p.assignment.position - 1, *part) for p in sample.usable if (part := place.of(p)))
    test = friedman(divide(*sample.totals(placed, size)))
    verdict = (
        f"Places by position: Friedman's {preference.friedman_words(test)}, p "
        f"{'= ' * (test.p_value >= 0.0001)}{probability(test.p_value)}."
        if test
        else "Places by position cannot be tested: that needs two participants whose places differ."
    )
    axis = "Mean rank, with 95% confidence interval; 1 is best"
    return [
        Card(
            "order",
            "Did the order matter?",
            sample.balance_words,
            charts.intervals(
                marks, axis, DECIMAL, (1, max(size, 2)), ((size + 1) / 2, "no effect")
            ),
            Table([Column("When"), *(Column(o.title, o.style) for o in (place, success))], cells),
            note=verdict,
        )
    ]


def _dropouts(sample: Sample) -> Card:
    people = sample.study.participants.enrolled().filter(excluded_at=None)
    begun = Assignment.objects.filter(participant__in=people, episode__started_at__isnull=False)
    met = dict(
        begun.order_by()
        .values_list("blind_label__assistant")
        .annotate(Count("participant", distinct=True))
    )
    gone = [
        p
        for p in people.exclude(exit_reason=ExitReason.FINISHED)
        if p.status == ExitReason.DROPPED_OUT
    ]
    left = dropouts(gone)
    rows: list[list[Cell]] = [
        [sample.name(a), met.get(a.pk, 0), left[a.pk], _wilson(left[a.pk], met.get(a.pk, 0))]
        for a in sample.assistants
    ]
    counts = [Column("Met it", whole), Column("Dropped out there", whole)]
    return Card(
        "dropouts",
        "Dropouts",
        "They are in no other figure, so many after one assistant would flatter it.",
        table=Table([Column("Assistant"), *counts, Column("Share", PERCENT)], rows * bool(met)),
        note="A dropout is set against the last assistant that they began a game with. The "
        f"interval is Wilson's. Before any game, {len(gone) - left.total():,} dropped out.",
        lacking="Nobody has begun a game yet.",
    )


def _wilson(part: int, total: int) -> Estimate:
    if not total:
        return Estimate(None)
    low, high = scipy.stats.binomtest(part, total).proportion_ci(method="wilson")
    return Estimate(part / total, (float(low), float(high)), total)
