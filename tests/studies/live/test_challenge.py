"""On the socket: the card's preview, staged events, delays that keep looking, and no assistant."""

import asyncio
import json
import threading

import pytest
from channels.db import database_sync_to_async

from simulators.core.entries import Preview, Staged, Tick
from simulators.core.scenario import Challenge, Event
from simulators.scoring.assess import assess
from studies.replay.recording import record
from tests.model_server import Answer
from tests.studies.live.sockets import NEVER, Socket, frame, jpeg, new_episode, stored

pytestmark = pytest.mark.django_db(transaction=True)
LOOKING = {"looks_during_delay": True}


def log_of(episode):
    return database_sync_to_async(episode.read_log)()


def has_steps(*messages):
    return '"steps"' in json.dumps(messages)


async def test_the_card_is_shown_once_with_the_clock_stopped_and_then_the_game_starts():
    episode = await new_episode(challenge=Challenge("preview", 0.6))
    async with Socket(episode) as socket:
        assert socket.hello["previewToCome"] and not has_steps(socket.hello)
        await socket.signal("preview")
        assert has_steps(shown := await socket.next("view"))
        await asyncio.sleep(0.1)
    async with Socket(episode) as socket:
        assert has_steps(socket.hello) and socket.hello["previewMs"] < shown["previewMs"] - 90
        assert (await socket.next("resumed"))["ms"] < 20
        await socket.ticks(2)
        assert not has_steps(*socket.seen[1:])
    async with Socket(episode) as socket:
        await socket.signal("preview")
        await socket.next("refused")
        assert not socket.hello["previewToCome"] and not has_steps(*socket.seen)
    recording = record(await log_of(episode))
    (card,) = (activity for activity in recording.activities if activity.kind == "card")
    assert [has_steps(moment) for moment in recording.moments].index(True) == card.moment
    assert not has_steps(recording.layouts, recording.moments[: card.moment])


async def test_a_preview_that_ran_out_while_they_were_away_or_was_skipped_is_over():
    away = await new_episode(challenge=Challenge("preview", 0.2))
    async with Socket(away) as socket:
        await socket.signal("preview")
        await socket.next("view")
    await asyncio.sleep(0.2)
    skipped = await new_episode(challenge=Challenge("preview", 300))
    async with Socket(skipped) as socket:
        await socket.signal("preview")
        await socket.resume()
    for episode in (away, skipped):
        async with Socket(episode) as socket:
            assert not socket.hello["previewToCome"] and not has_steps(socket.hello)
        assert sum(isinstance(entry, Preview) for entry in (await stored(episode)).entries) == 1


async def test_a_change_of_plan_reaches_the_person_and_the_model_and_outlasts_a_reload(
    model_server,
):
    model_server.script = [{"say": "Noted."}]
    change = Event("plan_change", "plan_change", "lettuce")
    episode = await new_episode(
        "openai/x",
        base_url=model_server.url,
        task="cooksim/steak_frites/bistro",
        challenge=Challenge("outcome", events=(change,)),
    )
    async with Socket(episode) as socket:
        await socket.resume()
        told = await socket.next("line", speaker="change")
        await socket.show_frame()
        await socket.next("line", speaker="assistant")
    assert told["text"] == "Change of plan. Leave out the lettuce."
    assert "leave out the lettuce" in model_server.asked[0].text
    async with Socket(episode) as socket:
        assert socket.hello["view"]["card"]["changes"] == ["Leave out the lettuce."]
        await socket.resume()
        await socket.ticks(3)
    assert sum(isinstance(entry, Staged) for entry in (await stored(episode)).entries) == 1


async def test_a_slip_on_the_phone_does_not_wait_for_the_end_of_the_tick():
    slip = Event("mistake", "wrong_value", "Silent Mode")
    episode = await new_episode(
        task="screensim/practice/everyday", tick_seconds=NEVER, challenge=Challenge(events=(slip,))
    )
    async with Socket(episode) as socket:
        await socket.resume()
        for text in ("search for silent mode", "select Silent Mode", "turn on silent mode"):
            assert (await socket.command(text))["accepted"]
        blocks = (await socket.next("tick"))["view"]["screen"]["blocks"]
    assert not next(block for block in blocks if block.get("label") == "Silent Mode").get("on")
    assert (await stored(episode)).showing_slips == {0}


