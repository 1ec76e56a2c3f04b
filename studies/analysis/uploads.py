"""The analysis of an uploaded table."""

from typing import TYPE_CHECKING

from simulators.core.errors import BadInputError
from studies.analysis import subprocesses
from studies.analysis.table import read_table

if TYPE_CHECKING:
    from studies.figures.components import Section


def analyse(data: bytes, seed: int) -> "list[Section]":
    try:
        return subprocesses.call(_sections, data, seed)
    except subprocesses.TooSlowError as error:
        raise BadInputError(f"{error}; use `ivg agreement`") from None


def _sections(data: bytes, seed: int) -> "list[Section]":
    rows = read_table(data)
    # Only now, so that a refusal does not wait for SciPy.
    from studies.analysis.sections import agreement, preference
    from studies.analysis.statistics.rankings import Rankings

    rankings = Rankings(rows)
    return [agreement.of_table(rankings, seed), preference.section(rankings, seed)]
