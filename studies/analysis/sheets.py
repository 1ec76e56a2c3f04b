"""From the bytes of a CSV, TSV or XLSX file to rows of cells, under the header that is wanted."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

import charset_normalizer

from simulators.core.errors import BadInputError

if TYPE_CHECKING:
    from openpyxl import Workbook

LARGEST_UNPACKED = 250_000_000
LARGEST_PART = 20_000_000  # of a workbook's parts that are loaded whole, such as its texts
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 200_000, 2_000, 5_000_000
_MOST_LINES = 1_100_000  # a spreadsheet may save all its empty rows
_LONGEST_LINE = 1_000_000
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_OUR_SHEET = "rankings"  # the export has a second with the same columns, for those left out
# The last takes any byte, so in another encoding names look odd but different ones stay different.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_TOO_MANY_ROWS = f"the table has over {MOST_ROWS:,} rows"

Cell = str | float  # a number only where a workbook stores one
Numbered = tuple[int, list[Cell]]
Reading = Callable[[], Iterator[Numbered]]  # of the rows that are not empty


class Sheets:
    """A workbook's sheets, or a text as each delimiter would split it."""

    def __init__(self, data: bytes) -> None:
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise BadInputError(
                "this workbook is in the old format or has a password; save it as XLSX"
            )
        self.is_workbook = data.startswith(b"PK\x03\x04")
        self._readings = _sheets(data) if self.is_workbook else _splits(data)
        self._tops = {
            name: top
            for name, reading in self._readings.items()
            if (top := list(islice(reading(), _ROWS_ABOVE_HEADER)))
        }
        if not self._tops:
            raise BadInputError("the file is empty")

    def from_header(self, wanted: Collection[str]) -> Iterator[Numbered]:
        """The row that names the most wanted columns, or else the fullest, and all after it."""

        def merit(row: Numbered) -> tuple[int, bool, int]:
            named = len(set(wanted) & set(map(heading, row[1])))
            return named, sum(cell != "" for cell in row[1]) > 1, -row[0]

        headers = {name: max(top, key=merit) for name, top in self._tops.items()}
        whole = [name for name, header in headers.items() if merit(header)[0] == len(wanted)]
        if self.is_workbook and len(whole) > 1 and _OUR_SHEET not in whole:
            raise BadInputError(
                f"the sheets {whole[0]!r} and {whole[1]!r} both hold a table; keep one"
            )
        best = max(
            headers,
            key=lambda name: (merit(headers[name])[0], name == _OUR_SHEET, len(headers[name][1])),
        )
        return _within_limits(row for row in self._readings[best]() if row[0] >= headers[best][0])


def heading(cell: Cell) -> str:
    return str(cell).lower()


def _within_limits(rows: Iterator[Numbered]) -> Iterator[Numbered]:
    cells = 0
    for count, (number, row) in enumerate(rows):
        cells += len(row)
        if count > MOST_ROWS:
            raise BadInputError(f"row {number}: {_TOO_MANY_ROWS}")
        if cells > MOST_CELLS:
            raise BadInputError(f"row {number}: the table has over {MOST_CELLS:,} cells")
        if any(cell != "" for cell in row[MOST_COLUMNS:]):
            raise BadInputError(f"row {number}: the table has over {MOST_COLUMNS:,} columns")
        yield number, row


def _splits(data: bytes) -> dict[str, Reading]:
    if max(data.count(b"\n"), data.count(b"\r")) > _MOST_LINES:
        raise BadInputError(_TOO_MANY_ROWS)
    guess = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if guess is None:
        raise BadInputError("this is neither a text table nor an XLSX workbook")
    encoding = "utf_8_sig" if guess.encoding == "utf_8" else guess.encoding
    return {delimiter: partial(_split, data, encoding, delimiter) for delimiter in _DELIMITERS}


def _split(data: bytes, encoding: str, delimiter: str) -> Iterator[Numbered]:
    text = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")

    def lines() -> Iterator[str]:
        while line := text.readline(_LONGEST_LINE):
            if len(line) == _LONGEST_LINE:
                raise csv.Error(f"the next line has over {_LONGEST_LINE:,} characters")
            yield line

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in filter(any, reader):
            trimmed: list[Cell] = [_trimmed(cell) for cell in cells]
            if any(trimmed):
                yield reader.line_num, trimmed
    except csv.Error as error:
        raise BadInputError(f"row {reader.line_num}: {error}") from error


def _trimmed(text: str) -> str:
    return text.strip().strip("\ufeff\u200b\0")


def _sheets(data: bytes) -> dict[str, Reading]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except zipfile.BadZipFile as error:
        raise BadInputError("the workbook is damaged or incomplete") from error
    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise BadInputError(f"the workbook unpacks to over {LARGEST_UNPACKED // 1_000_000} MB")
    if any(m.file_size > LARGEST_PART and "worksheets/" not in m.filename for m in members):
        raise BadInputError(
            f"its texts or styles take over {LARGEST_PART // 1_000_000} MB; save it as CSV"
        )
    values, formulas = (_workbook(data, computed) for computed in (True, False))
    return {
        ours.title: partial(_sheet, ours, theirs)
        for ours, theirs in zip(values.worksheets, formulas.worksheets, strict=True)
    }


def _workbook(data: bytes, computed: bool) -> "Workbook":
    import openpyxl  # slow to import, and every start of the server would wait for it

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
    except Exception as error:  # openpyxl lets the errors of each of its parsers through
        raise BadInputError("this zip is not an XLSX workbook, or is damaged") from error


def _sheet(values: Any, formulas: Any) -> Iterator[Numbered]:
    """The same sheet twice: a formula that was never computed must not pass for an empty cell."""
    number = read = 0
    try:
        for sheet in (values, formulas):
            sheet.reset_dimensions()  # some programs declare too few rows
        rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
        for number, (computed, written) in enumerate(islice(rows, _MOST_LINES), start=1):
            # A stray cell far to the right brings all the empty ones before it.
            if (read := read + len(computed)) > MOST_CELLS:
                raise BadInputError(f"row {number}: the sheet spans over {MOST_CELLS:,} cells")
            cells = written and [
                "" if formula is None else _cell(cell, formula)
                for cell, formula in zip(computed, written, strict=True)
            ]
            while cells and cells[-1] == "":
                cells.pop()
            if cells:
                yield number, cells
    except BadInputError:
        raise
    except Exception as error:
        raise BadInputError(f"row {number + 1}: the workbook is damaged") from error
    if number == _MOST_LINES:
        raise BadInputError(_TOO_MANY_ROWS)


def _cell(computed: Any, written: object) -> Cell:
    value = computed.value
    # A formula whose result is empty text has no value either, but has the type of text.
    if value is None and computed.data_type == "n":
        value = written
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    return "" if value is None else _trimmed(str(value))
