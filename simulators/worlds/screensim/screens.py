"""The format of the screen files. docs/worlds.md describes each field."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from simulators.core.data import Record

LONGEST_TEXT = 32
Value = str | bool  # YAML reads a bare `on` or `off` as a boolean
Tint = Literal[
    "", "black", "blue", "green", "grey", "indigo", "orange", "pink", "purple", "red", "teal",
    "yellow",
]  # fmt: skip
# What a setting changes in the phone's own appearance. view.css draws each.
Look = Literal[
    "", "airplane", "bold", "brightness", "contrast", "grey", "hours", "invert", "keys", "labels",
    "location", "opaque", "percent", "saving", "shapes", "silent", "size", "still", "theme", "warm",
    "warmth", "wifi",
]  # fmt: skip
RowKind = Literal[
    "link", "pick", "switch", "choice", "slider", "field", "action", "job", "button", "info",
    "search",
]  # fmt: skip
_NEEDED: dict[RowKind, tuple[str, ...]] = {
    "pick": ("options", "value"),
    "choice": ("options", "value"),
    "slider": ("options", "value"),
    "action": ("asks", "after"),
    "job": ("noun", "ticks", "icon"),
    "button": ("asks",),
    "info": ("value",),
}


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else "on" if value else "off"


class Ask(Record, frozen=True, omit_defaults=True):
    """An alert or a confirmation sheet."""

    title: str
    text: str
    button: str
    turning: Literal["on", "off"] = "off"  # when a switch asks


class RowData(Record, frozen=True, omit_defaults=True):
    """A row of a screen's file. Its label stands under the key that names its kind."""

    link: str = ""
    pick: str = ""
    switch: str = ""
    choice: str = ""
    slider: str = ""
    field: str = ""
    action: str = ""
    job: str = ""
    button: str = ""
    info: str = ""
    search: str = ""

    name: str = ""
    value: Value = ""
    options: tuple[str, ...] = ()
    needs: str = ""
    unless: str = ""
    shows: str = ""
    asks: Ask | None = None
    after: str = ""
    removes: bool = False
    noun: str = ""
    ticks: Annotated[int, Meta(ge=0, le=100)] = 0
    shortest: Annotated[int, Meta(ge=0, le=LONGEST_TEXT)] = 0
    footer: str = ""
    look: Look = ""
    icon: str = ""
    tint: Tint = ""
    style: Literal["", "profile"] = ""
    meter: Annotated[int, Meta(ge=0, le=100)] = 0

    def __post_init__(self) -> None:
        if sum(bool(getattr(self, kind)) for kind in get_args(RowKind)) != 1:
            raise ValueError(f"a row has exactly one of {', '.join(get_args(RowKind))}")
        if missing := [key for key in _NEEDED.get(self.kind, ()) if not getattr(self, key)]:
            raise ValueError(f"{self.label} needs `{missing[0]}`")
        if self.options and len(set(self.options)) < max(2, len(self.options)):
            raise ValueError(f"`options` of {self.label} must be two or more, all different")

    @property
    def kind(self) -> RowKind:
        kinds: tuple[RowKind, ...] = get_args(RowKind)
        return next(kind for kind in kinds if getattr(self, kind))

    @property
    def label(self) -> str:
        return str(getattr(self, self.kind))


class GroupData(Record, frozen=True, omit_defaults=True):
    rows: Annotated[tuple[RowData, ...], Meta(min_length=1)]
    header: str = ""
    footer: str = ""
    names: str = ""
    needs: str = ""


class ScreenData(Record, frozen=True, omit_defaults=True):
    name: str
    groups: Annotated[tuple[GroupData, ...], Meta(min_length=1)]
    intro: str = ""
    names: str = ""
