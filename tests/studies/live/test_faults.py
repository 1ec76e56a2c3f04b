"""Absences, failed writes and our own faults in a live game."""

import asyncio
import threading
from datetime import datetime, timedelta

import pytest
from channels.db import database_sync_to_async
from django.db import OperationalError
from django.db.models import Value
from django.db.models.functions import Replace
from django.utils import timezone

from simulators.core.entries import Pause, Resume
from simulators.core.episode import Episode as Play
from simulators.worlds import replay
from studies.common import notices
from studies.episodes.models import Episode
from studies.live import absence, game, journal, store
from studies.live.batch import Batch
from tests.studies.live.sockets import NEVER, Socket, new_episode, stored

pytestmark = pytest.mark.django_db(transaction=True)
MINUTE = {"pause_allowance_s": 60}


def pauses(rebuilt):
    return [entry for entry in rebuilt.entries if isinstance(entry, Pause)]


def let_time_pass(monkeypatch, **span):
    now = timezone.now
    monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(**span))


@pytest.mark.parametrize(
    ("away_s", "restarted", "reason"), [(5, False, ""), (61, False, "dropped_out"), (61, True, "")]
)
async def test_only_an_absence_beyond_the_allowance_while_we_were_up_is_a_dropout(
    monkeypatch, away_s, restarted, reason
):
    episode = await new_episode(row=MINUTE)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.ticks(2)
    let_time_pass(monkeypatch, seconds=away_s)
    if restarted:
        monkeypatch.setattr(absence, "_started_at", timezone.now())
    async with Socket(episode) as socket:
        await socket.signal("resume")
        await socket.next("end" if reason else "tick")
    await episode.arefresh_from_db()
    assert (episode.end_reason, episode.fault) == (reason, "")


async def test_a_hidden_tab_pauses_the_game_and_the_log_tells_for_how_long(monkeypatch):
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.send_json_to({"type": "pause", "reason": "hidden"})
        await socket.next("paused")
        let_time_pass(monkeypatch, seconds=90)
        await socket.resume()
    entries = (await stored(episode)).entries
    _, hidden, back, _ = (entry for entry in entries if isinstance(entry, Pause | Resume))
    assert (hidden.reason, hidden.tick, hidden.ms) == ("hidden", back.tick, back.ms)
    away = datetime.fromisoformat(back.utc) - datetime.fromisoformat(hidden.utc)
    assert timedelta(seconds=90) <= away < timedelta(seconds=120)


async def test_a_pause_that_outlasts_the_allowance_ends_the_game_with_the_page_still_open():
    episode = await new_episode(row={"pause_allowance_s": 1})
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.send_json_to({"type": "pause", "reason": "asked"})
        await socket.next("end")
    assert (await stored(episode)).end.reason == "dropped_out"


async def test_the_game_of_somebody_who_never_comes_back_is_ended_once(monkeypatch):
    left, _never_begun = await new_episode(row=MINUTE), await new_episode(row=MINUTE)
    async with Socket(left) as socket:
        await socket.resume()
    sweep = database_sync_to_async(absence.end_abandoned)
    assert await sweep() == 0
    let_time_pass(monkeypatch, hours=3)
    assert [await sweep(), await sweep()] == [1, 0]
    assert (await stored(left)).end.reason == "dropped_out"


async def test_an_abandoned_game_that_cannot_be_rebuilt_does_not_stop_the_sweep():
    episode = await new_episode(row=MINUTE | {"active_at": timezone.now() - timedelta(hours=3)})
    await episode.chunks.aupdate(text="{")
    await database_sync_to_async(absence.end_abandoned)()
    assert (await Episode.objects.aget()).end_reason == "our_fault"


async def test_the_pause_that_a_killed_server_could_not_log_is_logged_by_the_next():
    episode = await new_episode()
    lease, _ = await database_sync_to_async(store.take_lease)(episode.pk)
    running = Batch(lease, 1, [Resume(tick=0, ms=0, utc=timezone.now().isoformat())], {})
    await database_sync_to_async(store.write)([running])
    await episode.arefresh_from_db()
    async with Socket(episode) as socket:
        assert socket.hello["pausedFor"] == "disconnected"
    assert [pause.utc for pause in pauses(await stored(episode))] == [episode.active_at.isoformat()]


async def test_a_failed_last_write_is_shown_can_be_retried_and_is_counted(monkeypatch):
    def fail(batches):
        raise OperationalError("disk full")

    monkeypatch.setattr(journal, "RETRY_SECONDS", [NEVER])
    episode = await new_episode()
    async with Socket(episode) as socket:
        with monkeypatch.context() as broken:
            broken.setattr(store, "_write", fail)
            await socket.resume()
            assert (await socket.next("paused"))["reason"] == "storage"
            await socket.next("unsaved")
            await socket.signal("give_up")
            await socket.signal("retry")
            await socket.next("unsaved")
            await episode.arefresh_from_db()
            assert (episode.failed_writes, episode.ended_at) == (2, None)
            assert "end" not in [message["type"] for message in socket.seen]
        await socket.signal("retry")
        await socket.next("end")
        rebuilt = await stored(episode)
    assert rebuilt.end.reason == "gave_up"
    assert rebuilt.tick == max(message.get("tick", 0) for message in socket.seen)


