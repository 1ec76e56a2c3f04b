"""Models in a live game: lines that stream, retries, the interpreter and the server's voice."""

import json
import struct
import threading
from contextlib import asynccontextmanager
from random import Random

import pytest
from channels.db import database_sync_to_async

from simulators.assistants.blinding import MASK
from simulators.assistants.protocol import LONGEST_LINE
from simulators.core import log
from simulators.core.entries import Attempt, Call, End, Revision, Reworded
from simulators.core.errors import BadInputError, LogError
from simulators.core.gloss import gloss
from simulators.core.settings import ModelSettings
from simulators.scoring import rule_judge
from studies.live import voice
from studies.live.faults import fault_of
from studies.live.remote_model import RemoteModel
from studies.live.utterance import Utterance, sentences
from tests.model_server import Answer
from tests.piper_server import PiperServer, tone
from tests.studies.live.sockets import NEVER, Socket, new_episode, stored
from tests.studies.runs.roles.replies import acts, instruct

pytestmark = pytest.mark.django_db(transaction=True)
PRICES = {"input_price": 10, "output_price": 50}


@asynccontextmanager
async def streaming(model_server, answer, **settings):
    """A game whose model has replied once, and is now in the middle of `answer`."""
    model_server.version = "secret-model-7"
    model_server.script = [{"say": "Hello.", "notes": "kept"}, answer]
    episode = await new_episode("openai/x", base_url=model_server.url, **settings)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.show_frame()
        await socket.next("line")
        await socket.show_frame()
        yield episode, socket


async def test_a_line_is_given_by_the_sentence_masked_and_is_scored_whole_where_it_began(
    model_server,
):
    pieces = ['{"mistake": null, "say": "I am Secret Model 7. Take a', ' tomato.", "notes": "new"}']
    gate = threading.Event()
    async with streaming(model_server, Answer(pieces, gate=gate), **PRICES) as (episode, socket):
        first = await socket.next("line")
        began = max(message.get("tick", 0) for message in socket.seen)
        await socket.send_json_to({"type": "say", "text": "Who?"})
        await socket.ticks(10)
        # What a crash would leave.
        assert (await stored(episode)).dialogue[1].text == first["text"]
        gate.set()
        last = await socket.next("line", speaker="assistant", whole=True)
        await socket.signal("give_up")
        await socket.next("end")
    assert (first["sentences"], first["whole"]) == ([f"I am {MASK}."], False)
    assert (last["index"], last["sentences"]) == (1, [f"I am {MASK}.", "Take a tomato."])
    assert "secret" not in json.dumps(socket.seen).lower()
    rebuilt = await stored(episode)
    line, call = rebuilt.dialogue[1], rebuilt.calls[1]
    assert (line.text, line.original) == (last["text"], "I am Secret Model 7. Take a tomato.")
    assert line.tick == call.tick == began
    assert call.first_token_ms <= call.ms < call.last_token_ms
    assert (call.notes, call.error, call.input_tokens, call.cost) == ("new", "", 100, 0.002)
    text = await database_sync_to_async(episode.read_log)()
    assert [verdict.call for verdict in rule_judge.judge(text)] == [1, 2]
    revision = next(entry for entry in rebuilt.entries if isinstance(entry, Revision))
    forged = log.encode([revision]).replace(b'"text":"I am', b'"text":"We are')
    with pytest.raises(LogError, match="may only add"):
        log.decode(text + forged)


async def test_the_first_line_of_a_game_streams_too_and_is_masked(model_server):
    gate = threading.Event()
    model_server.version = "secret-model-7"
    model_server.script = [Answer(['{"say": "I am Secret Model 7. Take', ' it."}'], gate=gate)]
    async with Socket(await new_episode("openai/x", base_url=model_server.url)) as socket:
        await socket.resume()
        await socket.show_frame()
        assert (await socket.next("line", whole=False))["text"] == f"I am {MASK}."
        gate.set()


