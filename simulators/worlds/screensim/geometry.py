"""Where everything lies on a screen, in points.

The view draws each block at the place and with the line breaks that it is given here, and is sent
only the blocks that fit. So what the rules call visible is what a frame shows.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from simulators.worlds.screensim.app import Row, Screen

WIDTH, HEIGHT = 402, 874
TOP, BOTTOM, KEYBOARD_TOP = 108, 858, 566  # of the part that scrolls
STANDARD_FONT = 17
SLIDER_ENDS = (46, 356)
TYPED_WIDTH = 262  # the room for typed text on the rows that have least
_TEXT_WIDTH = 338
_ROW_HEIGHT, _ROW_PADDING, _GAP = 52, 22, 26
_ICON = 42
_ACCESSORY = {"switch": 74, "link": 22, "result": 22, "choice": 30}
# Upper bounds on the widths of Inter's letters, as shares of the font size.
_WIDTHS = {
    **dict.fromkeys(" .,:;'!|ijlI\u2019", 0.28),
    **dict.fromkeys("frt1()/", 0.40),
    **dict.fromkeys("-svxyzk", 0.53),
    **dict.fromkeys("ABCDGHKNOQRUVXYZ&", 0.73),
    **dict.fromkeys("mwMW%@", 0.93),
}
_OTHER_WIDTH, _FOREIGN_WIDTH, _BOLD_WIDTH = 0.60, 1.0, 1.05


class Type(NamedTuple):
    font: int
    bold: bool

    @property
    def line(self) -> int:
        return round(self.font * 1.3)

    @property
    def small(self) -> "Type":
        return Type(self.font - 3, self.bold)

    def width(self, text: str) -> float:
        shares = sum(
            _WIDTHS.get(letter, _OTHER_WIDTH if letter < "\u2100" else _FOREIGN_WIDTH)
            for letter in text
        )
        return shares * self.font * (_BOLD_WIDTH if self.bold else 1)

    def wrap(self, text: str, width: float) -> tuple[str, ...]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return tuple(lines)


@dataclass(frozen=True, slots=True)
class Block:
    kind: str  # row, title, intro, header or footer
    y: int
    height: int
    lines: tuple[str, ...]
    row: Row | None = None
    stacked: bool = False  # the value stands under the label, not beside it


@dataclass(frozen=True, slots=True)
class Page:
    """A screen as laid out. It scrolls by rows: a position is the first visible row's index."""

    blocks: tuple[Block, ...]
    rows: tuple[Block, ...]
    cards: tuple[tuple[int, int], ...]  # the top and the height of each group
    stops: tuple[int, ...]  # how far each position is scrolled
    last_position: int
    height: int
    room: int

    def shows(self, block: Block, position: int) -> bool:
        top = self.stops[position]
        return top <= block.y and block.y + block.height <= top + self.room

    def position_showing(self, index: int, position: int) -> int:
        """Return the position nearest to `position` at which the row with that index shows."""
        position = min(position, index)
        while not self.shows(self.rows[index], position) and position < index:
            position += 1
        return position

    def swiped(self, position: int, direction: str) -> int:
        """Return the position a screenful on. The row at the far edge stays in sight."""
        if direction == "up":
            return min(self.position_showing(position, 0), max(0, position - 1))
        shown = [n for n, block in enumerate(self.rows) if self.shows(block, position)]
        return min(max([position + 1, *shown]), self.last_position)


@lru_cache(maxsize=4096)
def lay_out(screen: Screen, type: Type, keyboard: bool) -> Page:
    blocks: list[Block] = []
    stops: list[int] = []
    cards, y = [], 8

    def add(kind: str, lines: tuple[str, ...], height: int) -> None:
        nonlocal y
        blocks.append(Block(kind, y, height, lines))
        y += height

    if not screen.way:
        add("title", (screen.name,), 50)
    elif screen.intro:
        lines = type.small.wrap(screen.intro, _TEXT_WIDTH)
        add("intro", lines, 132 + len(lines) * type.small.line)
        y += _GAP
    for group in screen.groups:
        stop = y - 8 if stops else 0
        if group.header:
            add("header", (group.header,), type.line + 8)
        top = y
        for row in group.rows:
            stops.append(stop if y == top else y)
            blocks.append(_row_block(row, y, type))
            y += blocks[-1].height
        cards.append((top, y - top))
        if lines := type.small.wrap(group.footer, _TEXT_WIDTH):
            add("footer", lines, len(lines) * type.small.line + 8)
        y += _GAP
    rows = tuple(block for block in blocks if block.row)
    room = (KEYBOARD_TOP if keyboard else BOTTOM) - TOP
    height = y - _GAP + 8
    last = next((n for n, stop in enumerate(stops) if height - stop <= room), len(stops) - 1)
    return Page(tuple(blocks), rows, tuple(cards), tuple(stops), last, height, room)


def _row_block(row: Row, y: int, type: Type) -> Block:
    if row.kind in ("search", "query"):
        return Block("row", y, type.line + _ROW_PADDING, (row.label,), row)
    width = _TEXT_WIDTH - _ACCESSORY.get(row.kind, 0) - (_ICON if row.icon else 0)
    lines = type.wrap(row.label, width)
    widest = max(map(type.width, _values(row)), default=0)
    stacked = (
        row.kind in ("field", "result")
        or row.style == "profile"
        or (widest > 0 and type.width(row.label) + widest + 12 > width)
    )
    height = max(_ROW_HEIGHT, (len(lines) + stacked) * type.line + _ROW_PADDING)
    height += 34 if row.kind == "slider" else 18 if row.meter or row.style == "profile" else 0
    return Block("row", y, height, lines, row, stacked)


def _values(row: Row) -> tuple[str, ...]:
    """Everything that the row may show as its value, so that no row moves when one changes."""
    setting = row.shows or row.setting
    if row.kind in ("switch", "choice"):
        return ()
    if setting is None:
        inner = row.leads_to.rows if row.leads_to else []
        return (row.value, *(r.setting.after for r in inner if r.setting and r.setting.removes))
    return (setting.after,) if setting.kind == "action" else setting.values