async def test_one_games_failing_write_leaves_the_others_stored(monkeypatch):
    def fail_for_one(batches, write=store._write):
        if any(batch.lease.episode_id == unlucky.pk for batch in batches):
            raise OperationalError("bad row")
        return write(batches)

    monkeypatch.setattr(journal, "RETRY_SECONDS", [0.01])
    unlucky, other = await new_episode(), await new_episode(limit_ticks=20)
    async with Socket(unlucky) as first, Socket(other) as second:
        with monkeypatch.context() as broken:
            broken.setattr(store, "_write", fail_for_one)
            await asyncio.gather(first.resume(), second.resume())
            await second.next("end")
            await first.next("unsaved")
        await first.next("saved")
    assert "unsaved" not in [message["type"] for message in second.seen]


async def test_a_database_that_hangs_pauses_the_game(monkeypatch):
    answers, write, sent = threading.Event(), store.write, []
    monkeypatch.setattr(notices, "send", lambda subject, text: sent.append(subject))
    monkeypatch.setattr(game, "LONGEST_WRITE_S", 0.1)
    monkeypatch.setattr(store, "write", lambda batches: answers.wait(30) and write(batches))
    async with Socket(await new_episode()) as socket:
        await socket.resume()
        assert (await socket.next("paused"))["reason"] == "storage"
        assert sent == ["The database is not answering"]
        answers.set()
        await socket.next("saved")


async def test_time_in_which_the_database_was_down_is_no_absence(monkeypatch):
    episode = await new_episode(row=MINUTE)
    async with Socket(episode) as socket:
        await socket.resume()
    let_time_pass(monkeypatch, seconds=61)
    monkeypatch.setattr(absence._Database, "last_unreachable", absence._started_at)
    with pytest.raises(OperationalError), absence.watching_the_database():
        raise OperationalError
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.next("tick")


def test_a_write_that_got_through_unconfirmed_is_not_stored_twice():
    episode = new_episode.func()
    lease, log = store.take_lease(episode.pk)
    play = replay(log)
    for _ in range(2):
        play.step()
        assert store.write([Batch(lease, 1, play.entries[1:], {})]) == [store.WriteResult.STORED]
    assert replay(episode.read_log()).entries == play.entries


def test_a_lost_lease_leaves_the_other_games_of_its_write_stored():
    episodes = [new_episode.func() for _ in range(3)]
    batches = []
    for episode in episodes:
        lease, log = store.take_lease(episode.pk)
        batches.append(Batch(lease, 1, [replay(log).step()], {}))
    store.take_lease(episodes[1].pk)
    assert [outcome.name for outcome in store.write(batches)] == ["STORED", "LEASE_LOST", "STORED"]
    assert [replay(episode.read_log()).tick for episode in episodes] == [1, 0, 1]


async def test_a_game_that_is_ended_after_a_crash_is_our_fault(monkeypatch):
    monkeypatch.setattr(Play, "step", lambda *_, **__: 1 / 0)
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        assert (await socket.next("paused"))["reason"] == "fault"
        await socket.signal("give_up")
        await socket.next("end")
    await episode.arefresh_from_db()
    assert (episode.end_reason, episode.fault) == ("our_fault", "our_fault")


async def test_a_missing_key_ends_the_game_as_our_fault_and_is_not_explained():
    episode = await new_episode("openai/x", key_variable="GONE_API_KEY")
    async with Socket(episode) as socket:
        assert "ours" in (await socket.next("end"))["ending"]["words"]
    assert "GONE" not in str(socket.seen)
    assert (await Episode.objects.aget()).fault == "our_fault"


async def test_a_log_that_the_rules_refuse_is_written_off_so_that_its_player_can_go_on():
    episode = await new_episode()
    await episode.chunks.aupdate(text=Replace("text", Value('"version":1'), Value('"version":0')))
    socket = Socket(episode)
    await socket.connect(10)
    assert await socket.close_code() == 4003
    await socket.disconnect()
    assert (await Episode.objects.aget()).end_reason == "our_fault"


async def test_the_quality_of_the_connection_is_stored():
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        for ms in [900, *[40] * 10]:
            await socket.send_json_to({"type": "ping", "round_trip_ms": ms})
            await socket.next("pong")
    await episode.arefresh_from_db()
    assert (episode.round_trip_ms, episode.disconnections) == (40, 1)
    assert episode.pause_reason == "disconnected"
    assert episode.paused_since > episode.started_at - timedelta(seconds=1)
