"""Films a script's page in a headless Chromium, one frame at a time."""

import asyncio
from base64 import b64decode
from collections.abc import Awaitable, Generator
from contextlib import suppress
from typing import TypeVar

from playwright.async_api import CDPSession, Playwright, async_playwright

from simulators.core.errors import BadInputError
from simulators.frames import chromium
from simulators.frames.browser import serve_static
from simulators.frames.errors import FrameError
from studies.replay.video.script import Cue, Script

WIDTH, HEIGHT = 1280, 720
STEP_SECONDS = 120.0  # it gives way to everything else, so a busy machine slows it down a lot
_SCREENSHOT = {"format": "jpeg", "quality": 95, "optimizeForSpeed": True}
# Never looked up: every request is answered from memory or from the disk.
_ADDRESS = "http://video.invalid/"

_Result = TypeVar("_Result")


def film(script: Script) -> Generator[bytes, None, None]:
    """A JPEG for each cue. No event loop runs between two, so the caller may use the ORM."""
    with asyncio.Runner() as runner:

        def wait_for(step: Awaitable[_Result]) -> _Result:
            try:
                return runner.run(asyncio.wait_for(step, STEP_SECONDS))
            except BadInputError:
                raise
            # Playwright reports the death of its own driver as a plain Exception.
            except Exception as error:
                cause = str(error).partition("\n")[0].rstrip(".") or "it stopped answering"
                raise FrameError(f"Chromium could not draw the video: {cause}.") from error

        playwright = wait_for(async_playwright().start())
        try:
            session, jpeg = wait_for(_open(playwright, script)), b""
            for cue in script.cues:
                yield (jpeg := wait_for(_capture(session, cue)) or jpeg)
        finally:
            with suppress(FrameError):
                wait_for(playwright.stop())


async def _open(playwright: Playwright, script: Script) -> CDPSession:
    # Without a graphics card, putting a page's layers together is slower on an emulated one.
    webgl = [*chromium.webgl_args(), "--disable-gpu-compositing"]
    browser = await playwright.chromium.launch(
        executable_path=chromium.find(playwright.chromium.executable_path),
        args=webgl if script.needs_webgl else chromium.PLAIN_ARGS,
        handle_sigint=False,
    )
    page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    await page.route("**/*", serve_static)
    await page.route(
        _ADDRESS, lambda route: route.fulfill(body=script.html, content_type="text/html")
    )
    await page.goto(_ADDRESS, timeout=0)
    await page.evaluate("openFilm()")
    return await page.context.new_cdp_session(page)


async def _capture(session: CDPSession, cue: Cue) -> bytes | None:
    """None if the page looks as it did."""
    call = {"expression": f"showFrame({cue.tick}, {cue.moment})", "awaitPromise": True}
    answer = await session.send("Runtime.evaluate", call)
    if failure := answer.get("exceptionDetails"):
        raise FrameError(failure["exception"].get("description", failure["text"]))
    if not answer["result"]["value"]:
        return None
    return b64decode((await session.send("Page.captureScreenshot", _SCREENSHOT))["data"])
