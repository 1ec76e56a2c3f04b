"""Our own lag is logged as ours, and models are called in another process."""

import asyncio
import time

import pytest
from channels.db import database_sync_to_async

from simulators.core.entries import Call, End
from studies.bots import loopback
from studies.episodes.models import Episode
from studies.live import lag
from studies.live.faults import fault_of
from studies.models import Kind
from studies.participants import places
from tests.studies.builders import new_study
from tests.studies.live.sockets import Socket, new_episode, stored

pytestmark = pytest.mark.django_db(transaction=True)


def stall(seconds):
    time.sleep(seconds)


async def test_a_stall_of_the_games_is_logged_as_ours_and_not_as_the_models(model_server):
    model_server.may_answer.clear()
    episode = await new_episode("openai/x", base_url=model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.show_frame()
        await socket.until(lambda: model_server.asked)
        model_server.may_answer.set()
        stall(3)
        await socket.next("line", whole=True)
    (call,) = (await stored(episode)).calls
    assert call.ms - call.sent_ms >= 3000
    assert call.lag_ms > call.last_token_ms - call.sent_ms


async def test_a_game_goes_on_when_the_models_process_is_killed(model_server, model_processes):
    model_server.may_answer.clear()
    episode = await new_episode("openai/x", base_url=model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.show_frame()
        await socket.until(lambda: model_server.asked)
        (killed,) = model_processes
        killed._child.kill()
        killed._child.wait()
        killed._control.close()
        model_server.may_answer.set()
        # A new process may take longer to start than a game waits for a silent browser.
        while len(model_server.asked) < 2:
            await socket.send_json_to({"type": "ping"})
            await socket.ticks(10)
        await socket.until(lambda: any(message.get("whole") for message in socket.seen))
    (call,) = (await stored(episode)).calls
    assert (call.outcome, call.retries) == ("replied", ("our process for models ended",))


async def test_the_loopback_model_names_the_frame_that_it_was_sent():
    with loopback.serving(loopback.Pace(0.05, 0.05)) as url:
        async with Socket(await new_episode(loopback.NAME, base_url=url)) as socket:
            await socket.resume()
            tick = await socket.show_frame()
            line = await socket.next("line", whole=True)
    assert loopback.timing_in(line["text"]) == (tick, 50)


@pytest.mark.parametrize(
    ("lags", "fault"),
    [([20, 600, 20], ""), ([300, 300, 300], "server_lag"), ([None] * 3, ""), ([900], "")],
)
def test_a_game_is_marked_when_our_lag_was_large(lags, fault):
    moments = {"tick": 0, "seen_tick": 0, "delay_ticks": 0, "heard_lines": 0}
    calls = [Call(number=1, outcome="replied", lag_ms=ms, **moments) for ms in lags]
    assert fault_of(calls, End(tick=9, ms=9000, reason="won", won=True, digest="")) == fault
    assert fault in ("", Episode.Fault.LAG)


async def test_nobody_is_admitted_while_the_process_is_behind(monkeypatch):
    monkeypatch.setattr(lag, "WINDOW_S", 1)
    study = await database_sync_to_async(new_study)()
    obstacle = database_sync_to_async(places.obstacle)
    with lag.monitor.running():
        stall(0.9)
        await asyncio.sleep(0.01)
        assert lag.monitor.is_full()
        monkeypatch.setattr(lag.monitor, "is_full", lambda: True)
        assert await obstacle(study, Kind.REAL) == "busy"
        monkeypatch.undo()
    assert await obstacle(study, Kind.REAL) is None


def test_a_process_is_full_when_most_of_its_calls_lag():
    monitor = lag.LagMonitor()
    for lag_ms in [20] * 30 + [150] * 30:
        monitor.note_call(lag_ms)
    assert not monitor.is_full()
    monitor.note_call(150)
    assert monitor.is_full()


@pytest.mark.parametrize(("assistant", "admitted"), [("oracle", 4), ("openai/x", 2)])
def test_the_site_admits_no_more_than_it_can_hold_over_all_its_studies(
    settings, assistant, admitted
):
    settings.MOST_AT_ONCE = 2
    studies = [new_study(assistants=["silent", assistant]) for _ in range(2)]
    refusals = [places.admit(studies[n % 2], Kind.REAL, str(n), None) for n in range(5)]
    assert refusals == [None] * admitted + ["busy"] * (5 - admitted)
