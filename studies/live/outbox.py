"""What a socket has yet to send."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from simulators.core.world import Json

Send = Callable[[Json], Awaitable[None]]  # as in ASGI


class Outbox:
    """A socket's queue of outgoing messages. Sends in order, for callers that cannot wait."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._events: deque[Json] = deque()
        self._has_sender = False
        self._task: asyncio.Task[None] | None = None

    def post(self, message: Json | bytes) -> None:
        if isinstance(message, bytes):
            self._add({"type": "websocket.send", "bytes": message})
        else:
            self._add({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})

    def close(self, code: int) -> None:
        self._add({"type": "websocket.close", "code": code})

    async def answer(self, handle: Callable[[Json], None], event: Json) -> None:
        """Send what `handle` posts from the caller's task, which saves a turn of the loop."""
        had_sender, self._has_sender = self._has_sender, True
        try:
            handle(event)
        finally:
            if not had_sender:
                await self._send_all()

    def _add(self, event: Json) -> None:
        self._events.append(event)
        if not self._has_sender:
            self._has_sender = True
            self._task = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        """Once the socket is closed this keeps the turn, so that nothing more is sent."""
        # Sending to a socket that has just closed raises, and its consumer is about to hear of it.
        with suppress(Exception):
            while self._events:
                await self._send(event := self._events.popleft())
                if event["type"] == "websocket.close":
                    return
            self._has_sender = False
