"""Can a judge stand in for people? The analysis of rated lines."""

from collections import Counter
from collections.abc import Callable

from simulators.providers.registry import is_model
from simulators.scoring.rubric import DIMENSIONS, Mark, Verdict
from studies.figures import charts
from studies.figures.components import DECIMAL, PERCENT, Card, Cell, Column, Name, Table, whole
from studies.figures.estimate import Estimate
from studies.rating import statistics
from studies.rating.models import NOT_APPLICABLE, YES, Item
from studies.rating.results import Rated, Results, answers_of, line_of
from studies.rating.statistics import FEWEST_ITEMS, Agreement, Unit

ALPHA = "\N{GREEK SMALL LETTER ALPHA}"
MARGIN = 0.1  # of alpha, by which a judge may fall short of a rater
LEAST_ALPHA = 0.2  # below it raters share too little for any judge to match
MOST_ERRORS = 100
TOO_FEW = f"This needs {FEWEST_ITEMS} items with two raters each, and the judge's verdict on them."
Links = Callable[[Item, int], list[tuple[str, str]]]  # to an item's replays, at a tick


def judge_name(judge: str, article: str = "The") -> str:
    return judge if is_model(judge) else f"{article} rule judge"


def cards(results: Results, links: Links) -> list[Card]:
    found = [_raters(results)]
    for number, judge in enumerate(results.judgments, start=1):
        found += [_judge(results, judge, number), _errors(results, judge, number, links)]
    return [*found, _by_assistant(results)]


def units(results: Results, dimension: str, judge: str = "") -> list[Unit]:
    verdicts = (results.verdict(judge, one.item) if judge else None for one in results.rated)
    return [
        Unit(
            one.item.cluster,
            one.votes(dimension),
            answers_of(verdict)[dimension] if verdict else None,
        )
        for one, verdict in zip(results.rated, verdicts, strict=True)
    ]


def conclusion(found: Agreement) -> str:
    raters, gap = found.raters_alpha.interval, found.alpha_difference.interval
    if raters is None or gap is None:
        return "Too little to tell"
    if raters[0] < LEAST_ALPHA:
        return "Raters may not agree enough"
    if gap[0] > -MARGIN:
        return "Yes"
    return "No" if gap[1] < -MARGIN else "Undecided"


def _raters(results: Results) -> Card:
    seed, rows = results.study.seed, list[list[Cell]]()
    marks = []
    for name, title in DIMENSIONS.items():
        own = units(results, name)
        votes = sum((unit.votes for unit in own), Counter[str]())
        estimate = statistics.raters_alpha(own, seed)
        marks.append(charts.Mark(title, estimate))
        shares = [
            votes[answer] / votes.total() if votes else None for answer in (YES, NOT_APPLICABLE)
        ]
        rows.append([title, estimate, *shares, estimate.count])
    columns = [Column("Dimension"), Column(ALPHA, DECIMAL), Column("Yes", PERCENT)]
    columns += [Column("Does not apply", PERCENT), Column("Items", whole)]
    drawn = [
        end
        for mark in marks
        for end in mark.estimate.interval or [mark.estimate.value]
        if end is not None
    ]
    return Card(
        "raters",
        "Do raters agree with each other?",
        f"Krippendorff's {ALPHA} for nominal answers: 1 is perfect agreement, and 0 is chance.",
        charts.intervals(marks, f"Krippendorff's {ALPHA}", DECIMAL, (min(0, *drawn), 1))
        if drawn
        else None,
        Table(columns, rows if any(one.labels for one in results.rated) else []),
        f"There is no {ALPHA} where all answers are the same, or with under {FEWEST_ITEMS} items.",
        "No rater has finished yet.",
    )


