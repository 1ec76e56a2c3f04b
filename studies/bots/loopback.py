"""A stand-in for a hosted model, on loopback. It speaks OpenAI's API and takes its time."""

import asyncio
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random
from threading import Thread

NAME = "openai/loopback"
_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
_TIMING = re.compile(r"at tick (\d+) took me (\d+) ms")


@dataclass(frozen=True, slots=True)
class Pace:
    least_s: float = 1
    most_s: float = 3
    pieces: int = 40  # they come evenly through the second half of that time
    speaks: bool = True


def timing_in(line: str) -> tuple[int, int] | None:
    """The tick of the newest frame that the model was sent, and the ms that it took by design."""
    found = _TIMING.search(line)
    return (int(found[1]), int(found[2])) if found else None


@contextmanager
def serving(pace: Pace) -> Iterator[str]:
    """Serve in a thread, and give the base URL."""
    loop, random = asyncio.new_event_loop(), Random(0)

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"(?i)content-length: *(\d+)", head)
                body = await reader.readexactly(int(length[1]) if length else 0)
                await _reply(writer, body, pace, random.uniform(pace.least_s, pace.most_s))
        writer.close()

    starting = asyncio.start_server(answer, "127.0.0.1", 0, backlog=512, limit=2**20)
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
    finally:
        asyncio.run_coroutine_threadsafe(_stop(server), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _stop(server: asyncio.Server) -> None:
    server.close()
    answering = asyncio.all_tasks() - {asyncio.current_task()}
    for task in answering:
        task.cancel()
    await asyncio.gather(*answering, return_exceptions=True)


async def _reply(writer: asyncio.StreamWriter, request: bytes, pace: Pace, seconds: float) -> None:
    clock = asyncio.get_running_loop().time
    ends_at = clock() + seconds
    newest = re.match(rb"\d+", request.rpartition(b"Frame at tick ")[2])
    line = f"Your frame at tick {int(newest[0]) if newest else 0} took me {seconds * 1000:.0f} ms."
    # The line's closing quote is in the last piece, so the line is due when the reply ends.
    text = json.dumps({"mistake": None, "notes": "", "say": line if pace.speaks else ""})
    cuts = [len(text) * number // pace.pieces for number in range(pace.pieces + 1)]
    writer.write(_HEAD)
    for number in range(1, pace.pieces + 1):
        left = pace.pieces - number
        await asyncio.sleep(ends_at - left * seconds / 2 / pace.pieces - clock())
        if writer.is_closing():
            return
        writer.write(_piece(text[cuts[number - 1] : cuts[number]], None if left else "stop"))
    usage = {"prompt_tokens": len(request) // 100, "completion_tokens": pace.pieces}
    writer.write(_event(json.dumps({"choices": [], "usage": usage})) + _event("[DONE]"))
    writer.write(b"0\r\n\r\n")


def _piece(text: str, finish_reason: str | None) -> bytes:
    choice = {"index": 0, "delta": {"content": text}, "finish_reason": finish_reason}
    chunk = {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0}
    return _event(json.dumps(chunk | {"model": "loopback", "choices": [choice]}))


def _event(data: str) -> bytes:
    event = f"data: {data}\n\n".encode()
    return b"%x\r\n%b\r\n" % (len(event), event)
