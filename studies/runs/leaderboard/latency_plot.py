"""The leaderboard's plots of a metric against latency, with a line for each assistant."""

from collections.abc import Sequence

from studies.figures import charts
from studies.figures.components import PERCENT, Card, Section
from studies.figures.estimate import Estimate
from studies.runs.leaderboard.tables import Row
from studies.runs.report import SHOWN

STAMP = "Simulated users"


def against_latency(table: Sequence[Row]) -> Section:
    return Section("", [_card(table, "success"), _card(table, "prevention")]).stamped(STAMP)


def _card(table: Sequence[Row], metric: str) -> Card:
    series: dict[str, list[tuple[float, Estimate]]] = {}
    for row in table:
        name = row.run.conditions.assistant.name + ", no frames" * row.run.is_without_frames
        points = series.setdefault(name, [])
        if (ticks := row.delay_ticks) is not None:
            points.append((ticks, row.figures[metric]))
    title = SHOWN[metric][0]
    chart = charts.shares(series, ("Ticks from a call to its reply", title), PERCENT)
    return Card(f"{metric}-against-latency", f"{title} against latency", chart=chart, half=True)
