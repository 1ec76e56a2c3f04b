import asyncio
from dataclasses import dataclass

import pytest
from msgspec.structs import replace

from simulators.assistants import registry
from simulators.assistants.consult import consult
from simulators.assistants.protocol import Observation, Picture
from simulators.core.settings import AssistantSettings
from simulators.providers import retry
from tests.model_server import ModelServer
from tests.plays import new_episode
from tests.simulators.providers.socket_server import SocketServer

KEY = "sk-the-secret-key"
REQUEST_APIS = ("openai", "google", "anthropic")
STREAMING_APIS = ("openai-realtime", "google-live")


@dataclass
class Line:
    """One API's real SDK, pointed at a server on loopback that speaks its protocol."""

    api: str
    server: ModelServer | SocketServer
    assistant: object = None

    def settings(self, **settings):
        name = f"{self.api}/x"
        url = self.server.url_for(name)
        return replace(AssistantSettings(name, base_url=url, key_variable="MY_API_KEY"), **settings)

    def start(self, **settings):
        self.assistant = registry.make(self.settings(**settings))
        return self.assistant

    async def call(self, episode=None, ticks=(3, 4), deadline_s=60, **options):
        pictures = [Picture(tick, b"frame %d" % tick) for tick in ticks]
        observation = Observation.of(episode or new_episode(), pictures)
        return await consult(self.assistant or self.start(), observation, deadline_s, **options)

    def saying(self, words):
        return words if self.api == "google-live" else f'{{"say": "{words}"}}'


@pytest.fixture(params=REQUEST_APIS + STREAMING_APIS)
async def line(request, monkeypatch, tmp_path):
    monkeypatch.setenv("MY_API_KEY", KEY)
    monkeypatch.setattr(retry, "BACK_OFF_SECONDS", (0, 0))
    server = SocketServer(tmp_path)
    # Trusting one certificate also spares each client the loading of all the others.
    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    with server, ModelServer() as other:
        line = Line(request.param, server if request.param in STREAMING_APIS else other)
        yield line
        if line.assistant:
            await line.assistant.close()


def only(*apis):
    return pytest.mark.parametrize("line", apis, indirect=True)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (the server is in another thread)
            await asyncio.sleep(0.005)
