"""The kinds of plot."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, groupby, pairwise
from statistics import fmean

from studies.figures.estimate import Estimate
from studies.figures.svg import (
    BLUE,
    FAINT,
    INK,
    LETTER,
    PAPER,
    RUST,
    SERIES,
    WIDTH,
    Chart,
    Scale,
    span_of,
)

_LONGEST_LABEL = 30
Style = Callable[[float], str]


@dataclass(frozen=True, slots=True)
class Mark:
    label: str
    estimate: Estimate
    colour: str = BLUE
    beside: float | None = None  # a second value, drawn hollow


def intervals(
    marks: Sequence[Mark],
    axis: str,
    style: Style,
    span: tuple[float, float],
    reference: tuple[float, str] | None = None,
    pitch: float = 38,
) -> Chart:
    """A dot with its interval on each row. `reference` is a value and its name, such as chance."""
    top = 22 if reference else 6
    bottom = top + pitch * len(marks)
    chart, left = Chart(bottom + 22), _margin([mark.label for mark in marks])
    x = Scale(*span, left + 8, WIDTH - 62)
    for tick in x.ticks:
        chart.line((x(tick), top), (x(tick), bottom))
        chart.text(x(tick), bottom + 12, _short(style(tick)))
    if reference:
        at = x(reference[0])
        chart.line((at, top - 4), (at, bottom), stroke=FAINT, stroke_dasharray="4 3")
        chart.text(at, 8, reference[1], font_size="11")
    for row, mark in enumerate(marks):
        y, value = top + pitch * (row + 0.5), mark.estimate.value
        chart.text(left - 8, y, _clipped(mark.label), "end", fill=INK)
        if bounds := mark.estimate.interval:
            ends = [(x(bound), y) for bound in bounds]
            pen = {"stroke": mark.colour, "stroke_opacity": "0.35", "stroke_linecap": "round"}
            chart.line(ends[0], ends[1], stroke_width=6, **pen)
        if mark.beside is not None:
            chart.dot(x(mark.beside), y, INK, hollow=True)
        if value is None:
            chart.text(WIDTH - 2, y, "none", "end")
        else:
            chart.dot(x(value), y, mark.colour)
            chart.text(WIDTH - 2, y, style(value), "end", fill=INK, font_weight="600")
    chart.caption(axis, (x.start + x.end) / 2)
    return chart


def places(rows: Sequence[tuple[str, str, Sequence[int]]]) -> Chart:
    """A bar for each label and colour, split by how often it came first, second and so on."""
    pitch, left = 40, _margin([label for label, _, _ in rows])
    chart, count = Chart(pitch * len(rows) + 6), len(rows[0][2])
    for number, (label, colour, times) in enumerate(rows):
        y, start = pitch * (number + 0.5), left
        chart.text(left - 8, y, _clipped(label), "end", fill=INK)
        for place, part in enumerate(times):
            width, shade = (WIDTH - left) * part / max(sum(times), 1), _shade(place, count)
            if part:
                box = {"x": start, "y": y - 14, "width": max(width - 2, 1), "height": 28}
                chart.add("rect", rx=4, fill=colour, fill_opacity=shade, **box)
            if width > 10 + LETTER * len(str(part)):
                chart.text(start + width / 2 - 1, y, str(part), fill=PAPER if place == 0 else INK)
            start += width
    for place in range(count):
        x, y = (WIDTH + left) / 2 + 58 * (place - count / 2), chart.height + 4
        chart.add("rect", x=x, y=y, width=12, height=12, rx=3, fill_opacity=_shade(place, count))
        chart.text(x + 17, y + 6, ordinal(place + 1), "start")
    chart.height += 24
    return chart


def scores_by_rank(rows: Sequence[tuple[str, str, str, float, float | None]], axis: str) -> Chart:
    """A line for each ranking. One that falls agrees with the person.

    A row is participant, round, assistant, rank and score, and a ranking's rows are together.
    """
    scored = [((who, when), rank, score) for who, when, _, rank, score in rows if score is not None]
    scores, last = [score for _, _, score in scored], math.ceil(max(rank for *_, rank, _ in rows))
    chart = Chart(290)
    x, y = Scale(0.7, last + 0.45, 56, WIDTH - 4), _level_scale(chart, span_of(scores), axis, 266)
    for place in range(1, last + 1):
        chart.text(x(place), 280, ordinal(place) if last < 12 else str(place))
    rankings = [sorted(row[1:] for row in own) for _, own in groupby(scored, lambda row: row[0])]
    opacity = max(0.04, min(0.8, 2.6 / len(rankings) ** 0.5))
    # Lines that would cover each other are drawn once, as dark as all of them together.
    steps = Counter(
        (x(a), round(y(better)), x(b), round(y(worse)), _step_colour(better, worse))
        for ranking in rankings
        for (a, better), (b, worse) in pairwise(ranking)
    )
    for (x1, y1, x2, y2, colour), times in steps.most_common(1500):
        dark = 1 - (1 - opacity) ** times
        chart.line((x1, y1), (x2, y2), stroke=colour, stroke_opacity=dark, stroke_width=1.5)
    for place, own in groupby(sorted(row[1:] for row in scored), lambda row: row[0]):
        mean = fmean(score for _, score in own)
        chart.dot(x(place), y(mean), INK, r=7)
        if last < 8:
            halo = {"stroke": PAPER, "stroke_width": "4", "paint_order": "stroke"}
            words = f"{mean:.2f}" if 0.1 <= max(scores) < 1000 else f"{mean:.3g}"
            chart.text(x(place) + 11, y(mean) - 11, words, "start", fill=INK, **halo)
    chart.caption("Place given by the participant", (x.start + x.end) / 2)
    keys = {"The metric agrees": BLUE, "disagrees": RUST, "ties": FAINT, "Mean": INK}
    chart.legend([(words, colour, False) for words, colour in keys.items()])
    return chart


def tau_histogram(taus: Sequence[float]) -> Chart:
    """A histogram of Kendall's tau, in nine bars so that -1, 0 and 1 are each in a middle."""
    bars = Counter(round(tau * 4) for tau in taus)
    chart, tallest = Chart(226), max(bars.values())
    y = _level_scale(chart, span_of([0, max(4, tallest)]), "Participants", 200)
    x = Scale(-4.6, 4.6, 56, WIDTH - 4)
    for bar in range(-4, 5):
        chart.text(x(bar), 214, _short(f"{bar / 4:.2f}"))
        if count := bars[bar]:
            box = {"x": x(bar - 0.42), "width": x(0.84) - x(0), "y": y(count)}
            colour = _step_colour(bar, 0)
            chart.add("rect", rx=3, height=y(0) - y(count), fill=colour, fill_opacity=0.85, **box)
            chart.text(x(bar), y(count) - 9, str(count), fill=INK)
    chart.caption("Kendall's \N{GREEK SMALL LETTER TAU}, to the nearest quarter", x(0))
    return chart


