"""An ASGI application for test_quick_socket.py, which sends every message back."""

from ivgweb import quick_socket

quick_socket.install()


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (event := await receive())["type"] == "websocket.receive":
        await send(event | {"type": "websocket.send"})
