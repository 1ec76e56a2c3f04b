"""One class for each page of the path: what it shows, and what it takes to get past it."""

from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest

from simulators.core.entries import Header, Line
from simulators.core.log import decode
from simulators.worlds import find_world
from studies.episodes.messages import LONGEST_CHAT, LONGEST_COMMAND
from studies.episodes.models import Episode
from studies.models import WHOLE_STUDY, Assignment, Participant, Rank, WayOut
from studies.participants import orders
from studies.participants.forms import (
    ClosingForm,
    DeviceForm,
    PreferencesForm,
    RankingForm,
    RatingForm,
)
from studies.participants.path import Step
from studies.participants.preferences import preferences_of

TUTORIAL_TRIES = 2
TUTORIAL_SECONDS = 600
_LIMITS = {"longest_chat": LONGEST_CHAT, "longest_command": LONGEST_COMMAND}


class Page:
    template: ClassVar[str]
    form_class: ClassVar[type[forms.Form]] = forms.Form

    def __init__(self, request: HttpRequest, participant: Participant, step: Step) -> None:
        self.request = request
        self.participant = participant
        self.study = participant.study
        self.step = step

    def form(self, data: Any) -> forms.Form:
        return self.form_class(data)

    def context(self) -> dict[str, Any]:
        return {}

    def arrive(self) -> None:
        """Runs once, in the transaction that moves the participant here."""

    def submit(self, answers: dict[str, Any]) -> bool:
        """Store valid answers, and say whether the participant moves on."""
        for name, answer in answers.items():
            setattr(self.participant, name, answer)
        return True

    @property
    def assignment(self) -> Assignment:
        return self.participant.assignments.get(round=self.step.round, position=self.step.position)


class Device(Page):
    template = "participants/device.html"
    form_class = DeviceForm

    def context(self) -> dict[str, Any]:
        return {"worlds": " ".join(self.study.worlds)}

    def submit(self, answers: dict[str, Any]) -> bool:
        browser = self.request.headers.get("User-Agent", "")[:300].replace("\0", "")
        self.participant.device = answers | {"browser": browser}
        return True


class Preferences(Page):
    template = "participants/preferences.html"
    form_class = PreferencesForm


class Tutorial(Page):
    template = "participants/play.html"

    def arrive(self) -> None:
        header = Header(
            user="participant",
            tutorial=True,
            limit_ticks=round(TUTORIAL_SECONDS / self.study.tick_seconds),
            tick_seconds=self.study.tick_seconds,
            preferences=preferences_of(self.participant),
            task=find_world(self.study.worlds[0]).tutorial(),
        )
        self.participant.tutorials.add(Episode.create(header, self.participant.player_key))

    def _latest(self) -> Episode:
        tutorials = self.participant.tutorials
        return tutorials.filter(ended_at=None).first() or tutorials.latest("ended_at")

    def context(self) -> dict[str, Any]:
        return _LIMITS | {
            "episode": self._latest(),
            "again": self.participant.tutorials.count() > 1,
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        episode = self._latest()
        if episode.ended_at is None:
            return False
        if not episode.won and self.participant.tutorials.count() < TUTORIAL_TRIES:
            self.arrive()
            return False
        orders.assign(self.participant)
        return True


class Play(Page):
    template = "participants/play.html"

    def context(self) -> dict[str, Any]:
        assignment = self.assignment
        return _LIMITS | {
            "episode": assignment.episode,
            "disguise": assignment.disguise,
            "games": self.study.assistants.count(),
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        return self.assignment.episode.ended_at is not None


class Rate(Page):
    template = "participants/rate.html"
    form_class = RatingForm

    def context(self) -> dict[str, Any]:
        return {"disguise": self.assignment.disguise}

    def submit(self, answers: dict[str, Any]) -> bool:
        Assignment.objects.filter(pk=self.assignment.pk).update(**answers)
        return True


class Ranking(Page):
    template = "participants/rank.html"

    def _played(self) -> dict[Any, list[Assignment]]:
        """The episodes under each disguise, in the order in which they were met."""
        assignments = self.participant.assignments.select_related("disguise", "episode")
        played: dict[Any, list[Assignment]] = {}
        for assignment in assignments:
            if self.step.round in (WHOLE_STUDY, assignment.round):
                played.setdefault(assignment.disguise, []).append(assignment)
        return played

    def form(self, data: Any) -> forms.Form:
        self._form = RankingForm(data, list(self._played()))
        return self._form

    def context(self) -> dict[str, Any]:
        reminders = [
            {
                "disguise": disguise,
                "field": self._form[disguise.letter],
                "assignments": assignments,
                "lines": [text for a in assignments for text in _assistant_lines(a.episode)],
            }
            for disguise, assignments in self._played().items()
        ]
        return {"reminders": reminders}

    def submit(self, answers: dict[str, Any]) -> bool:
        for disguise in self._played():
            rank = int(answers[disguise.letter])
            Rank.objects.create(disguise=disguise, round=self.step.round, rank=rank)
        return True


class Closing(Page):
    template = "participants/closing.html"
    form_class = ClosingForm


class Exit(Page):
    template = "participants/exit.html"

    def arrive(self) -> None:
        self.participant.leave(WayOut.FINISHED)

    def submit(self, answers: dict[str, Any]) -> bool:
        return False


def _assistant_lines(episode: Episode) -> list[str]:
    entries = (entry for _, entry in decode(episode.read_log()))
    return [e.text for e in entries if isinstance(e, Line) and e.speaker == "assistant"]


PAGES: dict[str, type[Page]] = {
    "device": Device,
    "preferences": Preferences,
    "tutorial": Tutorial,
    "play": Play,
    "rate": Rate,
    "rank": Ranking,
    "closing": Closing,
    "exit": Exit,
}