@pytest.mark.parametrize("cause", ["pause", "cut connection"])
async def test_a_line_that_is_cut_short_stays_as_it_was_heard(model_server, cause):
    gate = threading.Event()
    answer = Answer(['{"say": "Stop. The', " pan"], gate=gate, cut_off=cause != "pause")
    async with streaming(model_server, answer) as (episode, socket):
        await socket.next("line", whole=False)
        if cause == "pause":
            await socket.send_json_to({"type": "pause", "reason": "asked"})
        else:
            gate.set()
        assert (await socket.next("line", whole=True))["text"] == "Stop."
        gate.set()
    rebuilt = await stored(episode)
    assert [line.text for line in rebuilt.dialogue] == ["Hello.", "Stop."]
    assert (rebuilt.calls[1].notes, len(model_server.asked)) == ("kept", 2)
    assert rebuilt.calls[1].cut_short and rebuilt.calls[1].error


async def test_the_minimum_delay_holds_the_first_sentence_back_too(model_server):
    gate = threading.Event()
    answer = Answer(['{"say": "Stop. The', ' pan."}'], gate=gate)
    async with streaming(model_server, answer, minimum_delay_s=0.3) as (episode, socket):
        await socket.next("line", whole=False)
        gate.set()
    call = (await stored(episode)).calls[1]
    assert call.ms - call.sent_ms >= 299


def test_however_a_reply_is_split_what_was_said_only_grows_and_by_whole_sentences():
    random = Random(0)
    words = ["Wait", "3.5", "Claude", "ticks.", "Stop!", "“Why?”", "café\n", "x" * 90]
    for _ in range(300):
        reply = " ".join(random.choices(words, k=random.randint(1, 30))).strip()
        utterance, shown = Utterance(), [""]
        drafts = dict.fromkeys(reply[:cut] for cut in range(1, len(reply), random.randint(1, 5)))
        for said in [*map(utterance.whole_sentences, drafts), reply]:
            if utterance.extend(said, lambda text: text.replace("Claude", "?!?")):
                assert utterance.text.startswith(shown[-1])
                assert sentences(said) == sentences(reply)[: len(sentences(said))]
                shown.append(utterance.text)
        whole = reply.replace("Claude", "?!?")
        assert len(shown[-1]) <= LONGEST_LINE
        assert shown[-1][: LONGEST_LINE - 1] == whole[: LONGEST_LINE - 1]


def test_a_last_sentence_does_not_wait_for_the_notes():
    utterance = Utterance()
    drafts = ["Wait 3.", "Wait 3.5 ticks.", "Wait 3.5 ticks."]
    assert [utterance.whole_sentences(draft) for draft in drafts] == ["", "", "Wait 3.5 ticks."]


