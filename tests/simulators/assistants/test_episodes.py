"""Whole headless episodes, with a model on loopback as the assistant."""

from itertools import count
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from simulators.assistants import prompting
from simulators.bench.estimate import Estimate, estimate
from simulators.bench.trial import QUESTION, try_assistant
from simulators.core import log
from simulators.core.settings import AssistantSettings
from simulators.frames import camera
from simulators.providers import retry
from simulators.providers.errors import OutageError
from simulators.providers.usage import Usage
from simulators.worlds import WORLDS, replay
from tests.model_server import Answer
from tests.simulators.bench.plays import simulate
from tests.simulators.providers.socket_server import SocketServer

SHORT = "cooksim/breakfast/nook"


@pytest.fixture
def model(model_server, monkeypatch):
    """A model on loopback whose frames are numbered. Other tests use the real camera."""
    numbers = count()
    monkeypatch.setattr(retry, "BACK_OFF_SECONDS", (0, 0))
    monkeypatch.setattr(camera, "draw", lambda _, __, views: [b"%d" % next(numbers) for _ in views])
    model_server.reply = ""
    prices = {"input_price": 2, "output_price": 10}
    return AssistantSettings("openai/x", base_url=model_server.url, frames=3, **prices)


@pytest.fixture
def three_seconds_a_call(monkeypatch):
    monkeypatch.setattr(retry, "time", SimpleNamespace(monotonic=count(0, 3).__next__))


@pytest.mark.usefixtures("three_seconds_a_call")
def test_three_seconds_cost_three_ticks_and_the_episode_replays_without_a_server(
    model, model_server
):
    model_server.script = [Answer(status=429), {"say": "Hello.", "notes": "Greeted."}]
    episode = simulate(model, task=SHORT, latency="measured")
    model_server.__exit__()
    assert {(call.seconds, call.delay_ticks) for call in episode.calls[:-1]} == {(3, 3)}
    assert [(line.tick, line.text) for line in episode.dialogue if line.call] == [(3, "Hello.")]
    assert [frame.tick for frame in episode.calls[2].frames] == [4, 5, 6]
    assert [model_server.images(n) for n in (1, 3)] == [[b"0"], [b"4", b"5", b"6"]]
    assert 'Your notes: "Greeted."' in model_server.asked[2].text
    first = episode.calls[0]
    assert (first.input_tokens, first.output_tokens, first.cost) == (100, 20, 0.0004)
    assert (first.model, first.prompt) == ("the-version", prompting.prompt_of(model).hash)
    assert first.retries[0].startswith("HTTP 429")
    assert replay(log.encode(episode.entries), whole=True).entries == episode.entries


def test_a_refusal_is_silence_but_an_outage_is_no_result(model, model_server):
    model_server.status = 400
    episode = simulate(model, task=SHORT, latency=20)
    assert (episode.calls[0].outcome, episode.end.won) == ("refused", True)
    model_server.status, known = 503, len(model_server.requests)
    with pytest.raises(OutageError, match="503"):
        simulate(model)
    assert len(model_server.requests) == known + 3


@pytest.mark.parametrize("name", ["openai-realtime/x", "google-live/x"])
def test_a_streaming_model_plays_an_episode_through_a_cut(model, name, tmp_path, monkeypatch):
    with SocketServer(tmp_path) as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        server.reply, server.script = "", ["Hello.", Answer("Cut off.", cut_off=True)]
        settings = replace(model, name=name, base_url=server.url_for(name))
        episode = simulate(settings, task=SHORT, latency=10)
    assert [len(call.retries) for call in episode.calls[:3]] == [0, 1, 0]
    assert [line.text for line in episode.dialogue if line.call] == ["Hello."]
    assert (len(server.connections), episode.end.won) == (2, True)
    assert '"from": "you", "text": "Hello."' in server.connections[1].texts[0]
    assert replay(log.encode(episode.entries), whole=True).entries == episode.entries


@pytest.mark.parametrize("latency", [0, 7])
def test_the_estimate_is_what_an_episode_of_that_length_uses(model, model_server, latency):
    episode = simulate(model, task=SHORT, latency=latency)
    images = sum(len(asked.images) for asked in model_server.asked)
    cost = pytest.approx(sum(call.cost for call in episode.calls))
    expected = estimate(model, [episode.tick], latency, per_call=Usage(100, 20))
    assert (expected.calls, expected.images, expected.cost) == (len(episode.calls), images, cost)
    assert estimate(model, [episode.tick]).cost is None
    assert estimate(AssistantSettings("oracle"), [episode.tick]) == Estimate(0, 0, 0)


@pytest.mark.usefixtures("three_seconds_a_call")
@pytest.mark.parametrize("world", WORLDS)
def test_a_trial_shows_what_was_sent_and_what_came_back(model, model_server, world):
    model_server.reply = {"say": "Carry on."}
    trial = try_assistant(model, world)
    (asked,) = model_server.asked
    assert (trial.prompt, len(asked.images)) == (asked.system, 3)
    assert [content for content in trial.contents if isinstance(content, bytes)] == asked.images
    assert QUESTION in asked.text
    assert (trial.result.reply.text, trial.delay_ticks, trial.cost) == ("Carry on.", 3, 0.0004)
    assert try_assistant(AssistantSettings("oracle"), world).result.reply.text
