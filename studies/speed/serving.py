"""How soon the demo serves, and how much its play page weighs."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

import httpx2
from django.conf import settings
from playwright.async_api import async_playwright

from simulators.frames import chromium
from simulators.worlds import WORLDS
from studies.bots.pages import Page

PATIENCE_S = 120
MOST_FORMS = 10
# The demo that is measured must touch nothing of a real site's.
_SITE_VARIABLES = ("DATABASE_URL", "REDIS_URL", "IVG_ALLOWED_HOSTS")


def seconds_to_serve() -> float:
    """From starting `demo` on an empty data folder until its participant link gives the page."""
    with httpx2.Client(timeout=PATIENCE_S, trust_env=False, follow_redirects=True) as client:
        began = time.perf_counter()
        with _demo() as link:
            client.get(link).raise_for_status()
            return time.perf_counter() - began


def play_page_bytes() -> dict[str, int]:
    """By world, for the practice game of its demo."""
    weights = {}
    for world in WORLDS:
        with _demo("--world", world, "--no-example") as link:
            weights[world] = cold_bytes(link)
    return weights


def cold_bytes(link: str) -> int:
    """What Chromium receives, headers and the socket's messages too, until a game can start.

    The forms before it are filled in with no browser, since the device check warms the cache.
    """
    with httpx2.Client(timeout=PATIENCE_S, trust_env=False, follow_redirects=True) as client:
        response = client.get(link)
        for _ in range(MOST_FORMS):
            page = Page(str(response.url), response.raise_for_status().text)
            if "episode" in page.data:
                return asyncio.run(_load(page.url, dict(client.cookies)))
            response = client.post(page.url, data=page.answers(), headers={"Referer": page.url})
    raise RuntimeError(f"The study's first {MOST_FORMS} pages led to no game.")


async def _load(url: str, cookies: dict[str, str]) -> int:
    sizes: list[int] = []

    def loaded(event: dict[str, Any]) -> None:
        sizes.append(round(event["encodedDataLength"]))

    def received(event: dict[str, Any]) -> None:
        sizes.append(len(event["response"]["payloadData"].encode()))

    async with async_playwright() as playwright:
        program = chromium.find(playwright.chromium.executable_path)
        browser = await playwright.chromium.launch(executable_path=program, args=chromium.ARGS)
        page = await browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(PATIENCE_S * 1000)
        await page.context.add_cookies(
            [
                {"name": name, "value": value, "url": urljoin(url, "/")}
                for name, value in cookies.items()
            ]
        )
        session = await page.context.new_cdp_session(page)
        session.on("Network.loadingFinished", loaded)
        session.on("Network.webSocketFrameReceived", received)
        await session.send("Network.enable")
        await page.goto(url)
        await page.get_by_role("button", name="Start", exact=True).wait_for()
        await page.evaluate("document.fonts.ready")
        await page.wait_for_load_state("networkidle")
        return sum(sizes)


@contextmanager
def _demo(*options: str) -> Iterator[str]:
    """Gives the participant link."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SITE_VARIABLES}
    with (
        tempfile.TemporaryDirectory(prefix="ivg-speed-", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            [sys.executable, "-m", "ivgweb", "demo", "--port", "0", "--no-browser", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=settings.BASE_DIR,
            env=inherited | {"IVG_DATA_DIR": folder},
            text=True,
        ) as server,
    ):
        try:
            assert server.stdout is not None
            _, _, link = server.stdout.readline().strip().partition("Participant link: ")
            if not link:
                raise RuntimeError(f"The demo did not start. {server.communicate()[1]}")
            yield link
        finally:
            server.terminate()
            # Its helpers share the pipe, so this waits until they too have left the folder.
            server.communicate()
