"""Rewards for episodes that have been played."""

from msgspec.structs import replace

from simulators.bench.conditions import Conditions
from simulators.bench.driver import play
from simulators.bench.spending import SpendingMeter
from simulators.core.scenario import Scenario
from simulators.core.settings import AssistantSettings
from simulators.core.world import Task


def oracle_lines(
    task: Task, scenario: Scenario, conditions: Conditions, seed: int | str, meter: SpendingMeter
) -> int:
    """How much the oracle says to the same user: the measure of too much talk."""
    same = replace(conditions, assistant=AssistantSettings("oracle"), frames=False)
    dialogue = play(task, scenario, same, seed, meter=meter).episode.dialogue
    return sum(line.speaker == "assistant" for line in dialogue)
