"""A comparison's tables as text, Markdown, LaTeX, CSV and JSON."""

import csv
import io
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from studies.common.cells import csv_cell
from studies.figures.components import whole
from studies.figures.estimate import Estimate
from studies.reports import escaping
from studies.reports.comparison import Comparison
from studies.reports.layouts import Column, Line, Table, Unit
from studies.reports.notes import cautions_of, method
from studies.runs.versions import versions
from studies.templatetags.figures import DASH, figure, points, signed

STYLES: dict[Unit, Callable[[float], str]] = {
    "share": lambda share: figure(100 * share, 1),
    "points": points,
    "number": figure,
    "change": signed,
    "count": whole,
}
_UNITS = {"share": "%", "points": "points"}
_TEXT_WIDTH = 110


def _heading(column: Column) -> str:
    return ", ".join(filter(None, (column.title, _UNITS.get(column.unit))))


def labels_of(table: Table, line: Line | None = None) -> list[str]:
    """The cells before the figures, or with no line their headings."""
    latency = "Fixed at" if table.name == "latency" else "Latency"
    cells = [line.name, line.latency, line.world] if line else ["Assistant", latency, "World"]
    return cells[: 2 + table.has_worlds]


def _cells(table: Table, line: Line) -> tuple[list[str], list[str]]:
    """The figures, and their intervals."""
    values, intervals = [], []
    for column, cell in zip(table.columns, line.cells, strict=True):
        style = STYLES[column.unit]
        values.append(DASH if cell.value is None else style(cell.value))
        low, high = _bounds(cell)
        intervals.append("" if low is None or high is None else f"[{style(low)}, {style(high)}]")
    return values, intervals


def _bounds(cell: Estimate) -> tuple[float, float] | tuple[None, None]:
    """An interval with no width says only that all cases agreed, so none is given."""
    return cell.interval if cell.interval and cell.has_width else (None, None)


def _caption(table: Table) -> str:
    return f"{table.title}: {table.group.scope}"


def _endnotes(comparison: Comparison) -> Iterator[str]:
    yield from dict.fromkeys(map(method, comparison.groups))
    for group in comparison.groups:
        yield from cautions_of(comparison, group)


def as_text(comparison: Comparison, tables: Sequence[Table]) -> str:
    parts = []
    for table in tables:
        left = len(labels := labels_of(table))
        grid = [labels + [escaping.one_line(_heading(column)) for column in table.columns]]
        for line in table.lines:
            values, intervals = _cells(table, line)
            grid.append([escaping.one_line(cell) for cell in labels_of(table, line)] + values)
            grid += [[""] * left + intervals] * any(intervals)
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        rows = [
            "  ".join(f"{cell:{'<' if n < left else '>'}{widths[n]}}" for n, cell in enumerate(row))
            for row in grid
        ]
        rows = [escaping.one_line(_caption(table)), *rows, *textwrap.wrap(table.note, _TEXT_WIDTH)]
        parts.append("\n".join(row.rstrip() for row in rows))
    notes = (textwrap.fill(escaping.one_line(note), _TEXT_WIDTH) for note in _endnotes(comparison))
    return "\n\n".join([*parts, "\n".join(notes)])


def as_markdown(comparison: Comparison, tables: Sequence[Table]) -> str:
    parts, safe = [], escaping.markdown
    for table in tables:
        labels = labels_of(table)
        grid = [labels + [safe(_heading(column)) for column in table.columns]]
        grid.append(["---"] * len(labels) + ["--:"] * len(table.columns))
        for line in table.lines:
            cells = zip(*_cells(table, line), strict=True)
            grid.append([*map(safe, labels_of(table, line)), *(" ".join(c).strip() for c in cells)])
        rows = "\n".join(f"| {' | '.join(row)} |" for row in grid)
        parts += [f"### {safe(_caption(table))}", rows, safe(table.note)]
    # A word comes first, since a name could begin a list or a heading.
    parts += [f"Note: {safe(note)}" for note in _endnotes(comparison)]
    return "\n\n".join(filter(None, parts))


