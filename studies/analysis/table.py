"""Reads a table of ranks and scores, as people and spreadsheets save it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from simulators.core.errors import BadInputError
from studies.analysis import wide_table
from studies.analysis.sheets import MOST_ROWS, Cell, Numbered, Sheets, heading
from studies.analysis.statistics.rankings import Row

REQUIRED = ("participant", "assistant", "rank", "metric")
MOST_IN_A_RANKING = 30
_UNRANKED = float("inf")
_LARGEST = 1e100  # sums of larger numbers could overflow
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "."}
_NUMBER = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]+)?", re.I)
_COULD_BE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_WHOLE = re.compile(r"^([0-9]+)[.,]0$")

Cells = dict[str, Cell]


def read_table(data: bytes) -> list[Row]:
    """Each row is checked as it is read, so that a fault near the top is named at once."""
    sheets = Sheets(data)
    header = next(rows := sheets.from_header(REQUIRED))
    is_long = {"assistant", "rank"} & set(map(heading, header[1]))
    records = _records(header, rows, sheets.is_workbook) if is_long else wide_table.records(sheets)
    found, metrics = [], []
    first_seen: dict[tuple[str, str, str], int] = {}
    sizes = Counter[tuple[str, str]]()
    for line, cells in records:
        found.append(row := _row(line, cells))
        metrics.append((line, cells["metric"]))
        if (earlier := first_seen.setdefault(row[:3], line)) != line:
            hint = "" if "round" in cells else " If there are rounds, add a `round` column."
            raise BadInputError(
                f"row {line}: {row.participant} ranked {row.assistant} in row {earlier} "
                f"already.{hint}"
            )
        sizes[row[:2]] += 1
        if sizes[row[:2]] > MOST_IN_A_RANKING:
            raise BadInputError(
                f"row {line}: {row.participant} ranks over {MOST_IN_A_RANKING} assistants at once"
            )
        if len(found) > MOST_ROWS:
            raise BadInputError(f"row {line}: the table has over {MOST_ROWS:,} ranks")
    if not (found or is_long):
        raise BadInputError(
            f"row {header[0]}: there is no column assistant, rank; a table needs "
            f"{', '.join(REQUIRED)}, or a column of ranks for each assistant, such as rank_alpha"
        )
    _check_marks(metrics)
    _check_spellings(first_seen)
    return _with_the_unranked_last(found)


def _records(
    header: Numbered, rows: Iterator[Numbered], is_workbook: bool
) -> Iterator[tuple[int, Cells]]:
    names = [heading(cell) for cell in header[1]]
    if missing := [name for name in REQUIRED if name not in names]:
        raise BadInputError(
            f"row {header[0]}: there is no column {', '.join(missing)}; "
            f"a table needs {', '.join(REQUIRED)}"
        )
    if twice := [name for name in (*REQUIRED, "round") if names.count(name) > 1]:
        raise BadInputError(f"row {header[0]}: there are two columns called {twice[0]}")
    width = max(index for index, name in enumerate(names) if name) + 1
    columns = {name: names.index(name) for name in (*REQUIRED, "round") if name in names}
    last = max(columns.values())
    for line, cells in rows:
        if heading(cells[0]) == names[0] and list(map(heading, cells)) == names:
            continue
        if is_workbook:  # it stores no empty cells at a row's end
            cells += [""] * (width - len(cells))
        # A cell too many or too few shifts the others, as an unquoted decimal comma does.
        if len(cells) <= last or any(cell != "" for cell in cells[width:]):
            raise BadInputError(f"row {line}: {len(cells)} cells, but the header has {width}")
        yield line, {name: cells[index] for name, index in columns.items()}


def _with_the_unranked_last(rows: list[Row]) -> list[Row]:
    """In a ranking of the best few, the others tie behind them. One with no rank at all is none."""
    worst: dict[tuple[str, str], float] = {}
    for row in (row for row in rows if row.rank != _UNRANKED):
        worst[row[:2]] = max(row.rank, worst.get(row[:2], 0))
    given = Counter(row[:2] for row in rows if row.rank != _UNRANKED)
    for row in rows:
        if row.rank == _UNRANKED and worst.get(row[:2], 0) > given[row[:2]]:
            raise BadInputError(
                f"{row.participant} has no rank for {row.assistant}, and the other ranks leave a "
                "gap. An empty rank means last: fill it in, or remove the row"
            )
    return [
        row._replace(rank=worst[row[:2]] + 1) if row.rank == _UNRANKED else row
        for row in rows
        if row[:2] in worst
    ]


def _check_spellings(lines: dict[tuple[str, str, str], int]) -> None:
    """A slip of the shift key would split a ranking in two, or add an assistant."""
    for column, what in enumerate(("participant", "round", "assistant")):
        first_lines = {key[column]: line for key, line in reversed(lines.items())}
        known: dict[str, str] = {}
        for name in sorted(first_lines, key=first_lines.__getitem__):
            if (earlier := known.setdefault(name.casefold(), name)) != name:
                raise BadInputError(
                    f"row {first_lines[name]}: {what} {name!r} is {earlier!r} in row "
                    f"{first_lines[earlier]}; spell them alike, or tell them apart"
                )


def _check_marks(written: list[tuple[int, Cell]]) -> None:
    """Only the order of scores matters, so the one danger is taking 1,200 for less than 950."""
    metrics = [
        (n, text) for n, text in written if isinstance(text, str) and _NUMBER.fullmatch(text)
    ]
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
    rank = _UNRANKED if heading(cells["rank"]) in _MISSING else _number(line, "rank", cells["rank"])
    if rank <= 0:
        raise BadInputError(
            f"row {line}: rank {rank:g} would beat first place, since ranks start at 1. If it "
            'means "not ranked", leave the cell empty; if your ranks start at 0, add 1 to each'
        )
    is_missing = heading(cells["metric"]) in _MISSING
    metric = None if is_missing else _number(line, "metric", cells["metric"])
    participant, round = (_id(cells.get(name, "")) for name in ("participant", "round"))
    return Row(participant, round, _name(cells["assistant"]), rank, metric)


def _id(cell: Cell) -> str:
    """pandas writes 1 as 1.0 in a column that once had a gap."""
    return _WHOLE.sub(r"\1", _name(cell))


def _name(cell: Cell) -> str:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", cell)
    return str(cell).removesuffix(".0")


def _number(line: int, column: str, cell: Cell) -> float:
    written = str(cell).replace("\u2212", "-")
    if _NUMBER.fullmatch(written) and abs(value := float(written.replace(",", "."))) < _LARGEST:
        return value
    if written.startswith("="):
        raise BadInputError(
            f"row {line}: {column} is a formula with no result; open and save it in a spreadsheet"
        )
    raise BadInputError(f"row {line}: {column} {str(cell)[:40]!r} is not a number")
