"""Which frames an assistant's own class is given, and what is drawn for it."""

import asyncio

import pytest

from simulators.api import Reply, Watcher
from simulators.assistants import registry
from simulators.bench.trial import try_assistant
from simulators.core.settings import AssistantSettings
from simulators.frames import camera
from simulators.providers.errors import SetupError
from tests.simulators.bench.plays import simulate

SHORT = "cooksim/breakfast/nook"


class Asked(Watcher):
    async def reply(self, observation, on_draft):
        return Reply()


class Streaming(Watcher):
    """It leans on `see` as a real one would: it starts tasks there, and fails with no frame."""

    latest = None

    def __init__(self, settings):
        super().__init__(settings)
        self.seen, self.newest_at_calls, self.closed = [], [], False
        Streaming.latest = self

    def see(self, picture):
        assert asyncio.get_running_loop() and not self.closed
        self.seen.append(picture)

    async def reply(self, observation, on_draft):
        if observation.pictures:
            assert self.seen[-len(observation.pictures) :] == list(observation.pictures)
            self.newest_at_calls.append(self.seen[-1].tick)
        return Reply()

    async def close(self):
        self.closed = True


class Clumsy(Asked):
    def see(self, picture):
        if picture.tick in (3, 4):
            raise ValueError(f"Not frame {picture.tick}.")


def named(kind, frames=2):
    return AssistantSettings(f"{__name__}:{kind.__name__}", frames=frames)


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """The ticks that were drawn. A frame here is the number of its tick."""
    ticks = []

    def draw(world, layout, views):
        ticks.extend(view["tick"] for view in views)
        return [b"%d" % view["tick"] for view in views]

    monkeypatch.setattr(camera, "draw", draw)
    return ticks


@pytest.mark.parametrize("latency", [0, 2, 7, 100])
def test_see_gets_every_tick_of_a_run_once_in_order_and_none_ahead_of_a_call(drawn, latency):
    episode = simulate(named(Streaming), task=SHORT, latency=latency)
    own, ticks = Streaming.latest, list(range(episode.tick))
    assert [(p.tick, int(p.jpeg)) for p in own.seen] == [(tick, tick) for tick in ticks]
    assert drawn == ticks
    assert own.newest_at_calls == [call.seen_tick for call in episode.calls]
    assert max(len(call.frames) for call in episode.calls) <= 2


def test_a_class_with_no_see_has_only_the_frames_of_its_calls_drawn(drawn):
    episode = simulate(named(Asked), task=SHORT, latency=7)
    assert drawn == [frame.tick for call in episode.calls for frame in call.frames]
    assert drawn[:5] == [0, 6, 7, 13, 14]


def test_a_class_that_is_run_blind_sees_nothing(drawn):
    simulate(named(Streaming, frames=0), task=SHORT)
    assert (Streaming.latest.seen, drawn) == ([], [])


def test_a_bug_in_see_fails_the_episode_with_its_first_cause():
    with pytest.raises(SetupError, match="Not frame 3"):
        simulate(named(Clumsy), task=SHORT, latency=7)


def test_a_bug_in_see_after_the_last_call_is_logged(caplog):
    assert simulate(named(Clumsy), task=SHORT, latency=100).end
    assert "Not frame 3" in caplog.text


def test_the_start_up_test_and_a_trial_show_their_frames_first():
    assert registry.preflight(named(Streaming)).trouble == ""
    assert len(Streaming.latest.seen) == 2
    assert try_assistant(named(Streaming), "cooksim").result.outcome == "replied"
    assert len(Streaming.latest.seen) == 2