def as_latex(comparison: Comparison, tables: Sequence[Table]) -> str:
    """Each table carries all its notes, since a paper will take only some of them."""
    parts, safe = [r"% Needs \usepackage{booktabs,graphicx}"], escaping.latex
    for table in tables:
        labels = labels_of(table)
        titles = labels + [safe(column.title) for column in table.columns]
        units = [""] * len(labels) + [safe(_UNITS.get(c.unit, "")) for c in table.columns]
        rows = []
        for line in table.lines:
            values, intervals = _cells(table, line)
            rows.append([*map(safe, labels_of(table, line) + values)])
            small = [rf"{{\scriptsize {safe(cell)}}}" * bool(cell) for cell in intervals]
            rows += [[""] * len(labels) + small] * any(intervals)
        notes = [table.note, method(table.group), *cautions_of(comparison, table.group)]
        lines = [
            r"\begin{table}[htbp]",
            r"\centering\small\setlength{\tabcolsep}{4pt}",
            rf"\caption{{{safe(_caption(table))}.}}\label{{tab:ivg-{table.label}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{'l' * len(labels)}{'r' * len(table.columns)}}}",
            r"\toprule",
            *(rf"{' & '.join(row)} \\" for row in (titles, units)),
            r"\midrule",
            *(rf"{' & '.join(row)} \\" for row in rows),
            r"\bottomrule",
            r"\end{tabular}}",
            r"\par\smallskip\parbox{\linewidth}{\raggedright\scriptsize",
            safe(" ".join(notes)) + "}",
            r"\end{table}",
        ]
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def as_csv(comparison: Comparison, tables: Sequence[Table]) -> str:
    """One figure a row, unrounded, with shares from 0 to 1."""
    rows = [
        {"table": table.name, **_about(line), "figure": key, **cell, **_terms(table)}
        | {"runs": " ".join(str(run.pk) for run in line.row.runs)}
        for table in tables
        for line in table.lines
        for key, cell in _figures(table, line).items()
    ]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([rows[0], *(map(csv_cell, row.values()) for row in rows)])
    return text.getvalue().removesuffix("\n")


def as_json(comparison: Comparison, tables: Sequence[Table]) -> dict[str, Any]:
    return {
        "runs": [
            {"run": run.pk, "assistant": run.assistant, "about": run.about, "seed": run.seed}
            | {"latency": run.conditions.latency, "runs": run.repeats, "versions": versions(run)}
            for run in comparison.runs
        ],
        "tables": [
            {"table": table.name, **_terms(table)}
            | {"rows": [_about(line) | {"figures": _figures(table, line)} for line in table.lines]}
            for table in tables
        ],
        "cautions": [c for group in comparison.groups for c in cautions_of(comparison, group)],
    }


def _about(line: Line) -> dict[str, Any]:
    return {
        "runs": [run.pk for run in line.row.runs],
        "assistant": line.name,
        "latency": line.latency,
        "world": line.world or None,
        "imported": any(run.imported_at for run in line.row.runs),
    }


def _terms(table: Table) -> dict[str, Any]:
    terms, run = table.group.terms, table.group.rows[0].run
    return {
        "title": table.title,
        "simulated_user": terms.user,
        "suite": terms.suite,
        "scenarios": run.scenario_count,
        "suite_size": run.suite_size,
        "suite_version": terms.suite_version,
        "metrics_version": terms.metrics_version,
        "judge_version": terms.judge_version,
    }


def _figures(table: Table, line: Line) -> dict[str, dict[str, float | None]]:
    return {
        column.key: dict(
            zip(_FIGURE, (cell.value, *_bounds(cell), cell.count or None), strict=True)
        )
        for column, cell in zip(table.columns, line.cells, strict=True)
    }


_FIGURE = ("value", "low", "high", "count")
FORMATS = {"text": as_text, "markdown": as_markdown, "latex": as_latex, "csv": as_csv}
