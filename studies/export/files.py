"""Tables as CSV files and as one workbook. Rows go to disk as they come."""

import csv
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook

from studies.common.cells import csv_cell
from studies.export.columns import Row, Table

WORKBOOK = "study.xlsx"
SHEET_ROWS = 1_048_576  # the most that Excel reads
_CUT_SHORT = -2  # what XlsxWriter returns for text that no cell can hold


class TableFiles:
    def __init__(self, tables: Sequence[Table], folder: Path, stack: ExitStack) -> None:
        """`stack` closes the files if `finish` is never reached."""
        self.warnings: set[str] = set()
        self._paths = [*(folder / f"{table.name}.csv" for table in tables), folder / WORKBOOK]
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        self._book = Workbook(self._paths[-1], options)
        self._sheets = {table.name: _Sheet(self._book, table) for table in tables}
        # The byte-order mark is what makes Excel read UTF-8.
        self._files = [
            stack.enter_context(path.open("w", encoding="utf-8-sig", newline=""))
            for path in self._paths[:-1]
        ]
        self._writers = {}
        for table, file in zip(tables, self._files, strict=True):
            self._writers[table.name] = csv.DictWriter(file, [c.name for c in table.columns])
            self._writers[table.name].writeheader()

    def add(self, table: Table, row: Row) -> None:
        self._writers[table.name].writerow({name: csv_cell(value) for name, value in row.items()})
        if not self._sheets[table.name].add(row):
            self.warnings.add(
                f"{WORKBOOK} cuts a long text in {table.name}; the CSV file does not."
            )

    def finish(self) -> list[Path]:
        for file in self._files:
            file.close()
        for sheet in self._sheets.values():
            sheet.finish()
        self._book.close()
        return self._paths


class _Sheet:
    """A cell's type is its column's, never a guess from what it holds."""

    def __init__(self, book: Any, table: Table) -> None:
        self._book = book
        self._table = table
        self._heading = book.add_format({"bold": True, "bottom": 1})
        self._formats = {
            # So that text is still text after somebody edits its cell.
            "text": book.add_format({"num_format": "@"}),
            "time": book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"}),
        }
        self._parts = 0
        self._begin()

    def add(self, row: Row) -> bool:
        """False if a text had to be cut."""
        if self._row == SHEET_ROWS - 1:
            self.finish()
            self._begin()
        self._row += 1
        is_whole = True
        for name, value in row.items():
            if value is not None and value != "":
                index, write = self._writers[name]
                if isinstance(value, datetime):
                    value = value.astimezone(UTC).replace(tzinfo=None)
                is_whole &= write(self._row, index, value) != _CUT_SHORT
        return is_whole

    def finish(self) -> None:
        self._sheet.autofilter(0, 0, self._row, len(self._table.columns) - 1)

    def _begin(self) -> None:
        self._parts += 1
        name = self._table.name + (f"_{self._parts}" if self._parts > 1 else "")
        self._sheet = sheet = self._book.add_worksheet(name)
        self._row = 0
        sheet.freeze_panes(1, 0)
        by_type = {
            "text": sheet.write_string,
            "boolean": sheet.write_boolean,
            "time": lambda *cell: sheet.write_datetime(*cell, self._formats["time"]),
        }
        self._writers = {}
        for index, column in enumerate(self._table.columns):
            width = max(len(column.name) + 4, 20 if column.type in self._formats else 0)
            sheet.set_column(index, index, width, self._formats.get(column.type))
            sheet.write_string(0, index, column.name, self._heading)
            self._writers[column.name] = index, by_type.get(column.type, sheet.write_number)
