"""The short cuts on a real Daphne must change nothing that a browser can see."""

import socket
import sys
import time
from random import Random

import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.deployed.servers import Service, free_port

HELLO = Frame(Opcode.TEXT, b"hello").serialize(mask=True)


@pytest.fixture(scope="module")
def port():
    port = free_port()
    arguments = ["--bind=127.0.0.1", f"--port={port}", "-v0", "tests.live.echo:application"]
    daphne = Service([sys.executable, "-m", "daphne", *arguments], port).start()
    try:
        daphne.wait_until_up()
        yield port
    finally:
        daphne.kill()


@pytest.fixture
def client(port):
    with connect(f"ws://127.0.0.1:{port}", proxy=None, max_queue=1) as client:
        yield client


def send_apart(client, *pieces):
    for piece in pieces:
        client.socket.sendall(piece)
        time.sleep(0.05)  # pieces that arrive together all the same make the test only easier


def test_every_kind_of_message_comes_through_whole(client):
    for message in ["x" * n for n in (1, 124, 125, 126, 127, 4000)] + ["é" * 62, "é" * 63, b"x"]:
        client.send(message)
        assert client.recv(20) == message
    assert client.ping(b"there?").wait(20)


def test_messages_may_come_together_or_in_pieces(client):
    send_apart(client, HELLO * 2, HELLO[:1], HELLO[1:], HELLO + HELLO[:7], HELLO[7:])
    assert [client.recv(20) for _ in range(5)] == ["hello"] * 5


def test_a_piece_of_a_picture_that_looks_like_a_message_stays_in_the_picture(client):
    head = bytes([0x82, 0x80 | len(HELLO), 0, 0, 0, 0])
    send_apart(client, head, HELLO)
    assert client.recv(20) == HELLO


@pytest.mark.parametrize(
    "pieces",
    [
        [Frame(Opcode.TEXT, b"\xff").serialize(mask=True)],
        [Frame(Opcode.TEXT, b"not masked").serialize(mask=False)],
        [Frame(Opcode.TEXT, b"unfinished", fin=False).serialize(mask=True), HELLO],
    ],
    ids=["not UTF-8", "not masked", "a message within a message"],
)
def test_what_breaks_the_protocol_closes_the_socket(client, pieces):
    send_apart(client, *pieces)
    with pytest.raises(ConnectionClosedError):
        client.recv(20)


def test_a_slow_reader_gets_everything_in_order(client):
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    random = Random(0)
    messages = [m for n in range(24) for m in (random.randbytes(500_000), str(n))]
    for message in messages:
        client.send(message)
    assert all(client.recv(20) == message for message in messages)
