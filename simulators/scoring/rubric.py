"""Interaction quality: five yes-or-no verdicts for each line, and how they are pooled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import fsum
from statistics import fmean
from typing import NamedTuple

from simulators.core.data import Record

DIMENSIONS = {
    "grounding": "Factual grounding",
    "relevance": "Situational relevance",
    "actionability": "Actionable guidance",
    "uptake": "User intent uptake",
    "conciseness": "Guidance conciseness",
}
LEAST_COVERAGE = 0.8  # of the lines, that must be judged for a figure to be given


class Mark(Record, frozen=True):
    passed: bool
    reason: str


class Verdict(Record, frozen=True, omit_defaults=True):
    """A judge's marks for a line: none where a dimension does not apply, or the line is unread."""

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
    """Return the marks of a `Verdict.code`, which has no reasons."""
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


class Quality(NamedTuple):
    """The rubric's score of some lines, and of the occasions when help was due and none came."""

    total: float = 0  # the sum of the judged lines' scores
    judged: int = 0
    lines: int = 0
    missed: int = 0

    @classmethod
    def of(cls, lines: Lines, missed: int = 0) -> "Quality":
        scores = [line.score for line in lines if line.score is not None]
        return cls(fsum(scores), len(scores), len(lines), missed)

    @classmethod
    def pooled(cls, parts: Iterable["Quality"]) -> "Quality":
        listed = list(parts)
        counts = (sum(part[field] for part in listed) for field in (1, 2, 3))
        return cls(fsum(part.total for part in listed), *map(int, counts))

    @property
    def coverage(self) -> float | None:
        return self.judged / self.lines if self.lines else None

    @property
    def is_covered(self) -> bool:
        return (self.coverage or 0) >= LEAST_COVERAGE

    @property
    def ratio(self) -> tuple[float, int]:
        """The score as a fraction. A missed occasion scores 0, or one safe line would be best."""
        return self.total, self.judged + self.missed

    @property
    def value(self) -> float | None:
        part, whole = self.ratio
        # Rounded so that equal shares tie exactly, however they came about.
        return round(part / whole, 10) if self.is_covered else None


def pass_counts(lines: Lines, dimension: str) -> tuple[float, int]:
    """How many lines passed a dimension, and to how many it applied.

    A line on which two judges differ is half a pass.
    """
    shares = [line.passed[dimension] for line in lines if dimension in line.passed]
    return sum(shares), len(shares)
