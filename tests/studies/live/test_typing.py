"""What a participant types in a live game, in the command box and in the chat."""

import pytest

from simulators.core.entries import Attempt
from simulators.core.typed import MOST_STEPS
from tests.studies.live.sockets import NEVER, Socket, new_episode, stored

pytestmark = pytest.mark.django_db(transaction=True)


async def attempts(episode):
    return [entry for entry in (await stored(episode)).entries if isinstance(entry, Attempt)]


async def idle(socket, episode, commands):
    while len(await attempts(episode)) < commands or (await stored(episode)).world.busy:
        await socket.next("tick")


@pytest.mark.parametrize(
    ("task", "text", "verbs"),
    [
        ("cooksim/caprese/nook", "take a tomato and chop it", ["pick_up", "chop"]),
        ("vhsim/warm_milk/canal", "open the fridge, then take the milk", ["open", "pick_up"]),
        (
            "screensim/practice/everyday",
            "select General, then select Keyboard and go back",
            ["tap", "tap", "back"],
        ),
    ],
)
async def test_each_step_of_a_command_starts_as_the_one_before_it_ends(task, text, verbs):
    episode = await new_episode(task=task)
    async with Socket(episode) as socket:
        await socket.resume()
        assert (await socket.command(text))["accepted"]
        await idle(socket, episode, len(verbs))
    made = await attempts(episode)
    assert [attempt.command.verb for attempt in made] == verbs
    assert made[0].text == text and len({attempt.tick for attempt in made}) == len(verbs)


async def test_a_later_step_that_is_refused_says_why_and_drops_the_rest():
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.command("take a tomato, then take some mozzarella, then go to the bin")
        notice = (await socket.next("notice"))["text"]
        await socket.ticks(5)
    assert "take some mozzarella" in notice and "hands are full" in notice
    assert [bool(attempt.command) for attempt in await attempts(episode)] == [True, False]


async def test_a_key_takes_the_place_of_the_steps_that_are_left():
    episode = await new_episode()
    async with Socket(episode) as socket:
        await socket.resume()
        assert (await socket.command("wait 200, then take a tomato"))["accepted"]
        assert (await socket.press("step", detail="north"))["accepted"]
        await socket.ticks(10)
    assert [attempt.command.verb for attempt in await attempts(episode)] == ["wait", "step"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("help", "You could type"),
        ("what do I do now?", "use the chat"),
        ("Where are the plates?", "use the chat"),
        ("take a tomato and flurb the wibble", "did not understand"),
        (", then ".join(["step north"] * (MOST_STEPS + 1)), f"up to {MOST_STEPS} steps"),
    ],
)
async def test_what_is_no_command_starts_nothing_and_leads_to_the_right_place(text, reason):
    episode = await new_episode(tick_seconds=NEVER)
    async with Socket(episode) as socket:
        await socket.resume()
        ack = await socket.command(text)
    assert not ack["accepted"] and reason in ack["reason"]
    assert not (await stored(episode)).world.busy


@pytest.mark.parametrize(
    "task", ["cooksim/caprese/nook", "vhsim/warm_milk/canal", "screensim/practice/everyday"]
)
async def test_the_hint_that_help_gives_can_be_typed(task):
    async with Socket(await new_episode(task=task, tick_seconds=NEVER)) as socket:
        await socket.resume()
        hint = (await socket.command("help"))["reason"].partition("“")[2].rpartition("”")[0]
        assert (await socket.command(hint))["accepted"]


@pytest.mark.parametrize(
    ("text", "is_command"),
    [
        ("done", True),
        ("open the fridge", True),
        ("Am I done?", False),
        ("Should I open the fridge?", False),
        ("thanks", False),
        ("wait", False),
    ],
)
async def test_a_command_in_the_chat_is_said_and_not_done_and_the_person_is_told(text, is_command):
    episode = await new_episode(task="vhsim/warm_milk/canal", tick_seconds=NEVER)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.send_json_to({"type": "say", "text": text})
        await socket.send_json_to({"type": "ping"})
        await socket.next("pong")
    notices = [message["text"] for message in socket.seen if message["type"] == "notice"]
    assert ["command box" in notice for notice in notices] == [True] * is_command
    assert [line.text for line in (await stored(episode)).dialogue] == [text]
    assert not await attempts(episode)
