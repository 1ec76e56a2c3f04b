"""A bot's browser, as far as pages go: it keeps cookies, and fills in whatever form it finds."""

import asyncio
import ssl
import time
from html.parser import HTMLParser

import httpx2

from studies.bots.measures import Measures

PATIENCE_S = 90
RETRY_S = 0.5
# What the device check's script would fill in.
_DEVICE = {"width": "1366", "height": "768"}


class StuckError(Exception):
    """A bot cannot go on, and so a person could not either."""


class Page(HTMLParser):
    def __init__(self, url: str, html: str) -> None:
        super().__init__()
        self.url = url
        self.data: dict[str, str] = {}  # its data attributes, without the prefix
        self._fields: dict[str, str] = {}
        self._choices: dict[str, list[str]] = {}
        self._has_button = False
        self.feed(html)

    @property
    def step(self) -> str:
        return self._fields.get("step", "")

    def answers(self) -> dict[str, str]:
        # The first choice, then the second, and so on, which also makes a valid ranking.
        groups = enumerate(self._choices.items())
        return self._fields | {name: values[i % len(values)] for i, (name, values) in groups}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = {name: value or "" for name, value in attrs}
        self.data |= {key[5:]: value for key, value in found.items() if key.startswith("data-")}
        name, kind, value = found.get("name"), found.get("type"), found.get("value", "")
        if tag == "button" and kind != "button" and not self._has_button:
            self._has_button = True
            self._fields |= {name: value} if name else {}
        elif name and tag == "textarea":
            self._fields[name] = "Typed by a bot."
        elif name and tag == "input" and kind in ("radio", "checkbox"):
            self._choices.setdefault(name, []).append(value)
        elif name and tag == "input" and kind == "number":
            # With no minimum, steps count from 0.
            step, most = float(found.get("step", "1").replace("any", "1")), float(found["max"])
            self._fields[name] = found.get("min") or str(min(0, most // step * step))
        elif name and tag == "input":
            self._fields[name] = value or _DEVICE.get(name, "")


class Visitor:
    def __init__(self, tls: ssl.SSLContext, turns: asyncio.Semaphore, measures: Measures) -> None:
        self._client = httpx2.AsyncClient(
            verify=tls, follow_redirects=True, timeout=PATIENCE_S, trust_env=False
        )
        self._turns = turns
        self._measures = measures

    @property
    def cookies(self) -> str:
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self._client.cookies.jar)

    async def open(self, url: str, patience_s: float = PATIENCE_S) -> Page:
        return await self._fetch(url, None, patience_s)

    async def submit(self, page: Page) -> Page:
        return await self._fetch(page.url, page.answers(), PATIENCE_S)

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _fetch(self, url: str, form: dict[str, str] | None, patience_s: float) -> Page:
        """As a person would, it tries again while the server is away."""
        method, deadline = "POST" if form else "GET", None
        while True:
            try:
                async with self._turns:
                    began = time.monotonic()
                    headers = {"Referer": url}
                    response = await self._client.request(method, url, data=form, headers=headers)
                if response.is_success:
                    self._measures.page_ms.append((time.monotonic() - began) * 1000)
                    return Page(str(response.url), response.text)
                trouble = f"a page answered {response.status_code}"
                if not response.is_server_error:
                    raise StuckError(trouble)
            except httpx2.RequestError as error:
                trouble = f"a page did not load ({error or type(error).__name__})"
            deadline = deadline or time.monotonic() + patience_s
            if time.monotonic() >= deadline:
                raise StuckError(trouble)
            await asyncio.sleep(RETRY_S)
