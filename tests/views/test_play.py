"""Every task can be won with what its view offers, also after clicks and keys at random."""

from random import Random

import pytest

from simulators.frames import chromium
from simulators.worlds import UNLISTED, WORLDS
from tests.views.players import PLAYERS
from tests.views.stage import LAPTOP, SMALLEST, sample

CHROMIUM_ARGS = [*chromium.ARGS, "--disable-gpu-compositing"]


def tasks(count):
    chosen = [
        t for world in (WORLDS | UNLISTED).values() for t in sample(world.tasks().values(), count)
    ]
    return [pytest.param(n, task, id=task.id) for n, task in enumerate(chosen)]


@pytest.mark.parametrize(("n", "task"), tasks(2))
def test_the_task_is_won_with_clicks_and_keys(stage, n, task):
    stage.open(task, (LAPTOP, SMALLEST)[n % 2])
    PLAYERS[task.world](stage).play()
    assert stage.episode.end.won, stage.episode.ending
    assert stage.page.page_errors() == []


@pytest.mark.parametrize(("n", "task"), tasks(2))
def test_random_clicks_lead_nowhere_that_cannot_be_left(stage, n, task, record_property):
    stage.open(task, (SMALLEST, LAPTOP)[n % 2])
    player = PLAYERS[task.world](stage)
    player.flail(Random(task.id), 60)
    is_lost = stage.episode.end or stage.world.plan() is None
    record_property("lost at random", bool(is_lost))
    player.play()
    # A game that is lost must be over, or end by itself.
    while is_lost and not stage.episode.end and stage.world.tick < 2000:
        stage.episode.step()
    assert stage.episode.end and (is_lost or stage.episode.end.won), stage.episode.ending
    assert stage.page.page_errors() == []
