"""What every console's socket does: it reads and limits messages, and notices silence."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Literal

import msgspec

from simulators.assistants.human import Said
from simulators.assistants.protocol import Picture
from simulators.core.data import Record
from simulators.core.errors import BadInputError
from simulators.core.world import Json
from studies.live.consumers import FLOODED
from studies.live.messages import Allowance, decoded
from studies.live.outbox import Outbox

logger = logging.getLogger(__name__)
Receive = Callable[[], Awaitable[Json]]
PING_S = 1
_FRAMES_TIMED = 300
_BROKEN = 1011  # the standard's close code, after which the page connects again


class Signal(Record, frozen=True, tag_field="type", tag="signal"):
    name: Literal["pong", "ready", "rest", "leave", "resume", "hidden"]


_decoder: msgspec.json.Decoder[Said | Signal] = msgspec.json.Decoder(Said | Signal)


class Console(ABC):
    """The server pings, since a browser slows the timers of a tab that is out of sight."""

    def __init__(self, outbox: Outbox) -> None:
        self.outbox = outbox
        self.kinds: list[str] = []
        self.heard_at = time.monotonic()
        self._frames_sent_at: dict[int, float] = {}
        self._messages = Allowance("messages", each_second=10, burst=30)
        self._lines = Allowance("lines", each_second=1, burst=5)
        self._refusals = Allowance("refused messages", each_second=5, burst=100)

    @abstractmethod
    async def run(self) -> None:
        """Keep the page up to date, until cancelled."""

    @abstractmethod
    async def say(self, said: Said) -> None: ...

    @abstractmethod
    async def signal(self, name: str) -> None: ...

    async def serve(self, receive: Receive) -> None:
        """Return once the browser has gone."""
        tasks = [asyncio.create_task(self._run_or_close()), asyncio.create_task(self._ping())]
        try:
            while (event := await receive())["type"] == "websocket.receive":
                self.heard_at = time.monotonic()
                await self._handle(event.get("text") or "")
        finally:
            for task in tasks:
                task.cancel()

    def brief(self, briefing: Json) -> None:
        self.kinds, self._frames_sent_at = [kind["name"] for kind in briefing["kinds"]], {}
        self.outbox.post({"type": "briefing", **briefing})

    def show(self, frame: Picture) -> None:
        if frame.tick not in self._frames_sent_at:
            self._frames_sent_at[frame.tick] = time.monotonic()
            self.outbox.post({"type": "frame", "tick": frame.tick, "jpeg": frame.jpeg})
        if len(self._frames_sent_at) > _FRAMES_TIMED:
            del self._frames_sent_at[min(self._frames_sent_at)]

    def seconds_since(self, tick: int) -> float | None:
        """Since this socket was sent the frame of that tick, if it was."""
        sent_at = self._frames_sent_at.get(tick)
        return None if sent_at is None else time.monotonic() - sent_at

    async def _run_or_close(self) -> None:
        try:
            await self.run()
        except Exception:
            logger.exception("A console failed")
            self.outbox.close(_BROKEN)

    async def _ping(self) -> None:
        while True:
            self.outbox.post({"type": "ping"})
            await asyncio.sleep(PING_S)

    async def _handle(self, text: str) -> None:
        message = None
        try:
            self._messages.spend()
            message = decoded(text, _decoder)
            if isinstance(message, Said):
                self._lines.spend()
                await self.say(message.checked(self.kinds))
            else:
                await self.signal(message.name)
        except BadInputError as error:
            self._refuse(str(error), message.id if isinstance(message, Said) else None)

    def _refuse(self, reason: str, id: int | None) -> None:
        try:
            self._refusals.spend()
        except BadInputError:
            self.outbox.close(FLOODED)
        else:
            self.outbox.post({"type": "refused", "reason": reason, "id": id})
