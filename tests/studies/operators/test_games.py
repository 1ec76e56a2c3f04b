"""A game and its operator's console, over both sockets."""

import base64
import json
from contextlib import asynccontextmanager

import pytest
from channels.db import database_sync_to_async as sync
from django.test import Client

from simulators.assistants import human
from simulators.scoring.latency import latencies
from studies.episodes.models import Episode
from studies.live import human_caller
from studies.operators import accounts
from studies.operators.models import Operator, Seat, SentLine
from tests.studies.builders import frames_of, signed_in
from tests.studies.export.reading import cells, exported
from tests.studies.live.sockets import Socket, frame, jpeg, stored
from tests.studies.operators.builders import (
    ConsoleSocket,
    signed_in_operator,
    waiting,
    wizard_study,
)

pytestmark = pytest.mark.django_db(transaction=True)
PLATFORM_ID = "wombat-1234"


class Table:
    """A participant who is due the human, and an operator."""

    def __init__(self, **fields):
        self.study = wizard_study(tick_seconds=0.1, id_parameter="pid", **fields)
        self.visitor = waiting(self.study, query=f"&pid={PLATFORM_ID}")
        self.episode = self.visitor.participant.assignments.get().episode
        self.client = signed_in_operator(self.study)

    def console(self):
        return ConsoleSocket(f"/ws/console/{self.study.slug}/", self.client)

    @asynccontextmanager
    async def game(self, console):
        await console.signal("ready")
        await console.next("idle", ready=True)
        await sync(self.visitor.post)()
        self.briefing = await console.next("briefing")
        async with Socket(self.episode, self.visitor.link.split("/")[3]) as player:
            await player.resume()
            yield player

    async def end(self, player):
        await player.signal("give_up")
        await player.next("end")
        return (await Episode.objects.aget(pk=self.episode.pk)).fault


async def test_a_line_is_dated_from_its_frame_and_takes_the_study_s_delays():
    table = await sync(Table)(human={"added_delay_s": 0.3}, minimum_delay_s=0.5)
    async with table.console() as console, table.game(console) as player:
        seen = await player.show_frame()
        assert base64.b64decode((await console.next("frame", tick=seen))["jpeg"]) == jpeg()
        later = (await player.ticks(2))["tick"]
        await player.send_to(bytes_data=frame(later, jpeg(colour="blue")))
        await console.next("frame", tick=later)
        text = "<b>Stop!</b> Claude says\0 I am\nHuman."
        await console.say(text, flag="raw_food", seen_tick=seen, typing_ms=50)
        heard = await player.next("line")
        assert heard["text"] == "<b>Stop!</b> [name hidden] says I am [name hidden]."
        assert heard["warns"]
        await player.send_json_to({"type": "delivery", "line": 0, "stage": "shown", "ms": 0})
        assert (await console.next("scene", settled=1))["dialogue"][0]["text"] == heard["text"]
        assert await table.end(player) == ""
        await console.next("idle", ready=False)
    assert "human" not in json.dumps(player.seen).lower()

    episode = await stored(table.episode)
    (call,), (line,) = episode.calls, episode.dialogue
    assert (line.flag, line.original) == ("raw_food", "<b>Stop!</b> Claude says I am Human.")
    assert (call.seen_tick, [one.tick for one in call.frames]) == (seen, [seen])
    assert call.delay_ticks == line.tick - seen >= 7
    assert call.sent_ms == call.frames[0].received_ms
    assert call.last_token_ms - call.first_token_ms <= 50 <= call.last_token_ms - call.sent_ms
    assert call.ms >= max(call.last_token_ms, call.sent_ms + 500) + 300
    assert 0 < call.lag_ms < call.last_token_ms - call.sent_ms
    assert latencies(episode)[1].total_ms >= 800
    assert len(await sync(frames_of)(table.episode)) == 1
    archive = await sync(exported)(table.study)
    assert cells(archive, "episodes", "operator", "fault") == [("O1", "")]
    assert await Seat.objects.filter(scene__isnull=True, frame=None).aexists()


async def test_the_console_gets_what_a_model_gets_and_no_platform_id():
    table = await sync(Table)()
    async with table.console() as console, table.game(console) as player:
        await player.send_json_to({"type": "say", "text": f"My id is {PLATFORM_ID.upper()}"})
        while not (dialogue := (await console.next("scene")).get("dialogue")):
            pass
    episode = await stored(table.episode)
    assert dialogue[0]["text"] == "My id is [platform id]"
    assert table.briefing["task"] == episode.briefing
    assert console_kinds(table) == [kind.name for kind in episode.world.mistake_kinds]
    assert table.briefing["wishes"] == "The person's pace is fast. They want to be told every step."
    keys = {key for message in console.seen for key in message}
    assert keys == {
        *("type", "ready", "waiting", "state", "dialogue", "settled"),
        *("task", "kinds", "wishes", "wordLimit", "prompt", "tickSeconds", "frames"),
    }


