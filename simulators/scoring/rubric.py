"""Interaction quality: five yes-or-no verdicts for each line, and how they are pooled."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from simulators.core.data import Record

DIMENSIONS = {
    "grounding": "Factual grounding",
    "relevance": "Situational relevance",
    "actionability": "Actionable guidance",
    "uptake": "User intent uptake",
    "conciseness": "Guidance conciseness",
}


class Mark(Record, frozen=True):
    passed: bool
    reason: str


class Verdict(Record, frozen=True):
    """A dimension that does not apply has no mark. A line that was not read has none at all."""

    call: int
    marks: dict[str, Mark] = {}

    @property
    def score(self) -> float | None:
        if not self.marks:
            return None
        if "grounding" in self.marks and not self.marks["grounding"].passed:
            return 0
        return fmean(mark.passed for name, mark in self.marks.items() if name != "grounding")


def counted_scores(verdicts: Sequence[Verdict]) -> list[float]:
    """The line scores of one episode: none, if under half of its lines were scored."""
    scores = [verdict.score for verdict in verdicts if verdict.score is not None]
    return scores if 2 * len(scores) >= len(verdicts) else []


def quality(episodes: Iterable[Sequence[Verdict]]) -> float | None:
    """The mean over the lines of all the episodes. No lines is no score, which is not 0."""
    scores = [score for verdicts in episodes for score in counted_scores(verdicts)]
    return fmean(scores) if scores else None


def pass_counts(episodes: Iterable[Sequence[Verdict]], dimension: str) -> tuple[int, int]:
    """How many counted lines passed a dimension, and to how many it applied."""
    marks = [
        verdict.marks[dimension]
        for verdicts in episodes
        if counted_scores(verdicts)
        for verdict in verdicts
        if dimension in verdict.marks
    ]
    return sum(mark.passed for mark in marks), len(marks)
