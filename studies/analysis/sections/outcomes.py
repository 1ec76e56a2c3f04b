"""How participants fared with each assistant, and whether the order of play mattered."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import inf

import numpy as np

from simulators.scoring.rubric import DIMENSIONS, LEAST_COVERAGE
from studies.analysis.cases import Cases
from studies.analysis.outcomes import HELPFUL, TIMELY, WON, Outcome, of_game
from studies.analysis.sample import NO_RANKINGS, Sample
from studies.analysis.sections import attrition, preference
from studies.analysis.statistics.preference import friedman
from studies.analysis.statistics.rankings import Rankings
from studies.figures import charts
from studies.figures.bootstrap import divide, ratios
from studies.figures.charts import Mark, ordinal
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
    whole,
)
from studies.figures.estimate import Estimate
from studies.results import Played

Ratio = Callable[[Played], tuple[float, float]]  # an episode's numerator and denominator


def section(sample: Sample) -> Section:
    if sample.study.ranked_assistants:
        found = preference.section(sample.unspoilt_rankings, sample.seed, sample.colours)
    else:
        lacking = NO_RANKINGS.format("preferences do")
        card = Card("no-preferences", "Preferences", lacking=lacking)
        found = Section("How did each assistant do?", [card])
    if sample.spoilt:
        left_out = counted(len(sample.spoilt), "ranking")
        found.cautions.append(f"Left out for an episode that a fault spoilt: {left_out}.")
    if sample.with_excluded and sample.with_excluded.by_key:
        found.cards.append(_ranks_with_excluded(sample, sample.with_excluded))
    if sample.usable:
        cases = Cases(sample)
        found.cards += [*_fared(cases), _quality(sample)]
        found.cards += [_order_effects(cases)] * (sample.study.games > 1)
    found.cards.append(attrition.card(sample))
    return found.stamped(sample.stamp)


def _ranks_with_excluded(sample: Sample, everybody: Sample) -> Card:
    def places(rankings: Rankings) -> dict[str, Estimate]:
        times = rankings.table(np.ones(len(rankings.rows)))
        found = ratios(rankings.table(rankings.places), times, sample.seed)
        return dict(zip(rankings.assistants, found, strict=True))

    sides = [places(one.unspoilt_rankings) for one in (sample, everybody)]
    rows: list[list[Cell]] = [
        [sample.name(assistant), *(side.get(str(assistant), Estimate(None)) for side in sides)]
        for assistant in sample.study.ranked_assistants
    ]
    columns = [Column(title, DECIMAL) for title in ("As analysed", "With the excluded")]
    table = Table([Column("Assistant"), *columns], rows)
    return Card("ranks-with-excluded", "Mean ranks with and without exclusions", table=table)


def _fared(cases: Cases) -> list[Card]:
    sample = cases.sample
    in_budget = of_game(lambda played: played.within_budget)
    outcomes = [
        *(HELPFUL, TIMELY, WON),
        Outcome("within_budget", "Within the benchmark's budget", "", in_budget, (0, 1), PERCENT),
        Outcome("latency", "Latency, s", "", of_game(sample.latency_s), (0, inf), TENTHS),
    ]
    numbers = [sample.conditions.index(assistant) for assistant in sample.assistants]
    means = {
        outcome.name: [outcome.mean(seen.under(number)) for number in numbers]
        for outcome in outcomes
        for seen in [outcome.observed(cases)]
    }

    def plot(name: str, title: str, outcome: Outcome) -> Card:
        marks = [
            Mark(str(assistant), estimate, sample.colours[str(assistant)])
            for assistant, estimate in zip(sample.assistants, means[outcome.name], strict=True)
            if outcome is WON or not assistant.is_control
        ]
        axis = f"{outcome.title}, with 95% confidence interval"
        chart = charts.intervals(marks, axis, outcome.style, outcome.span)
        return Card(name, title, chart=chart, half=True)

    columns = [Column(outcome.title, outcome.style) for outcome in outcomes]
    return [
        plot("ratings", "How helpful it felt", HELPFUL),
        plot("success", "How often they won within the time limit", WON),
        Card(
            "outcomes",
            "How participants fared with each",
            table=_by_assistant(sample, columns, list(zip(*means.values(), strict=True))),
            note="Under each figure is its 95% confidence interval. "
            "The benchmark's budget is twice a "
            "flawless play, and participants do not see it. Latency runs from the frame that the "
            "assistant saw to its line on screen: the median in an episode, then their mean.",
        ),
    ]


def _quality(sample: Sample) -> Card:
    measures: dict[Column, Ratio] = {
        Column("Quality", DECIMAL): lambda played: played.counts.ratio,
        **{Column(title, PERCENT): partial(_passes, name) for name, title in DIMENSIONS.items()},
        Column("Lines judged", PERCENT): lambda played: (played.counts.judged, played.counts.lines),
    }
    width, count = len(measures), len(sample.assistants)
    cells = (
        (played, first + n, *ratio(played))
        for played in sample.usable
        for first in [sample.assistants.index(played.assistant) * width]
        for n, ratio in enumerate(measures.values())
    )
    found = ratios(*sample.totals(cells, count * width), sample.seed)
    rows = [found[first : first + width] for first in range(0, count * width, width)]
    for row in rows:
        if (row[-1].value or 0) < LEAST_COVERAGE:
            row[:-1] = [Estimate(None)] * (width - 1)
    return Card(
        "quality",
        f"Each assistant's lines, as scored by {sample.judge_words}",
        table=_by_assistant(sample, list(measures), rows),
        note="Quality also counts each missed occasion to help, as 0. A dimension is the share "
        "of the lines that it applied to which passed. Both are left out where under "
        f"{LEAST_COVERAGE:.0%} of an assistant's lines were judged."
        + " The control has no lines."
        * sample.study.has_control,
    )


def _passes(dimension: str, played: Played) -> tuple[float, float]:
    return played.passes[dimension]


def _by_assistant(sample: Sample, columns: list[Column], rows: Sequence[Sequence[Cell]]) -> Table:
    episodes = Counter(played.assistant.pk for played in sample.usable)
    cells = zip(sample.assistants, rows, strict=True)
    return Table(
        [Column("Assistant"), Column("Episodes", whole), *columns],
        [[sample.name(one), episodes[one.pk], *own] for one, own in cells],
    )


def _order_effects(cases: Cases) -> Card:
    sample = cases.sample
    size, rounds, won = sample.study.games_a_round, sample.study.rounds, WON.observed(cases)
    round, position = np.divmod(won.game - 1, size)
    wins = {f"Played {ordinal(n + 1)}": position == n for n in range(size) if size > 1}
    wins |= {f"Round {n + 1}": round == n for n in range(rounds) if rounds > 1}
    shares = {when: WON.mean(won.where(kept)) for when, kept in wins.items()}
    card = Card("order", "Did the order matter?", sample.balance_words)
    if not (ranked := len(sample.study.ranked_assistants)):
        marks = [Mark(when, share) for when, share in shares.items()]
        card.chart = charts.intervals(marks, "Won, with 95% confidence interval", PERCENT, (0, 1))
        card.table = Table([Column("When"), Column("Won", PERCENT)], list(shares.items()))
        return card
    placed = [
        (played, one.rank)
        for key, one in sample.by_key.items()
        if key[:2] not in sample.spoilt
        for played in one.episodes
        if played.gap != "unfinished"
    ]
    by_position = ((played, played.assignment.position - 1, rank, 1) for played, rank in placed)
    places = dict(zip(shares, ratios(*sample.totals(by_position, size), sample.seed), strict=False))
    axis = "Mean rank, with 95% confidence interval; 1 is best"
    marks = [Mark(when, place) for when, place in places.items()]
    card.chart = charts.intervals(
        marks, axis, DECIMAL, (1, ranked), ((ranked + 1) / 2, "no effect")
    )
    card.table = Table(
        [Column("When"), Column("Mean rank", DECIMAL), Column("Won", PERCENT)],
        [[when, places.get(when), share] for when, share in shares.items()],
    )
    card.note = _order_test(sample, placed, ranked)
    return card


def _order_test(sample: Sample, placed: list[tuple[Played, int]], ranked: int) -> str:
    """A control has no rank, so the test is of the order among the games that have one."""
    alone = {
        (game.participant_id, game.round): game.position
        for game in (played.assignment for played in sample.episodes if played.assistant.is_control)
    }
    cells = (
        (played, game.position - 1 - (game.position > control), rank, 1)
        for played, rank in placed
        for game in [played.assignment]
        for control in [alone.get((game.participant_id, game.round), inf)]
    )
    if not (test := friedman(divide(*sample.totals(cells, ranked)))):
        return (
            "Places by position cannot be tested: that needs two participants whose places differ."
        )
    return (
        f"Places by position{' among the games with an assistant' * bool(alone)}: Friedman's "
        f"{preference.friedman_words(test)}, {attrition.p_words(test.p_value)}."
    )
