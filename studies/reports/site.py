"""A comparison as static pages with their replays, for a project's page.

It is meant for the public, so it holds no log, prompt, model's address or error message: a
provider's errors and a local server's name for its model can hold addresses and paths.
"""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.template.loader import render_to_string

from simulators.core.bad_input import as_bad_input
from simulators.core.errors import BadInputError
from simulators.frames.files import STATIC
from studies.episodes import frame_store
from studies.figures import components
from studies.figures.components import Card, Name, Section
from studies.reports.comparison import Comparison
from studies.reports.formats import STYLES, as_csv, labels_of
from studies.reports.layouts import Line, Table
from studies.reports.notes import cautions_of, method
from studies.reports.public_replay import public_replay
from studies.runs import report
from studies.runs.leaderboard.latency_plot import STAMP, against_latency
from studies.runs.measures import event_counts
from studies.runs.models import Run
from studies.runs.outcomes import outcomes
from studies.runs.pages.episodes import episode_row, loss_groups

_STYLES = STYLES | {"share": components.PERCENT}
_ASSETS = ("css", "pages", "play", "replay", "scene")
_VENDORED = ("fonts", "lucide", "three")


class Site:
    def __init__(self, comparison: Comparison, tables: Sequence[Table], *, frames: bool) -> None:
        self._comparison, self._tables, self._with_frames = comparison, tables, frames
        self._worlds: set[str] = set()
        self._folder = Path()

    def save(self, folder: Path, on_replay: Callable[[], object] = lambda: None) -> None:
        """Renamed into place when it is whole."""
        with as_bad_input(f"Cannot write {folder}", OSError):
            if folder.exists() and any(folder.iterdir()):
                raise BadInputError(f"{folder} is not empty. Name a new folder.")
            folder = folder.resolve()
            folder.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".ivg-", dir=folder.parent) as scratch:
                self._folder = Path(scratch) / "site"
                self._write_index()
                for run in self._comparison.runs:
                    self._write_run(run, on_replay)
                self._copy_assets()
                self._folder.replace(folder)

    def _write_index(self) -> None:
        comparison = self._comparison
        groups = [
            {
                "group": group,
                "method": method(group),
                "section": Section(
                    "",
                    [_card(table) for table in self._tables if table.group is group],
                    cautions=cautions_of(comparison, group),
                ).stamped(STAMP),
                "plots": len({row.delay_ticks for row in group.rows}) > 1
                and against_latency(group.rows),
            }
            for group in comparison.groups
        ]
        self._page("index.html", "index", {"groups": groups})
        self._write("tables.csv", f"{as_csv(comparison, self._tables)}\n".encode())

    def _write_run(self, run: Run, on_replay: Callable[[], object]) -> None:
        found = [replace(outcome, error="") for outcome in outcomes(run)]
        rows = [
            episode_row(outcome, f"{run.pk}/{number}.html" if outcome.scores else "")
            for number, outcome in enumerate(found, start=1)
        ]
        columns, metrics = report.table(found, run.repeats)
        context = {
            "run": run,
            "cautions": report.cautions(found, run.spendings.all()),
            "columns": columns,
            "metrics": metrics,
            "events": event_counts(found),
            "losses": loss_groups(rows, most=None),
            "page": rows,
        }
        self._page(f"runs/{run.pk}.html", "run", context)
        for row in rows:
            if row.url and row.outcome.episode_id:
                page, frames = public_replay(run, row.outcome.episode_id, frames=self._with_frames)
                self._page(f"runs/{row.url}", "replay", page)
                self._worlds.add(row.outcome.world)
                self._write_frames(frames)
            on_replay()

    def _write_frames(self, hashes: set[str]) -> None:
        for sha256 in hashes:
            name = f"frames/{sha256}.jpg"
            is_new = not (self._folder / name).exists()
            if is_new and (jpeg := frame_store.read(frame_store.name_of(sha256))):
                self._write(name, jpeg)

    def _copy_assets(self) -> None:
        self._write("static/mark.svg", (STATIC / "mark.svg").read_bytes())
        for name in (*_ASSETS, *self._worlds, *(f"vendor/{name}" for name in _VENDORED)):
            target, packed = self._folder / "static" / name, shutil.ignore_patterns("*.gz")
            shutil.copytree(STATIC / name, target, ignore=packed, copy_function=shutil.copyfile)

    def _page(self, name: str, template: str, context: dict[str, Any]) -> None:
        # Every address is relative, so that the site works from any folder of any server.
        root = "../" * name.count("/") or "./"
        html = render_to_string(f"reports/{template}.html", context | {"root": root})
        self._write(name, html.encode())

    def _write(self, name: str, data: bytes) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _card(table: Table) -> Card:
    columns = [components.Column(title) for title in labels_of(table)]
    columns += [components.Column(c.title, _STYLES[c.unit]) for c in table.columns]
    in_points = any(column.unit == "points" for column in table.columns)
    note = table.note + " Differences between shares are in percentage points." * in_points
    rows = [_row(table, line) for line in table.lines]
    return Card(table.label, table.title, table=components.Table(columns, rows), note=note)


def _row(table: Table, line: Line) -> list[components.Cell]:
    name = Name(line.name)
    if table.name == "leaderboard":
        links = [(f"run {run.pk}", f"runs/{run.pk}.html") for run in line.row.runs]
        name = Name(line.name, remark=line.row.run.public_about, links=links)
    cells = [cell if cell.has_width else cell.value for cell in line.cells]
    return [name, *labels_of(table, line)[1:], *cells]
