"""The settings of a human ceiling study, and its answers to what the rest of the site asks.

Each episode is an `Assignment` with the assistant `human`, so it is scored, judged, paid for,
exported and erased as any game is.
"""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import Count, Q

from simulators.assistants import human
from simulators.bench.suites import SUITES
from simulators.core.entries import TICK_SECONDS, Line
from simulators.core.errors import BadInputError
from simulators.core.protocols import BenchWorld
from simulators.frames import camera
from simulators.worlds import WORLDS
from studies.ceiling import dealing, export
from studies.ceiling.pages import Assisting, Guide, Practice
from studies.figures.components import counted
from studies.live.endings import entries_of
from studies.models import Assignment, Kind, Participant, Study
from studies.models.activity import Activity

CONSENT_TEXT = Path(__file__).with_name("consent.txt").read_text(encoding="utf-8").strip()
_WORLDS = {name: one.traits.title for name, one in WORLDS.items() if issubclass(one, BenchWorld)}


class Assist(Activity):
    title = "Human ceiling"
    about = (
        "People take the assistant's seat against the benchmark's simulated users, and stand on "
        "the leaderboard"
    )
    stage = "Assisting"
    analysis_page = "ceiling_analysis"
    pages = {"guide": Guide, "practice": Practice, "episode": Assisting}
    # The server draws every frame, one at a time.
    defaults = {"consent_text": CONSENT_TEXT, "most_at_once": 10}
    study_fields = ("judges", "pause_allowance_s", "allows_rating")

    def fields(self, user: User) -> dict[str, forms.Field]:
        return {
            "suite": forms.ChoiceField(
                label="Suite",
                choices=[(name, name) for name in SUITES if name != dealing.PRACTICE_SUITE],
                initial=SUITES[0],
            ),
            "scenarios": forms.IntegerField(
                label="Scenarios in each world",
                initial=15,
                min_value=1,
                max_value=1000,
                help_text="Spread over the suite, as by --limit.",
            ),
            "episodes_each": forms.IntegerField(
                label="Episodes for each person",
                initial=4,
                min_value=1,
                max_value=20,
                help_text="Each takes one to nine minutes.",
            ),
            "worlds": forms.MultipleChoiceField(
                label="Worlds",
                choices=_WORLDS,
                initial=list(_WORLDS),
                widget=forms.CheckboxSelectMultiple,
                help_text="Each adds a practice.",
            ),
        }

    def check(self, user: User) -> None:
        if len(set(self.settings["worlds"])) < len(self.settings["worlds"]):
            raise BadInputError("A world is named twice.")
        cases = len({scenario.case for scenario in dealing.chosen(self.study)[1]})
        if cases < self.settings["episodes_each"]:
            raise BadInputError(
                f"Nobody meets a case twice, and these scenarios have {counted(cases, 'case')}. "
                "Choose more scenarios, or fewer episodes for each person."
            )
        camera.check()

    def prepare(self) -> None:
        self.study.assistants.get_or_create(name=human.NAME)
        dealing.store_scripts(self.study)

    def move_to(self, earlier_draft: Study) -> None:
        self.study.scripts.update(study=earlier_draft)

    def facts(self) -> list[tuple[str, str]]:
        each = self.settings["episodes_each"]
        scenarios = [script.parts[1] for script in self.study.scripts.filter(is_retired=False)]
        least, most = (
            each * fmean(getattr(one, ticks) for one in scenarios) * TICK_SECONDS / 60
            for ticks in ("reference_ticks", "budget_ticks")
        )
        worlds = ", ".join(_WORLDS[world].lower() for world in self.settings["worlds"])
        return [
            ("Activity", "Assisting simulated users, in real time"),
            ("Scenarios", f"{len(scenarios)} of {self.settings['suite']}: {worlds}"),
            (
                "Each person",
                f"A practice in each of their worlds, then {counted(each, 'episode')}, which take "
                f"{least:.0f} to {most:.0f} minutes. To play every scenario once takes "
                f"{counted(-(-len(scenarios) // each), 'participant')}.",
            ),
            ("Check", "Who says nothing in most of their episodes fails an attention check."),
            ("Judges", ", ".join(self.study.judges)),
        ]

    @property
    def summary(self) -> str:
        each = counted(self.settings["episodes_each"], "episode")
        return f"A short practice, then {each} as an assistant"

    def steps(self) -> list[tuple[str, int, int]]:
        practices = range(1, len(self.settings["worlds"]) + 1)
        episodes = range(1, self.settings["episodes_each"] + 1)
        return [
            ("guide", 0, 0),
            *(("practice", 0, position) for position in practices),
            *(("episode", 0, position) for position in episodes),
        ]

    def admit(self, participant: Participant) -> None:
        dealing.deal(participant)

    def checks(self, participant: Participant) -> list[bool]:
        """Every scenario has questions or mistakes, so silence in most is no honest attempt."""
        played = participant.assignments.exclude(episode__ended_at=None).filter(episode__fault="")
        spoke = [
            any(isinstance(e, Line) and e.speaker == "assistant" for e in entries_of(one.episode))
            for one in played
        ]
        return [2 * sum(spoke) >= len(spoke)] if spoke else []

    def erase(self, participant: Participant) -> None:
        """Their turns go with their assignments, which every withdrawal erases."""

    def progress(self, kind: str) -> list[tuple[str, str]]:
        people = self.study.participants.filter(kind=kind).holding_a_place()
        ended = Assignment.objects.filter(participant__in=people, episode__ended_at__isnull=False)
        counts = ended.aggregate(
            valid=Count("pk", filter=Q(episode__fault="")),
            lost=Count("pk", filter=~Q(episode__fault="")),
            scenarios=Count("turn__script__scenario", filter=Q(episode__fault=""), distinct=True),
        )
        total = self.study.scripts.filter(is_retired=False).count()
        return [
            ("episodes played", str(counts["valid"])),
            ("scenarios covered", f"{counts['scenarios']} of {total}"),
            ("left out for a fault of ours", str(counts["lost"])),
        ]

    def progress_of(self, participant: Participant) -> str:
        own = participant.assignments
        done = own.exclude(episode__ended_at=None).count()
        return f"{done} of {counted(own.count(), 'episode')}"

    def tables(self) -> list[Any]:
        return export.TABLES

    def rows(self, kind: str) -> Iterable[tuple[Any, dict[str, object]]]:
        return export.rows(self.study, Kind(kind))
