"""One class for each page of the path: what it shows, and what it takes to get past it."""

from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest

from simulators.core.entries import Header, Line
from simulators.worlds import find_world
from studies.episodes.models import Episode
from studies.live.endings import ending_of, entries_of
from studies.live.messages import LONGEST_CHAT, LONGEST_COMMAND
from studies.models import WHOLE_STUDY, Assignment, ExitReason, Participant, Question, Rank
from studies.participants import orders
from studies.participants.forms import (
    ClosingForm,
    DeviceForm,
    PreferencesForm,
    RankingForm,
    RatingForm,
    UnsuitableDeviceForm,
    field_name,
    question_field,
)
from studies.participants.path import Step
from studies.participants.preferences import preferences_of

TUTORIAL_TRIES = 2
TUTORIAL_SECONDS = 600
_LIMITS = {"longest_chat": LONGEST_CHAT, "longest_command": LONGEST_COMMAND}


class Page:
    template: ClassVar[str]
    form_class: ClassVar[type[forms.Form]] = forms.Form
    moment: ClassVar[Question.Moment | None] = None  # of the researcher's own questions on it

    def __init__(self, request: HttpRequest, participant: Participant, step: Step) -> None:
        self.request = request
        self.participant = participant
        self.study = participant.study
        self.step = step

    @property
    def playing_s(self) -> float:
        """How long they may play here without asking for another page."""
        return 0

    def form(self, data: Any) -> forms.Form:
        form = self.form_class(data)
        form.fields.update({field_name(q): question_field(q) for q in self.questions})
        return form

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {}

    def arrive(self) -> None:
        """Runs once, in the transaction that moves the participant here."""

    def submit(self, answers: dict[str, Any]) -> bool:
        """Store valid answers, and say whether the participant moves on."""
        self.store_own_answers(answers, None)
        for name in self.form_class.base_fields:
            setattr(self.participant, name, answers[name])
        return True

    def store_own_answers(self, answers: dict[str, Any], assignment: Assignment | None) -> None:
        for question in self.questions:
            if (answer := answers[field_name(question)]) not in (None, ""):
                own = self.participant.answers
                own.create(question=question, assignment=assignment, text=str(answer))

    @cached_property
    def questions(self) -> list[Question]:
        return list(self.study.questions.filter(moment=self.moment)) if self.moment else []

    @cached_property
    def assignment(self) -> Assignment:
        games = self.participant.assignments.select_related("episode", "blind_label")
        return games.get(round=self.step.round, position=self.step.position)


class Device(Page):
    template = "device"

    def form(self, data: Any) -> forms.Form:
        return UnsuitableDeviceForm(data) if data and "leave" in data else DeviceForm(data)

    def context(self, form: forms.Form) -> dict[str, Any]:
        worlds = self.study.worlds
        takes_frames = any(find_world(name).traits.browser_takes_frames for name in worlds)
        return {"worlds": " ".join(worlds), "takes_frames": takes_frames, "checks": DeviceForm()}

    def submit(self, answers: dict[str, Any]) -> bool:
        browser = self.request.headers.get("User-Agent", "")[:300].replace("\0", "")
        problems = answers.pop("problems", None)
        self.participant.device = answers | {"browser": browser}
        if problems is not None:
            self.participant.leave(ExitReason.DEVICE, problems or "The checks did not run.")
        return problems is None


class Questions(Page):
    template = "questions"
    moment = Question.Moment.BEFORE

    def submit(self, answers: dict[str, Any]) -> bool:
        self.store_own_answers(answers, None)
        for question in self.questions:
            if answers[field_name(question)] in question.screens_out:
                self.participant.leave(ExitReason.SCREENED_OUT, f"By their answer to {question}.")
                return False
        return True


class Preferences(Page):
    template = "preferences"
    form_class = PreferencesForm


class Instructions(Page):
    template = "instructions"


