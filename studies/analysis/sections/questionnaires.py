"""What did participants answer? The researcher's own questions, item by item."""

from collections import Counter

import numpy as np

from simulators.core.prose import sentence
from studies.analysis.cases import NO_CONDITION, Case, Cases
from studies.analysis.outcomes import DIFFICULTY, Outcome, own_outcome
from studies.analysis.sample import Sample
from studies.analysis.statistics.reliability import cronbachs_alpha
from studies.figures.components import (
    DECIMAL,
    Card,
    Cell,
    Column,
    Name,
    Section,
    Table,
    counted,
    interval_words,
    whole,
)
from studies.figures.estimate import Estimate
from studies.models import Question
from studies.questionnaires.items import Item, items_of
from studies.questionnaires.measures import measures_of
from studies.questionnaires.scores import Score, scores_of

TITLE = "What did participants answer?"
_ALL = "All"
_NOBODY = "Nobody who is counted has answered yet."


def section(sample: Sample) -> Section:
    cases = Cases(sample)
    alone = [one for one in measures_of(cases.questions) if isinstance(one, Item)]
    chosen = (Question.Kind.CHOICE, Question.Kind.MULTIPLE)
    cards = [
        *(_score(cases, score) for score in scores_of(cases.questions)),
        _numbers(cases, [*map(own_outcome, alone), DIFFICULTY]),
        *(_choices(cases, q) for q in cases.questions if q.kind in chosen and not q.correct),
    ]
    return Section(TITLE, cards).stamped(sample.stamp)


def alpha_of(cases: Cases, score: Score) -> Estimate:
    keyed = [
        (case.participant.pk, values)
        for case in cases.at(score.question.moment)
        if (values := score.keyed(case.answers))
    ]
    items = np.array([values for _, values in keyed], float).reshape(-1, len(score.items))
    return cronbachs_alpha(items, np.array([id for id, _ in keyed]), cases.sample.seed)


def _score(cases: Cases, score: Score) -> Card:
    outcome, alpha = own_outcome(score), alpha_of(cases, score)
    named = {Name("Score"): outcome} | {
        Name(
            item.name + " (reversed in the score)" * item.reversed, "", item.text, ()
        ): own_outcome(item)
        for item in score.items
    }
    reliability = (
        "Cronbach's alpha needs two items, and three participants whose scores differ."
        if alpha.value is None
        else f"Cronbach's alpha is {DECIMAL(alpha.value)}, from {counted(alpha.count, 'answer')}. "
        f"{interval_words(alpha.interval, DECIMAL)}."
    )
    credit = f" From the {score.instrument.credit}." if score.instrument else ""
    return Card(
        f"score-{score.name}",
        outcome.title,
        sentence(outcome.about),
        table=_means(cases, named),
        note=f"{reliability} Items are as they were answered. A score needs them all.{credit}",
        lacking=_NOBODY,
        unrolled=True,
    )


def _numbers(cases: Cases, outcomes: list[Outcome]) -> Card:
    return Card(
        "numbers",
        "Single items",
        table=_means(cases, {Name(o.title, remark=sentence(o.about)): o for o in outcomes}),
        note="Under each mean is its 95% confidence interval. An answer is shown by condition only "
        "where it belongs to one. What participants wrote in words is in the export.",
        lacking=_NOBODY,
        unrolled=True,
    )


def _means(cases: Cases, outcomes: dict[Name, Outcome]) -> Table:
    seen = {name: outcome.observed(cases) for name, outcome in outcomes.items()}
    is_split = any((one.condition != NO_CONDITION).any() for one in seen.values())
    conditions = cases.sample.conditions * is_split
    rows: list[list[Cell]] = [
        [
            *(name, len(one.value), outcomes[name].mean(one)),
            *(outcomes[name].mean(one.under(n)) for n in range(len(conditions))),
        ]
        for name, one in seen.items()
    ]
    columns = [Column(title, DECIMAL) for title in (_ALL, *map(str, conditions))]
    has_answers = any(one.people for one in seen.values())
    return Table([Column("Item"), Column("Answers", whole), *columns], rows * has_answers)


def _choices(cases: Cases, question: Question) -> Card:
    items = items_of(question)
    answered = [case for case in cases.at(question.moment) if items[0].key in case.answers]
    counts = Counter(
        (choice, case.condition) for case in answered for choice in _ticked(items, case)
    )
    totals = Counter(case.condition for case in answered)
    conditions = cases.sample.conditions * any(number != NO_CONDITION for number in totals)
    rows: list[list[Cell]] = [
        [
            *(choice, sum(counts[choice, n] for n in totals)),
            *(counts[choice, n] for n in range(len(conditions))),
        ]
        for choice in question.choices
    ]
    rows.append([Name("Answers"), len(answered), *(totals[n] for n in range(len(conditions)))])
    columns = [Column(title, whole) for title in (_ALL, *map(str, conditions))]
    several = " Several could be ticked." * (question.kind == Question.Kind.MULTIPLE)
    return Card(
        f"choices-{question.name}",
        question.name,
        f"“{question.text}” Asked {question.get_moment_display().lower()}.{several}",
        table=Table([Column("Choice"), *columns], rows * bool(answered)),
        lacking=_NOBODY,
        half=True,
    )


def _ticked(items: list[Item], case: Case) -> list[str]:
    if items[0].question.kind == Question.Kind.CHOICE:
        return [case.answers[items[0].key]]
    return [item.text for item in items if item.value(case.answers)]
