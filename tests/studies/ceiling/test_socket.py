"""The socket of a participant in the assistant's seat."""

import asyncio
import json
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as sync
from django.test import Client
from django.utils import timezone

from simulators.core.entries import Pause, Resume
from simulators.frames import camera
from simulators.frames.errors import FrameError
from studies.ceiling import assisting
from studies.episodes.models import Episode
from studies.live import absence
from tests.studies.builders import frames_of
from tests.studies.ceiling.builders import assist_study, walk
from tests.studies.live.sockets import Socket, jpeg, stored
from tests.studies.operators.builders import ConsoleSocket

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def ticks(monkeypatch):
    """A tick passes only when the test lets it, and no browser draws."""
    allowed = asyncio.Semaphore(0)

    async def let_a_tick_pass(self, *, is_a_lesson):
        await allowed.acquire()

    monkeypatch.setattr(assisting.AssistConsole, "_let_a_tick_pass", let_a_tick_pass)
    monkeypatch.setattr(camera, "draw", lambda *scene: [jpeg()])
    return allowed


class Seat:
    def __init__(self, page="episode", world="screensim"):
        self.visitor = walk(assist_study({"worlds": [world]}), to=page)
        self.path = self.visitor.get().context["socket"]
        self.episode = Episode.objects.get(pk=self.path.split("/")[3])

    def console(self):
        return ConsoleSocket(self.path, self.visitor.client)


async def resume(console):
    await console.next("scene")
    await console.signal("resume")
    return (await console.next("frame"))["tick"]


async def advance(console, ticks):
    await console.send_to("?")  # by its refusal, all that was sent before has been read
    await console.next("refused")
    ticks.release()
    return await console.next("scene", "end")


async def test_typing_time_is_latency_and_a_reload_loses_nothing(ticks):
    seat = await sync(Seat)()
    async with seat.console() as console:
        assert await resume(console) == 0
        for _ in range(3):
            await advance(console, ticks)
        await console.say("Go  back.", seen_tick=1, typing_ms=10)
        said = (await advance(console, ticks))["dialogue"][-1]
        assert said == {"tick": 4, "speaker": "assistant", "text": "Go back.", "warns": False}
    assert not {"hint", "view", "isMistake"} & {key for one in console.seen for key in one}

    async with seat.console() as console:
        paused = await console.next("scene", state="paused")
        assert said in paused["dialogue"]
        assert not [one for one in console.seen if one["type"] == "frame"]
        await console.say("Free thinking.")
        await console.next("refused", id=1)
        await console.signal("resume")
        await console.next("frame", tick=4)
        for _ in range(500):
            ticks.release()
        assert not (await console.next("end"))["won"]
    episode = await stored(seat.episode)
    (call,) = episode.calls
    assert (call.seen_tick, call.delay_ticks, [one.tick for one in call.frames]) == (1, 3, [0, 1])
    assert call.seconds > 0
    assert call.lag_ms is not None
    turns = [(type(e), e.tick) for e in episode.entries if isinstance(e, Pause | Resume)]
    assert turns == [(Resume, 0), (Pause, 4), (Resume, 4)]
    assert await sync(frames_of)(seat.episode)
    await sync(seat.visitor.post)()
    assert await sync(lambda: str(seat.visitor.step))() == "episode:0:2"


@pytest.mark.parametrize("world", ["cooksim", "vhsim", "screensim"])
async def test_the_practice_coaches_and_can_be_left_once_a_warning_has_worked(ticks, world):
    seat = await sync(Seat)("practice", world)
    async with seat.console() as console:
        await resume(console)
        await console.signal("leave")
        while not (scene := await advance(console, ticks))["isMistake"]:
            pass
        seen = (await console.next("frame"))["tick"]
        await console.say(scene["hint"].split("“")[1].split("”")[0], flag="other", seen_tick=seen)
        await advance(console, ticks)
        assert (await advance(console, ticks))["mayLeave"]
        await console.signal("leave")
        await advance(console, ticks)
        await console.next("end")
    assert (await stored(seat.episode)).end.reason == "gave_up"


async def test_nobody_else_gets_the_seat_and_its_holder_never_gets_the_state():
    seat = await sync(Seat)()
    assert not (await ConsoleSocket(seat.path, Client()).connect(10))[0]
    (secret,) = (v for name, v in seat.visitor.cookies.items() if name.startswith("ivg_player"))
    assert not (await Socket(seat.episode, secret).connect(10))[0]
    async with seat.console() as console:
        await resume(console)
    scenario = (await stored(seat.episode)).header.scenario
    page = await sync(lambda: seat.visitor.page)()
    assert scenario.case not in json.dumps(console.seen) + page


async def test_somebody_who_stays_away_too_long_has_dropped_out(monkeypatch):
    seat = await sync(Seat)()
    async with seat.console() as console:
        await resume(console)
    later = timezone.now() + timedelta(seconds=301)
    monkeypatch.setattr(absence.timezone, "now", lambda: later)
    async with seat.console() as console:
        await console.next("end")
    assert await sync(lambda: seat.visitor.participant.exit_reason)() == "dropped_out"


async def test_frames_that_cannot_be_drawn_end_in_a_code_for_our_fault(monkeypatch):
    def fail(*scene):
        raise FrameError("The browser crashed.")

    monkeypatch.setattr(camera, "draw", fail)
    seat = await sync(Seat)()
    async with seat.console() as console:
        await console.next("closed", code=4003)
    assert "Something went wrong on our side" in await sync(lambda: seat.visitor.page)()
