"""What the streaming APIs share: a connection that stays open, and remembers what it was sent."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress

import websockets

from simulators.core.settings import AssistantSettings
from simulators.providers.base import CONNECT_SECONDS, Completion, OnText, Pieces, cleaned, gather
from simulators.providers.endpoint import Endpoint
from simulators.providers.errors import (
    BadRequestError,
    DeclinedError,
    OutageError,
    ProviderError,
    SetupError,
    from_status,
)

# A piece of a reply, a refusal of it, or `None` for its end.
Event = Completion | DeclinedError | None
_CLOSE_SECONDS = 2


class Session(ABC):
    """A connection to a streaming model. Any fault closes it, and its owner opens another."""

    # How long the server held the last reply open after its last word, as if playing it aloud.
    playback_s = 0.0

    def __init__(self, settings: AssistantSettings, endpoint: Endpoint) -> None:
        self.settings = settings
        self._model = settings.name.partition("/")[2]
        self._endpoint = endpoint
        self._connection = AsyncExitStack()
        self._reader: asyncio.Task[None] | None = None
        self._events: asyncio.Queue[Event | ProviderError] = asyncio.Queue()
        self._usable = False
        self._reply_is_due = False
        self._fault: ProviderError | None = None

    @property
    def is_open(self) -> bool:
        return self._usable

    async def open(self, system: str) -> None:
        await self._disconnect()
        try:
            with self._faults():
                async with asyncio.timeout(CONNECT_SECONDS):
                    await self._connect(system)
        except BadRequestError as error:
            raise SetupError(str(error)) from None
        self._usable, self._reply_is_due, self._fault = True, False, None
        self._reader = asyncio.create_task(self._read())

    async def push(self, label: str, jpeg: bytes) -> None:
        """Send a frame. A failure closes the connection, and raises nothing."""
        with suppress(ProviderError), self._faults():
            await self._push(label, jpeg)

    async def ask(self, text: str) -> None:
        self._events, self._reply_is_due = asyncio.Queue(), True
        if self._fault:
            raise self._fault
        # The reader has the better account of a connection that is gone.
        with self._faults(), suppress(websockets.ConnectionClosed):
            await self._ask(text)

    async def answer(self, on_text: OnText | None = None) -> Completion:
        return await gather(self._pieces(), self._endpoint, on_text)

    def abandon(self) -> None:
        """Give up the connection if a reply is unread, which would run on into the next."""
        if self._reply_is_due:
            self._usable = False

    async def close(self) -> None:
        await self._disconnect()

    @abstractmethod
    async def _connect(self, system: str) -> None:
        """Enter the connection on `self._connection`, and wait until the server accepts it."""

    @abstractmethod
    async def _push(self, label: str, jpeg: bytes) -> None: ...

    @abstractmethod
    async def _ask(self, text: str) -> None: ...

    @abstractmethod
    def _listen(self) -> AsyncIterator[Event]: ...

    async def _read(self) -> None:
        """Queue the server's events, also between calls, so that a lost connection costs none."""
        try:
            with self._faults():
                async for event in self._listen():
                    self._events.put_nowait(event)
                raise OutageError("the server closed the connection")
        except ProviderError as error:
            self._fault = error
            self._events.put_nowait(error)

    async def _pieces(self) -> Pieces:
        while isinstance(event := await self._events.get(), Completion):
            yield event
        self._reply_is_due = event is not None and event is self._fault
        if event:
            raise event

    async def _disconnect(self) -> None:
        self._usable = False
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])
        with suppress(OSError, websockets.WebSocketException):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._connection.aclose()

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._usable = False
            raise cleaned(self._classified(error), self._endpoint) from None

    def _classified(self, error: Exception) -> ProviderError:
        if isinstance(error, websockets.InvalidStatus):
            reply = error.response
            body = reply.body.decode(errors="replace")
            return from_status(reply.status_code, body, reply.headers)
        if isinstance(error, ProviderError):
            return error
        return OutageError(f"{type(error).__name__}: {error}")
