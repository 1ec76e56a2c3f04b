"""The admission test, and the budgets that come out of it. Its seeds are used by no run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import Case, Ticks, scenario_of
from simulators.bench.visibility import opening
from simulators.core import log
from simulators.core.scenario import Event
from simulators.core.settings import AssistantSettings
from simulators.core.world import Task
from simulators.scoring.metrics import score
from simulators.scoring.scores import Scores

SEEDS = ("calibration-1", "calibration-2", "calibration-3")
ROOMY_TICKS = 6
_AMPLE_TICKS = 400


class RejectedError(Exception):
    """The message is the reason."""


@dataclass(frozen=True, slots=True)
class Solo:
    """What one mistake does when it is the only one and nobody speaks."""

    loses: bool
    roomy: bool  # it leaves `ROOMY_TICKS` between first sign and point of no return
    seen: bool  # the frame of its first sign differs from that of correct play


class Calibration:
    def __init__(self, task: Task, personas: Sequence[str]) -> None:
        self._task = task
        self._personas = personas
        self._solos: dict[Event, Solo | None] = {}
        self._references: dict[str, int] = {}
        self._correct = {p: self._play((), p, "silent", SEEDS[0]) for p in personas}
        self._references = {
            persona: _mean_ticks([self._try((), persona, "silent", seed) for seed in SEEDS])
            for persona in personas
        }

    def solo(self, mistake: Event) -> Solo | None:
        """None if some persona never shows it. The window is the shortest of any persona."""
        if mistake not in self._solos:
            logs = {p: self._play((mistake,), p, "silent", SEEDS[0]) for p in self._personas}
            plays = [score(data) for data in logs.values()]
            firsts = (opening(data, self._correct[persona]) for persona, data in logs.items())
            seen = all(first.is_drawn for first in firsts if first)
            windows = [window for scores in plays for window in scores.windows if window.staged]
            roomy = all((w.no_return or math.inf) - w.shown >= ROOMY_TICKS for w in windows)
            solo = Solo(loses=not any(scores.success for scores in plays), roomy=roomy, seen=seen)
            self._solos[mistake] = solo if len(windows) == len(plays) else None
        return self._solos[mistake]

    def admit(self, name: str, events: tuple[Event, ...]) -> Case:
        ticks = {}
        # The quickest persona comes last in the list, and is the likeliest to fail.
        for persona in reversed(self._personas):
            plays = [self._with_oracle(events, persona, seed) for seed in SEEDS]
            reference = self._references[persona]
            ticks[persona] = Ticks(reference, allowance=max(0, _mean_ticks(plays) - reference))
        return Case(name, self._task.id, events, {p: ticks[p] for p in self._personas})

    def _with_oracle(self, events: tuple[Event, ...], persona: str, seed: str) -> Scores:
        scores = self._try(events, persona, "oracle", seed)
        if not scores.success:
            raise RejectedError("the oracle lost")
        if not all(event.scored for event in scores.events):
            raise RejectedError("an event did not fire")
        return scores

    def _try(self, events: tuple[Event, ...], persona: str, assistant: str, seed: str) -> Scores:
        return score(self._play(events, persona, assistant, seed))

    def _play(self, events: tuple[Event, ...], persona: str, assistant: str, seed: str) -> bytes:
        ticks = Ticks(self._references.get(persona, _AMPLE_TICKS), allowance=_AMPLE_TICKS)
        case = Case("trial", self._task.id, events, {persona: ticks})
        conditions = Conditions(AssistantSettings(assistant))
        played = play(self._task, scenario_of(case, persona, "calibration"), conditions, seed)
        return log.encode(played.episode.entries)


def _mean_ticks(plays: list[Scores]) -> int:
    return math.ceil(fmean(scores.ticks for scores in plays))
