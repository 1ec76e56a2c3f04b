"""The process in which live games' models are called. It is handed one socket for each game.

An SDK's work on a call costs more than a game's on a second of play, and a thread would take that
from the same core.
"""

import asyncio
import logging
import pickle
import signal
import socket
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from simulators.assistants import registry
from simulators.assistants.protocol import Observation, Picture, Reply, Watcher
from simulators.providers.errors import ProviderError
from studies.live import lag
from studies.live.utterance import Utterance

logger = logging.getLogger(__name__)
BUFFER_BYTES = 2**20  # a call's frames, in one read
_UNTIMED_TURNS = 3  # of the loop: two until a request is on the wire, and one to read a piece


@dataclass(frozen=True, slots=True)
class Request:
    number: int
    observation: Observation
    prepares: bool


@dataclass(slots=True)
class Timing:
    """The timing of one call. Moments by `time.monotonic`, which all processes share."""

    sent: float
    first_token: float | None = None
    last_token: float | None = None
    told: float = 0
    untimed_s: float = 0  # our lag that lies between those moments


@dataclass(frozen=True, slots=True)
class Response:
    number: int
    timing: Timing
    value: Reply | Exception
    is_draft: bool = False


def send(writer: asyncio.StreamWriter, message: object) -> None:
    """As a pickle, which is safe since nobody else can reach a pair of sockets."""
    data = pickle.dumps(message)
    if not writer.is_closing():
        writer.write(len(data).to_bytes(4) + data)


async def receive(reader: asyncio.StreamReader) -> Any:
    """Raises `EOFError` or `ConnectionError` once the other side has gone."""
    length = int.from_bytes(await reader.readexactly(4))
    return pickle.loads(await reader.readexactly(length))


async def _answer(model: Watcher, request: Request, writer: asyncio.StreamWriter) -> None:
    timing, utterance, last_told = Timing(time.monotonic()), Utterance(), None

    def tell(value: Reply | Exception, *, is_draft: bool = False) -> None:
        timing.told, timing.untimed_s = time.monotonic(), _UNTIMED_TURNS * lag.monitor.seconds
        send(writer, Response(request.number, timing, value, is_draft))

    def on_draft(draft: Reply) -> None:
        nonlocal last_told
        timing.last_token = time.monotonic()
        timing.first_token = timing.first_token or timing.last_token
        # The game has no use for less than a sentence.
        said = utterance.whole_sentences(draft.text)
        if last_told is None or (said and (said, draft.model) != last_told):
            last_told = said, draft.model
            tell(replace(draft, text=said), is_draft=True)

    try:
        if request.prepares:
            await model.prepare(request.observation)
            tell(Reply())
        else:
            tell(await model.reply(request.observation, on_draft))
    except ProviderError as error:
        tell(error)
    except Exception as error:
        logger.exception("An assistant's call failed")
        tell(RuntimeError(f"{type(error).__name__} in the models' process"))


async def _serve_game(connection: socket.socket) -> None:
    reader, writer = await asyncio.open_connection(sock=connection, limit=BUFFER_BYTES)
    model, task = None, None
    try:
        with lag.monitor.running(), suppress(EOFError, ConnectionError):
            model = await asyncio.to_thread(registry.make_model, *await receive(reader))
            send(writer, None)
            while True:
                message = await receive(reader)
                if isinstance(message, Picture):
                    model.see(message)
                    continue
                if task and task.cancel():
                    await asyncio.wait([task])
                if isinstance(message, Request):
                    task = asyncio.create_task(_answer(model, message, writer))
    finally:
        writer.close()
        if task and task.cancel():
            await asyncio.wait([task])
        if model:
            await model.close()


async def _serve(control: socket.socket) -> None:
    """Until the web process has gone, however that ends."""
    games: set[asyncio.Task[None]] = set()
    while fds := (await asyncio.to_thread(socket.recv_fds, control, 1, 1))[1]:
        games.add(game := asyncio.create_task(_serve_game(socket.socket(fileno=fds[0]))))
        game.add_done_callback(games.discard)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the web process
    asyncio.run(_serve(socket.socket(fileno=sys.stdin.fileno())))