def console_kinds(table):
    return [kind["name"] for kind in table.briefing["kinds"]]


async def test_a_line_that_is_sent_in_a_pause_is_heard_once_play_goes_on():
    table = await sync(Table)()
    async with table.console() as console, table.game(console) as player:
        await console.next("scene", state="running")
        await player.send_json_to({"type": "pause", "reason": "hidden"})
        await console.next("scene", state="paused")
        await console.say("Take a plate.", seen_tick=10**9, heard_lines=99)
        await console.say("x", flag="no_such_kind")
        assert "no such kind" in (await console.next("refused", id=2))["reason"]
        assert not (await stored(table.episode)).dialogue
        await player.resume()
        assert (await player.next("line"))["text"] == "Take a plate."
        assert await table.end(player) == ""
    (call,) = (await stored(table.episode)).calls
    assert (call.heard_lines, call.delay_ticks) == (0, 0)


async def test_an_operator_who_reloads_their_console_loses_no_game():
    table = await sync(Table)()
    first = await table.console().__aenter__()
    async with table.game(first) as player:
        await first.__aexit__()
        await player.ticks(3)
        async with table.console() as second:
            await second.next("briefing")
            await second.say("Still here.")
            await player.next("line")
            assert await table.end(player) == ""


@pytest.mark.parametrize("how", ["closes", "leaves", "is removed", "comes back too late"])
async def test_a_game_whose_operator_has_gone_is_marked(how, monkeypatch):
    monkeypatch.setattr(human_caller, "LONGEST_ABSENCE_MS", 100 if "late" in how else 60_000)
    table = await sync(Table)()
    console = await table.console().__aenter__()
    async with table.game(console) as player:
        await console.say("Hello.")
        await player.next("line")
        if how == "leaves":
            await console.signal("leave")
            await console.next("idle")
        elif how == "is removed":
            await sync(accounts.remove)(await Operator.objects.aget())
            await console.next("closed", code=4001)
        else:
            await console.__aexit__()
        await player.ticks(6)
        if "late" in how:
            console = await table.console().__aenter__()
            await console.next("briefing")
            await console.say("Sorry.")
            await player.next("line")
        assert await table.end(player) == "no_operator"
    if how != "closes":
        await console.__aexit__()
    assert [c.error for c in (await stored(table.episode)).calls if c.error] == [human.AWAY]
    replayed = await sync(lambda: signed_in().get(f"/episodes/{table.episode.pk}/").text)()
    assert human.AWAY in replayed
    assert "Operator O1 left" in (await table.study.alerts.aget()).text


@pytest.mark.parametrize(("is_watching", "fault"), [(True, ""), (False, "no_operator")])
async def test_silence_counts_only_from_an_operator_who_took_the_game_up(is_watching, fault):
    table = await sync(Table)()
    async with table.console() as console, table.game(console) as player:
        if is_watching:
            await console.say("")
            while not (await stored(table.episode)).calls:
                await player.next("tick")
        assert await table.end(player) == fault
    assert not [message for message in player.seen if message["type"] == "line"]


async def test_a_game_whose_frames_never_come_is_marked(monkeypatch):
    monkeypatch.setattr(human_caller, "_LONGEST_GAP_MS", 0)
    table = await sync(Table)()
    async with table.console() as console, table.game(console) as player:
        await console.say("I see nothing.")
        await player.ticks(26)
        assert await table.end(player) == "no_frames"


async def test_only_an_operator_of_the_study_connects_and_speaks_only_in_their_own_game():
    table = await sync(Table)()
    other = await sync(lambda: signed_in_operator(wizard_study(), "elsewhere"))()
    path = f"/ws/console/{table.study.slug}/"
    for client in (Client(), await sync(signed_in)(), other):
        assert not (await ConsoleSocket(path, client).connect(10))[0]
    colleague = ConsoleSocket(path, await sync(signed_in_operator)(table.study, "pat"))
    async with table.console() as console, table.game(console) as player, colleague:
        await player.show_frame()
        await console.next("frame")
        await colleague.say("Burn it.")
        assert "in no game" in (await colleague.next("refused"))["reason"]
        for junk in ("[", '{"type": "say"}', json.dumps({"type": "say", "text": "x" * 5000})):
            await colleague.send_to(junk)
            await colleague.next("refused")
        assert {message["type"] for message in colleague.seen} <= {"idle", "refused"}
        assert not await SentLine.objects.aexists()

        await sync(lambda: table.visitor.participant.withdraw())()
        await console.next("idle")
        assert not await Seat.objects.aexists()
