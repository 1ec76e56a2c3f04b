"""One long-lived Chromium that shows static/frames/page.html.

It is driven from a thread of its own, because an event loop in the caller's would stop Django's
ORM. Playwright's driver closes Chromium when its pipe to us closes, so even a killed process
leaves no browser behind.
"""

import asyncio
import json
import logging
import os
import signal
from base64 import b64decode
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar
from urllib.parse import urlsplit

from playwright.async_api import Browser as Chromium
from playwright.async_api import CDPSession, Page, Playwright, Route, ViewportSize, async_playwright

from simulators.core.errors import BadInputError
from simulators.frames import chromium
from simulators.frames.errors import FrameError
from simulators.frames.files import CONTENT_TYPES, static_file

START_SECONDS = 60.0
FRAME_SECONDS = 30.0
# Episodes that wait on a model take turns, and a view takes a second to open. Chromium allows a
# page 16 graphics contexts.
MOST_VIEWS = 14
# Enough to keep the page busy while earlier frames are on their way here.
_BATCHES_AT_ONCE, _FRAMES_A_BATCH = 3, 4
_STOP_SECONDS = 5.0
_BY_VALUE = {"awaitPromise": True, "returnByValue": True}
_SCREENSHOT = {"format": "jpeg", "quality": 85, "optimizeForSpeed": True}
# The address bar of an ordinary window takes a second of CPU to load, even in a headless browser.
_BARE_WINDOW = "--app=data:text/html,"
# Never looked up: every request is answered from the disk.
_ADDRESS = "http://frames.invalid/static/frames/page.html"

