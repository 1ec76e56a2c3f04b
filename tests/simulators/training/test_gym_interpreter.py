"""A model as the interpreter of a Gymnasium environment."""

import json

import gymnasium
import pytest

from simulators.assistants.baselines import Oracle
from simulators.bench.spending import LimitError
from simulators.core.entries import Reworded
from simulators.core.errors import BadInputError
from simulators.core.meaning import Instruct
from simulators.providers.errors import OutageError
from simulators.worlds import replay
from tests.model_server import Answer
from tests.simulators.test_gym import PHONE, finish
from tests.simulators.training.conftest import MODEL, PRICED


@pytest.fixture
def make(reader, tmp_path):
    (tmp_path / "models.yaml").write_text(PRICED)
    made = []

    def make(models=tmp_path / "models.yaml", **options):
        options["latency"] = 0  # so that a line is heard within its own step
        made.append(gymnasium.make(PHONE, frames=1, interpreter=MODEL, models=models, **options))
        made[-1].reset(seed=0)
        return made[-1]

    yield make
    for env in made:
        env.close()


def test_by_default_no_model_is_called(reader):
    with gymnasium.make(PHONE, frames=1) as env:
        env.reset(seed=0)
        assert env.step("Geh zurück.")[4] == {}
    assert reader.asked == []


def test_the_models_reading_is_heard_and_logged_and_each_step_has_the_cost(make, reader):
    env = make(max_cost=1)
    reader.script = [{"acts": [{"act": "instruct", "verb": "done"}]}]
    spending = env.step("Sag fertig.")[4]["spending"]
    assert (spending["calls"], spending["input_tokens"], spending["cost"]) == (1, 100, 0.002)
    assert env.step("Sag fertig.")[4]["spending"] == spending  # from the cache
    _, info = finish(env, lambda: "")
    episode = replay(info["log"], whole=True)
    line = next(line for line in episode.dialogue if line.speaker == "assistant")
    assert [step.verb for step in line.meaning.all(Instruct)] == ["done"]
    assert episode.header.interpreter == MODEL
    # The rest are the oracle's lines in its play for the reward, and the test at the start.
    assert sum(isinstance(e, Reworded) and e.use is not None for e in episode.entries) == 1
    assert info["spending"]["calls"] == len(reader.asked) - 1 > 1
    assert info["spending"]["cost"] == pytest.approx(0.002 * info["spending"]["calls"])


def test_the_reward_follows_the_models_reading_and_not_the_grammars(make):
    env = make(max_calls=1000)

    def oracle():
        said = Oracle().reply(env.unwrapped._game.episode)
        return json.dumps({"mistake": said.flag, "say": said.text, "notes": said.notes})

    rewards, info = finish(env, oracle)
    assert rewards[-1] <= 0 and not info["success"]


@pytest.mark.parametrize("limit", [{"max_calls": 2}, {"max_cost": 0.004}])
def test_no_call_is_made_past_a_limit_in_this_episode_or_a_later_one(make, reader, limit):
    env = make(**limit)
    env.step("Eins.")
    env.step("Zwei.")
    with pytest.raises(LimitError, match=r"reached its limit .* So far: 2 calls, \$0.0040"):
        env.step("Drei.")
    with pytest.raises(LimitError):
        env.reset()
    assert len(reader.asked) == 3  # with the test at the start


def test_a_limit_on_cost_stops_a_model_that_reports_no_tokens(make, reader):
    env = make(max_cost=1)
    reader.reply = Answer(json.dumps(reader.reply), usage=None)
    assert env.step("Eins.")[4]["spending"]["unpriced"] == 1
    with pytest.raises(LimitError, match="reports no tokens"):
        env.step("Zwei.")


def test_a_reply_of_no_use_is_counted(make, reader):
    env = make(max_calls=5)
    reader.reply = "No idea."
    assert env.step("Eins.")[4]["spending"]["unusable"] == 1


def test_an_outage_ends_the_episode_with_no_reward(make, reader):
    env = make(max_calls=5)
    reader.status = 503
    with pytest.raises(OutageError, match="the interpreter's model"):
        env.step("Eins.")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step("")
    reader.status = 200
    env.reset()
    assert env.step("Eins.")[4]["spending"]["calls"] == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "a limit on calls or on cost"),
        ({"max_cost": 1, "models": None}, "needs the prices"),
        ({"max_cost": float("nan")}, "max_cost"),
        ({"max_calls": 0}, "max_calls"),
        ({"max_calls": 1, "models": "missing.yaml"}, "missing.yaml"),
    ],
)
def test_wrong_options_are_refused_before_any_call(make, reader, options, message):
    with pytest.raises(BadInputError, match=message):
        make(**options)
    assert reader.asked == []


def test_a_wrong_key_is_refused_and_a_server_that_is_down_is_a_warning(make, reader):
    reader.status = 401
    with pytest.raises(BadInputError, match=f"{MODEL} cannot be used"):
        make(max_calls=1)
    reader.status = 503
    with pytest.warns(UserWarning, match="is not answering"):
        make(max_calls=1)
