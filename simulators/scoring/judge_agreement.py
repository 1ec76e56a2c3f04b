"""How far two judges agree on the same lines."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import correlation, fmean

from simulators.scoring.rubric import DIMENSIONS, average


@dataclass(frozen=True, slots=True)
class DimensionAgreement:
    """Two judges' agreement on one dimension. The four counts are of lines that both marked."""

    name: str
    both_yes: int
    both_no: int
    only_first_yes: int
    only_second_yes: int
    marked_by_one: int  # the other found that it did not apply

    @property
    def title(self) -> str:
        return DIMENSIONS[self.name]

    @property
    def lines(self) -> int:
        return self.both_yes + self.both_no + self.only_first_yes + self.only_second_yes

    @property
    def agreement(self) -> float | None:
        return (self.both_yes + self.both_no) / self.lines if self.lines else None

    @property
    def kappa(self) -> float | None:
        """Cohen's kappa. None if both always gave one and the same answer, as chance then would."""
        first, second = self.both_yes + self.only_first_yes, self.both_yes + self.only_second_yes
        apart_by_chance = first * (self.lines - second) + second * (self.lines - first)
        apart = self.only_first_yes + self.only_second_yes
        return 1 - apart * self.lines / apart_by_chance if apart_by_chance else None


@dataclass(frozen=True, slots=True)
class JudgeAgreement:
    lines: int  # that both were given
    scored: int  # by both; the rest is of these
    means: tuple[float, float] | None
    mean_gap: float | None
    correlation: float | None  # Pearson's, of the line scores
    dimensions: list[DimensionAgreement]


def agreement(pairs: Sequence[tuple[str, str]]) -> JudgeAgreement:
    """Return two judges' agreement, from a pair of their `Verdict.code` for each line."""
    scored, ours, theirs = Counter[tuple[str, str]](), [], []
    for first, second in pairs:
        one, other = average((first,))[0], average((second,))[0]
        if one is not None and other is not None:
            scored[first, second] += 1
            ours.append(one)
            theirs.append(other)
    both_vary = len(set(ours)) > 1 and len(set(theirs)) > 1
    return JudgeAgreement(
        lines=len(pairs),
        scored=len(ours),
        means=(fmean(ours), fmean(theirs)) if ours else None,
        mean_gap=fmean([abs(a - b) for a, b in zip(ours, theirs, strict=True)]) if ours else None,
        correlation=correlation(ours, theirs) if both_vary else None,
        dimensions=[_dimension(place, name, scored) for place, name in enumerate(DIMENSIONS)],
    )


def _dimension(place: int, name: str, pairs: Counter[tuple[str, str]]) -> DimensionAgreement:
    marks = Counter[str]()
    for (first, second), count in pairs.items():
        marks[first[place] + second[place]] += count
    return DimensionAgreement(
        name,
        both_yes=marks["11"],
        both_no=marks["00"],
        only_first_yes=marks["10"],
        only_second_yes=marks["01"],
        marked_by_one=sum(count for both, count in marks.items() if both.count("-") == 1),
    )
