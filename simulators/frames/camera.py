"""Frames for states of a world: from the cache, or else from this process's browser."""

import atexit
import os
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from simulators.core.world import Json, World
from simulators.frames import chromium
from simulators.frames.cache import Cache
from simulators.frames.files import view_digest
from simulators.frames.touch import marked
from simulators.worlds import UNLISTED, WORLDS

if TYPE_CHECKING:
    from simulators.frames.browser import Browser

RECENT_PICTURES = 256

_cache: Cache | None = None
# By process id. A forked child must neither use its parent's browser nor let it be collected.
_browsers: dict[tuple[int, bool], "Browser"] = {}


def use_cache(folder: Path | None) -> None:
    global _cache
    _cache = Cache(folder) if folder else None
    _recent_picture.cache_clear()


def draw(world: str, layout: Json, views: Sequence[Json]) -> list[bytes]:
    """The JPEG that the world's view gives for each state. Blocks; any thread may call it.

    Raises BadInputError if there is no Chromium, and FrameError if it fails twice on one frame.
    """
    kind = (UNLISTED | WORLDS).get(world, World)
    # Live games use no disk cache, yet a view that poses has all its frames drawn here.
    picture = _recent_picture if _poses(world) else _picture
    jpegs = []
    for shot in (kind.shot(layout, view) for view in views):
        jpeg = picture(world, _text(shot.layout), _text(shot.view))
        jpegs.append(marked(jpeg, shot.mark) if shot.mark else jpeg)
    return jpegs


def _poses(world: str) -> bool:
    kind = (UNLISTED | WORLDS).get(world)
    return kind is not None and not kind.traits.browser_takes_frames


def _picture(world: str, layout: str, state: str) -> bytes:
    drawing = f"{chromium.webgl_args()}{layout}{state}"
    cache, key = _cache, sha256(view_digest(world) + drawing.encode()).hexdigest()
    jpeg = cache.get(key) if cache else None
    if jpeg is None:
        jpeg = browser(poses=_poses(world)).draw(world, layout, state)
        if cache:
            cache.put(key, jpeg)
    return jpeg


_recent_picture = lru_cache(maxsize=RECENT_PICTURES)(_picture)


def check() -> None:
    """Raises BadInputError if there is no Chromium to draw with."""
    chromium.webgl_args()
    browser().check()


def renderer() -> str:
    """The name of what draws WebGL here. Empty if nothing does."""
    return browser().renderer()


def browser(*, poses: bool = False) -> "Browser":
    """One with WebGL, or a plain one. Neither starts Chromium before its first frame."""
    # Playwright is slow to import, and most processes never draw.
    from simulators.frames.browser import Browser

    key = (os.getpid(), poses)
    return _browsers.get(key) or _browsers.setdefault(key, Browser(poses=poses))


@atexit.register
def close() -> None:
    for (pid, _), own in list(_browsers.items()):
        if pid == os.getpid():
            own.close()


def _text(value: Json | None) -> str:
    return msgspec.json.encode(value).decode()
