"""An operator's socket."""

import asyncio
import time
import uuid

from simulators.assistants.human import Said
from simulators.core.world import Json
from studies.console.desk import Desk, Standing
from studies.console.socket import Console, Receive
from studies.live.consumers import TAKEN_OVER
from studies.live.outbox import Outbox, Send
from studies.operators.relay import POLL_S, query

STANDING_EVERY_S = 0.25


async def operate(scope: Json, receive: Receive, send: Send) -> None:
    await receive()  # the request to connect
    user, slug = scope["user"], scope["url_route"]["kwargs"]["slug"]
    desk = await query(Desk.take, user, slug) if user.is_authenticated else None
    if desk is None:
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    try:
        await OperatorConsole(Outbox(send), desk).serve(receive)
    finally:
        await asyncio.shield(query(desk.close))


class OperatorConsole(Console):
    def __init__(self, outbox: Outbox, desk: Desk) -> None:
        super().__init__(outbox)
        self._desk = desk
        self._standing: Standing | None = None

    @property
    def _game(self) -> uuid.UUID | None:
        return self._standing.game if self._standing else None

    async def run(self) -> None:
        while standing := await query(self._desk.standing):
            await self._take_up(standing)
            until = time.monotonic() + STANDING_EVERY_S
            while time.monotonic() < until:
                if self._game and (update := await query(self._desk.update, self._game)):
                    if update.frame:
                        self.show(update.frame)
                    self.outbox.post({"type": "scene", **update.scene})
                await asyncio.sleep(POLL_S if self._game else STANDING_EVERY_S)
        self.outbox.close(TAKEN_OVER)

    async def _take_up(self, standing: Standing) -> None:
        if standing == self._standing:
            return
        if standing.game is None:
            self.outbox.post(
                {"type": "idle", "ready": standing.is_ready, "waiting": standing.waiting}
            )
        elif briefing := await query(self._desk.sit_down, standing.game):
            self.brief(briefing)
        self._standing = standing

    async def say(self, said: Said) -> None:
        await query(self._desk.send, self._game, said, self.seconds_since(said.seen_tick))

    async def signal(self, name: str) -> None:
        if name == "pong":
            await query(self._desk.note_presence)
        elif name in ("ready", "rest"):
            await query(self._desk.set_ready, is_ready=name == "ready")
        elif name == "leave":
            await query(self._desk.leave_game)
