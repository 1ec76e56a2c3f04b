"""One participant's answers to the researcher's questions, in words."""

from collections.abc import Iterator

from studies.models import Participant, Question
from studies.questionnaires.items import Answers, by_occasion, items_of
from studies.questionnaires.scores import scores_of


def answers_of(participant: Participant) -> Iterator[tuple[str, str]]:
    """What was asked, and the answer. An instrument is shown by its score."""
    questions = list(participant.study.questions.all())
    games = {game.pk: game for game in participant.assignments.all()}
    for occasion, given in by_occasion(participant.answers.all()).items():
        when = f" (round {occasion.round})" if occasion.round else ""
        if game := games.get(occasion.assignment_id or 0):
            when = f" (round {game.round}, game {game.position})"
        for question in questions:
            yield from ((asked + when, text) for asked, text in _in_words(question, given) if text)
        for score in scores_of(questions):
            if (value := score.value(given)) is not None:
                yield score.title + when, f"{value:.4g}"


def _in_words(question: Question, given: Answers) -> list[tuple[str, str]]:
    items = [] if question.is_instrument else items_of(question)
    if question.kind == Question.Kind.MULTIPLE:
        return [(question.text, "; ".join(item.text for item in items if item.value(given)))]
    return [(item.text, given.get(item.key, "")) for item in items]
