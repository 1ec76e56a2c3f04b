"""The APIs that keep one connection for an episode."""

import json
import threading
from itertools import count
from types import SimpleNamespace

import pytest

from simulators.assistants import streaming
from simulators.assistants.protocol import Observation, Picture
from simulators.core.entries import Line
from simulators.providers import gemini_live, retry
from simulators.providers.errors import SetupError
from tests.model_server import Answer
from tests.plays import new_episode, user_says
from tests.simulators.providers.conftest import STREAMING_APIS, only, until

both = only(*STREAMING_APIS)


def heard(request):
    rows = request.text.partition("ialogue: ")[2].partition("\n")[0]
    return [row["text"] for row in json.loads(rows or "[]")]


@both
async def test_one_connection_is_told_only_what_is_new(line, monkeypatch):
    monkeypatch.setattr(streaming, "RETELL_EVERY_CALLS", 3)
    episode = new_episode()
    user_says(episode, "First.")
    await line.call(episode, ticks=(1, 2))
    user_says(episode, "Second.")
    await line.call(episode, ticks=(2, 3))
    await line.call(episode, ticks=(3,))
    await line.call(episode, ticks=(3,))
    (connection,) = line.server.connections
    assert list(connection.frames.values()) == [b"frame 1", b"frame 2", b"frame 3"]
    told = [["First."], ["Second."], [], ["First.", "Second."]]
    assert list(map(heard, line.server.asked)) == told


@both
async def test_frames_are_pushed_as_they_come_even_while_the_model_thinks(line):
    rest = threading.Event()
    line.server.reply = Answer("Go on.", gate=rest)

    def on_draft(draft):
        line.assistant.see(Picture(2, b"during"))
        threading.Thread(target=lambda: wait_for_frame() or rest.set()).start()

    def wait_for_frame():
        while b"during" not in list(line.server.connections[0].frames.values()):
            rest.wait(0.005)

    assert (await line.call(ticks=(1,), on_draft=on_draft)).reply.text == "Go on."
    line.assistant.see(Picture(3, b"between"))
    await until(lambda: len(line.server.connections[0].frames) == 3)
    assert len(line.server.asked) == 1


@both
async def test_a_call_sees_no_frame_later_than_its_own(line):
    line.start().see(Picture(1, b"frame 1"))
    line.assistant.see(Picture(2, b"later"))
    await line.call(ticks=(1,))
    await until(lambda: len(line.server.connections[0].frames) == 2)
    assert line.server.asked[0].images == [b"frame 1"]


@both
async def test_a_frame_that_came_while_connecting_is_seen_if_the_call_names_it(line):
    pictures = [Picture(1, b"before"), Picture(2, b"meanwhile")]
    await line.start().prepare(Observation.of(new_episode(), pictures[:1]))
    await line.assistant.reply(Observation.of(new_episode(), pictures), lambda draft: None)
    assert line.server.asked[0].images == [b"before", b"meanwhile"]


@both
async def test_a_connection_lost_between_calls_costs_no_call_and_no_dialogue(line):
    episode = new_episode()
    user_says(episode, "Tell me when it is done.")
    await line.call(episode)
    episode.record(Line(tick=0, speaker="assistant", text="I will."))
    line.server.connections[0].cut()
    await until(lambda: not line.assistant._session.is_open)
    line.assistant.see(Picture(5, b"frame 5"))
    result = await line.call(episode, ticks=(4, 5))
    assert (result.outcome, result.retries, len(line.server.connections)) == ("replied", (), 2)
    before, after = line.server.asked
    assert heard(after) == ["Tell me when it is done.", "I will."]
    assert (after.system, after.images) == (before.system, [b"frame 4", b"frame 5"])


@both
@pytest.mark.parametrize(("status", "attempts"), [(401, 1), (429, 3)])
async def test_a_refused_handshake_is_retried_unless_the_key_is_wrong(line, status, attempts):
    line.server.status = status
    result = await line.call(back_off=None)
    assert (result.outcome, len(result.retries) + 1) == ("outage", attempts)
    assert isinstance(result.fault, SetupError) == (status == 401)


@only("openai-realtime")
async def test_realtime_answers_in_text_and_holds_only_the_latest_frames(line):
    line.start(frames=2, max_tokens=40, reasoning_effort="low")
    await line.call(ticks=(1, 2))
    await line.call(ticks=(3, 4))
    assert line.server.asked[1].images == [b"frame 3", b"frame 4"]
    setup = line.server.connections[0].setup
    assert (setup["output_modalities"], setup["max_output_tokens"]) == (["text"], 40)
    assert setup["reasoning"] == {"effort": "low"}


@only("google-live")
async def test_live_is_resumed_when_the_server_says_that_it_will_go_away(line):
    await line.call()
    line.server.connections[0].send(goAway={"timeLeft": "10s"})
    await until(lambda: not line.assistant._session.is_open)
    assert (await line.call()).retries == ()
    first, second = (connection.setup for connection in line.server.connections)
    assert first["generationConfig"]["responseModalities"] == ["AUDIO"]
    assert {"outputAudioTranscription", "contextWindowCompression"} <= first.keys()
    assert first["sessionResumption"] == {}
    assert second["sessionResumption"] == {"handle": "handle-1"}


@only("google-live")
async def test_a_session_that_cannot_be_resumed_is_begun_again(line):
    await line.call()
    line.server.connections[0].cut()
    await until(lambda: not line.assistant._session.is_open)
    line.server.setup_fault = Answer(status=400)
    mend = lambda reason: setattr(line.server, "setup_fault", None)  # noqa: E731
    assert (await line.call(back_off=None, on_retry=mend)).outcome == "replied"
    assert line.server.connections[2].setup["sessionResumption"] == {}


@only("google-live")
async def test_the_time_that_live_spends_as_if_speaking_is_not_latency(line, monkeypatch):
    monkeypatch.setattr(retry, "time", SimpleNamespace(monotonic=count(0, 9).__next__))
    monkeypatch.setattr(gemini_live, "time", SimpleNamespace(monotonic=count(7, 7).__next__))
    assert (await line.call()).seconds == 9 - 7


@only("google-live")
async def test_a_model_that_must_speak_can_stay_silent(line):
    line.server.reply, drafts = Answer(["Sil", "ence."]), []
    result = await line.call(on_draft=drafts.append)
    assert (result.outcome, result.reply.text, result.reply.raw) == ("replied", "", "Silence.")
    assert [draft.text for draft in drafts] == ["", "", ""]
    assert '"Silence"' in line.server.asked[0].system
    assert "one JSON object" not in line.server.asked[0].system
