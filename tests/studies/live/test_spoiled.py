"""Live games whose assistant could not speak, or could not see."""

import random
from io import BytesIO

import pytest
from channels.db import database_sync_to_async
from PIL import Image

from simulators.core.errors import BadInputError
from studies.live import spending
from studies.live.frames import read_upload
from studies.models import Study
from studies.results import played_in
from tests.model_server import Answer
from tests.studies.live.sockets import Socket, frame, stored
from tests.studies.live.test_spending import first_game

pytestmark = pytest.mark.django_db(transaction=True)
USAGE_LIMIT = Answer(status=400, error="You have reached your specified API usage limits.")


@database_sync_to_async
def aftermath(study, episode):
    study.refresh_from_db()
    episode.refresh_from_db()
    return played_in(episode.assignment).gap, study.state, {a.kind for a in study.alerts.all()}


async def one_call(socket, episode):
    known = len((await stored(episode)).calls)
    await socket.show_frame()
    while len((await stored(episode)).calls) == known:
        await socket.next("tick")


@pytest.mark.parametrize(
    ("reply", "gap", "state", "alert"),
    [
        (USAGE_LIMIT, "outage", Study.State.PAUSED, "outage"),
        (Answer("", finish_reason="length"), "unfinished_replies", Study.State.PAUSED, "outage"),
        (Answer(status=400, error="Unforeseen."), "waiting", Study.State.OPEN, "spoiled_calls"),
        (None, "no_frames", Study.State.OPEN, "frames"),
    ],
)
async def test_a_mute_assistant_is_noticed(model_server, reply, gap, state, alert):
    study, _, episode = await first_game(model_server.url)
    model_server.reply = reply
    async with Socket(episode) as socket:
        await socket.resume()
        await (one_call(socket, episode) if reply else socket.ticks(8))
        await socket.signal("give_up")
        await socket.next("end")
    assert await aftermath(study, episode) == (gap, state, {alert})


@pytest.mark.parametrize("reply", [Answer('{"say": ""}', usage=None), Answer(delay_s=60)])
async def test_a_call_with_no_count_of_tokens_is_charged(model_server, monkeypatch, reply):
    monkeypatch.setattr(spending, "CHECK_SECONDS", 0)
    options = {"deadline_s": 0.3} if reply.delay_s else {}
    study, _, episode = await first_game(model_server.url, options, spending_limit_usd=0.05)
    model_server.reply = reply
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.show_frame()
        await socket.next("end")
    (call,) = (await stored(episode)).calls
    assert (call.cost, call.estimated_cost > 0.05) == (None, True)
    assert await aftermath(study, episode) == ("our_fault", Study.State.PAUSED, {"spending"})
    assert await database_sync_to_async(lambda: study.spent_usd)() == call.estimated_cost


@pytest.mark.parametrize("period", [32, 1024 * 384 * 4])
def test_a_frame_of_noise_is_refused(period):
    """Firefox repeats 32 random bytes."""
    pixels = random.Random(0).randbytes(period) * (1024 * 384 * 4 // period)
    jpeg = BytesIO()
    Image.frombytes("RGBA", (1024, 384), pixels).convert("RGB").save(jpeg, "JPEG", quality=50)
    with pytest.raises(BadInputError, match="noise"):
        read_upload(frame(0, jpeg.getvalue()))
