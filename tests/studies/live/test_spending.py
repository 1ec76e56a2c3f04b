"""A study's limit on spending, while its games go on."""

import pytest
from channels.db import database_sync_to_async

from studies.episodes.players import key_of
from studies.live import spending
from studies.models import ExitReason, Study
from tests.studies.builders import Visitor, new_study
from tests.studies.live.sockets import Socket, stored

pytestmark = pytest.mark.django_db(transaction=True)
CALL_USD = 0.01  # the server counts 100 input tokens a call


@database_sync_to_async
def first_game(url, options=(), **fields):
    model = {"name": "openai/x", "base_url": url, "input_price": 100, "output_price": 0}
    model.update(options)
    assistants = [model | {"title": "One"}, model | {"title": "Two"}]
    visitor = Visitor(new_study(assistants, tick_seconds=0.02, **fields)).walk_to("play")
    episode, participant = visitor.episode, visitor.participant
    episode.player_key = key_of("secret")
    episode.save()
    return visitor.study, participant, episode


@database_sync_to_async
def spent(study):
    return study.spent_usd


async def call_once(socket, episode):
    await socket.show_frame()
    await socket.next("line", whole=True)
    lines = sum(message["type"] == "line" and message["whole"] for message in socket.seen)
    while (await stored(episode)).calls[lines - 1 :] == []:
        await socket.next("tick")


async def test_a_game_is_stopped_at_the_limit_and_its_player_is_paid(model_server, monkeypatch):
    monkeypatch.setattr(spending, "CHECK_SECONDS", 0)
    study, participant, episode = await first_game(model_server.url, spending_limit_usd=0.015)
    async with Socket(episode) as socket:
        await socket.resume()
        await call_once(socket, episode)
        assert await spent(study) == pytest.approx(CALL_USD)
        await socket.show_frame()
        assert "ours" in (await socket.next("end"))["ending"]["words"]
    for row in (study, participant, episode):
        await row.arefresh_from_db()
    assert (len(model_server.asked), await spent(study)) == (2, pytest.approx(2 * CALL_USD))
    assert (study.state, episode.fault) == (Study.State.PAUSED, "our_fault")
    assert "spending limit" in study.paused_because
    assert participant.exit_reason == ExitReason.OUR_FAULT
    assert {alert.kind async for alert in study.alerts.all()} == {"spending"}


async def test_a_cancelled_call_counts_as_much_as_an_answered_one(model_server):
    study, _, episode = await first_game(model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        await call_once(socket, episode)
        model_server.may_answer.clear()
        await socket.show_frame()
        await socket.until(lambda: len(model_server.asked) == 2)
        await socket.signal("give_up")
        await socket.next("end")
    model_server.may_answer.set()
    answered, cancelled = (await stored(episode)).calls
    assert (answered.cost, cancelled.cost) == (pytest.approx(CALL_USD), None)
    assert await spent(study) == pytest.approx(2 * CALL_USD)


async def test_what_an_open_game_has_cost_outlives_a_withdrawal(model_server):
    study, participant, episode = await first_game(model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        await call_once(socket, episode)
    await database_sync_to_async(participant.withdraw)()
    assert await spent(study) == pytest.approx(CALL_USD)
