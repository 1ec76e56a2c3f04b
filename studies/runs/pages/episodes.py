"""The table of a run's episodes, and its losses by cause."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simulators.scoring.causes import CAUSES
from simulators.scoring.scores import Window
from studies.runs.measures import MEASURES, Ratio, overall, total
from studies.runs.outcomes import EpisodeResult
from studies.templatetags.figures import words

REPLAYS_SHOWN = 5
_UNTOLD = "These were scored before causes were told. Score the run again to see them."


@dataclass(frozen=True, slots=True)
class EpisodeRow:
    outcome: EpisodeResult
    url: str  # of its replay, if it has one
    mistakes: Counter[str]
    answers: Ratio
    quality: float | None
    judged: Ratio

    @property
    def lost(self) -> bool:
        return self.outcome.scores is not None and not self.outcome.scores.success

    @property
    def cause(self) -> str:
        """Empty unless it was lost."""
        return self.outcome.loss.cause if self.outcome.loss else "lost" * self.lost

    @property
    def false_flags(self) -> int:
        return len(self.outcome.scores.false_flag_calls) if self.outcome.scores else 0


@dataclass(frozen=True, slots=True)
class LossGroup:
    name: str  # among the filters
    title: str
    meaning: str
    share: Ratio  # of the losses
    rows: list[EpisodeRow]


def _lost_by(cause: str) -> Callable[[EpisodeRow], bool]:
    return lambda row: row.cause == cause


FILTERS: dict[str, tuple[str, Callable[[EpisodeRow], object]]] = {
    "all": ("All", lambda row: True),
    "lost": ("Lost", lambda row: row.lost),
    **{cause: (words(cause).capitalize(), _lost_by(cause)) for cause in CAUSES},
    "late": ("Warned late", lambda row: row.mistakes["late"]),
    "missed": ("Missed a mistake", lambda row: row.mistakes["missed"]),
    "false": ("False flags", lambda row: row.false_flags),
    "failed": ("Failed", lambda row: row.outcome.failed),
}


def loss_groups(rows: Sequence[EpisodeRow], most: int | None = REPLAYS_SHOWN) -> list[LossGroup]:
    """The commonest first, each with so many of its episodes."""
    lost, groups = [row for row in rows if row.lost], []
    for name, meaning in (*CAUSES.items(), ("lost", _UNTOLD)):
        if own := [row for row in lost if row.cause == name]:
            share = Ratio(len(own), len(lost))
            groups.append(LossGroup(name, FILTERS[name][0], meaning, share, own[:most]))
    return sorted(groups, key=lambda group: -group.share.part)


def episode_row(outcome: EpisodeResult, url: str) -> EpisodeRow:
    windows = outcome.scores.windows if outcome.scores else ()
    return EpisodeRow(
        outcome,
        url,
        Counter(_fate(window) for window in windows if window.staged),
        total(MEASURES["answers"], [outcome]),
        overall(MEASURES["quality"], [outcome]),
        total(MEASURES["quality_coverage"], [outcome]),
    )


def _fate(window: Window) -> str:
    if window.warned_at is None:
        return "missed"
    return "caught" if window.detected and window.no_return is None else "late"