def curve(
    points: Sequence[tuple[float, float]], chosen: tuple[float, float], axes: tuple[str, str]
) -> Chart:
    chart = Chart(270)
    y = _level_scale(chart, span_of([0, *(level for _, level in points)]), axes[1], 244)
    x = Scale(0, points[-1][0], 56, WIDTH - 24)
    for tick in x.ticks:
        chart.text(x(tick), 258, f"{tick:,g}")
    corner = x(chosen[0]), y(chosen[1])
    for end in ((x.start, corner[1]), (corner[0], y(0))):
        chart.line(corner, end, stroke=RUST, stroke_dasharray="4 3")
    chart.path([(x(along), y(level)) for along, level in points], BLUE)
    chart.dot(*corner, RUST, r=6)
    chart.text(corner[0] + 8, corner[1] - 14, f"{chosen[0]:,g}", "start", fill=INK)
    chart.caption(axes[0], (x.start + x.end) / 2)
    return chart


def progress(points: Sequence[tuple[int, float]], axes: tuple[str, str], style: Style) -> Chart:
    chart, levels = Chart(226), [level for _, level in points]
    y = _level_scale(chart, span_of([0, 1, *levels]), axes[1], 200, style)
    x = Scale(0, max(4, points[-1][0]), 56, WIDTH - 24)
    for tick in x.ticks:
        chart.text(x(tick), 214, f"{tick:,g}")
    chart.path([(x(along), y(level)) for along, level in points], BLUE)
    for along, level in points if len(points) <= 40 else ():
        chart.dot(x(along), y(level), BLUE, r=4)
    chart.caption(axes[0], (x.start + x.end) / 2)
    return chart


def shares(
    series: Mapping[str, Sequence[tuple[float, Estimate]]], axes: tuple[str, str], style: Style
) -> Chart:
    """A line for each name, through shares from 0 to 1 with their intervals."""
    chart, drawn = Chart(240), list[tuple[float, float]]()
    y = _level_scale(chart, (0, 1), axes[1], 214, style)
    x = Scale(*span_of([0, 4, *(at for own in series.values() for at, _ in own)]), 68, WIDTH - 24)
    for tick in x.ticks:
        chart.text(x(tick), 230, f"{tick:,g}")
    colours = dict(zip(series, cycle(SERIES)))
    for name, colour in colours.items():
        first = len(drawn)
        for along, share in series[name]:
            if share.value is None:
                continue
            across, up = x(along), y(share.value)
            # A dot that would hide another stands beside it.
            while any(math.dist((across, up), other) < 8 for other in drawn):
                across += 9
            drawn.append((across, up))
            if share.interval:
                low, high = ((across, y(bound)) for bound in share.interval)
                chart.line(low, high, stroke=colour, stroke_opacity=0.35, stroke_width=3)
        chart.path(sorted(drawn[first:]), colour)
        for dot in drawn[first:]:
            chart.dot(*dot, colour)
    chart.caption(axes[0], (x.start + x.end) / 2)
    chart.legend([(_clipped(name), colour, False) for name, colour in colours.items()])
    return chart


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _level_scale(
    chart: Chart,
    span: tuple[float, float],
    axis: str,
    bottom: float,
    style: Style = "{:.4g}".format,
) -> Scale:
    y = Scale(*span, bottom, 20)
    for tick in y.ticks:
        chart.line((56, y(tick)), (WIDTH - 4, y(tick)))
        chart.text(49, y(tick), _short(style(tick)), "end")
    chart.text(0, 0, axis, transform=f"translate(7 {(bottom + 20) / 2}) rotate(-90)")
    return y


def _step_colour(better: float, worse: float) -> str:
    return FAINT if better == worse else BLUE if better > worse else RUST


def _shade(place: int, count: int) -> float:
    return 1 if place == 0 else 0.1 + 0.35 * (count - 1 - place) / max(count - 2, 1)


def _margin(labels: Sequence[str]) -> float:
    return 12 + LETTER * max(len(_clipped(label)) for label in labels)


def _clipped(label: str) -> str:
    """Shorten a long label in the middle, since models' names differ at their ends."""
    return label if len(label) <= _LONGEST_LABEL else f"{label[:11]}…{label[-18:]}"


def _short(tick: str) -> str:
    return re.sub(r"\.0+(?!\d)|(\.\d*[1-9])0+(?!\d)", r"\1", tick).replace("-", "\N{MINUS SIGN}")
