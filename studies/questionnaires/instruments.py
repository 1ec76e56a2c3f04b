"""Published questionnaires that come ready."""

from functools import cache
from pathlib import Path

import msgspec

from simulators.core.data import Record


class Statement(Record, frozen=True):
    name: str
    text: str
    low: str
    high: str
    reversed: bool = False


class Instrument(Record, frozen=True):
    """Its score is the mean of its items, stretched to run from 0 to 100."""

    title: str
    text: str  # above the items, unless the researcher gives their own
    credit: str
    rule: str
    least: int
    most: int
    step: int
    items: tuple[Statement, ...]


@cache
def instruments() -> dict[str, Instrument]:
    """By the kind of question."""
    data = (Path(__file__).parent / "instruments.yaml").read_bytes()
    return msgspec.yaml.decode(data, type=dict[str, Instrument])
