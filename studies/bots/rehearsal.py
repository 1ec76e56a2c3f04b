"""Bots walk to their first game, play all at once for a while, and then walk to the exit."""

import asyncio
import ssl
import time
from collections.abc import Callable
from contextlib import aclosing

import httpx2

from simulators.core.errors import BadInputError
from studies.bots.game import BotGame
from studies.bots.measures import Measures
from studies.bots.pages import Page, StuckError, Visitor

ARRIVALS_A_SECOND = 10
MOST_PAGES_AT_ONCE = 45
# People do not press Start in the same millisecond.
START_SPREAD_S = 2.4
# A tutorial may come again, but a page that keeps coming back has refused the bot's answers.
MOST_TRIES_AT_A_PAGE = 5


class _Gate:
    """Opens once every bot has passed it or failed."""

    def __init__(self, bots: int) -> None:
        self._awaited = set(range(bots))
        self._open = asyncio.Event()
        self.opened_at = 0.0

    def excuse(self, bot: int) -> None:
        self._awaited.discard(bot)
        if not self._awaited and not self._open.is_set():
            self.opened_at = time.monotonic()
            self._open.set()

    async def wait(self, bot: int | None = None) -> None:
        if bot is not None:
            self.excuse(bot)
        await self._open.wait()


class Rehearsal:
    def __init__(self, link: str, participants: int, rate: float, seconds: float) -> None:
        self._link = link
        self._participants = participants
        self._rate = rate
        self._seconds = seconds
        self._measures = Measures()
        self._tls = ssl.create_default_context()
        self._turns = asyncio.Semaphore(MOST_PAGES_AT_ONCE)
        self._start, self._finish = _Gate(participants), _Gate(participants)

    async def run(self, progress: Callable[[str], None]) -> Measures:
        self._link = await self._find_link()
        progress(f"{self._participants} bots are walking to their first game.")
        bots = asyncio.gather(*map(self._take_part, range(self._participants)))
        await self._start.wait()
        progress(f"They play for {self._seconds:g} s.")
        await self._finish.wait()
        progress("They end their other games, and walk to the exit.")
        await bots
        return self._measures

    async def _find_link(self) -> str:
        async with aclosing(Visitor(self._tls, self._turns, Measures())) as visitor:
            try:
                # The demo's own link leads to its link for bots.
                page = await visitor.open(str(httpx2.URL(self._link).copy_add_param("bot", "")), 0)
            except (StuckError, httpx2.InvalidURL) as error:
                raise BadInputError(f"Cannot open {self._link}: {error}.") from error
        if page.data.get("kind") != "bot":
            raise BadInputError(
                "Bots enter only by a study's link for bots, which keeps them out of its data. "
                "It is on the study's page."
            )
        return page.url

    async def _take_part(self, bot: int) -> None:
        await asyncio.sleep(bot / ARRIVALS_A_SECOND)
        try:
            async with aclosing(Visitor(self._tls, self._turns, self._measures)) as visitor:
                page, tries, passed = await visitor.open(self._link), 0, set[str]()
                while "exit-reason" not in page.data:
                    if "episode" in page.data:
                        await self._play(bot, page, visitor)
                    page, before = await visitor.submit(page), page
                    tries = tries + 1 if page.step == before.step else 0
                    if not tries:
                        self._measures.lost_forms += page.step in passed
                        passed.add(before.step)
                    if tries == MOST_TRIES_AT_A_PAGE:
                        raise StuckError(f"the page {page.step!r} keeps coming back")
            self._measures.ways_out[page.data["exit-reason"]] += 1
        except StuckError as error:
            self._measures.failures[str(error)] += 1
        finally:
            self._start.excuse(bot)
            self._finish.excuse(bot)

    async def _play(self, bot: int, page: Page, visitor: Visitor) -> None:
        game = BotGame(page, visitor.cookies, self._tls, self._measures)
        await game.connect()
        async with aclosing(game):
            if "tutorial" in page.data:
                await game.play(self._rate, began=0, until=0)
                return
            is_first = not self._start.opened_at
            await self._start.wait(bot)
            begins = self._start.opened_at + START_SPREAD_S * bot / self._participants
            until = begins + self._seconds
            await asyncio.sleep(begins - time.monotonic())
            await game.play(self._rate, begins if is_first else time.monotonic(), until)
            if time.monotonic() >= until:
                await self._finish.wait(bot)
            await game.check_stored()
