"""Daphne, made to refuse a large request before it takes it in. By itself it buffers any body."""

from http import HTTPStatus
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from django.conf import settings

from studies.common.command import LARGEST_FILE

LARGEST_FORM = 2_500_000
LARGEST_UPLOAD = LARGEST_FILE + LARGEST_FORM  # from a browser that has a researcher's cookie


class LimitedRequest(WebRequest):  # type: ignore[misc]
    _received = 0
    _is_refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        self._check(self._received)
        if not self._is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, *line: bytes) -> None:
        if not self._is_refused:
            super().requestReceived(*line)

    def _check(self, size: int) -> None:
        has_session = f"{settings.SESSION_COOKIE_NAME}=" in (self.getHeader("Cookie") or "")
        limit = LARGEST_UPLOAD if has_session else LARGEST_FORM
        if size > limit and not self._is_refused:
            self._is_refused = True
            text = f"This is too large. The limit is {limit / 1e6:g} MB."
            head = f"HTTP/1.1 {HTTPStatus.REQUEST_ENTITY_TOO_LARGE} Too Large\r\nConnection: close"
            self.channel.write(f"{head}\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode())
            self.channel.loseConnection()


class _Factory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = LimitedRequest
        return protocol


class LimitedServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        port.factory = _Factory(self)
        port.factory.doStart()
        super().listen_success(port)
