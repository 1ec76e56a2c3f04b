"""The assistants that keep one connection, in a live game."""

import pytest

from tests.model_server import Answer
from tests.simulators.providers.socket_server import SocketServer
from tests.studies.live.sockets import Socket, frame, jpeg, new_episode, stored

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def server(tmp_path, monkeypatch, model_processes):
    with SocketServer(tmp_path) as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        monkeypatch.setenv("MY_API_KEY", "key")
        yield server


def game_with(server, name):
    return new_episode(name, base_url=server.url_for(name), key_variable="MY_API_KEY")


async def show(socket, colour):
    tick = (await socket.ticks(2))["tick"]
    await socket.send_to(bytes_data=frame(tick, jpeg(colour=colour)))
    return tick


@pytest.mark.parametrize("name", ["openai-realtime/x", "google-live/x"])
async def test_one_connection_serves_a_game_and_a_new_one_is_told_the_dialogue(server, name):
    server.script = ["Hello.", "Go on.", Answer(status=500), "Back."]
    episode = await game_with(server, name)
    async with Socket(episode) as socket:
        await socket.resume()
        for colour in ("red", "green"):
            await show(socket, colour)
            await socket.next("line", whole=True)
        assert len(server.connections) == 1
        assert server.asked[1].images == [jpeg(colour="red"), jpeg(colour="green")]
        await show(socket, "blue")
        assert (await socket.next("line", whole=True))["text"] == "Back."
    assert len(server.connections) == 2
    assert "Go on." in server.asked[-1].text
    calls = (await stored(episode)).calls
    assert [len(call.retries) for call in calls] == [0, 0, 1]
    assert all(call.sent_ms <= call.first_token_ms for call in calls)


async def test_frames_that_come_while_it_connects_are_seen_if_the_log_says_so(server):
    server.may_connect.clear()
    episode = await game_with(server, "openai-realtime/x")
    async with Socket(episode) as socket:
        await socket.resume()
        await show(socket, "red")
        await socket.until(server.is_connecting.is_set)
        newest = await show(socket, "green")
        # Frames are checked in turn, so this refusal follows the green one's arrival.
        await socket.send_to(bytes_data=b"no frame")
        await socket.next("refused")
        server.may_connect.set()
        await socket.next("line")
    (call,) = (await stored(episode)).calls
    assert call.seen_tick == newest
    assert server.asked[0].images[-1] == jpeg(colour="green")
    assert call.sent_ms >= call.frames[-1].received_ms
