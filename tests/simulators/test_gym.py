import json
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from simulators.assistants.baselines import Oracle
from simulators.core.errors import BadInputError
from simulators.scoring.metrics import score
from simulators.scoring.reward import Weights, reward
from simulators.scoring.scores import EventScore, Scores
from simulators.worlds import WORLDS, replay

PHONE = "simulators.gym:ScreenSim-v0"  # its episodes are the shortest


@pytest.mark.parametrize("kind", WORLDS.values(), ids=WORLDS)
def test_every_world_passes_gymnasiums_own_check(kind):
    with gymnasium.make(f"simulators.gym:{kind.__name__}-v0", frames=2) as env:
        check_env(env.unwrapped)
        seen, _ = env.reset(seed=1)
        assert seen["frame_ticks"].tolist() == [-1, 0]
        assert seen["frames"][0].max() == 0 < seen["frames"][1].std()


def finish(env, act):
    rewards, over = [], False
    while not over:
        _, paid, terminated, truncated, info = env.step(act())
        rewards.append(paid)
        over = terminated or truncated
    return rewards, info


def test_the_oracles_replies_earn_the_reward_and_silence_does_not():
    with gymnasium.make(PHONE, frames=1) as env:

        def oracle():
            said = Oracle().reply(env.unwrapped._game.episode)
            return json.dumps({"mistake": said.flag, "say": said.text, "notes": said.notes})

        env.reset(seed=0)
        rewards, info = finish(env, oracle)
        assert (set(rewards[:-1]), rewards[-1], info["success"]) == ({0}, 1.3, True)
        assert replay(info["log"], whole=True).end.won
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step("")
        env.reset(seed=0)
        rewards, info = finish(env, lambda: "")
        assert (sum(rewards), score(info["log"]).lines) == (0, 0)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_give_each_its_own_new_words(mode):
    envs = gymnasium.make_vec(PHONE, 2, vectorization_mode=mode, frames=1)
    try:
        first, _ = envs.reset(seed=3)
        seen, *_ = envs.step(("Grüß dich ✓", ""))
    finally:
        envs.close()
    said = [
        [x["text"] for x in json.loads(d) if x["from"] == "assistant"] for d in seen["dialogue"]
    ]
    assert said == [["Grüß dich ✓"], []]
    assert "Grüß" not in first["dialogue"][0]
    assert np.array_equal(seen["tick"], [2, 2])


def test_an_environment_needs_neither_django_nor_torch():
    script = (
        "import gymnasium, sys\n"
        f"env = gymnasium.make({PHONE!r}, frames=1); env.reset(); env.step('Hello')\n"
        "print({'django', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"suite": "nope"}, "no suite"),
        ({"frames": 0}, "1 to 32"),
        ({"weights": {"x": 1}}, "`x`"),
        ({"interpreter": "gramar"}, "no interpreter"),
    ],
)
def test_wrong_options_are_refused(options, message):
    with pytest.raises(BadInputError, match=message):
        gymnasium.make(PHONE, **options)


@pytest.mark.parametrize(
    ("success", "prevented", "false_flags", "lines", "expected"),
    [
        (True, 2, 0, 4, 1.3),
        (False, 1, 3, 6, 0.3 - 0.06 - 0.025),
        (False, 0, 40, 99, -0.3 - 0.05),
        (True, 0, 0, 0, 1),
    ],
)
def test_the_reward_is_the_papers(success, prevented, false_flags, lines, expected):
    events = tuple(EventScore("mistake", "x", prevented=n < prevented) for n in range(3))
    scores = Scores(success, 1, events, (), 0, tuple(range(false_flags)), lines, 0, 0, 0, 0)
    assert reward(scores, oracle_lines=4, weights=Weights()) == pytest.approx(expected)
