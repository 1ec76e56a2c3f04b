"""The same voice for every participant, from a Piper server. It runs apart, under its own licence.

Audio goes down the socket in pieces. Each starts with the line's index, the sentence's index and
whether more pieces follow. Together they are a WAV file, or nothing if Piper failed.
"""

import asyncio
import logging
import struct
from collections import OrderedDict
from collections.abc import Callable, Iterator

import httpx2
from django.conf import settings

from simulators.core.errors import BadInputError

logger = logging.getLogger(__name__)
DEADLINE_S = 15
PIECE_BYTES = 64_000
CACHED_SENTENCES = 200
_HEAD = struct.Struct(">IH?")
_cache: OrderedDict[str, bytes] = OrderedDict()


def check() -> None:
    """Raise `BadInputError` unless the server has a voice that speaks."""
    if not settings.PIPER_URL:
        raise BadInputError("This site has no Piper voice. An admin sets one in IVG_PIPER_URL.")
    try:
        _wav(httpx2.post(_url(), json={"text": "Hello."}, timeout=DEADLINE_S, trust_env=False))
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise BadInputError(f"The Piper server in IVG_PIPER_URL does not speak: {error}") from error


class Voice:
    """Speaks a game's lines in turn. As in the browser, a new line replaces one that waits."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        """Slow, since the client loads its certificates: keep it off the event loop."""
        self._send = send
        self._client = httpx2.AsyncClient(timeout=DEADLINE_S, trust_env=False)
        self._unspoken: list[tuple[int, int, str]] = []
        self._taken = (-1, 0)  # the last line, and how many of its sentences
        self._task: asyncio.Task[None] | None = None

    def say(self, line: int, sentences: list[str]) -> None:
        known = self._taken[1] if self._taken[0] == line else 0
        if not known:
            self._drop_waiting_lines()
        self._taken = line, len(sentences)
        self._unspoken += [(line, i, text) for i, text in enumerate(sentences) if i >= known]
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._speak_all())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
        await self._client.aclose()

    def _drop_waiting_lines(self) -> None:
        waiting = {line for line, index, _ in self._unspoken if index == 0}
        self._unspoken = [sentence for sentence in self._unspoken if sentence[0] not in waiting]
        for line in waiting:
            self._send(_HEAD.pack(line, 0, False))

    async def _speak_all(self) -> None:
        while self._unspoken:
            line, index, text = self._unspoken.pop(0)
            for piece in _pieces(line, index, await self._synthesize(text)):
                self._send(piece)

    async def _synthesize(self, text: str) -> bytes:
        if text not in _cache:
            try:
                _cache[text] = _wav(await self._client.post(_url(), json={"text": text}))
            except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
                logger.error("Piper did not speak, so a line is only captioned: %r", error)
                return b""
        _cache.move_to_end(text)
        if len(_cache) > CACHED_SENTENCES:
            _cache.popitem(last=False)
        return _cache[text]


def _url() -> str:
    return f"{settings.PIPER_URL.rstrip('/')}/synthesize"


def _wav(response: httpx2.Response) -> bytes:
    if not response.raise_for_status().content.startswith(b"RIFF"):
        raise ValueError("its answer is not a WAV file")
    return response.content


def _pieces(line: int, index: int, wav: bytes) -> Iterator[bytes]:
    for start in range(0, len(wav) or 1, PIECE_BYTES):
        end = start + PIECE_BYTES
        yield _HEAD.pack(line, index, end < len(wav)) + wav[start:end]
