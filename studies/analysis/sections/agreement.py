"""Does the metric track the rankings? The cards that need only a table of ranks and scores."""

from collections.abc import Callable, Mapping

import numpy as np

from studies.analysis.statistics import agreement as statistics
from studies.analysis.statistics.agreement import Agreement, Tally
from studies.analysis.statistics.rankings import Rankings, Row
from studies.figures import charts
from studies.figures.bootstrap import Floats
from studies.figures.charts import Mark
from studies.figures.components import (
    DECIMAL,
    PERCENT,
    TAU,
    Card,
    Cell,
    Column,
    Headline,
    Name,
    Section,
    Table,
    counted,
    interval_words,
    probability,
    whole,
)
from studies.figures.svg import BLUE, FAINT, Chart
from studies.templatetags.figures import points

CONSENSUS = "Others' consensus"
TITLE = "Does the metric track the rankings?"
FEW_PARTICIPANTS = 20  # below this, resampling them gives intervals that are too narrow
MOST_LISTED = 5_000
_MOST_ROUNDS = 12
_NO_PAIRS = (
    "Agreement cannot be computed. It needs a ranking in which two assistants have different "
    "places and both have a score."
)
_COUNTS = [Column(title, whole) for title in ("C", "D", "T")]


def of_table(rankings: Rankings, seed: int) -> Section:
    section = opening(rankings, seed, "Metric")
    if section.headlines:
        section.cards += [
            baselines(rankings, {CONSENSUS: statistics.consensus(rankings)}, seed),
            recounts(rankings, {"Once a participant": statistics.by_participant(rankings)}, seed),
            each_participant(rankings),
            disagreements(rankings, lambda row: Name(row.assistant)),
        ]
    return section


def opening(rankings: Rankings, seed: int, metric: str) -> Section:
    """It has headlines only if there is an eligible pair."""
    result = statistics.agreement(rankings, seed)
    plot = Card("scores-by-place", "Scores by place", lacking=_NO_PAIRS, half=True)
    section = Section(TITLE, [plot, _counts(result)])
    if result.pairs:
        placed = zip(rankings.rows, rankings.places.tolist(), strict=True)
        plot.chart = charts.scores_by_rank([row._replace(rank=p) for row, p in placed], metric)
        plot.lead = "Each line is one ranking. Where it falls, the metric agrees with its author."
        section.headlines = _headlines(result)
        section.cautions = few(result.participants_with_pairs)
    return section


def few(participants: int) -> list[str]:
    if participants >= FEW_PARTICIPANTS:
        return []
    caution = f"With {counted(participants, 'participant')}, take these figures as a first look."
    if participants < 2:
        return [f"{caution} An interval needs two."]
    return [f"{caution} Intervals from so few tend to be too narrow."]


def _headlines(result: Agreement) -> list[Headline]:
    assert result.agreement is not None and result.tau is not None and result.p_value is not None
    tau_b = "cannot be computed" if result.tau_b is None else f"is {DECIMAL(result.tau_b)}"
    return [
        Headline(
            "agreement",
            "Pairwise agreement",
            PERCENT(result.agreement),
            f"{interval_words(result.interval, PERCENT)}. Chance is 50%.",
        ),
        Headline(
            "tau",
            f"Kendall's {TAU}, pooled",
            DECIMAL(result.tau),
            f"{interval_words(result.tau_interval, DECIMAL)}. {TAU}-b {tau_b}.",
        ),
        Headline(
            "p-value",
            "p-value",
            probability(result.p_value),
            f"Two-sided, from {result.permutations:,} permutations within participants.",
        ),
    ]


def _counts(result: Agreement) -> Card:
    counts = {
        "Participants who ranked": result.participants,
        "Rankings": result.rankings,
        "Eligible pairs": result.pairs,
        "Concordant, C": result.concordant,
        "Discordant, D": result.discordant,
        "Tied by the metric alone, T": result.metric_ties,
        "Left out: tied by the participant": result.person_ties,
        "Left out: a score is missing": result.missing_scores,
    }
    return Card(
        "counts",
        "The counts behind it",
        table=Table([Column("What"), Column("Count", whole)], list(counts.items())),
        note="Agreement = (C + T/2) / (C + D + T), and "
        f"{TAU} = (C \N{MINUS SIGN} D) / (C + D + T). "
        "Pairs are formed within one ranking. Intervals resample whole participants, "
        f"{result.draws:,} times, with seed {result.seed}.",
        half=True,
    )


