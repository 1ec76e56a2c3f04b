"""One class for each page of the path: what it shows, and what it takes to get past it."""

from functools import cached_property
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest

from simulators.core.entries import Line
from simulators.worlds import find_world
from studies.episodes.models import Episode
from studies.live.endings import ending_of, entries_of
from studies.live.messages import LONGEST_CHAT, LONGEST_COMMAND
from studies.models import (
    WHOLE_STUDY,
    Assignment,
    ExitReason,
    Kind,
    Participant,
    Question,
    Rank,
)
from studies.operators import queue
from studies.participants.assignment import assign
from studies.participants.episodes import TUTORIAL_SECONDS, new_tutorial
from studies.participants.forms import (
    ComprehensionForm,
    DeviceForm,
    PreferencesForm,
    RankingForm,
    RatingForm,
    UnsuitableDeviceForm,
    closing_form,
)
from studies.participants.page import Page
from studies.participants.path import Step
from studies.participants.questions import field_name
from studies.questionnaires.items import is_correct

TUTORIAL_TRIES, REQUIRED_TUTORIAL_TRIES = 2, 3
COMPREHENSION_TRIES = 2
_LIMITS = {"longest_chat": LONGEST_CHAT, "longest_command": LONGEST_COMMAND}


class Device(Page):
    template = "device"

    def form(self, data: Any) -> forms.Form:
        return UnsuitableDeviceForm(data) if data and "leave" in data else DeviceForm(data)

    def context(self, form: forms.Form) -> dict[str, Any]:
        worlds = self.study.worlds
        takes_frames = self.study.other_activity is None and any(
            find_world(name).traits.browser_takes_frames for name in worlds
        )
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
        self.store_own_answers(answers)
        for question in self.questions:
            if answers.get(field_name(question)) in question.screens_out:
                return not self.send_away(
                    ExitReason.SCREENED_OUT, f"By their answer to {question}."
                )
        return True


class Preferences(Page):
    template = "preferences"
    form_class = PreferencesForm


class Instructions(Page):
    """Comprehension is checked on the same page, so that people can read again."""

    template = "instructions"
    form_class = ComprehensionForm
    moment = Question.Moment.INSTRUCTIONS

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {
            "usual_fields": [],
            "failed_tries": self.participant.failed_tries,
            "is_checked": any(question.correct for question in self.questions),
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        given, participant = self.own_answers(answers), self.participant
        wrong = [str(q) for q in self.questions if q.correct and not is_correct(q, given)]
        earlier = participant.answers.filter(question__in=self.questions)
        is_stale = answers["failed_tries"] not in (None, participant.failed_tries)
        if is_stale and given == {(one.question_id, one.item): one.text for one in earlier}:
            return False  # a double click
        earlier.delete()
        self.store_own_answers(answers)
        participant.failed_tries += bool(wrong)
        if wrong and participant.failed_tries < COMPREHENSION_TRIES:
            return False
        because = f"Their second answer to {', '.join(wrong)} was wrong."
        return not (wrong and self.send_away(ExitReason.FAILED_CHECK, because))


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
        self.participant.tutorials.add(new_tutorial(self.participant, self._world))

    def context(self, form: forms.Form) -> dict[str, Any]:
        return _game_context(self._latest()) | {
            "is_tutorial": True,
            "again": self._tries.count() > 1,
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        episode = self._latest()
        if episode.ended_at is None:
            return False
        is_required = self.study.tutorial_required
        tries = REQUIRED_TUTORIAL_TRIES if is_required else TUTORIAL_TRIES
        if not episode.won and self._tries.count() < tries:
            self.arrive()
            return False
        because = f"They did not win the tutorial in {tries} tries."
        if is_required and not episode.won and self.send_away(ExitReason.FAILED_CHECK, because):
            return False
        if self._world == self.study.worlds[-1]:
            assign(self.participant)
        return True


class Wait(Page):
    """For a free operator. Its script sends the form every second."""

    template = "wait"

    @property
    def is_skipped(self) -> bool:
        return self.participant.kind == Kind.BOT or not self.had_an_assistant

    def arrive(self) -> None:
        queue.join(self.assignment)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"seconds_left": round(queue.seconds_left(self.assignment))}

    def submit(self, answers: dict[str, Any]) -> bool:
        return queue.take_turn(self.assignment)


class Play(Page):
    template = "play"

    @property
    def playing_s(self) -> float:
        return self.study.time_limit_s

    def context(self, form: forms.Form) -> dict[str, Any]:
        return _game_context(self.assignment.episode) | {
            "blind_label": self.assignment.blind_label if self.had_an_assistant else None,
            "games": self.study.games_a_round,
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        return self.assignment.episode.ended_at is not None


class Rate(Page):
    template = "rate"
    moment = Question.Moment.EPISODE

    @property
    def form_class(self) -> type[forms.Form]:
        return RatingForm if self.had_an_assistant else forms.Form

    def context(self, form: forms.Form) -> dict[str, Any]:
        game = self.assignment
        return super().context(form) | {
            "blind_label": game.blind_label if self.had_an_assistant else None,
            "ending": ending_of(game.episode),
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        self.store_own_answers(answers, assignment=self.assignment)
        ratings = {name: answers.get(name) for name in RatingForm.base_fields}
        Assignment.objects.filter(pk=self.assignment.pk).update(**ratings)
        return True


class Ranking(Page):
    template = "rank"

    def _played(self) -> dict[Any, list[Assignment]]:
        """The episodes under each blind label, in the order in which they were met."""
        helped = self.participant.assignments.exclude(blind_label__letter="")
        assignments = helped.select_related("blind_label", "episode")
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


class RoundQuestions(Page):
    template = "round"
    moment = Question.Moment.ROUND

    @property
    def is_skipped(self) -> bool:
        return not self.questions

    def submit(self, answers: dict[str, Any]) -> bool:
        self.store_own_answers(answers, round=self.step.round)
        return True


class Closing(Page):
    template = "closing"
    moment = Question.Moment.END

    @cached_property
    def form_class(self) -> type[forms.Form]:
        return closing_form(self.study)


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
    "wait": Wait,
    "play": Play,
    "rate": Rate,
    "rank": Ranking,
    "round": RoundQuestions,
    "closing": Closing,
}


def page_at(request: HttpRequest, participant: Participant, step: Step) -> Page:
    activity = participant.study.other_activity
    pages: dict[str, type[Page]] = PAGES | dict(activity.pages if activity else {})
    return pages[step.page](request, participant, step)
