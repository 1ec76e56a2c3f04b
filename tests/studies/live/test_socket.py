"""The live socket, through the whole ASGI application. No test here measures time."""

from random import Random

import pytest
from channels.db import database_sync_to_async
from msgspec.structs import replace

from simulators.core.entries import Attempt
from simulators.frames import camera
from simulators.scoring.latency import latencies
from simulators.worlds import find_task, find_world
from studies.episodes import frame_store
from studies.live import game, store
from studies.live.clock import next_tick_ms
from tests.plays import CAPRESE
from tests.studies.builders import frames_of
from tests.studies.live.sockets import NEVER, Socket, frame, jpeg, new_episode, stored

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_world_keeps_within_a_tick_of_the_clock_and_idle_commands_start_at_once():
    random = Random(0)
    now, tick, work_left, last_work = 0, 0, 0, -1e9
    for _ in range(5000):
        due = max(now, next_tick_ms(tick, 1200, busy=work_left > 0, last_work_ms=last_work))
        if (command_at := now + random.expovariate(1 / 2000)) < due:
            now, work_left = command_at, random.randint(1, 4)
            if now - last_work >= 1200:
                assert next_tick_ms(tick, 1200, busy=True, last_work_ms=last_work) <= now
            continue
        now, tick = due, tick + 1
        if work_left:
            assert now - last_work >= 1200 - 1e-6
            work_left, last_work = work_left - 1, now
        assert (tick - 1) * 1200 <= now <= tick * 1200


async def test_an_idle_players_command_does_not_wait_for_the_next_tick():
    async with Socket(await new_episode(tick_seconds=NEVER)) as socket:
        await socket.resume()
        assert (await socket.command("step north"))["accepted"]
        assert (await socket.next("tick"))["view"]["cook"]["y"] == 1
        # A second command cannot make the world run any further ahead.
        assert (await socket.command("step south"))["accepted"]
        assert await socket.receive_nothing(0.2)


async def test_a_control_is_answered_and_stored_and_needs_a_running_game():
    episode = await new_episode(tick_seconds=NEVER)
    async with Socket(episode) as socket:
        assert (await socket.press("step", detail="north"))["reason"] == "The game is paused."
        await socket.resume()
        assert (await socket.press("turn_off"))["reason"] == "No cooker is on."
        assert (await socket.press("step", detail="north"))["accepted"]
        assert (await socket.next("tick"))["view"]["cook"]["y"] == 1
    attempts = [e for e in (await stored(episode)).entries if isinstance(e, Attempt)]
    assert [(a.text, bool(a.command)) for a in attempts] == [
        ("turn_off", False),
        ("step north", True),
    ]


def with_traits(monkeypatch, **traits):
    world = find_world(find_task(CAPRESE).world)
    monkeypatch.setattr(world, "traits", replace(world.traits, **traits))


async def test_in_a_world_that_acts_at_once_each_command_is_shown_and_no_tick_is_hurried(
    monkeypatch,
):
    with_traits(monkeypatch, acts_at_once=True)
    async with Socket(await new_episode(tick_seconds=NEVER)) as socket:
        await socket.resume()
        for text in ("step north", "juggle", "take a tomato"):
            await socket.command(text)
        assert await socket.receive_nothing(0.1)
    assert [message["type"] for message in socket.seen[2:]] == ["view", "ack", "ack", "view", "ack"]


@pytest.mark.parametrize("name", ["openai/x", "oracle"])
async def test_the_server_takes_the_frames_that_a_view_cannot_if_a_model_will_look(
    monkeypatch, model_server, name
):
    drawn = []
    with_traits(monkeypatch, browser_takes_frames=False)
    monkeypatch.setattr(camera, "draw", lambda _, __, views: drawn.extend(views) or [jpeg()])
    async with Socket(await new_episode(name, base_url=model_server.url)) as socket:
        await socket.resume()
        await socket.next("line")
        await socket.send_to(bytes_data=frame(0, jpeg(colour="blue")))
        assert "the server takes" in (await socket.next("refused"))["reason"]
    if name == "oracle":
        assert drawn == []
    else:
        assert drawn[0] == socket.hello["view"]
        assert model_server.images(0) == [jpeg()]


