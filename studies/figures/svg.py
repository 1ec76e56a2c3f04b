"""Drawing in SVG that needs no stylesheet, so a page, the report and a download look the same."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

WIDTH = 540
INK, SOFT, FAINT, LINE, PAPER = "#2b2520", "#6a5f53", "#9c8f7c", "#e3d9c8", "#fffdf9"
BLUE, RUST, CAUTION = "#1f62b8", "#b8451f", "#855a00"
SERIES = ("#2563b8", "#0f766e", "#b5306a", "#8a6100", "#7444b8", "#4b5a6b")
LETTER = 6.6  # about as wide as a letter is, to leave room for labels
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Chart:
    """An SVG chart. Shapes are added from the top down, and `height` is how far they have come."""

    def __init__(self, height: float) -> None:
        self.height = height
        self._shapes: list[str] = []

    def add(self, tag: str, content: str = "", /, **attributes: float | str) -> None:
        written = "".join(
            f' {name.replace("_", "-")}="{value if isinstance(value, str) else round(value, 2)}"'
            for name, value in attributes.items()
        )
        self._shapes.append(f"<{tag}{written}>{_text(content)}</{tag}>")

    def text(self, x: float, y: float, words: str, anchor: str = "middle", **more: str) -> None:
        self.add("text", words, x=x, y=y + 4, text_anchor=anchor, **more)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], /, **more: float | str
    ) -> None:
        self.add("line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], **{"stroke": LINE} | more)

    def path(self, points: Sequence[tuple[float, float]], colour: str) -> None:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.add("polyline", points=corners, fill="none", stroke=colour, stroke_width=2.5)

    def dot(self, x: float, y: float, colour: str, *, hollow: bool = False, r: float = 5) -> None:
        fill, stroke = (PAPER, colour) if hollow else (colour, PAPER)
        self.add("circle", cx=x, cy=y, r=r - hollow, fill=fill, stroke=stroke, stroke_width=1.5)

    def caption(self, words: str, x: float = WIDTH / 2) -> None:
        self.text(x, self.height + 10, words)
        self.height += 22

    def legend(self, keys: Sequence[tuple[str, str, bool]]) -> None:
        """Add a legend. Each key is its words, its colour, and whether its dot is hollow."""
        widths = [len(words) * LETTER + 28 for words, _, _ in keys]
        if sum(widths) > WIDTH and (half := len(keys) // 2):
            self.legend(keys[:half])
            self.legend(keys[half:])
            return
        x, y = (WIDTH - sum(widths)) / 2 + 12, self.height + 12
        for (words, colour, hollow), width in zip(keys, widths, strict=True):
            self.dot(x, y, colour, hollow=hollow)
            self.text(x + 10, y, words, "start")
            x += width
        self.height += 24

    def svg(self, title: str, stamp: str = "") -> str:
        """Return the markup. The stamp is a caution that must stay wherever the plot is copied."""
        height = round(self.height + 20 * bool(stamp))
        stamped = (
            f'<text x="{WIDTH - 2}" y="{height - 5}" text-anchor="end" fill="{CAUTION}" '
            f'font-size="11" font-weight="600">{_text(stamp)}</text>'
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
            f'font-family="Inter, Helvetica, Arial, sans-serif" font-size="12" fill="{SOFT}">'
            f"<title>{_text(title)}</title>{''.join(self._shapes)}{stamped * bool(stamp)}</svg>"
        )


@dataclass(frozen=True, slots=True)
class Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)

    @property
    def ticks(self) -> list[float]:
        step = _step(self.high - self.low)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [number * step for number in range(first, last + 1)]


def span_of(values: Sequence[float]) -> tuple[float, float]:
    """The round numbers just outside the values."""
    low, high = min(values), max(values)
    if high - low <= max(1e-9 * abs(high), 1e-200):
        low, high = low - (abs(low) or 1) / 10, high + (abs(high) or 1) / 10
    step = _step(high - low)
    return math.floor(low / step) * step, math.ceil(high / step) * step


def _step(width: float) -> float:
    power = 10.0 ** math.floor(math.log10(width / 5))
    return next(power * factor for factor in (1, 2, 5, 10) if width / (power * factor) < 5.5)


def _text(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words))
