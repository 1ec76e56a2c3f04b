"""Default completion codes. The first migration imports them from this path."""

import secrets

from studies.models.exit_reasons import ExitReason


def new_code() -> str:
    # No letters that pass for digits, and no digits that a spreadsheet would take for a number.
    return "".join(secrets.choice("BCDFGHJKMNPQRSTVWXZ") for _ in range(8))


def new_exits() -> dict[str, dict[str, str]]:
    return {way: {"code": new_code(), "url": ""} for way in ExitReason.values}
