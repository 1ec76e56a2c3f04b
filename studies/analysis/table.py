"""Reads a table of ranks and scores, as people and spreadsheets save it."""

import codecs
import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator

from simulators.core.errors import BadInputError
from studies.analysis.agreement import Row

REQUIRED = ("participant", "assistant", "rank", "metric")
MOST_IN_A_RANKING = 30
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none"}
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_NUMBER = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]+)?", re.I)
_COULD_BE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")

Cells = dict[str, str]


def read_table(data: bytes) -> list[Row]:
    records = list(_records(_text(data)))
    _check_marks(records)
    rows = []
    first_seen: dict[tuple[str, str, str], int] = {}
    for line, cells in records:
        row = _row(line, cells)
        key = (row.participant, row.round, row.assistant)
        if key in first_seen:
            hint = "" if "round" in cells else " If there are rounds, add a `round` column."
            raise BadInputError(
                f"row {line}: {row.participant} ranked {row.assistant} in row {first_seen[key]} "
                f"already.{hint}"
            )
        first_seen[key] = line
        rows.append(row)
    for (participant, _), size in Counter((r.participant, r.round) for r in rows).items():
        if size > MOST_IN_A_RANKING:
            raise BadInputError(
                f"{participant} ranks {size} assistants at once; the limit is {MOST_IN_A_RANKING}"
            )
    return rows


def _text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadInputError("this is a workbook or a zip; save the table as CSV")
    try:
        utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        # Every byte keeps a character of its own, so different names stay different.
        return data.decode("latin-1")


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise BadInputError(f"row {reader.line_num}: {error}") from error


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The delimiter and the row under which the most required columns appear."""
    top = "".join(text.lstrip("\0").splitlines(keepends=True)[:_ROWS_ABOVE_HEADER])
    candidates = [
        (delimiter, line, [cell.lower() for cell in cells])
        for delimiter in _DELIMITERS
        for line, cells in _split(top, delimiter)
    ]
    if not text.strip():
        raise BadInputError("the file is empty")
    delimiter, line, names = max(candidates, key=lambda found: len(set(REQUIRED) & set(found[2])))
    if missing := [name for name in REQUIRED if name not in names]:
        raise BadInputError(
            f"there is no column {', '.join(missing)}; a table needs {', '.join(REQUIRED)}"
        )
    if twice := [name for name in (*REQUIRED, "round") if names.count(name) > 1]:
        raise BadInputError(f"row {line}: there are two columns called {twice[0]}")
    return delimiter, line, names


def _records(text: str) -> Iterator[tuple[int, Cells]]:
    delimiter, header_line, names = _find_header(text)
    width = max(index for index, name in enumerate(names) if name) + 1
    needed = max(index for index, name in enumerate(names) if name in (*REQUIRED, "round")) + 1
    for line, cells in _split(text, delimiter):
        is_header = [cell.lower() for cell in cells] == names
        if line <= header_line or is_header or not any(cells):
            continue
        if len(cells) < needed or any(cells[width:]):
            raise BadInputError(f"row {line}: {len(cells)} cells, but the header has {width}")
        yield line, dict(zip(names, cells, strict=False))


def _check_marks(records: list[tuple[int, Cells]]) -> None:
    """Only the order of scores matters, so the one danger is taking 1,200 for less than 950."""
    metrics = [(line, c["metric"]) for line, c in records if _NUMBER.fullmatch(c["metric"])]
    marked = [(line, text) for line, text in metrics if set(text) & set(".,")]
    if not marked:
        return
    line, text = marked[0]
    if len({mark for _, other in marked for mark in other if mark in ".,"}) > 1:
        raise BadInputError(f"row {line}: metric mixes decimal points and commas, as in {text!r}")
    plain = [abs(float(other)) for _, other in metrics if not set(other) & set(".,")]
    doubtful = all(_COULD_BE_THOUSANDS.fullmatch(other) for _, other in marked)
    if doubtful and any(100 <= value < 1000 for value in plain):
        raise BadInputError(
            f"row {line}: metric {text!r} could be a decimal or have a thousands separator; "
            "save the column without separators, or with the same decimals throughout"
        )


def _row(line: int, cells: Cells) -> Row:
    for name in ("participant", "assistant", "round"):
        if cells.get(name) == "":
            raise BadInputError(f"row {line}: {name} is empty")
    rank = _number(line, "rank", cells["rank"])
    metric = (
        None if cells["metric"].lower() in _MISSING else _number(line, "metric", cells["metric"])
    )
    return Row(cells["participant"], cells.get("round", ""), cells["assistant"], rank, metric)


def _number(line: int, column: str, text: str) -> float:
    written = text.replace("\u2212", "-")
    if _NUMBER.fullmatch(written) and math.isfinite(value := float(written.replace(",", "."))):
        return value
    raise BadInputError(f"row {line}: {column} {text[:40]!r} is not a number")
