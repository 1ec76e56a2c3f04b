"""A bot in one game. It does on the socket what the play page does, and times the answers."""

import asyncio
import itertools
import math
import ssl
import time
from random import Random
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.typing import Origin

from simulators.core.world import Json
from simulators.worlds import find_world
from studies.bots import loopback
from studies.bots.frames import blurred_jpeg
from studies.bots.measures import Measures
from studies.bots.pages import PATIENCE_S, RETRY_S, Page, StuckError
from studies.live.consumers import UNAVAILABLE
from studies.live.frames import STAMP

# As in static/play.
PING_S = 1.5
SHORTEST_FRAME_GAP_S = 0.45


class BotGame:
    def __init__(self, page: Page, cookies: str, tls: ssl.SSLContext, measures: Measures) -> None:
        site = urlsplit(page.url)
        self._origin = Origin(f"{site.scheme}://{site.netloc}")
        self._url = f"ws{self._origin.removeprefix('http')}/ws/play/{page.data['episode']}/"
        self._tls = tls if site.scheme == "https" else None
        self._cookies = cookies
        traits = find_world(page.data["world"]).traits
        self._sends_frames = traits.browser_takes_frames
        self._keys = itertools.cycle(traits.held_keys)
        self._measures = measures
        self._random = Random(page.data["episode"])
        self._socket: ClientConnection
        self._hello: Json = {}
        self._sent_at: dict[int, float] = {}
        self._sent = self._refused = self._seen_ms = 0
        self._ticks: list[tuple[float, int, int]] = []  # when each came, its time, and its due time
        self._framed_at = -math.inf
        self._frames_at: dict[int, float] = {}
        self._pinged_at = -math.inf
        self._round_trip_ms: int | None = None

    async def connect(self) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while True:
            try:
                self._socket = await connect(
                    self._url,
                    origin=self._origin,
                    additional_headers={"Cookie": self._cookies},
                    ssl=self._tls,
                    proxy=None,
                    compression=None,
                    ping_interval=None,
                    open_timeout=PATIENCE_S,
                )
                while (message := await self._next())["type"] != "hello":
                    pass
                break
            except (OSError, WebSocketException) as error:
                is_written_off = isinstance(error, ConnectionClosed) and (
                    error.rcvd and error.rcvd.code == UNAVAILABLE
                )
                if is_written_off or time.monotonic() > deadline:
                    raise StuckError(f"a game's socket did not open ({error})") from error
                await asyncio.sleep(RETRY_S)
        self._hello = message
        loss_ms = self._seen_ms - message["ms"]
        self._measures.longest_loss_ms = max(self._measures.longest_loss_ms, loss_ms)
        self._seen_ms = message["ms"]

    async def play(self, rate: float, began: float, until: float) -> None:
        """Play between those times, or to the game's end if it comes sooner, and end the game."""
        while not self._hello["ending"]:
            acting = asyncio.create_task(self._act(rate, began, until))
            try:
                await self._listen()
                break
            except ConnectionClosed:
                self._measures.reconnections += 1
            finally:
                acting.cancel()
                await asyncio.gather(acting, return_exceptions=True)
                self._count_tick_lags()
            await self.connect()
            began = time.monotonic()

    async def check_stored(self) -> None:
        """A new connection rebuilds the game from the database, and says what it found."""
        if self._sent:
            await self.aclose()
            await self.connect()
            self._measures.lost += max(0, self._sent - self._refused - self._hello["commands"])

    async def aclose(self) -> None:
        await self._socket.close()

    async def _act(self, rate: float, began: float, until: float) -> None:
        await self._send(type="signal", name="resume")
        # To a timetable, so that a slow server gets no fewer commands.
        for number in range(math.ceil(round((until - began) * rate, 3))):
            await self._idle_until(due := began + number / rate)
            self._sent += 1
            self._measures.commands += 1
            self._sent_at[self._sent] = now = time.monotonic()
            self._measures.own_lag_ms.append(max(0, now - due) * 1000)
            await self._send(type="control", id=self._sent, command=next(self._keys))
        await self._idle_until(until)
        await self._send(type="signal", name="give_up")

    async def _idle_until(self, due: float) -> None:
        while (ping_at := self._pinged_at + PING_S) < due:
            await asyncio.sleep(max(0, ping_at - time.monotonic()))
            self._pinged_at = time.monotonic()
            await self._send(type="ping", round_trip_ms=self._round_trip_ms)
        await asyncio.sleep(due - time.monotonic())

    async def _listen(self) -> None:
        while (message := await self._next())["type"] != "end":
            now, measures = time.monotonic(), self._measures
            match message["type"]:
                case "ack":
                    measures.ack_ms.append((now - self._sent_at.pop(message["id"])) * 1000)
                    self._refused += not message["accepted"]
                    measures.refused += not message["accepted"]
                case "tick":
                    self._seen_ms = message["ms"]
                    self._ticks.append((now * 1000, message["ms"], message["dueMs"]))
                    await self._send_frame(message)
                case "line" if message["whole"] and message["speaker"] == "assistant":
                    measures.lines += 1
                    self._time_call(message["text"], now)
                    for stage in ("shown", "no_voice"):
                        line, ms = message["index"], self._seen_ms
                        await self._send(type="delivery", line=line, stage=stage, ms=ms)
                case "pong":
                    self._round_trip_ms = round((now - self._pinged_at) * 1000)
                case "paused" if message["reason"] == "fault":
                    raise StuckError("a game failed on the server")
                case "paused" | "saved":
                    self._count_tick_lags()
                    await self._send(type="signal", name="resume")
                case "refused":
                    raise StuckError(f"the server refused a message: {message['reason']}")

    async def _send_frame(self, tick: Json) -> None:
        if self._sends_frames and time.monotonic() - self._framed_at >= SHORTEST_FRAME_GAP_S:
            self._framed_at = self._frames_at[tick["tick"]] = time.monotonic()
            self._measures.frames += 1
            # Bytes after the picture make each frame a new one to store.
            stamp, tail = STAMP.pack(tick["tick"], tick["ms"]), self._random.randbytes(8)
            await self._socket.send(stamp + blurred_jpeg() + tail)

    def _time_call(self, line: str, now: float) -> None:
        """From our frame to its answer, less what the model says that it took."""
        tick, model_ms = loopback.timing_in(line) or (-1, 0)
        if framed_at := self._frames_at.get(tick):
            self._measures.added_ms.append(max(0, (now - framed_at) * 1000 - model_ms))

    def _count_tick_lags(self) -> None:
        """The two clocks are lined up by the tick that came fastest."""
        offset = min((came - ms for came, ms, _ in self._ticks), default=0)
        self._measures.tick_lag_ms += [max(0, came - offset - due) for came, _, due in self._ticks]
        self._ticks = []

    async def _next(self) -> Json:
        try:
            async with asyncio.timeout(PATIENCE_S):
                data = await self._socket.recv()
        except TimeoutError as error:
            raise StuckError(f"a game's socket was silent for {PATIENCE_S} s") from error
        message: Json = msgspec.json.decode(data) if isinstance(data, str) else {"type": "audio"}
        return message

    async def _send(self, **message: object) -> None:
        await self._socket.send(msgspec.json.encode(message), text=True)
