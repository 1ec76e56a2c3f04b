"""How soon the demo serves, and how much its play page weighs."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

import httpx2
from playwright.async_api import async_playwright

from ivgweb.speed import scratch
from ivgweb.speed.figure import Figure
from simulators.frames import chromium
from simulators.worlds import WORLDS
from studies.bots.pages import Page

PATIENCE_S = 120
MOST_FORMS = 10
SECONDS_TARGET, KILOBYTES_TARGET = 5, 1000


def serving() -> Iterator[Figure]:
    seconds = _seconds_to_serve()
    yield Figure(
        "From the start of `demo` on an empty data folder to its first page",
        seconds,
        "s",
        f"at most {SECONDS_TARGET} s",
        met=seconds <= SECONDS_TARGET,
    )
    for world in WORLDS:
        with _demo("--world", world, "--no-example") as link:
            kilobytes = cold_bytes(link) / 1000
        yield Figure(
            f"The play page of {world}, on a cold cache",
            kilobytes,
            "kB",
            f"under {KILOBYTES_TARGET:,} kB",
            met=kilobytes < KILOBYTES_TARGET,
        )


def _seconds_to_serve() -> float:
    with httpx2.Client(timeout=PATIENCE_S, trust_env=False, follow_redirects=True) as client:
        began = time.perf_counter()
        with _demo() as link:
            client.get(link).raise_for_status()
            return time.perf_counter() - began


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
    with (
        scratch.data_folder() as folder,
        scratch.command(folder, "demo", "--port", "0", "--no-browser", *options) as server,
    ):
        assert server.stdout is not None
        _, _, link = server.stdout.readline().strip().partition("Participant link: ")
        if not link:
            raise RuntimeError(f"The demo did not start. {server.communicate()[1]}")
        yield link
