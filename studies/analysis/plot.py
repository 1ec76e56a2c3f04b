"""The geometry of the plot of each ranking's scores against the places that the person gave."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from studies.analysis.agreement import Row

WIDTH, HEIGHT = 620, 330
LEFT, RIGHT, TOP, BOTTOM = 56, 600, 16, 276
Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Segment:
    start: Point
    end: Point
    sort: str  # agrees, disagrees or tied
    participant: str


@dataclass(frozen=True, slots=True)
class Plot:
    segments: list[Segment]
    dots: list[Point]
    means: list[tuple[Point, float, int]]  # with the mean and how many scores it is of
    places: list[tuple[float, int]]
    levels: list[tuple[float, float]]
    opacity: float
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT
    bottom: int = BOTTOM


def scores_by_place(rows: Sequence[Row], places: int) -> Plot:
    """For scores from 0 to 1. A line that falls to the right agrees with the person."""

    def point(rank: float, metric: float) -> Point:
        x = LEFT + (rank - 0.5) / places * (RIGHT - LEFT)
        return round(x, 1), round(BOTTOM - metric * (BOTTOM - TOP), 1)

    rankings, by_place = defaultdict(list), defaultdict(list)
    for row in rows:
        if row.metric is not None:
            rankings[row.participant, row.round].append((row.rank, row.metric))
            by_place[row.rank].append(row.metric)
    segments = [
        Segment(point(*better), point(*worse), _sort(better[1], worse[1]), participant)
        for (participant, _), scored in rankings.items()
        for better, worse in pairwise(sorted(scored))
    ]
    return Plot(
        segments,
        dots=[point(*score) for scored in rankings.values() for score in scored],
        means=[(point(rank, fmean(s)), fmean(s), len(s)) for rank, s in sorted(by_place.items())],
        places=[(point(rank, 0)[0], rank) for rank in range(1, places + 1)],
        levels=[(point(1, level / 4)[1], level / 4) for level in range(5)],
        opacity=round(max(0.15, min(0.9, 3 / max(len(rankings), 1) ** 0.5)), 2),
    )


def _sort(better: float, worse: float) -> str:
    return "tied" if better == worse else "agrees" if better > worse else "disagrees"
