"""Episodes, and sockets that reach them through the whole ASGI application."""

import asyncio
import io
import json
import struct

from channels.db import database_sync_to_async
from channels.testing import WebsocketCommunicator
from msgspec import UNSET
from PIL import Image

from ivgweb.asgi import application
from simulators.core.entries import Header
from simulators.core.settings import AssistantSettings
from simulators.worlds import find_task, replay
from studies.episodes.models import Episode
from studies.episodes.players import COOKIE_PREFIX, key_of
from tests.plays import CAPRESE

NEVER = 3600  # a tick so long that no idle one comes


@database_sync_to_async
def new_episode(
    name="silent",
    tick_seconds=0.02,
    limit_ticks=None,
    row=None,
    interpreter=None,
    task=CAPRESE,
    challenge=UNSET,
    **settings,
):
    header = Header(
        user="participant",
        task=find_task(task),
        tick_seconds=tick_seconds,
        limit_ticks=limit_ticks,
        interpreter=interpreter and interpreter.name,
        models=(interpreter,) if interpreter else (),
        challenge=challenge,
        assistant=AssistantSettings(name, **settings),
    )
    return Episode.create(header, key_of("secret"), **row or {})


@database_sync_to_async
def stored(episode):
    return replay(episode.read_log())


def jpeg(size=(1024, 384), colour="red", format="JPEG"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, format)
    return file.getvalue()


def frame(tick, data):
    return struct.pack(">II", tick, 0) + data


class Socket(WebsocketCommunicator):
    def __init__(self, episode, secret="secret", origin="http://localhost"):
        headers = [(b"origin", origin.encode()), (b"cookie", f"{COOKIE_PREFIX}x={secret}".encode())]
        super().__init__(application, f"/ws/play/{episode.pk}/", headers)
        self.seen = []
        self.audio = []

    async def __aenter__(self):
        assert (await self.connect(10))[0]
        self.hello = await self.next("hello")
        return self

    async def __aexit__(self, *error):
        await self.disconnect(timeout=10)

    async def next(self, type, **fields):
        async with asyncio.timeout(20):
            while True:
                if isinstance(data := await self.receive_from(20), bytes):
                    self.audio.append(data)
                    data = '{"type": "audio"}'
                self.seen.append(message := json.loads(data))
                if message["type"] == type and fields.items() <= message.items():
                    return message

    async def close_code(self):
        while (event := await self.receive_output(10))["type"] != "websocket.close":
            pass
        return event["code"]

    async def signal(self, name):
        await self.send_json_to({"type": "signal", "name": name})

    async def resume(self):
        await self.signal("resume")
        await self.next("resumed")

    async def command(self, text):
        await self.send_json_to({"type": "command", "id": len(self.seen), "text": text})
        return await self.next("ack", id=len(self.seen))

    async def press(self, verb, **fields):
        command = {"verb": verb} | fields
        await self.send_json_to({"type": "control", "id": len(self.seen), "command": command})
        return await self.next("ack", id=len(self.seen))

    async def show_frame(self):
        """Of a tick at which the assistant is due a call."""
        tick = (await self.ticks(2))["tick"]
        await self.send_to(bytes_data=frame(tick, jpeg()))
        return tick

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                await self.next("tick")

    async def ticks(self, count):
        return [await self.next("tick") for _ in range(count)][-1]