@pytest.mark.parametrize("looks", [True, False])
async def test_a_delay_makes_a_script_look_less_often_only_without_the_setting(looks):
    settings = {"added_delay_s": 0.3, "minimum_delay_s": 0.1} | (LOOKING if looks else {})
    episode = await new_episode("oracle", tick_seconds=0.04, limit_ticks=40, **settings)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.next("end")
    rebuilt = await stored(episode)
    calls = rebuilt.calls
    assert len(calls) >= 12 if looks else len(calls) <= 5
    assert [call.number for call in calls] == list(range(1, len(calls) + 1))
    assert all(call.ms - call.sent_ms >= 398 for call in calls if call.outcome == "replied")
    # It knows of its opening line, though that is heard only five calls later.
    first, *later = (call for call in calls if call.number in {ln.call for ln in rebuilt.dialogue})
    assert first.number == 1 and all(call.seen_tick >= 16 for call in later)
    assess(await log_of(episode))


async def test_a_model_is_told_what_is_on_its_way_and_its_streamed_lines_keep_their_order(
    model_server,
):
    gate = threading.Event()
    pieces = ['{"say": "Take a tomato. Then', ' chop it.", "notes": "one"}']
    model_server.script = [Answer(pieces, gate=gate), {"say": "Hurry.", "notes": "two"}]
    episode = await new_episode("openai/x", base_url=model_server.url, added_delay_s=1.5, **LOOKING)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.show_frame()
        await socket.until(lambda: model_server.asked)
        await socket.ticks(5)
        gate.set()
        while len(model_server.asked) < 2:
            await socket.ticks(12)
            await socket.show_frame()
            await socket.ticks(5)
        await socket.next("line", text="Hurry.", whole=True)
    asked = model_server.asked[1].text
    assert 'already said ["Take a tomato. Then chop it."]' in asked and 'notes: "one"' in asked
    lines = [(m["index"], m["text"]) for m in socket.seen if m["type"] == "line"]
    expected = [(0, "Take a tomato."), (0, "Take a tomato. Then chop it."), (1, "Hurry.")]
    assert list(dict.fromkeys(lines)) == expected
    first, second = (await stored(episode)).calls[:2]
    assert second.sent_ms < first.ms and second.heard_lines == 0
    assert all(call.ms - call.first_token_ms >= 1490 for call in (first, second))


async def test_a_pause_drops_every_held_line_and_keeps_its_cost(model_server):
    model_server.script = [{"say": "One."}, {"say": "Two."}, {"say": "Three."}]
    prices = {"input_price": 10, "output_price": 50}
    episode = await new_episode(
        "openai/x", base_url=model_server.url, added_delay_s=60, **LOOKING, **prices
    )
    async with Socket(episode) as socket:
        await socket.resume()
        while len(model_server.asked) < 3:
            await socket.ticks(12)
            await socket.show_frame()
            await socket.ticks(5)
    rebuilt = await stored(episode)
    assert [(c.number, c.outcome) for c in rebuilt.calls] == [(n, "cancelled") for n in (1, 2, 3)]
    assert [call.cost for call in rebuilt.calls[:2]] == [0.002, 0.002] and not rebuilt.dialogue


async def test_a_game_with_no_assistant_has_no_calls_frames_or_chat_and_is_no_fault():
    episode = await new_episode("none", limit_ticks=30)
    async with Socket(episode) as socket:
        assert socket.hello["sendsFrames"] is False
        await socket.resume()
        await socket.send_json_to({"type": "say", "text": "Hello?"})
        assert (await socket.next("refused"))["reason"] == "This game has no chat."
        await socket.send_to(bytes_data=frame(0, jpeg()))
        await socket.next("end")
    rebuilt = await stored(episode)
    assert not rebuilt.calls and not rebuilt.dialogue
    assert sum(isinstance(entry, Tick) for entry in rebuilt.entries) == 30
    await episode.arefresh_from_db()
    assert episode.fault == ""
