"""Interaction quality: five yes-or-no verdicts for each line, and how they are pooled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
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


class Verdict(Record, frozen=True, omit_defaults=True):
    """A dimension that does not apply has no mark. A line that was not read has none at all."""

    call: int
    marks: dict[str, Mark] = {}
    model: str = ""  # the version of a model judge that answered
    repaired: bool = False  # its reply was not clean JSON, but could be read
    error: str = ""  # why a model judge gave no marks

    @property
    def score(self) -> float | None:
        if not self.marks:
            return None
        if "grounding" in self.marks and not self.marks["grounding"].passed:
            return 0
        return fmean(mark.passed for name, mark in self.marks.items() if name != "grounding")

    @property
    def passed(self) -> dict[str, float]:
        return {name: mark.passed for name, mark in self.marks.items()}

    @property
    def code(self) -> str:
        """The marks alone, such as `110-1`: yes, yes, no, not marked, yes."""
        return "".join(f"{self.marks[n].passed:d}" if n in self.marks else "-" for n in DIMENSIONS)


@dataclass(frozen=True, slots=True)
class LineScore:
    """One line, averaged over several judges."""

    call: int
    score: float | None
    passed: Mapping[str, float]  # by dimension, the share of yes among the judges that marked it


Lines = Sequence[Verdict | LineScore]


def marks_of(code: str) -> dict[str, Mark]:
    """From `Verdict.code`, and so without reasons."""
    digits = zip(DIMENSIONS, code, strict=True)
    return {name: Mark(digit == "1", "") for name, digit in digits if digit != "-"}


@cache
def average(codes: tuple[str, ...]) -> tuple[float | None, Mapping[str, float]]:
    """The score and the passes of one line, from the `Verdict.code` of each judge.

    A line that one judge left unscored has no score: the other's alone is another measure.
    """
    verdicts = [Verdict(0, marks_of(code)) for code in codes]
    scores = [verdict.score for verdict in verdicts if verdict.score is not None]
    if len(scores) < len(verdicts):
        return None, {}
    marks = {n: [v.marks[n].passed for v in verdicts if n in v.marks] for n in DIMENSIONS}
    return fmean(scores), {name: fmean(own) for name, own in marks.items() if own}


def counted_scores(lines: Lines) -> list[float]:
    """The line scores of one episode: none, if under half of its lines were scored."""
    scores = [line.score for line in lines if line.score is not None]
    return scores if 2 * len(scores) >= len(lines) else []


def quality(episodes: Iterable[Lines]) -> float | None:
    """The mean over the lines of all the episodes. No lines is no score, which is not 0."""
    scores = [score for lines in episodes for score in counted_scores(lines)]
    return fmean(scores) if scores else None


def pass_counts(episodes: Iterable[Lines], dimension: str) -> tuple[float, int]:
    """How many counted lines passed a dimension, and to how many it applied.

    A line on which two judges differ is half a pass.
    """
    shares = [
        line.passed[dimension]
        for lines in episodes
        if counted_scores(lines)
        for line in lines
        if dimension in line.passed
    ]
    return sum(shares), len(shares)