def _judge(results: Results, judge: str, number: int) -> Card:
    rows: list[list[Cell]] = []
    for name, title in DIMENSIONS.items():
        found = statistics.agreement(units(results, name, judge), results.study.seed)
        if found.items >= FEWEST_ITEMS:
            rows.append(
                [
                    *(title, conclusion(found), found.judge_alpha, found.raters_alpha),
                    *(found.alpha_difference, found.judge_pairwise, found.raters_pairwise),
                    *(found.judge_left_out, found.raters_left_out),
                ]
            )
    rated = [one for one in results.rated if len(one.labels) > 1]
    scored = sum(results.verdict(judge, one.item) is not None for one in rated)
    columns = [Column("Dimension"), Column("Can it stand in?")]
    columns += [
        Column(f"{ALPHA}: {whose}", DECIMAL)
        for whose in ("judge with a rater", "raters", "difference")
    ]
    columns += [
        Column(title, PERCENT)
        for title in (
            *("Judge agrees with a rater", "Two raters agree"),
            *("One left out: judge", "One left out: rater"),
        )
    ]
    return Card(
        f"judge-{number}",
        f"{judge_name(judge)} beside the raters",
        f"On the {scored:,} of {len(rated):,} rated lines that it scored."
        + " It says nothing about the others." * (scored < len(rated)),
        table=Table(columns, rows),
        note=f"It can stand in if its {ALPHA} is surely no more than {MARGIN:g} below the "
        f"raters', and theirs is surely above {LEAST_ALPHA:g}. With one rater left out, the judge "
        "and that rater are each compared with the others, wherever those have a majority.",
        lacking=TOO_FEW,
    )


def _errors(results: Results, judge: str, number: int, links: Links) -> Card:
    errors: list[tuple[float, Rated, str, Verdict]] = []
    for one in results.rated:
        if verdict := results.verdict(judge, one.item):
            for name, said in answers_of(verdict).items():
                if (majority := one.majority(name)) not in (None, said):
                    errors.append(
                        (one.votes(name)[majority or ""] / len(one.labels), one, name, verdict)
                    )
    errors.sort(key=lambda error: -error[0])
    rows: list[list[Cell]] = []
    for _, one, name, verdict in errors[:MOST_ERRORS]:
        line = line_of(one.item)
        reason = verdict.marks[name].reason if name in verdict.marks else ""
        where = Name(
            str(one.item), "", one.item.assistant, links(one.item, line.tick if line else 0)
        )
        votes = ", ".join(f"{count} {answer}" for answer, count in one.votes(name).most_common())
        judged = Name(answers_of(verdict)[name], remark=results.masked(one.item, reason))
        rows.append([where, line.text if line else "", DIMENSIONS[name], judged, votes])
    return Card(
        f"errors-{number}",
        f"Where {judge_name(judge, 'the')} differs from most raters",
        f"{len(errors):,} in all"
        + f"; these are the {MOST_ERRORS} on which raters were surest" * (len(errors) > MOST_ERRORS)
        + ".",
        table=Table([*map(Column, ("Item", "Line", "Dimension", "The judge", "Raters"))], rows),
        lacking="Nowhere, so far.",
    )


def _by_assistant(results: Results) -> Card:
    judges, rows = list(results.judgments), list[list[Cell]]()
    shared = [
        one
        for one in results.rated
        if one.labels and all(results.verdict(judge, one.item) for judge in judges)
    ]
    for assistant in sorted({one.item.assistant for one in shared}):
        own = [one for one in shared if one.item.assistant == assistant]
        by_raters = [sum(map(_score, one.labels)) / len(one.labels) for one in own]
        by_judges = [[_judged(results, judge, one.item) for one in own] for judge in judges]
        means = [_mean(results, own, scores) for scores in (by_raters, *by_judges)]
        rows.append([assistant, len(own), *means])
    columns = [Column("Assistant"), Column("Lines", whole), Column("Raters", DECIMAL)]
    return Card(
        "by-assistant",
        "Mean score of a line",
        "By the same rubric, on the sampled lines that every judge scored.",
        table=Table([*columns, *(Column(judge_name(judge), DECIMAL) for judge in judges)], rows),
        note="The sample weighs the worlds evenly and has no missed occasions, so this is not a "
        f"run's interaction quality. A mean needs {FEWEST_ITEMS} lines.",
        lacking=TOO_FEW,
    )


def _judged(results: Results, judge: str, item: Item) -> float:
    verdict = results.verdict(judge, item)
    return (verdict and verdict.score) or 0


def _score(answers: dict[str, str]) -> float:
    marks = {
        name: Mark(said == YES, "") for name, said in answers.items() if said != NOT_APPLICABLE
    }
    return Verdict(0, marks).score or 0


def _mean(results: Results, rated: list[Rated], scores: list[float]) -> Estimate:
    own = [Unit(one.item.cluster, Counter()) for one in rated]
    return statistics.mean(own, [(score, 1) for score in scores], results.study.seed)
