"""Reads the demographics file that Prolific offers for a study."""

import re
from dataclasses import dataclass, field

from simulators.core.errors import BadInputError
from studies.analysis.sheets import Cell, Sheets, heading
from studies.export.tables.demographics import AGE, KEPT

ID = "Participant id"
AGES = range(10, 121)
LONGEST_VALUE = 300
_MISSING = {"", "consent revoked", "data expired", "n/a", "na", "null", "nan", "none", "#n/a"}
# No answer to a kept question looks like this, but an id, a code, a time or an address does.
_IDENTIFYING = re.compile(r"\d{3}|\d[a-z]+\d|\d:\d|@", re.IGNORECASE)


@dataclass(slots=True)
class DemographicsFile:
    people: dict[str, dict[str, str | int]] = field(default_factory=dict)  # by id, in lower case
    skipped: list[str] = field(default_factory=list)  # the columns that are not kept
    impossible_ages: int = 0


def read_demographics(data: bytes) -> DemographicsFile:
    rows = Sheets(data).from_header([heading(ID)])
    header, found = next(rows)[1], DemographicsFile()
    columns = _columns(header)
    found.skipped = [str(c) for n, c in enumerate(header) if c != "" and n not in columns.values()]
    at_id = columns.pop(ID)
    for number, row in rows:
        if any(cell != "" for cell in row[len(header) :]):
            raise BadInputError(f"row {number} has more cells than there are columns")
        cells = [*row, *[""] * len(header)]
        if (id := str(cells[at_id]).lower()) in ("", heading(ID)):
            continue
        # Somebody who returned a submission and came again has two rows.
        own = found.people.setdefault(id, {})
        for name, index in columns.items():
            if (value := _value(name, cells[index], number)) is None:
                continue
            if name == AGE and value not in AGES:
                found.impossible_ages += 1
            elif own.setdefault(name, value) != value:
                raise BadInputError(f"row {number}: an earlier row of theirs has another {name}")
    return found


def _columns(header: list[Cell]) -> dict[str, int]:
    names, columns = {_plain(name): name for name in (ID, *KEPT)}, dict[str, int]()
    for index, cell in enumerate(header):
        if (name := names.get(_plain(cell))) and columns.setdefault(name, index) != index:
            raise BadInputError(f"there are two columns called {name}")
    if ID not in columns:
        raise BadInputError(f"there is no column “{ID}”; use Prolific's demographic data")
    if len(columns) == 1:
        raise BadInputError(f"it has none of the columns that are kept: {', '.join(KEPT)}")
    return columns


def _value(name: str, cell: Cell, row: int) -> str | int | None:
    """Errors never quote a cell, which could be an id."""
    if _plain(cell) in _MISSING:
        return None
    text = " ".join(str(cell).split())
    if name == AGE:
        if not (whole := re.fullmatch(r"([0-9]{1,4})([.,]0+)?", text)):
            raise BadInputError(f"row {row}: {AGE} is not a whole number")
        return int(whole[1])
    if len(text) > LONGEST_VALUE or not text.isprintable() or _IDENTIFYING.search(text):
        raise BadInputError(
            f"row {row}: {name} holds what may be an id, a code or a time, not an answer"
        )
    return text


def _plain(cell: Cell) -> str:
    return " ".join(heading(cell).replace("_", " ").split())
