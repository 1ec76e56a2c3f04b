"""The table of a run's episodes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from simulators.scoring.scores import Window
from studies.runs.measures import MEASURES, Ratio, overall, total
from studies.runs.outcomes import EpisodeResult


@dataclass(frozen=True, slots=True)
class EpisodeRow:
    outcome: EpisodeResult
    mistakes: Counter[str]
    answers: Ratio
    quality: float | None
    judged: Ratio

    @property
    def lost(self) -> bool:
        return self.outcome.scores is not None and not self.outcome.scores.success

    @property
    def false_flags(self) -> int:
        return len(self.outcome.scores.false_flag_calls) if self.outcome.scores else 0


FILTERS: dict[str, tuple[str, Callable[[EpisodeRow], object]]] = {
    "all": ("All", lambda row: True),
    "lost": ("Lost", lambda row: row.lost),
    "late": ("Warned late", lambda row: row.mistakes["late"]),
    "missed": ("Missed a mistake", lambda row: row.mistakes["missed"]),
    "false": ("False flags", lambda row: row.false_flags),
    "failed": ("Failed", lambda row: row.outcome.failed),
}


def episode_row(outcome: EpisodeResult) -> EpisodeRow:
    windows = outcome.scores.windows if outcome.scores else ()
    return EpisodeRow(
        outcome,
        Counter(_fate(window) for window in windows if window.staged),
        total(MEASURES["answers"], [outcome]),
        overall(MEASURES["quality"], [outcome]),
        total(MEASURES["quality_coverage"], [outcome]),
    )


def _fate(window: Window) -> str:
    if window.warned_at is None:
        return "missed"
    return "caught" if window.detected and window.no_return is None else "late"
