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
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
# The last takes any byte, so in another encoding names look odd but different ones stay different.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]

Cell = str | float  # a number only where a workbook stores one
Numbered = tuple[int, list[Cell]]
Reading = Callable[[], Iterator[Numbered]]


def rows_from_header(data: bytes, wanted: Collection[str]) -> Iterator[Numbered]:
    """The row that names the most wanted columns, and every row after it, with their numbers."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInputError("this workbook is in the old format or has a password; save it as XLSX")
    is_workbook = data.startswith(b"PK\x03\x04")
    readings = _sheets(data) if is_workbook else _splits(data)
    headers = {
        name: max(found, key=lambda header: header[0])
        for name, reading in readings.items()
        if (found := list(_candidates(reading(), wanted)))
    }
    if not headers:
        raise BadInputError("the file is empty")
    whole = [name for name, (named, _) in headers.items() if named == len(wanted)]
    if is_workbook and len(whole) > 1:
        raise BadInputError(f"the sheets {whole[0]!r} and {whole[1]!r} both hold a table; keep one")
    best = max(headers, key=lambda name: headers[name][0])
    return (row for row in readings[best]() if row[0] >= headers[best][1])


def heading(cell: Cell) -> str:
    return str(cell).lower()


def _candidates(rows: Iterator[Numbered], wanted: Collection[str]) -> Iterator[tuple[int, int]]:
    for number, cells in islice(rows, _ROWS_ABOVE_HEADER):
        if any(cell != "" for cell in cells):
            yield len(set(wanted) & set(map(heading, cells))), number


def _splits(data: bytes) -> dict[str, Reading]:
    guess = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if guess is None:
        raise BadInputError("this is neither a text table nor an XLSX workbook")
    return {delimiter: partial(_split, str(guess), delimiter) for delimiter in _DELIMITERS}


def _split(text: str, delimiter: str) -> Iterator[Numbered]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [_trimmed(cell) for cell in cells]
    except csv.Error as error:
        raise BadInputError(f"row {reader.line_num}: {error}") from error


def _trimmed(text: str) -> str:
    return text.strip().strip("\ufeff\u200b\0")


def _sheets(data: bytes) -> dict[str, Reading]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile as error:
        raise BadInputError("the workbook is damaged or incomplete") from error
    if unpacked > LARGEST_UNPACKED:
        raise BadInputError(f"the workbook unpacks to over {LARGEST_UNPACKED // 1_000_000} MB")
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
    number = widest = 0
    try:
        for sheet in (values, formulas):
            sheet.reset_dimensions()  # some programs declare too few rows
        rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
        for number, row in enumerate(rows, start=1):
            cells = [_cell(*cell) for cell in zip(*row, strict=True)]
            widest = max(widest, len(cells))  # a workbook stores no empty cells at a row's end
            yield number, cells + [""] * (widest - len(cells))
    except Exception as error:
        raise BadInputError(f"row {number + 1}: the workbook is damaged") from error


def _cell(computed: Any, written: object) -> Cell:
    value = computed.value
    # A formula whose result is empty text has no value either, but has the type of text.
    if value is None and computed.data_type == "n":
        value = written
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    return "" if value is None else _trimmed(str(value))
