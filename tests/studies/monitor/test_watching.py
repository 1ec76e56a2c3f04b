"""A watcher keeps up with a log that grows, in every world."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from simulators.core.entries import Header, Revision
from simulators.worlds import WORLDS, replay
from studies.episodes.models import Episode
from studies.live import store
from studies.live.batch import Batch
from studies.monitor.following import follower
from tests.plays import assistant_says, do, user_says, wander
from tests.studies.builders import Visitor, new_study, signed_in

pytestmark = pytest.mark.django_db


class Holder:
    """Plays a game and stores it bit by bit, as a web process does."""

    def __init__(self, stored):
        self.url = f"/episodes/{stored.pk}/watch/now/"
        self.lease, log = store.take_lease(stored.pk)
        self.episode = replay(log)
        self.known = len(self.episode.entries)

    def save(self):
        batch = Batch(self.lease, self.known, self.episode.entries[self.known :], {})
        assert store.write([batch]) == [store.WriteResult.STORED]
        self.known = len(self.episode.entries)


def a_game(world):
    participant = Visitor(new_study()).participant
    task = next(iter(WORLDS[world].tasks().values()))
    stored = Episode.create(Header(user="participant", task=task), participant.player_key)
    participant.tutorials.add(stored)
    return stored


@pytest.mark.parametrize("world", WORLDS)
def test_a_watcher_sees_the_players_world_and_leaves_their_lease_alone(world):
    stored, client, random, ticks = a_game(world), signed_in(), Random(1), []
    holder = Holder(stored)
    assert f"{world}/view.css".encode() in client.get(f"/episodes/{stored.pk}/watch/").content

    def look():
        holder.save()
        if random.random() < 0.1:
            follower.cache_clear()  # as when the request reaches another process
        if random.random() < 0.4:
            scene = client.get(holder.url).json()["scene"]
            assert scene["view"] == msgspec.json.decode(
                msgspec.json.encode(holder.episode.world.view())
            )
            assert (scene["tick"], scene["entries"]) == (holder.episode.tick, holder.known)
            ticks.append(scene["tick"])

    wander(holder.episode, seed=0, commands=25, each_tick=look)
    assert len(ticks) > 1
    holder.episode.give_up()
    holder.save()
    assert client.get(holder.url).json()["state"] == "over"


def test_a_streamed_line_grows_and_mistakes_and_refusals_are_shown():
    holder, client = Holder(a_game("cooksim")), signed_in()
    episode = holder.episode
    assert client.get(holder.url).json()["words"] == "not started"
    user_says(episode, "two\u2028lines\n")
    assistant_says(episode, "Stop.")
    holder.save()
    assert client.get(holder.url).json()["scene"]["dialogue"][1]["text"] == "Stop."
    assert "scene" not in client.get(holder.url, {"entries": holder.known}).json()
    episode.revise(Revision(tick=0, line=replace(episode.dialogue[1], text="Stop. Now.")))
    episode.attempt("fly")
    do(episode, "take an apple")
    holder.save()
    scene = client.get(holder.url).json()["scene"]
    assert [line["text"] for line in scene["dialogue"]] == ["two\u2028lines\n", "Stop. Now."]
    assert [bool(command["reason"]) for command in scene["commands"]] == [True, False]
    assert "apple" in scene["mistakes"][0]
    follower.cache_clear()
    assert client.get(holder.url).json()["scene"] == scene


def test_a_damaged_log_is_named_and_an_erased_game_is_gone():
    stored, client = a_game("cooksim"), signed_in()
    url = f"/episodes/{stored.pk}/watch/"
    client.get(url)
    stored.chunks.create(first_entry=1, text='{"type":"tick","tick":9}\n')
    assert "line 2: the log disagrees" in client.get(f"{url}now/").json()["words"]
    assert b"line 2: the log disagrees" in client.get(url).content
    stored.learners.get().withdraw()
    assert client.get(f"{url}now/").status_code == 404
