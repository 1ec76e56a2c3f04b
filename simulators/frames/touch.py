"""Marks a frame with where the last touch landed."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from simulators.core.world import Mark

ORANGE = (255, 122, 0)
RADIUS = 18
_RING, _TRAIL, _WASH = 3, 8, 97  # two widths, and an opacity that leaves words readable
_OVERSAMPLING = 3
_QUALITY = 85


@lru_cache(maxsize=8)  # a user who pauses gives the same frame again
def marked(jpeg: bytes, mark: Mark) -> bytes:
    """A ring, which in the touch's own tick is filled and has a swipe's trail."""
    points = mark.points if mark.fresh else mark.points[-1:]
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - RADIUS, min(ys) - RADIUS
    size = (max(xs) + RADIUS - left, max(ys) + RADIUS - top)

    n = _OVERSAMPLING
    mask = Image.new("L", (size[0] * n, size[1] * n))
    pen, path = ImageDraw.Draw(mask), [((x - left) * n, (y - top) * n) for x, y in points]
    pen.line(path, _WASH, _TRAIL * n)
    pen.circle(path[-1], RADIUS * n - 1, _WASH if mark.fresh else 0, 255, _RING * n)

    frame, out = Image.open(BytesIO(jpeg)), BytesIO()
    frame.paste(ORANGE, (left, top), mask.reduce(n))
    frame.save(out, "JPEG", quality=_QUALITY)
    return out.getvalue()