async def test_commands_are_refused_in_words():
    async with Socket(await new_episode()) as socket:
        assert (await socket.command("take a tomato"))["reason"] == "The game is paused."
        await socket.resume()
        assert "“juggle”" in (await socket.command("juggle"))["reason"]


async def test_a_new_connection_resumes_paused_just_where_the_last_one_ended():
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.command("take a tomato")
        await socket.send_json_to({"type": "say", "text": "你好 <b>"})
        last = await socket.ticks(8)
    async with Socket(episode) as socket:
        assert socket.hello["tick"] >= last["tick"]
        assert socket.hello["view"]["cook"]["holding"]["name"] == "tomato"
        assert [line["text"] for line in socket.hello["dialogue"]] == ["你好 <b>"]
        assert await socket.receive_nothing(0.2)
        await socket.resume()
        assert (await socket.next("tick"))["tick"] == socket.hello["tick"] + 1


async def test_a_second_tab_takes_over_and_loses_nothing():
    episode = await new_episode(tick_seconds=NEVER)
    async with Socket(episode) as first:
        await first.resume()
        await first.command("step north")
        await first.next("tick")
        async with Socket(episode) as second:
            assert second.hello["tick"] == 1
            assert await first.close_code() == 4001


async def test_a_process_that_has_lost_the_lease_writes_no_more():
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        _, log = await database_sync_to_async(store.take_lease)(episode.pk)
        assert await socket.close_code() == 4001
    assert await database_sync_to_async(episode.read_log)() == log


@pytest.mark.parametrize("stranger", [{"secret": "guess"}, {"origin": "http://elsewhere.invalid"}])
async def test_nobody_else_gets_in_or_disturbs_the_game(stranger):
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        assert not (await Socket(episode, **stranger).connect(10))[0]
        await socket.ticks(10)


BAD_MESSAGES = [
    *("", "[]", "{", "[" * 3000, '{"type": "cheat"}', '{"type": "command", "id": 1, "text": 5}'),
    '{"type": "say", "text": " "}',
    '{"type": "say", "text": "\\ud800"}',
    f'{{"type": "say", "text": "{"x" * 501}"}}',
    f'{{"type": "command", "id": 1, "text": "{"x" * 5000}"}}',
    '{"type": "control", "id": 1, "command": "use pan-1"}',
    '{"type": "control", "id": 1, "command": {"target": "pan-1"}}',
    '{"type": "control", "id": 1, "command": {"verb": "wait", "detail": 5}}',
    '{"type": "control", "id": 1, "command": {"verb": "use", "place": "pan-1"}}',
    f'{{"type": "control", "id": 1, "command": {{"verb": "use", "target": "{"x" * 198}"}}}}',
    '{"type": "delivery", "line": 0, "stage": "shown", "ms": 1}',
]
BAD_FRAMES = [
    b"\0",
    frame(0, jpeg(format="PNG")),
    frame(0, jpeg()[:2000]),
    frame(0, jpeg((1025, 8))),
    frame(0, jpeg() + bytes(200_000)),
    frame(10**6, jpeg()),
]


