"""Does a metric choose as people do? The analysis of pairs of episodes."""

from studies.figures import charts
from studies.figures.components import DECIMAL, PERCENT, Card, Cell, Column, Name, Table, whole
from studies.rating import statistics
from studies.rating.line_section import ALPHA, MOST_ERRORS, Links, judge_name
from studies.rating.models import CHOICE, FIRST, NEITHER, SECOND
from studies.rating.results import SUCCESS, Rated, Results
from studies.rating.statistics import FEWEST_ITEMS, PRIOR_WINS, Unit

TOO_FEW = f"This needs {FEWEST_ITEMS} rated pairs."


def cards(results: Results, links: Links) -> list[Card]:
    errors = [
        _errors(results, judge, n, links) for n, judge in enumerate(results.judgments, start=1)
    ]
    return [_agreement(results), _scores(results), *errors]


def _agreement(results: Results) -> Card:
    seed, rows = results.study.seed, list[list[Cell]]()
    for metric in (*results.judgments, SUCCESS):
        units = [
            Unit(one.item.cluster, one.votes(CHOICE), preferred)
            for one in results.rated
            if len(one.labels) > 1 and (preferred := results.preference(metric, one.item))
        ]
        if len(units) >= FEWEST_ITEMS:
            found = statistics.agreement(units, seed)
            rows.append(
                [
                    "Task success" if metric == SUCCESS else f"{judge_name(metric)}'s quality",
                    statistics.mean(units, list(map(_with_metric, units)), seed),
                    statistics.mean(units, list(map(_with_each_other, units)), seed),
                    *(found.judge_alpha, found.raters_alpha, len(units)),
                ]
            )
    columns = [Column("Metric"), Column("Chooses as a rater did", PERCENT)]
    columns += [
        Column("Another rater does", PERCENT),
        Column(f"{ALPHA}: metric with a rater", DECIMAL),
    ]
    return Card(
        "pair-agreement",
        "Does the metric choose as people do?",
        "Of the times that a rater preferred one episode. A tie counts as half, so chance is 50%.",
        table=Table([*columns, Column(f"{ALPHA}: raters", DECIMAL), Column("Pairs", whole)], rows),
        note=f"Each row rests on the pairs in which both episodes have that metric. Krippendorff's "
        f"{ALPHA} takes “about the same” as an answer of its own.",
        lacking=TOO_FEW,
    )


def _with_metric(unit: Unit) -> tuple[float, float]:
    decided = unit.votes[FIRST] + unit.votes[SECOND]
    return decided / 2 if unit.judge == NEITHER else unit.votes[unit.judge or ""], decided


def _with_each_other(unit: Unit) -> tuple[float, float]:
    """The same, with each other rater of the pair in the metric's place."""
    votes, others = unit.votes, unit.votes.total() - 1
    met = sum(votes[side] * (votes[side] - 1 + votes[NEITHER] / 2) for side in (FIRST, SECOND))
    return met / others, votes[FIRST] + votes[SECOND]


def _scores(results: Results) -> Card:
    rated = [one for one in results.rated if one.labels]
    names = sorted(
        {name for one in rated for name in (one.item.assistant, one.item.other_assistant)}
    )
    wins = [_wins(one, names) for one in rated]
    units = [Unit(one.item.cluster, one.votes(CHOICE)) for one in rated]
    scores = statistics.scores(units, wins, len(names), results.study.seed)
    ranked = sorted(zip(names, scores, strict=True), key=lambda pair: -(pair[1].value or 0))
    ranked = [(name, score) for name, score in ranked if score.value is not None]
    rows: list[list[Cell]] = []
    for name, score in ranked:
        own = [
            (pair, count)
            for one in wins
            for pair, count in one.items()
            if names.index(name) in pair
        ]
        won, votes = (
            sum(n for pair, n in own if pair[0] == names.index(name)),
            sum(n for _, n in own),
        )
        rows.append([name, score, won / votes, votes])
    reach = max((abs(end or 0) for _, s in ranked for end in s.interval or [s.value]), default=0)
    marks = [charts.Mark(name, score) for name, score in ranked]
    columns = [Column("Assistant"), Column("Score", DECIMAL), Column("Preferred", PERCENT)]
    return Card(
        "bradley-terry",
        "Bradley-Terry scores",
        "A difference of two scores is the log of the odds that the one is preferred to the other.",
        charts.intervals(marks, "Score", DECIMAL, (-reach - 0.1, reach + 0.1), (0, "average"))
        if marks
        else None,
        Table([*columns, Column("Votes", whole)], rows),
        f"“About the same” is half a win for each. Each pair of assistants starts with "
        f"{PRIOR_WINS:g} of a win each way, so that one that always wins has a finite score.",
        f"{TOO_FEW} Every assistant must be linked to every other by a chain of pairs.",
    )


def _wins(rated: Rated, names: list[str]) -> dict[tuple[int, int], float]:
    one, other = names.index(rated.item.assistant), names.index(rated.item.other_assistant)
    votes = rated.votes(CHOICE)
    return {
        (one, other): votes[FIRST] + votes[NEITHER] / 2,
        (other, one): votes[SECOND] + votes[NEITHER] / 2,
    }


def _errors(results: Results, judge: str, number: int, links: Links) -> Card:
    rows: list[list[Cell]] = []
    for one in results.rated:
        item, votes = one.item, one.votes(CHOICE)
        if {one.majority(CHOICE), results.preference(judge, item)} == {FIRST, SECOND}:
            where = Name(str(item), links=links(item, 0))
            both = [item.assistant, item.other_assistant, *results.values(judge, item)]
            rows.append([where, *both, votes[FIRST], votes[SECOND]])
    columns = [*map(Column, ("Item", "First", "Second"))]
    columns += [Column(f"Quality of the {side}", DECIMAL) for side in (FIRST, SECOND)]
    columns += [Column(f"Raters for the {side}", whole) for side in (FIRST, SECOND)]
    return Card(
        f"errors-{number}",
        f"Where most raters chose against {judge_name(judge, 'the')}",
        f"{len(rows):,} in all"
        + f"; these are the first {MOST_ERRORS}" * (len(rows) > MOST_ERRORS)
        + ".",
        table=Table(columns, rows[:MOST_ERRORS]),
        lacking="Nowhere, so far.",
    )
