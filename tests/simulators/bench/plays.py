"""Simulated episodes for the tests."""

from functools import cache
from unittest import mock

from msgspec.structs import replace

from simulators.assistants import registry
from simulators.assistants.protocol import Baseline, Reply
from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Heard
from simulators.core.scenario import Event, Scenario
from simulators.core.settings import AssistantSettings
from simulators.language.grammar import GRAMMAR
from simulators.scoring.metrics import score
from simulators.users.personas import PERSONAS
from simulators.worlds import find_task
from tests.plays import BURGER

BUTTER = Event("mistake", "wrong_ingredient", "cheese", "butter")


def simulate(
    assistant="silent", events=(), task=BURGER, latency=2, seed=0, interpreter=GRAMMAR, **axes
):
    """`assistant` is a name, or a function from the episode to a line or a reply."""
    persona = replace(PERSONAS["typical"], **axes)
    scenario = Scenario("trial", "trial", "trial", "", persona, tuple(events), 300, 600)

    class Scripted(Baseline):
        def reply(self, episode):
            said = assistant(episode)
            return said if isinstance(said, Reply) else Reply(said or "")

    settings = AssistantSettings("scripted") if callable(assistant) else assistant
    settings = AssistantSettings(settings) if isinstance(settings, str) else settings
    with mock.patch.dict(registry.BASELINES, scripted=Scripted):
        conditions = Conditions(settings, latency, interpreter=interpreter)
        return play(find_task(task), scenario, conditions, seed).episode


def once(line, when=lambda episode: True):
    """An assistant that says one thing, at the first call at which `when` holds."""
    said = []

    def assistant(episode):
        if said or not when(episode):
            return None
        said.append(line)
        return line

    return assistant


def showing(kind):
    return lambda episode: any(sign.kind.name == kind for sign in episode.active_mistakes)


def scores_of(episode):
    return score(log.encode(episode.entries))


def reactions(episode):
    return [entry.reaction for entry in episode.entries if isinstance(entry, Heard)]


@cache
def run(world, assistant, latency=2, suite="bench", every=1):
    loaded, conditions = load_suite(suite, world), Conditions(AssistantSettings(assistant), latency)
    return [
        scores_of(play(loaded.task(scenario), scenario, conditions, seed=41).episode)
        for scenario in loaded.scenarios[::every]
    ]