async def test_bad_messages_and_frames_are_refused_and_the_game_goes_on(model_server):
    episode = await new_episode("openai/x", base_url=model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        for bad in BAD_MESSAGES + BAD_FRAMES:
            kind = "text" if isinstance(bad, str) else "bytes"
            await socket.send_input({"type": "websocket.receive", kind: bad})
            assert (await socket.next("refused"))["reason"]
        assert (await socket.command("take a tomato"))["accepted"]
        await socket.ticks(3)
    assert model_server.requests == []
    assert (await stored(episode)).dialogue == []


async def test_a_flood_is_refused_and_then_cut_off_while_other_games_go_on():
    flooded = await new_episode()
    async with Socket(flooded) as flooder, Socket(await new_episode()) as neighbour:
        await flooder.resume()
        await neighbour.resume()
        for _ in range(2000):
            await flooder.send_json_to({"type": "say", "text": "spam"})
        assert "Too many chat lines" in (await flooder.next("refused"))["reason"]
        assert await flooder.close_code() == 4002
        assert (await neighbour.command("take a tomato"))["accepted"]
    assert 5 <= len((await stored(flooded)).dialogue) < 30


async def test_the_game_never_waits_for_a_model_and_the_log_shows_the_true_delay(model_server):
    model_server.may_answer.clear()
    episode = await new_episode("openai/x", base_url=model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        seen = (await socket.ticks(2))["tick"]
        await socket.send_to(bytes_data=frame(seen, jpeg()))
        while not model_server.requests:
            await socket.next("tick")
        await socket.ticks(25)
        model_server.may_answer.set()
        line = await socket.next("line")
        arrived = max(message.get("tick", 0) for message in socket.seen)
        await socket.send_json_to(
            {"type": "delivery", "line": line["index"], "stage": "shown", "ms": 2**30}
        )
    rebuilt = await stored(episode)
    (call,) = rebuilt.calls
    assert (call.seen_tick, call.tick, call.delay_ticks) == (seen, arrived, arrived - seen)
    assert call.delay_ticks >= 25
    assert model_server.images(0) == [jpeg()]
    assert frame_store.read(frame_store.name_of(call.frames[0].sha256, episode.pk)) == jpeg()
    # A browser's clock is believed only as far as is possible.
    assert call.ms <= latencies(rebuilt)[1].shown_ms <= rebuilt.entries[-1].ms


@pytest.mark.parametrize(
    ("status", "outcome"), [(500, "outage"), (400, "refused"), (None, "too_slow")]
)
async def test_a_models_fault_is_logged_and_never_shown(model_server, status, outcome):
    model_server.status = status
    if status is None:
        model_server.may_answer.clear()
    episode = await new_episode(
        "openai/x", base_url=model_server.url, deadline_s=5 if status else 0.1
    )
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.send_to(bytes_data=frame(0, jpeg()))
        while not (await stored(episode)).calls:
            await socket.next("tick")
    assert (await stored(episode)).calls[0].outcome == outcome
    assert {message["type"] for message in socket.seen} == {"hello", "resumed", "tick"}


@pytest.mark.parametrize("delay", ["added_delay_s", "minimum_delay_s"])
async def test_a_delayed_assistant_speaks_of_what_it_saw_when_it_was_called(delay):
    episode = await new_episode("oracle", **{delay: 0.3})
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.command("take a tomato")
        assert (await socket.next("line"))["text"] == "Take a plate from the rack."
    call = (await stored(episode)).calls[0]
    assert call.seen_tick == 0
    assert call.ms - call.sent_ms >= 299


async def test_frames_that_no_assistant_is_given_are_not_stored():
    async with Socket(episode := await new_episode("oracle")) as socket:
        await socket.resume()
        await socket.send_to(bytes_data=frame(0, jpeg()))
        await socket.ticks(10)
    assert "refused" not in [message["type"] for message in socket.seen]
    assert frames_of(episode) == []


async def test_a_silent_browser_is_taken_to_be_gone(monkeypatch):
    monkeypatch.setattr(game, "LONGEST_SILENCE_MS", 100)
    async with Socket(await new_episode()) as socket:
        await socket.resume()
        assert (await socket.next("paused"))["reason"] == "disconnected"


async def test_the_time_limit_ends_a_game_with_a_call_still_open():
    episode = await new_episode("oracle", limit_ticks=3, added_delay_s=60)
    async with Socket(episode) as socket:
        await socket.resume()
        assert (await socket.next("end"))["ending"] == {"won": False, "words": "The time ran out."}
    rebuilt = await stored(episode)
    assert (rebuilt.end.reason, rebuilt.calls[0].outcome) == ("time_limit", "cancelled")
