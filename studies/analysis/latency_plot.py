"""The geometry of the plot of a metric against latency, with a line for each assistant."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, cycle
from math import ceil, dist

from studies.analysis.leaderboard import Row

WIDTH, HEIGHT = 540, 270
LEFT, RIGHT, TOP, BOTTOM = 46, 524, 12, 224
COLOURS = ("blue", "rose", "teal", "ochre", "violet", "slate")
MOST_STEPS = 6
DOT_WIDTH = 9


@dataclass(frozen=True, slots=True)
class Dot:
    x: float
    y: float
    whisker: tuple[float, float] | None
    ticks: float
    value: float


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    colour: str
    dots: list[Dot]


@dataclass(frozen=True, slots=True)
class LatencyPlot:
    title: str
    series: list[Series]
    steps: list[tuple[float, int]]
    levels: list[tuple[float, float]]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT
    bottom: int = BOTTOM


def against_latency(table: Sequence[Row], metric: str, title: str) -> LatencyPlot:
    """For a share from 0 to 1."""
    longest = max((row.delay_ticks or 0 for row in table), default=0)
    step = max(1, ceil(longest / MOST_STEPS))
    end = step * max(4, ceil(longest / step))

    def x(ticks: float) -> float:
        return round(LEFT + 12 + ticks / end * (RIGHT - LEFT - 24), 1)

    def y(share: float) -> float:
        return round(BOTTOM - share * (BOTTOM - TOP), 1)

    dots: dict[str, list[Dot]] = {row.run.conditions.assistant.name: [] for row in table}
    for row in table:
        figure, ticks = row.figures[metric], row.delay_ticks
        if figure.value is not None and ticks is not None:
            whisker = (y(figure.interval[0]), y(figure.interval[1])) if figure.interval else None
            across, up = x(ticks), y(figure.value)
            # A dot that would hide another stands beside it.
            while any(
                dist((across, up), (d.x, d.y)) < DOT_WIDTH - 1 for d in chain(*dots.values())
            ):
                across += DOT_WIDTH
            dot = Dot(across, up, whisker, ticks, figure.value)
            dots[row.run.conditions.assistant.name].append(dot)
    return LatencyPlot(
        title,
        series=[
            Series(name, colour, sorted(own, key=lambda dot: dot.x))
            for (name, own), colour in zip(dots.items(), cycle(COLOURS))
        ],
        steps=[(x(ticks), ticks) for ticks in range(0, end + 1, step)],
        levels=[(y(level / 4), level / 4) for level in range(5)],
    )
