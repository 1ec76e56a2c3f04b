"""The headless driver of `Episode.step`: a simulated user, an assistant, and time in ticks."""

from dataclasses import dataclass
from zlib import crc32

from simulators.bench.caller import Caller
from simulators.bench.conditions import Conditions
from simulators.core.entries import (
    Header,
    Heard,
    Preferences,
)
from simulators.core.episode import Episode
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.users.rule_user import RuleUser
from simulators.users.staging import Stager
from simulators.worlds import begin


@dataclass(frozen=True, slots=True)
class Played:
    episode: Episode
    frames: dict[str, bytes]


def play(task: Task, scenario: Scenario, conditions: Conditions, seed: int | str) -> Played:
    """Runs have numbers for seeds and calibration has words, so the two never share one."""
    persona, key = scenario.persona, f"{scenario.id}/{seed}"
    episode = begin(
        Header(
            user=conditions.user,
            seed=crc32(key.encode()),
            limit_ticks=scenario.budget_ticks,
            preferences=Preferences(persona.pace, persona.interruption),
            assistant=conditions.assistant,
            scenario=scenario,
            latency=conditions.latency,
            interpreter=conditions.interpreter,
            task=task,
        )
    )
    stager = Stager(episode)
    user = RuleUser(episode, persona, stager, seed=f"user/{episode.header.seed}")
    with Caller(episode, conditions) as caller:
        while not episode.end:
            for line in caller.lines_now():
                assert line.call
                episode.record(Heard(tick=line.tick, call=line.call, reaction=user.hear(line.text)))
            if (command := user.act()) and episode.attempt(command).reason:
                user.refused()
            episode.step()
            stager.observe()
    return Played(episode, caller.frames)
