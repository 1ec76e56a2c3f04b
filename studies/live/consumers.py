"""The live socket: who may connect, what is let through, and one browser to an episode."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from simulators.assistants.baselines import Silent
from simulators.core.episode import OUR_FAULT
from simulators.core.errors import BadInputError
from simulators.core.world import Json
from simulators.worlds import replay
from studies.episodes import players
from studies.live import absence, lag, messages, store
from studies.live.episode_models import EpisodeModels
from studies.live.frame_checks import FrameChecks
from studies.live.frames import Upload
from studies.live.game import Game
from studies.live.outbox import Outbox, Send

logger = logging.getLogger(__name__)

# Close codes that static/play/connection.js knows.
TAKEN_OVER = 4001
FLOODED = 4002
UNAVAILABLE = 4003

_connections: WeakValueDictionary[uuid.UUID, "Connection"] = WeakValueDictionary()
_turns: WeakValueDictionary[uuid.UUID, asyncio.Lock] = WeakValueDictionary()


class CheckConsumer(AsyncWebsocketConsumer):
    """For the device check: shows that sockets get through."""

    async def connect(self) -> None:
        await self.accept()
        await self.send("ok", close=True)


async def play(scope: Json, receive: Callable[[], Awaitable[Json]], send: Send) -> None:
    """Plain ASGI: for every message, a consumer of Channels' makes a task and changes threads."""
    id, keys = scope["url_route"]["kwargs"]["episode_id"], players.keys_in(scope["cookies"])
    await receive()  # the request to connect
    with absence.watching_the_database():
        may_play = await database_sync_to_async(store.may_play)(id, keys)
    if not may_play:
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    outbox = Outbox(send)
    connection = Connection(outbox)
    await connection.take_over(id)
    with lag.monitor.running():
        while (event := await receive())["type"] == "websocket.receive":
            await outbox.answer(connection.receive, event)
    await connection.leave()


class Connection:
    """One browser's hold on a game."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._game: Game | None = None
        self._closing: asyncio.Task[None] | None = None
        self._frame_checks = FrameChecks(self._take_frame)
        self._messages = messages.Allowance("messages", each_second=30, burst=60)
        self._chat = messages.Allowance("chat lines", each_second=1, burst=5)
        self._frames = messages.Allowance("frames", each_second=4, burst=8)
        self._refusals = messages.Allowance("refused messages", each_second=10, burst=200)

    async def take_over(self, id: uuid.UUID) -> None:
        async with _turns.setdefault(id, asyncio.Lock()):
            if earlier := _connections.get(id):
                earlier.dismiss()
                if earlier.unsaved:
                    self.post({"type": "unsaved"})
                await earlier.leave()
            _connections[id] = self
            await self._open_game(id)

    async def _open_game(self, id: uuid.UUID) -> None:
        # A cause may name the model, so it goes to the server's log only.
        row, lease, log = await database_sync_to_async(store.open_for_play)(id)
        try:
            episode = await asyncio.to_thread(replay, log)
        except BadInputError as error:
            logger.error("Episode %s cannot be rebuilt: %s", id, error)
            await database_sync_to_async(store.write_off)(id)
            self._outbox.close(UNAVAILABLE)
            return
        try:
            send_audio = self.post if row.server_speaks else None
            cast = await EpisodeModels.make(episode.header, lease, send_audio)
        except BadInputError as error:
            logger.error("The models of episode %s cannot be made: %s", id, error)
            self._game = Game(row, lease, episode, EpisodeModels(Silent()), self)
            self._game.stop(OUR_FAULT)
        else:
            self._game = Game(row, lease, episode, cast, self)

    @property
    def unsaved(self) -> bool:
        return self._game is not None and self._game.unsaved

    def receive(self, event: Json) -> None:
        if self._game is None or self._closing:
            return
        try:
            if (text := event.get("text")) is None:
                self._frames.spend()
                if not self._game.drops_frames:
                    self._frame_checks.add(event["bytes"], self._game.clock.ms)
                return
            self._messages.spend()
            message = messages.read_message(text)
            if isinstance(message, messages.Say):
                self._chat.spend()
            self._game.receive(message)
        except BadInputError as error:
            self._refuse(error)

    def _take_frame(self, check: Future[Upload], received_ms: int) -> None:
        assert self._game is not None
        try:
            self._game.receive_frame(check.result(), received_ms)
        except BadInputError as error:
            self._refuse(error)

    def _refuse(self, error: BadInputError) -> None:
        try:
            self._refusals.spend()
        except BadInputError:
            self._outbox.close(FLOODED)
            self._close_game()
        else:
            self.post({"type": "refused", "reason": str(error)})

    def _close_game(self) -> None:
        if self._game and not self._closing:
            self._closing = asyncio.create_task(self._game.close())

    async def leave(self) -> None:
        """Stop playing, and return once the game is stored."""
        self._close_game()
        if self._closing:
            # Daphne cancels a consumer that lingers, and the log must be stored all the same.
            await asyncio.shield(self._closing)

    def post(self, message: Json | bytes) -> None:
        self._outbox.post(message)

    def dismiss(self) -> None:
        self._outbox.close(TAKEN_OVER)
