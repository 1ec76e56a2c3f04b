"""Studies with a human, and consoles that reach them through the whole ASGI application."""

import asyncio
import json

from channels.testing import WebsocketCommunicator
from django.test import Client
from django.utils import timezone

from ivgweb.asgi import application
from studies.operators.accounts import name_operator
from tests.studies.builders import Visitor, new_study


def wizard_study(human=None, **fields):
    """The link names the condition: 1 is the human, and 2 the oracle."""
    design = {"design": "between", "condition_parameter": "arm"} | fields
    return new_study([{"name": "human"} | (human or {}), "oracle"], **design)


def waiting(study, arm=1, query="", link=None):
    link = f"{link or study.participant_path}?arm={arm}{query}"
    return Visitor(study, link).walk_to("wait")


def signed_in_operator(study, name="olive"):
    client = Client()
    client.force_login(name_operator(study, name).account.user)
    return client


def ready(study, name="olive"):
    operator = name_operator(study, name)
    operator.seen_at = operator.ready_since = timezone.now()
    operator.save()
    return operator


class ConsoleSocket(WebsocketCommunicator):
    """It answers pings by itself, as the page does."""

    def __init__(self, path, client):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in client.cookies.items())
        headers = [(b"origin", b"http://localhost"), (b"cookie", cookies.encode())]
        super().__init__(application, path, headers)
        self.seen, self._unread, self._id = [], asyncio.Queue(), 0

    async def __aenter__(self):
        assert (await self.connect(10))[0]
        self._reading = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *error):
        self._reading.cancel()
        await self.disconnect(timeout=10)

    async def _read(self):
        while (event := await self.output_queue.get())["type"] == "websocket.send":
            if (message := json.loads(event["text"]))["type"] == "ping":
                await self.signal("pong")
            else:
                self.seen.append(message)
                self._unread.put_nowait(message)
        self._unread.put_nowait({"type": "closed", "code": event.get("code")})

    async def next(self, *types, **fields):
        async with asyncio.timeout(20):
            while True:
                message = await self._unread.get()
                if message["type"] in types and fields.items() <= message.items():
                    return message

    async def signal(self, name):
        await self.send_json_to({"type": "signal", "name": name})

    async def say(self, text="", **fields):
        self._id += 1
        await self.send_json_to({"type": "say", "id": self._id, "text": text} | fields)
