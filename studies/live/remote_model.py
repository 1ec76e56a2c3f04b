"""A live game's side of a model that is called in another process."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from weakref import WeakSet

from simulators.assistants.protocol import Observation, OnDraft, Picture, Reply, Watcher
from simulators.core.settings import AssistantSettings
from simulators.providers import registry as providers
from simulators.providers.errors import OutageError
from studies.live.model_process import BUFFER_BYTES, Request, Response, Timing, receive, send

GAMES_A_PROCESS = 100  # before another is started, up to one for each core


class _Process:
    def __init__(self) -> None:
        self.games: WeakSet[RemoteModel] = WeakSet()
        self._control, theirs = socket.socketpair()
        with theirs:
            command = [sys.executable, "-c", f"from {Request.__module__} import main; main()"]
            root = Path(__file__).parents[2]
            self._child = subprocess.Popen(command, stdin=theirs.fileno(), stdout=DEVNULL, cwd=root)

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def connect(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER_BYTES)
        with theirs:
            socket.send_fds(self._control, [b"."], [theirs.fileno()])
        return ours


_processes: list[_Process] = []


def _least_busy() -> _Process:
    _processes[:] = [process for process in _processes if process.is_alive]
    all_busy = all(len(process.games) >= GAMES_A_PROCESS for process in _processes)
    if all_busy and len(_processes) < (os.cpu_count() or 1):
        _processes.append(_Process())
    return min(_processes, key=lambda process: len(process.games))


class RemoteModel(Watcher):
    def __init__(self, settings: AssistantSettings) -> None:
        """Raises `BadInputError`, as for a missing key."""
        super().__init__(settings)
        providers.check(settings, may_stream=True)
        self._endpoint = providers.endpoint_of(settings)
        self._streams = providers.streams(settings.name)
        self._process: _Process | None = None
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._reading: asyncio.Task[None] | None = None
        self._responses: asyncio.Queue[Response | None] = asyncio.Queue()
        self._number = 0
        self.timing: Timing | None = None  # of the latest attempt at a reply
        self.wait_s = 0.0  # of its latest response, on the way here

    async def connect(self) -> None:
        """Returns once the SDK is loaded. Raises `OutageError`."""
        await self.close()
        try:
            self._process = _least_busy()
            self._process.games.add(self)
            reader, writer = await asyncio.open_connection(sock=self._process.connect())
            self._connection = reader, writer
            send(writer, (self.settings, self._endpoint))
            await receive(reader)
        except (EOFError, OSError) as error:
            raise OutageError(f"our process for models did not start: {error!r}") from None
        self._responses = asyncio.Queue()
        self._reading = asyncio.create_task(self._read(reader))

    def see(self, picture: Picture) -> None:
        if self._streams:
            self._send(picture)

    async def prepare(self, observation: Observation) -> None:
        if not self._reading or self._reading.done():
            await self.connect()
        if self._streams:
            await self._ask(observation, lambda draft: None, prepares=True)

    async def reply(self, observation: Observation, on_draft: OnDraft) -> Reply:
        return await self._ask(observation, on_draft, prepares=False)

    async def close(self) -> None:
        if self._reading:
            self._reading.cancel()
        if self._process:
            self._process.games.discard(self)
        if self._connection:
            self._connection[1].close()
        self._process = self._connection = self._reading = None

    def _send(self, message: Request | Picture | None) -> None:
        if self._connection:
            send(self._connection[1], message)

    async def _read(self, reader: asyncio.StreamReader) -> None:
        """A task of its own, since a call that is cancelled must not leave half of a message."""
        with suppress(EOFError, ConnectionError):
            while True:
                self._responses.put_nowait(await receive(reader))
        self._responses.put_nowait(None)

    async def _ask(self, observation: Observation, on_draft: OnDraft, *, prepares: bool) -> Reply:
        self._number, self.timing = self._number + 1, None
        self._send(Request(self._number, observation, prepares))
        try:
            while response := await self._responses.get():
                if response.number != self._number:
                    continue
                if not prepares:
                    self.timing = response.timing
                    self.wait_s = time.monotonic() - response.timing.told
                if isinstance(response.value, Exception):
                    raise response.value
                if not response.is_draft:
                    return response.value
                # Twice, which says that its last sentence is whole.
                on_draft(response.value)
                on_draft(response.value)
        except asyncio.CancelledError:
            self._send(None)
            raise
        raise OutageError("our process for models ended")
