"""Frames for states of a world: from the cache, or else from this process's browser."""

import atexit
import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from simulators.core.world import Json
from simulators.frames.cache import Cache
from simulators.frames.files import view_digest

if TYPE_CHECKING:
    from simulators.frames.browser import Browser

_cache: Cache | None = None
# By process id. A forked child must neither use its parent's browser nor let it be collected.
_browsers: dict[int, "Browser"] = {}


def use_cache(folder: Path | None) -> None:
    global _cache
    _cache = Cache(folder) if folder else None


def draw(world: str, layout: Json, views: Sequence[Json]) -> list[bytes]:
    """The JPEG that the world's view gives for each state. Blocks; any thread may call it.

    Raises BadInputError if there is no Chromium, and FrameError if it fails twice on one frame.
    """
    cache, layout_text = _cache, _text(layout)
    place = view_digest(world) + layout_text.encode()
    jpegs = []
    for state in map(_text, views):
        key = sha256(place + state.encode()).hexdigest()
        jpeg = cache.get(key) if cache else None
        if jpeg is None:
            jpeg = browser().draw(world, layout_text, state)
            if cache:
                cache.put(key, jpeg)
        jpegs.append(jpeg)
    return jpegs


def check() -> None:
    """Raises BadInputError if there is no Chromium to draw with."""
    browser().check()


def browser() -> "Browser":
    # Playwright is slow to import, and most processes never draw.
    from simulators.frames.browser import Browser

    pid = os.getpid()
    return _browsers.get(pid) or _browsers.setdefault(pid, Browser())


@atexit.register
def close() -> None:
    if own := _browsers.get(os.getpid()):
        own.close()


def _text(value: Json) -> str:
    return msgspec.json.encode(value).decode()
