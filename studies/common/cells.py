"""Values as cells of a CSV file that is safe to open in a spreadsheet."""

import re
from datetime import UTC, datetime

# A spreadsheet reads these back as they were typed, which it does not do for +44 or -02.
_NEGATIVE = re.compile(r"-(0|[1-9][0-9]*)(\.[0-9]+)?")
# A spreadsheet would run these as formulas. The apostrophe is escaped too, so this can be undone.
_ESCAPED_STARTS = tuple("=+-@\t\r\n'\uff1d\uff0b\uff0d\uff20")


def csv_cell(value: object) -> object:
    if isinstance(value, str):
        could_run = value.startswith(_ESCAPED_STARTS) and not _NEGATIVE.fullmatch(value)
        return f"'{value}" if could_run else value
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat(timespec="milliseconds")
    return value
