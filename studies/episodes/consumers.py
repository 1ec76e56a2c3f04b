"""The live socket: who may connect, what is let through, and one browser to an episode."""

import asyncio
import logging
import uuid
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

from simulators.assistants.baselines import Silent
from simulators.core.episode import OUR_FAULT
from simulators.core.errors import BadInputError
from simulators.core.world import Json
from simulators.worlds import replay
from studies.episodes import messages, players, store
from studies.episodes.cast import Cast
from studies.episodes.frames import read_upload
from studies.episodes.game import Game

logger = logging.getLogger(__name__)

# Close codes that static/play/connection.js knows.
TAKEN_OVER = 4001
FLOODED = 4002
UNAVAILABLE = 4003

_holders: WeakValueDictionary[uuid.UUID, "PlayConsumer"] = WeakValueDictionary()
_turns: WeakValueDictionary[uuid.UUID, asyncio.Lock] = WeakValueDictionary()


class CheckConsumer(AsyncWebsocketConsumer):
    """For the device check: shows that sockets get through."""

    async def connect(self) -> None:
        await self.accept()
        await self.send("ok", close=True)


class PlayConsumer(AsyncWebsocketConsumer):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._outbox: asyncio.Queue[Json | bytes | int] = asyncio.Queue()
        self._sender: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._frame_checks: set[asyncio.Task[None]] = set()
        self._frame_turn = asyncio.Lock()
        self._messages = messages.Allowance("messages", each_second=30, burst=60)
        self._chat = messages.Allowance("chat lines", each_second=1, burst=5)
        self._frames = messages.Allowance("frames", each_second=4, burst=8)
        self._refusals = messages.Allowance("refused messages", each_second=10, burst=200)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # For every message, Channels' own loop makes a task and queues on the database thread.
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer):
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        id = self.scope["url_route"]["kwargs"]["episode_id"]
        keys = players.keys_in(self.scope["cookies"])
        if not await database_sync_to_async(store.may_play)(id, keys):
            await self.close()
            return
        await self.accept()
        self._sender = asyncio.create_task(self._send_all())
        async with _turns.setdefault(id, asyncio.Lock()):
            if holder := _holders.get(id):
                holder.dismiss()
                if holder.unsaved:
                    self.post({"type": "unsaved"})
                await holder.leave()
            _holders[id] = self
            await self._open_game(id)

    async def _open_game(self, id: uuid.UUID) -> None:
        # A cause may name the model, so it goes to the server's log only.
        row, lease, log = await database_sync_to_async(store.open_for_play)(id)
        try:
            episode = await asyncio.to_thread(replay, log)
        except BadInputError as error:
            logger.error("Episode %s cannot be rebuilt: %s", id, error)
            await database_sync_to_async(store.write_off)(id)
            self._outbox.put_nowait(UNAVAILABLE)
            return
        try:
            send_audio = self.post if row.server_speaks else None
            cast = await asyncio.to_thread(Cast.make, episode.header, send_audio)
        except BadInputError as error:
            logger.error("The models of episode %s cannot be made: %s", id, error)
            self._game = Game(row, lease, episode, Cast(Silent()), self)
            self._game.stop(OUR_FAULT)
        else:
            self._game = Game(row, lease, episode, cast, self)

    @property
    def unsaved(self) -> bool:
        return self._game is not None and self._game.unsaved

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._game is None or self._closing:
            return
        try:
            if text_data is None:
                self._frames.spend()
                check = asyncio.create_task(self._take_frame(self._game, bytes_data or b""))
                self._frame_checks.add(check)
                check.add_done_callback(self._frame_checks.discard)
                return
            self._messages.spend()
            message = messages.read_message(text_data)
            if isinstance(message, messages.Say):
                self._chat.spend()
            self._game.receive(message)
        except BadInputError as error:
            await self._refuse(error)

    async def _take_frame(self, game: Game, data: bytes) -> None:
        received_ms = game.clock.ms
        try:
            async with self._frame_turn:
                game.receive_frame(await asyncio.to_thread(read_upload, data), received_ms)
        except BadInputError as error:
            await self._refuse(error)

    async def _refuse(self, error: BadInputError) -> None:
        try:
            self._refusals.spend()
        except BadInputError:
            self._outbox.put_nowait(FLOODED)
            await self.leave()
        else:
            self.post({"type": "refused", "reason": str(error)})

    async def disconnect(self, code: int) -> None:
        if self._sender:
            self._sender.cancel()
        await self.leave()

    async def leave(self) -> None:
        """Stop playing, and return once the game is stored."""
        if self._game and not self._closing:
            self._closing = asyncio.create_task(self._game.close())
        if self._closing:
            # Daphne cancels a consumer that lingers, and the log must be stored all the same.
            await asyncio.shield(self._closing)

    def post(self, message: Json | bytes) -> None:
        self._outbox.put_nowait(message)

    def dismiss(self) -> None:
        self._outbox.put_nowait(TAKEN_OVER)

    async def _send_all(self) -> None:
        # Sending to a socket that has just closed raises, and `disconnect` is then on its way.
        with suppress(Exception):
            while not isinstance(message := await self._outbox.get(), int):
                if isinstance(message, bytes):
                    await self.send(bytes_data=message)
                else:
                    await self.send(msgspec.json.encode(message).decode())
            await self.close(message)