class Tutorial(Page):
    template = "play"

    @property
    def playing_s(self) -> float:
        return TUTORIAL_SECONDS

    @property
    def _world(self) -> str:
        return self.study.worlds[self.step.position]

    @property
    def _tries(self) -> QuerySet[Episode]:
        return self.participant.tutorials.filter(task__startswith=f"{self._world}/")

    def _latest(self) -> Episode:
        return self._tries.filter(ended_at=None).first() or self._tries.latest("ended_at")

    def arrive(self) -> None:
        header = Header(
            user="participant",
            tutorial=True,
            limit_ticks=round(TUTORIAL_SECONDS / self.study.tick_seconds),
            tick_seconds=self.study.tick_seconds,
            preferences=preferences_of(self.participant),
            interpreter=self.study.model_interpreter,
            models=self.study.interpreter_settings(),
            task=self.study.tutorial(self._world),
        )
        self.participant.tutorials.add(Episode.create(header, self.participant.player_key))

    def context(self, form: forms.Form) -> dict[str, Any]:
        return _game_context(self._latest()) | {"again": self._tries.count() > 1}

    def submit(self, answers: dict[str, Any]) -> bool:
        episode = self._latest()
        if episode.ended_at is None:
            return False
        if not episode.won and self._tries.count() < TUTORIAL_TRIES:
            self.arrive()
            return False
        if self._world == self.study.worlds[-1]:
            orders.assign(self.participant)
        return True


class Play(Page):
    template = "play"

    @property
    def playing_s(self) -> float:
        return self.study.time_limit_s

    def context(self, form: forms.Form) -> dict[str, Any]:
        return _game_context(self.assignment.episode) | {
            "blind_label": self.assignment.blind_label,
            "games": self.study.assistants.count(),
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        return self.assignment.episode.ended_at is not None


class Rate(Page):
    template = "rate"
    form_class = RatingForm
    moment = Question.Moment.EPISODE

    def context(self, form: forms.Form) -> dict[str, Any]:
        game = self.assignment
        return {"blind_label": game.blind_label, "ending": ending_of(game.episode)}

    def submit(self, answers: dict[str, Any]) -> bool:
        self.store_own_answers(answers, self.assignment)
        ratings = {name: answers[name] for name in RatingForm.base_fields}
        Assignment.objects.filter(pk=self.assignment.pk).update(**ratings)
        return True


class Ranking(Page):
    template = "rank"

    def _played(self) -> dict[Any, list[Assignment]]:
        """The episodes under each blind_label, in the order in which they were met."""
        assignments = self.participant.assignments.select_related("blind_label", "episode")
        played: dict[Any, list[Assignment]] = {}
        for assignment in assignments:
            if self.step.round in (WHOLE_STUDY, assignment.round):
                played.setdefault(assignment.blind_label, []).append(assignment)
        return played

    def form(self, data: Any) -> forms.Form:
        return RankingForm(data, list(self._played()))

    def context(self, form: forms.Form) -> dict[str, Any]:
        reminders = [
            {
                "blind_label": blind_label,
                "field": form[blind_label.letter],
                "assignments": assignments,
                "lines": [text for a in assignments for text in _assistant_lines(a.episode)],
            }
            for blind_label, assignments in self._played().items()
        ]
        return {"reminders": reminders}

    def submit(self, answers: dict[str, Any]) -> bool:
        for blind_label in self._played():
            rank = int(answers[blind_label.letter])
            Rank.objects.create(blind_label=blind_label, round=self.step.round, rank=rank)
        return True


class Closing(Page):
    template = "closing"
    form_class = ClosingForm
    moment = Question.Moment.END


def _game_context(episode: Episode) -> dict[str, Any]:
    return _LIMITS | {"episode": episode}


def _assistant_lines(episode: Episode) -> list[str]:
    return [e.text for e in entries_of(episode) if isinstance(e, Line) and e.speaker == "assistant"]


PAGES: dict[str, type[Page]] = {
    "device": Device,
    "questions": Questions,
    "preferences": Preferences,
    "instructions": Instructions,
    "tutorial": Tutorial,
    "play": Play,
    "rate": Rate,
    "rank": Ranking,
    "closing": Closing,
}
