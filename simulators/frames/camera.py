"""Frames for states of a world: from the cache, or else from this process's browser."""

import atexit
import os
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import groupby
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
    shots = [kind.shot(layout, view) for view in views]
    jpegs: list[bytes] = []
    for shown, group in groupby(shots, lambda shot: _text(shot.layout)):
        states = [_text(shot.view) for shot in group]
        # Live games use no disk cache, yet a view that poses has all its frames drawn here.
        if _poses(world):
            jpegs += [_recent_picture(world, shown, state) for state in states]
        else:
            jpegs += _pictures(world, shown, states)
    pairs = zip(jpegs, shots, strict=True)
    return [marked(jpeg, shot.mark) if shot.mark else jpeg for jpeg, shot in pairs]


def _poses(world: str) -> bool:
    kind = (UNLISTED | WORLDS).get(world)
    return kind is not None and not kind.traits.browser_takes_frames


def _pictures(world: str, layout: str, states: Sequence[str]) -> list[bytes]:
    """Those that are not cached go to the browser together, and each only once."""
    cache, start = _cache, view_digest(world) + f"{chromium.webgl_args()}{layout}".encode()
    keys = {state: sha256(start + state.encode()).hexdigest() for state in states}
    jpegs = {state: jpeg for state, key in keys.items() if cache and (jpeg := cache.get(key))}
    if missing := [state for state in keys if state not in jpegs]:
        drawn = browser(poses=_poses(world)).draw_all(world, layout, missing)
        for state, jpeg in zip(missing, drawn, strict=True):
            jpegs[state] = jpeg
            if cache:
                cache.put(keys[state], jpeg)
    return [jpegs[state] for state in states]


@lru_cache(maxsize=RECENT_PICTURES)
def _recent_picture(world: str, layout: str, state: str) -> bytes:
    return _pictures(world, layout, [state])[0]


def check() -> None:
    """Raises BadInputError if there is no Chromium to draw with."""
    chromium.webgl_args()
    # Playwright takes most of a second to say where its own would be.
    if not chromium.installed():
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
