"""The pages of a participant who takes the assistant's seat."""

from functools import cached_property
from typing import Any

from django import forms

from simulators.assistants.protocol import LONGEST_LINE
from simulators.core.entries import TICK_SECONDS
from studies.ceiling import dealing
from studies.ceiling.models import Turn
from studies.episodes.models import Episode
from studies.models import Kind
from studies.participants.episodes import TUTORIAL_SECONDS
from studies.participants.page import Page


class Guide(Page):
    template = "assist_guide"

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"count": self.participant.assignments.count(), "tick_seconds": TICK_SECONDS}


class _AtTheConsole(Page):
    template = "assist"

    @property
    def episode(self) -> Episode:
        raise NotImplementedError

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def is_skipped(self) -> bool:
        return self.participant.kind == Kind.BOT  # it cannot see a frame

    def context(self, form: forms.Form) -> dict[str, Any]:
        socket = f"/ws/assist/{self.episode.pk}/"
        return {"title": self.title, "socket": socket, "longest_line": LONGEST_LINE}

    def submit(self, answers: dict[str, Any]) -> bool:
        return self.episode.ended_at is not None


class Practice(_AtTheConsole):
    """One for each world in which they have an episode."""

    title = "Practice"
    playing_s = TUTORIAL_SECONDS

    @property
    def _world(self) -> str:
        worlds: list[str] = self.study.activity_settings["worlds"]
        return worlds[self.step.position - 1]

    @property
    def episode(self) -> Episode:
        return self.participant.tutorials.get(task__startswith=f"{self._world}/")

    @property
    def is_skipped(self) -> bool:
        own = self.participant.assignments.filter(episode__task__startswith=f"{self._world}/")
        return super().is_skipped or not own.exists()

    def arrive(self) -> None:
        self.participant.tutorials.add(dealing.new_practice(self.participant, self._world))


class Assisting(_AtTheConsole):
    @cached_property
    def _turn(self) -> Turn:
        turns = Turn.objects.select_related("assignment__episode", "script")
        return turns.get(
            assignment__participant=self.participant, assignment__position=self.step.position
        )

    @property
    def episode(self) -> Episode:
        return self._turn.assignment.episode

    @property
    def title(self) -> str:
        return f"Episode {self.step.position} of {self.study.activity_settings['episodes_each']}"

    @property
    def playing_s(self) -> float:
        return self._turn.script.parts[1].budget_ticks * TICK_SECONDS
