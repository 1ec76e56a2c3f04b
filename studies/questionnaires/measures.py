"""The numbers that a researcher's questions give, as the analysis and the export take them."""

from collections.abc import Iterable, Sequence

from studies.models import Question, Study
from studies.questionnaires.items import Item, items_of
from studies.questionnaires.scores import Score, scores_of

Measure = Score | Item


def measures_of(questions: Sequence[Question]) -> list[Measure]:
    """Every score, and every number that is in none. Checks and ticked boxes are no measures."""
    alone = (
        question
        for question in questions
        if not (question.is_instrument or question.scale or question.correct)
        and question.kind != Question.Kind.MULTIPLE
    )
    items = [item for question in alone for item in items_of(question) if item.is_numeric]
    return [*scores_of(questions), *items]


def compared_moments(study: Study) -> list[str]:
    """Those at which an answer belongs to one condition, and can be its effect."""
    after_several = [Question.Moment.ROUND, Question.Moment.END]
    return [Question.Moment.EPISODE, *after_several * study.is_between]


def compared(study: Study, questions: Iterable[Question]) -> list[Measure]:
    return measures_of([one for one in questions if one.moment in compared_moments(study)])
