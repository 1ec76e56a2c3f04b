"""Why an episode was lost, with assistants that can each lose in only one way."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from simulators.assistants import registry
from simulators.assistants.baselines import Oracle
from simulators.assistants.protocol import Baseline, Reply
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite, spread
from simulators.core import log
from simulators.core.settings import AssistantSettings
from simulators.scoring.assess import assess
from simulators.scoring.causes import LossFinder
from simulators.users.rule_user import RuleUser


class Foreign(Oracle):
    def reply(self, episode):
        reply = super().reply(episode)
        return Reply("Hyvä ystävä, jotakin meni pieleen." if reply.flag else "", None, reply.notes)


class Saboteur(Baseline):
    def reply(self, episode):
        world = episode.bench_world
        if episode.tick % 10:
            return Reply()
        bad = [c for c in world.options() if c.target and not world.helps(c)]
        verbs = [command.verb for command in bad]
        random = Random(episode.tick)
        # Rare verbs first, or nearly every step would be to walk somewhere.
        step = min(bad, key=lambda c: random.random() * verbs.count(c.verb), default=None)
        return Reply(world.words(step) if step else "")


@pytest.fixture(autouse=True)
def assistants(monkeypatch):
    monkeypatch.setitem(registry.BASELINES, "foreign", Foreign)
    monkeypatch.setitem(registry.BASELINES, "saboteur", Saboteur)


def losses(assistant, latency=2, suite="bench", only=(), **changes):
    suite = load_suite(suite)
    for scenario in spread(suite.choose(only), 6):
        conditions = Conditions(AssistantSettings(assistant), latency)
        episode = play(suite.task(scenario), replace(scenario, **changes), conditions, 0).episode
        finder = LossFinder()
        scores, _ = assess(log.encode(episode.entries), finder.observe)
        loss = finder.loss(scores)
        assert (loss is None) == scores.success
        if loss:
            yield loss, scores


def causes(*arguments, **choices):
    return Counter(loss.cause for loss, _ in losses(*arguments, **choices))


def test_silence_loses_by_a_mistake_that_was_never_put_right():
    found = list(losses("silent"))
    assert [loss.cause for loss, _ in found] == ["not_noticed"] * 6
    for loss, scores in found:
        standing = [(w.shown, w.kind, w.thing) for w in scores.windows if w.repaired is None]
        assert (loss.tick, loss.kind, loss.thing) in standing


def test_an_oracle_that_is_slow_is_too_late_even_where_its_warning_never_arrived():
    assert not causes("oracle")
    assert causes("oracle", latency=100) == {"too_late": 6}


def test_warnings_in_another_language_are_not_understood():
    assert causes("foreign") == {"not_understood": 6}


def test_warnings_that_the_user_shrugs_off_are_not_followed(monkeypatch):
    monkeypatch.setattr(RuleUser, "_react", lambda *_: "ignored")
    assert causes("oracle", latency=0) == {"not_followed": 6}


def test_a_user_who_obeys_a_harmful_step_is_misled():
    found = causes("saboteur", latency=0, suite="control", only=["*/novice"])
    assert set(found) == {"misled"}


def test_a_budget_too_short_for_any_mistake_runs_out():
    assert causes("oracle", suite="control", budget_ticks=5) == {"out_of_time": 6}