def baselines(rankings: Rankings, metrics: Mapping[str, Floats], seed: int) -> Card:
    own = statistics.tally(rankings).share(seed)
    marks, rows = (
        [Mark("The metric", own)],
        list[list[Cell]]([["The metric", own.count, own, None]]),
    )
    shares = statistics.shares([statistics.tally(rankings, m) for m in metrics.values()], seed)
    leads = statistics.leads(rankings, list(metrics.values()), seed)
    for name, share, lead in zip(metrics, shares, leads, strict=True):
        marks.append(Mark(name, share, FAINT))
        rows.append([name, share.count, share, lead])
    columns = [Column("Predictor"), Column("Pairs", whole), Column("Agreement", PERCENT)]
    return Card(
        "baselines",
        "What else predicts the rankings",
        "Chance is a weak baseline. Here each simpler predictor takes the metric's place.",
        _agreements(marks),
        Table([*columns, Column("The metric's lead, points", points)], rows),
        note="The consensus is how all the other participants placed each assistant. The lead is "
        "over the pairs that both can score, so it need not be the difference of the two figures.",
    )


def recounts(rankings: Rankings, others: Mapping[str, Tally], seed: int) -> Card:
    rounds = sorted({row.round for row in rankings.rows}, key=lambda name: (len(name), name))
    by_round = rounds if 1 < len(rounds) <= _MOST_ROUNDS else []
    tallies = {
        "As above": statistics.tally(rankings),
        **{f"Round {round}": statistics.in_round(rankings, round) for round in by_round},
        **others,
    }
    # Only tallies of the same participants can have their resamples in common.
    people = len(tallies["As above"].pairs)
    alike = {name: one for name, one in list(tallies.items())[1:] if len(one.pairs) == people}
    together = dict(zip(alike, statistics.shares(list(alike.values()), seed), strict=True))
    shares = {name: together.get(name) or one.share(seed) for name, one in tallies.items()}
    rows: list[list[Cell]] = [
        [name, *tallies[name].totals, share, None if share.value is None else 2 * share.value - 1]
        for name, share in shares.items()
    ]
    columns = [Column("Counted"), *_COUNTS, Column("Agreement", PERCENT), Column(TAU, DECIMAL)]
    return Card(
        "recounts",
        "Sensitivity analyses",
        "A result that holds should not depend on how it is counted.",
        _agreements([Mark(n, s, BLUE if n == "As above" else FAINT) for n, s in shares.items()]),
        Table(columns, rows),
        note="Counted once a participant, the preferred assistant is the one that was ahead in "
        "more rounds, and its metric is the mean of its episodes.",
    )


def _agreements(marks: list[Mark]) -> Chart:
    return charts.intervals(
        marks, "Agreement, with 95% confidence interval", PERCENT, (0, 1), (0.5, "chance")
    )


def each_participant(rankings: Rankings) -> Card:
    counts = statistics.tally(rankings)
    taus, sorts = counts.taus, (counts.concordant, counts.discordant, counts.metric_ties)
    rows: list[list[Cell]] = [
        [rankings.participants[n], *(int(sort[n]) for sort in sorts), float(taus[n])]
        for n in np.argsort(taus, kind="stable")[:MOST_LISTED]
        if counts.pairs[n]
    ]
    known = taus[~np.isnan(taus)]
    return Card(
        "tau-by-participant",
        f"{TAU} for each participant",
        f"Above 0 for {np.sum(known > 0):,} of {len(known):,}, and below for "
        f"{np.sum(known < 0):,}. The median is {DECIMAL(float(np.median(known)))}.",
        charts.tau_histogram(known.tolist()),
        Table([Column("Participant"), *_COUNTS, Column(TAU, DECIMAL)], rows),
        note=_cut(len(known)),
    )


def disagreements(rankings: Rankings, name: Callable[[Row], Name]) -> Card:
    found = statistics.disagreements(rankings)
    columns = [Column("Participant"), Column("Round"), Column("Preferred")]
    columns += [Column("Its score", _score), Column("Over"), Column("The other's score", _score)]
    rows: list[list[Cell]] = [
        [ahead.participant, ahead.round, name(ahead), ahead.metric, name(behind), behind.metric]
        for ahead, behind in found[:MOST_LISTED]
    ]
    return Card(
        "disagreements",
        "Where they disagree",
        f"In {counted(len(found), 'pair')} the preferred assistant has the lower score."
        * bool(found),
        table=Table(columns, rows),
        note=_cut(len(found)),
        lacking="There is no pair in which the preferred assistant has the lower score.",
    )


def _score(metric: float) -> str:
    return f"{metric:.3f}" if 0.01 <= metric <= 1 or metric == 0 else f"{metric:g}"


def _cut(rows: int) -> str:
    return f"Only the first {MOST_LISTED:,} are listed." if rows > MOST_LISTED else ""
