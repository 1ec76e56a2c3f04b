"""The occasions on which a sample's participants were measured, with their answers."""

from dataclasses import dataclass
from functools import cached_property

from studies.analysis.sample import Sample
from studies.models import Answer, Participant, Question
from studies.questionnaires.items import Answers, Occasion, by_occasion
from studies.recruitment.masking import IdMask
from studies.results import INVALID, Played

Moment = Question.Moment
NO_CONDITION = -1
_SHORTEST_ID = 4


@dataclass(frozen=True, slots=True)
class Case:
    participant: Participant
    condition: int  # an index of `Sample.conditions`, or `NO_CONDITION` after several
    answers: Answers
    played: Played | None = None  # the one game that it is about


class Cases:
    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        self.questions = list(sample.study.questions.all())
        self._numbers = {assistant.pk: n for n, assistant in enumerate(sample.conditions)}
        self._by_moment: dict[str, list[Case]] = {}

    def at(self, moment: str) -> list[Case]:
        """Without those that follow a game which a fault spoilt, if they are about a condition."""
        if moment not in self._by_moment:
            self._by_moment[moment] = self._find(moment)
        return self._by_moment[moment]

    def _find(self, moment: str) -> list[Case]:
        study = self.sample.study
        # Between subjects, a round is one game.
        if moment == Moment.EPISODE or (moment == Moment.ROUND and study.is_between):
            return [self._after(played, moment) for played in self.sample.usable]
        people = dict(self._people)
        if moment == Moment.END and study.is_between:
            for played in self.sample.episodes:
                if played.gap in INVALID:
                    people.pop(played.assignment.participant_id, None)
        rounds = range(1, study.rounds + 1) if moment == Moment.ROUND else [0]
        return [
            Case(one, self._condition_of(one), self._answers.get(Occasion(id, None, round), {}))
            for id, one in people.items()
            for round in rounds
        ]

    def _after(self, played: Played, moment: str) -> Case:
        game = played.assignment
        when = (game.pk, 0) if moment == Moment.EPISODE else (None, game.round)
        answers = self._answers.get(Occasion(game.participant_id, *when), {})
        return Case(game.participant, self._numbers[played.assistant.pk], answers, played)

    def _condition_of(self, participant: Participant) -> int:
        if not self.sample.study.is_between or participant.order is None:
            return NO_CONDITION
        return self._numbers[self.sample.assistants[participant.order].pk]

    @cached_property
    def _people(self) -> dict[int, Participant]:
        games = (played.assignment for played in self.sample.episodes)
        return {game.participant_id: game.participant for game in games}

    @cached_property
    def _answers(self) -> dict[Occasion, Answers]:
        kinds = {question.pk: question.kind for question in self.questions}
        stored = Answer.objects.filter(participant__in=self.sample.people)
        answers = [one for one in stored if one.participant_id in self._people]
        for one in answers:
            # A platform id that was typed as a number is missing, as it is in the export.
            if kinds[one.question_id] == Question.Kind.NUMBER and len(one.text) >= _SHORTEST_ID:
                one.text = IdMask.of(self._people[one.participant_id]).texts(one.text)
        return by_occasion(answers)
