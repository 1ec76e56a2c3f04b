"""How often a judge's verdicts match labels that are known."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from simulators.scoring.rubric import Verdict


@dataclass(frozen=True, slots=True)
class Accuracy:
    """How a judge's verdicts compare with known labels. Each label is met, contradicted, left out
    as not applying, or on a line with no verdict."""

    labels: int
    right: int
    wrong: int
    left_out: int
    unscored: int
    faults: int  # labels that say no
    faults_found: int
    accuracy: float | None  # of all labels
    accuracy_where_scored: float | None
    always_yes: float | None  # the accuracy of a judge that passes everything


def accuracy(
    lines: Iterable[tuple[Mapping[str, bool], Verdict]], dimension: str | None = None
) -> Accuracy:
    """Return the accuracy on one dimension, or on all, from each line's labels and verdict."""
    marks: Counter[tuple[bool, bool | str]] = Counter()
    for labels, verdict in lines:
        unmarked = "left_out" if verdict.marks else "unscored"
        for name, label in labels.items():
            if dimension in (None, name):
                marks[label, verdict.marks[name].passed if name in verdict.marks else unmarked] += 1
    total, right = marks.total(), marks[True, True] + marks[False, False]
    unscored = marks[True, "unscored"] + marks[False, "unscored"]
    faults = sum(count for (label, _), count in marks.items() if not label)
    return Accuracy(
        labels=total,
        right=right,
        wrong=marks[True, False] + marks[False, True],
        left_out=marks[True, "left_out"] + marks[False, "left_out"],
        unscored=unscored,
        faults=faults,
        faults_found=marks[False, False],
        accuracy=right / total if total else None,
        accuracy_where_scored=right / (total - unscored) if total > unscored else None,
        always_yes=1 - faults / total if total else None,
    )
