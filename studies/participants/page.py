"""What all pages of the path share: their form, and the researcher's questions on them."""

from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest

from studies.models import (
    Answer,
    Assignment,
    ExitReason,
    Kind,
    Participant,
    Question,
)
from studies.participants.path import Step
from studies.participants.questions import Shown, answers_to, fields_of
from studies.questionnaires.items import Answers


class Page:
    template: ClassVar[str]  # in templates/participants/
    is_large: ClassVar[bool] = False  # it is then compressed
    moment: ClassVar[Question.Moment | None] = None  # of the researcher's own questions on it

    def __init__(self, request: HttpRequest, participant: Participant, step: Step) -> None:
        self.request = request
        self.participant = participant
        self.study = participant.study
        self.step = step

    @property
    def form_class(self) -> type[forms.Form]:
        return forms.Form

    @property
    def is_skipped(self) -> bool:
        """Whether it has nothing for this participant."""
        return False

    @property
    def playing_s(self) -> float:
        """How long they may play here without asking for another page."""
        return 0

    def form(self, data: Any) -> forms.Form:
        form = self.form_class(data)
        for question in self.questions:
            form.fields.update(fields_of(question))
        return form

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {
            "usual_fields": [form[name] for name in self.form_class.base_fields],
            "questions": [Shown(q, [form[name] for name in fields_of(q)]) for q in self.questions],
        }

    def arrive(self) -> None:
        """Runs once, in the transaction that moves the participant here."""

    def submit(self, answers: dict[str, Any]) -> bool:
        """Store valid answers, and say whether the participant moves on."""
        self.store_own_answers(answers)
        for name in self.form_class.base_fields:
            setattr(self.participant, name, answers[name])
        return True

    def own_answers(self, answers: dict[str, Any]) -> Answers:
        return {key: text for q in self.questions for key, text in answers_to(q, answers).items()}

    def store_own_answers(self, answers: dict[str, Any], **occasion: Any) -> None:
        Answer.objects.bulk_create(
            Answer(participant=self.participant, question_id=id, item=item, text=text, **occasion)
            for (id, item), text in self.own_answers(answers).items()
        )

    def send_away(self, exit_reason: ExitReason, because: str) -> bool:
        """Returns whether they have left. A bot stays, since it must rehearse every page."""
        if self.participant.kind != Kind.BOT:
            self.participant.leave(exit_reason, because)
        return self.participant.kind != Kind.BOT

    @cached_property
    def questions(self) -> list[Question]:
        asked = self.study.questions.filter(moment=self.moment) if self.moment else ()
        return [one for one in asked if not one.is_about_the_assistant or self.had_an_assistant]

    @cached_property
    def had_an_assistant(self) -> bool:
        """In the game, the round or the study that the page is about."""
        where = {"round": self.step.round, "position": self.step.position}
        games = self.participant.assignments.filter(**{k: v for k, v in where.items() if v})
        return games.exclude(blind_label__letter="").exists()

    @cached_property
    def assignment(self) -> Assignment:
        games = self.participant.assignments.select_related("episode", "blind_label")
        return games.get(round=self.step.round, position=self.step.position)
