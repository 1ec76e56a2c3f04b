"""Tables are declared once, and the files and the codebook are made from the declarations."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Row = dict[str, object]
Type = Literal["text", "integer", "number", "boolean", "time"]


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    type: Type
    about: str
    values: Mapping[str, str] = field(default_factory=dict)  # each code, with any meaning


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    about: str
    columns: tuple[Column, ...]

    def extended(self, columns: Iterable[Column]) -> "Table":
        return Table(self.name, self.about, (*self.columns, *columns))


def codes(names: Iterable[str]) -> dict[str, str]:
    """Values that explain themselves."""
    return dict.fromkeys(names, "")


def attributes(source: object, *names: str) -> Row:
    return {name: getattr(source, name) for name in names}