async def test_a_retry_sees_the_newest_frames_and_is_not_in_the_latency(model_server, monkeypatch):
    seen = []
    monkeypatch.setattr(RemoteModel, "see", lambda _, picture: seen.append(picture.tick))
    model_server.script = [Answer(status=429)]
    model_server.may_answer.clear()
    episode = await new_episode("openai/x", base_url=model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        first = await socket.show_frame()
        await socket.until(lambda: model_server.asked)
        second = await socket.show_frame()
        await socket.until(lambda: seen == [first, second])
        model_server.may_answer.set()
        await socket.next("line")
    (call,) = (await stored(episode)).calls
    assert (call.outcome, call.seen_tick, len(call.retries)) == ("replied", second, 1)
    assert call.sent_ms >= call.frames[1].received_ms


@pytest.mark.parametrize("status", [429, 500])
async def test_a_provider_that_is_down_all_game_marks_the_episode(model_server, status):
    model_server.status = status
    episode = await new_episode("openai/x", base_url=model_server.url)
    async with Socket(episode) as socket:
        await socket.resume()
        await socket.show_frame()
        while not (await stored(episode)).calls:
            await socket.next("tick")
        await socket.signal("give_up")
        await socket.next("end")
    await episode.arefresh_from_db()
    assert (episode.end_reason, episode.fault) == ("gave_up", "outage")


@pytest.mark.parametrize(("down_s", "fault"), [(20, ""), (40, "outage")])
def test_time_lost_to_retries_counts_as_an_outage(down_s, fault):
    def call(sent_s, **fields):
        times = {"sent_ms": sent_s * 1000, "ms": sent_s * 1000 + 500}
        counts = dict.fromkeys(["tick", "number", "seen_tick", "delay_ticks", "heard_lines"], 0)
        return Call(outcome="replied", **times, **counts, **fields)

    calls = [call(0), call(down_s, retries=("HTTP 429",)), call(50), call(55)]
    assert fault_of(calls, End(tick=0, ms=60_000, reason="served", won=True, digest="")) == fault


async def test_a_typed_command_that_the_grammar_cannot_read_goes_to_the_interpreter(model_server):
    model_server.reply = acts(instruct("pick_up", "tomato"))
    interpreter = ModelSettings("openai/x", base_url=model_server.url)
    episode = await new_episode(tick_seconds=NEVER, interpreter=interpreter)
    async with Socket(episode) as socket:
        await socket.resume()
        assert not (await socket.press("yoink", target="something red"))["accepted"]
        assert (await socket.command("step north"))["accepted"]
        assert "use the chat" in (await socket.command("Where are the plates?"))["reason"]
        assert model_server.asked == []
        ack = await socket.command("yoink something red")
        assert (ack["accepted"], ack["words"]) == (True, "pick up tomato")

        model_server.may_answer.clear()
        await socket.send_json_to({"type": "command", "id": 999, "text": "yoink"})
        assert (await socket.press("step", detail="south"))["accepted"]
        model_server.may_answer.set()
        assert "newer command" in (await socket.next("ack", id=999))["reason"]
    entries = (await stored(episode)).entries
    accepted = [e.text for e in entries if isinstance(e, Attempt) and e.command]
    assert accepted == ["step north", "yoink something red", "step south"]
    assert [e.use.input_tokens for e in entries if isinstance(e, Reworded)] == [100, 100]


@pytest.mark.parametrize("reply", [acts(instruct("flurb")), "?", Answer(status=401)])
async def test_a_command_that_the_interpreter_cannot_read_either_is_refused(model_server, reply):
    model_server.reply = reply
    interpreter = ModelSettings("openai/x", base_url=model_server.url)
    async with Socket(await new_episode(tick_seconds=NEVER, interpreter=interpreter)) as socket:
        await socket.resume()
        ack = await socket.command("yoink something red")
        assert not ack["accepted"]
        assert "did not understand “yoink something red”" in ack["reason"]
        assert (await socket.command("take a tomato"))["accepted"]


@pytest.mark.parametrize("text", ["Yoink something red.", "Take a plate."])
async def test_every_line_is_read_by_the_interpreter_for_the_scores_and_asked_about_once(
    model_server, text
):
    reading = acts(instruct("pick_up", "tomato"))
    model_server.reply = lambda request: reading if request.model == "y" else text
    interpreter = ModelSettings("openai/y", base_url=model_server.url)
    episode = await new_episode("openai/x", base_url=model_server.url, interpreter=interpreter)

    async def readings():
        return [entry for entry in (await stored(episode)).entries if type(entry) is Reworded]

    async with Socket(episode) as socket:
        await socket.resume()
        for count in (1, 2):
            await socket.show_frame()
            assert (await socket.next("line", whole=True))["text"] == text
            while len(await readings()) < count:
                await socket.next("tick")
    assert [(own.call, bool(own.use)) for own in await readings()] == [(1, True), (2, False)]
    assert [request.model for request in model_server.asked] == ["x", "y", "x"]
    dialogue = (await stored(episode)).dialogue
    assert [gloss(line.meaning) for line in dialogue] == ["instruct: pick_up tomato"] * 2


@pytest.mark.parametrize("status", [200, 500])
async def test_the_servers_voice_speaks_the_masked_line_or_says_that_it_cannot(
    model_server, settings, status
):
    long = f"Take {'a very ' * 10}red tomato {status}."
    model_server.reply = f"I am Claude {status}! {long}"
    episode = await new_episode("openai/x", base_url=model_server.url, row={"server_speaks": True})
    voice._cache.clear()
    with PiperServer() as piper:
        settings.PIPER_URL, piper.status = piper.url, status
        async with Socket(episode) as socket:
            await socket.resume()
            await socket.show_frame()
            while not socket.audio or socket.audio[-1][:7] != struct.pack(">IH?", 0, 1, False):
                await socket.next("audio")
    assert piper.texts == [f"I am {MASK}!", long]
    second = [piece[7:] for piece in socket.audio if piece[5] == 1]
    assert (b"".join(second), len(second)) == ((tone(long), 2) if status == 200 else (b"", 1))


def test_a_missing_or_broken_voice_is_named(settings):
    with pytest.raises(BadInputError, match="no Piper voice"):
        voice.check()
    with PiperServer() as piper:
        settings.PIPER_URL = piper.url
        voice.check()
        piper.status = 500
        with pytest.raises(BadInputError, match="does not speak"):
            voice.check()