logger = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class Browser:
    """The headless Chromium that draws frames. Its methods block, and may be called from any
    thread."""

    def __init__(self, *, poses: bool) -> None:
        self._poses = poses
        # A view that poses fills the window.
        self._most_views = 1 if poses else MOST_VIEWS
        self.pid: int | None = None
        self.drawn = 0
        self._playwright: Playwright | None = None
        self._page: Page | None = None
        self._session: CDPSession | None = None
        self._opened: list[tuple[str, str]] = []
        self._turn = asyncio.Lock()
        self._batches: set[asyncio.Task[list[bytes]]] = set()  # those that the page is drawing
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, name="frames", daemon=True).start()

    def draw(self, world: str, layout: str, state: str) -> bytes:
        """`layout` and `state` are JSON text."""
        return self.draw_all(world, layout, [state])[0]

    def draw_all(self, world: str, layout: str, states: Sequence[str]) -> list[bytes]:
        size = 1 if self._poses else _FRAMES_A_BATCH
        batches = (states[first : first + size] for first in range(0, len(states), size))
        return [jpeg for batch in batches for jpeg in self._run(self._draw(world, layout, batch))]

    def renderer(self) -> str:
        return self._wait_for(self._or_retry(self._renderer))

    def check(self) -> None:
        self._wait_for(self._check())

    def close(self) -> None:
        """The next frame starts another."""
        self._wait_for(self._stop())

    def _run(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _wait_for(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        return self._run(self._alone(work))

    async def _alone(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        async with self._turn:
            await self._until_fewer_than(1)
            return await work

    async def _until_fewer_than(self, batches: int) -> None:
        while len(self._batches) >= batches:
            _, self._batches = await asyncio.wait(
                self._batches, return_when=asyncio.FIRST_COMPLETED
            )

    async def _check(self) -> None:
        if not self._page:
            async with async_playwright() as playwright:
                chromium.find(playwright.chromium.executable_path)

    async def _draw(self, world: str, layout: str, states: Sequence[str]) -> list[bytes]:
        """Batches share the page. A second try has it alone, so that no other can spoil it."""
        page = None
        try:
            async with self._turn:
                is_open = (world, layout) in self._opened
                await self._until_fewer_than(_BATCHES_AT_ONCE if is_open and not self._poses else 1)
                place = await self._or_stop(lambda: self._open(world, layout))
                page, batch = self._page, asyncio.create_task(self._capture(place, states))
                self._batches.add(batch)
            return await batch
        except BadInputError:
            raise
        except Exception as error:
            logger.warning("%s Trying again in a new browser.", _explained(error))
            hung = isinstance(error, TimeoutError)

        async def again() -> list[bytes]:
            if page and page is self._page:
                await self._stop(kill=hung)
            return await self._capture(await self._open(world, layout), states)

        return await self._alone(self._or_stop(again))

    async def _or_retry(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        try:
            return await self._or_stop(work)
        except FrameError as error:
            logger.warning("%s Trying again in a new browser.", error)
            return await self._or_stop(work)

    async def _or_stop(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        try:
            return await work()
        # Playwright reports the death of its own driver as a plain Exception.
        except Exception as error:
            await self._stop(kill=isinstance(error, TimeoutError))
            if isinstance(error, BadInputError):
                raise
            raise _explained(error) from error

    async def _renderer(self) -> str:
        async with asyncio.timeout(START_SECONDS):
            return str(await (await self._reload()).evaluate("rendererName()"))

    async def _capture(self, place: int, states: Sequence[str]) -> list[bytes]:
        assert self._session
        call = f"framesOf({place}, {json.dumps(states)}.map(state => JSON.parse(state)))"
        async with asyncio.timeout(FRAME_SECONDS):
            # Playwright's own `evaluate` and `screenshot` do much that a frame does not need.
            answer = await self._session.send("Runtime.evaluate", {"expression": call, **_BY_VALUE})
            if failure := answer.get("exceptionDetails"):
                raise RuntimeError(failure["exception"].get("description", failure["text"]))
            jpegs = [b64decode(await self._jpeg(frame)) for frame in answer["result"]["value"]]
        self.drawn += len(jpegs)
        return jpegs

    async def _jpeg(self, frame: str | ViewportSize) -> str:
        """A view gives its own JPEG, or else the size of the picture that it has posed for."""
        assert self._page and self._session
        if isinstance(frame, str):
            return frame
        if self._page.viewport_size != frame:
            await self._page.set_viewport_size(frame)
        return str((await self._session.send("Page.captureScreenshot", _SCREENSHOT))["data"])

    async def _open(self, world: str, layout: str) -> int:
        """The view's place among those on the page."""
        if (world, layout) not in self._opened:
            async with asyncio.timeout(START_SECONDS):
                if not self._page or len(self._opened) >= self._most_views:
                    await self._reload()
                assert self._page
                await self._page.evaluate("args => openView(...args)", [world, layout])
            self._opened.append((world, layout))
        return self._opened.index((world, layout))

    async def _reload(self) -> Page:
        """Loading the page again is what frees the graphics memory of its views."""
        page = self._page = self._page or await self._start()
        await page.goto(_ADDRESS, timeout=0)
        self._opened = []
        return page

    async def _start(self) -> Page:
        self._playwright = await async_playwright().start()
        context = await self._playwright.chromium.launch_persistent_context(
            "",  # a temporary profile
            **_options(self._playwright, _BARE_WINDOW, poses=self._poses),
        )
        assert context.browser
        session = await context.browser.new_browser_cdp_session()
        processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
        self.pid = next(process["id"] for process in processes if process["type"] == "browser")
        page = context.pages[0]
        await page.route("**/*", serve_static)
        self._session = await context.new_cdp_session(page)
        return page

    async def _stop(self, *, kill: bool = False) -> None:
        playwright, pid = self._playwright, self.pid
        self._playwright = self._page = self._session = self.pid = None
        self._opened = []
        if kill and pid:
            with suppress(OSError):
                os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        if playwright:
            with suppress(Exception):
                await asyncio.wait_for(playwright.stop(), _STOP_SECONDS)


def _explained(error: Exception) -> FrameError:
    if isinstance(error, FrameError):
        return error
    hung = isinstance(error, TimeoutError)
    cause = "it stopped answering" if hung else str(error).partition("\n")[0]
    return FrameError(f"Chromium could not draw a frame: {cause.rstrip('.')}.")


async def launch(playwright: Playwright, *, poses: bool) -> Chromium:
    return await playwright.chromium.launch(**_options(playwright, poses=poses))


def _options(playwright: Playwright, *args: str, poses: bool) -> dict[str, Any]:
    return {
        "executable_path": chromium.find(playwright.chromium.executable_path),
        "args": [*(chromium.PLAIN_ARGS if poses else chromium.webgl_args()), *args],
        "handle_sigint": False,
    }


async def serve_static(route: Route) -> None:
    if path := static_file(urlsplit(route.request.url).path):
        await route.fulfill(path=path, content_type=CONTENT_TYPES.get(path.suffix))
    else:
        await route.fulfill(status=404)
