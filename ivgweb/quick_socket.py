"""Daphne's WebSocket, with short cuts for the small messages of which live play consists.

Autobahn's general parser and Twisted's buffered writes cost several times what a game does with a
command. Whatever is not the usual case goes their way.
"""

from typing import Any

from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from twisted.internet import tcp
from websockets.utils import apply_mask

# A frame's head, as in RFC 6455, 5.2: its kind, its length, and a mask of four bytes.
_WHOLE_TEXT = 0x81
_MASKED = 0x80
_HEAD_BYTES = 6
_LONGEST_SHORT_TEXT = 125


def install() -> None:
    """Daphne has no option for this, and its command loads the application before it listens."""
    WebSocketFactory.protocol = QuickSocket


class QuickSocket(WebSocketProtocol):  # type: ignore[misc]
    def dataReceived(self, data: bytes) -> None:
        if self._is_between_messages() and (text := _short_text(data)):
            self.onMessage(text, False)
        else:
            super().dataReceived(data)

    def _is_between_messages(self) -> bool:
        return self.state == self.STATE_OPEN and not (
            self.data
            or self.current_frame
            or self.inside_message
            or self.autoPingTimeoutCall  # any message answers a ping, so Autobahn must see it
        )

    def handle_reply(self, message: dict[str, Any]) -> None:
        text = (message.get("text") or "").encode()
        if 0 < len(text) <= _LONGEST_SHORT_TEXT and self.state == self.STATE_OPEN:
            self.sendData(bytes([_WHOLE_TEXT, len(text)]) + text)
        else:
            super().handle_reply(message)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """At once, if nothing waits before it. Twisted would first ask the loop whether it may."""
        transport = self.transport
        is_plain = type(transport) is tcp.Server and transport.connected and not transport.TLS
        if is_plain and transport not in transport.reactor.getWriters():
            sent = transport.writeSomeData(data)
            # If the connection is lost, the buffered write finds that out again and reports it.
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            transport.write(data)


def _short_text(data: bytes) -> bytes | None:
    """The message, if `data` is exactly one, and that is short and in ASCII."""
    length = len(data) - _HEAD_BYTES
    if 0 < length <= _LONGEST_SHORT_TEXT and data[0] == _WHOLE_TEXT and data[1] == _MASKED | length:
        text = apply_mask(data[_HEAD_BYTES:], data[2:_HEAD_BYTES])
        if text.isascii():
            return text
    return None
