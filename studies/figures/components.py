"""What analysis pages are made of. A page, the report and the downloads all read the same ones."""

import base64
import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from html import escape
from math import isclose

from django.utils.safestring import SafeString, mark_safe

from studies.common.cells import csv_cell
from studies.figures.charts import Style
from studies.figures.estimate import Estimate, Interval
from studies.figures.svg import Chart
from studies.templatetags.figures import DASH, figure, percent

TAU = "\N{GREEK SMALL LETTER TAU}"
PERCENT: Style = percent
DECIMAL: Style = figure
TENTHS: Style = partial(figure, digits=1)


def whole(count: float) -> str:
    return f"{count:,.0f}"


def probability(p_value: float) -> str:
    return "< 0.0001" if p_value < 0.0001 else f"{p_value:.4f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def range_words(bounds: Interval | None, style: Style) -> str:
    """Word an interval. One with no width says that all gave the same, not that it is exact."""
    if bounds is None:
        return "no interval"
    return "no spread" if isclose(*bounds) else f"{style(bounds[0])} to {style(bounds[1])}"


def interval_words(bounds: Interval | None, style: Style) -> str:
    if bounds is None:
        return "No interval"
    return f"95% confidence interval: {range_words(bounds, style)}"


@dataclass(frozen=True, slots=True)
class Name:
    """Text with a colour, a remark, or links that each have their words."""

    text: str
    colour: str = ""
    remark: str = ""
    links: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True, slots=True)
class Styled(Estimate):
    """An estimate with a style of its own, for a table whose rows have different units."""

    style: Style = DECIMAL

    @classmethod
    def of(cls, estimate: Estimate, style: Style) -> "Styled":
        return cls(estimate.value, estimate.interval, estimate.count, style)


Cell = str | Name | float | Estimate | None


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    style: Style | None = None  # None for text

    @property
    def is_number(self) -> bool:
        return self.style is not None


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]

    @property
    def body(self) -> SafeString:
        # Not a template loop, which takes seconds over the thousands of cells of a large study.
        rows = (zip(self.columns, row, strict=True) for row in self.rows)
        return mark_safe("".join(f"<tr>{''.join(_td(*c) for c in row)}</tr>" for row in rows))

    def csv(self, stamp: str) -> bytes:
        """Return the CSV: unrounded, shares from 0 to 1, and intervals in columns of their own."""
        wide = [any(isinstance(c, Estimate) for c in own) for own in zip(*self.rows, strict=True)]
        endings = [("", ", low", ", high", ", of") if is_wide else ("",) for is_wide in wide]
        header = [
            c.title + end for c, own in zip(self.columns, endings, strict=True) for end in own
        ]
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(map(csv_cell, header + ["Note"] * bool(stamp)))
        for row in self.rows:
            values = [
                v for c, own in zip(row, endings, strict=True) for v in _values(c)[: len(own)]
            ]
            writer.writerow(map(csv_cell, values + [stamp] * bool(stamp)))
        return text.getvalue().encode("utf-8-sig")


@dataclass(frozen=True, slots=True)
class Headline:
    name: str
    title: str
    figure: str
    text: str


@dataclass(slots=True)
class Card:
    name: str  # its anchor, and the stem of its downloads
    title: str
    lead: str = ""
    chart: Chart | None = None
    table: Table | None = None
    note: str = ""
    lacking: str = ""  # said instead, when there is neither a chart nor a row
    half: bool = False
    stamp: str = ""
    unrolled: bool = False  # a long table is shown whole, without a scroll bar

    @property
    def has_rows(self) -> bool:
        return self.table is not None and bool(self.table.rows)

    @property
    def svg(self) -> SafeString:
        return mark_safe(self.chart.svg(self.title, self.stamp) if self.chart else "")

    @property
    def downloads(self) -> list[tuple[str, str]]:
        """Each file's ending and URL. The URLs carry their data, so they work in any copy."""
        files = [("svg", "image/svg+xml", self.svg.encode())] if self.chart else []
        if self.table and self.table.rows:
            files.append(("csv", "text/csv", self.table.csv(self.stamp)))
        return [(ending, data_url(kind, data)) for ending, kind, data in files]


@dataclass(slots=True)
class Section:
    title: str
    cards: list[Card]
    headlines: list[Headline] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)

    def stamped(self, stamp: str) -> "Section":
        for card in self.cards:
            card.stamp = stamp
        return self


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _td(column: Column, cell: Cell) -> str:
    if isinstance(cell, Name):
        return f"<td>{_name(cell)}</td>"
    if column.style is None or isinstance(cell, str):
        return f"<td>{escape(str(cell or ''))}</td>"
    value = cell.value if isinstance(cell, Estimate) else cell
    style = cell.style if isinstance(cell, Styled) else column.style
    shown = DASH if value is None else escape(style(value))
    if isinstance(cell, Estimate) and value is not None:
        shown = f"{shown}<small>{range_words(cell.interval, style)}</small>"
    return f'<td class="number">{shown}</td>'


def _name(name: Name) -> str:
    swatch = f'<i class="swatch" style="background: {escape(name.colour)}"></i>' * bool(name.colour)
    links = "".join(f' <a href="{escape(url)}">{escape(words)}</a>' for words, url in name.links)
    remark = f"<small>{escape(name.remark)}</small>" * bool(name.remark)
    return swatch + escape(name.text) + links + remark


def _values(cell: Cell) -> list[object]:
    if isinstance(cell, Estimate):
        return [cell.value, *(cell.interval or (None, None)), cell.count or None]
    return [cell.text if isinstance(cell, Name) else cell, None, None, None]
