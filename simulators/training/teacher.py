"""Lessons for the small policy's warm start, from an oracle that keeps to its menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from simulators.assistants.consult import Result
from simulators.assistants.protocol import Observation, Reply
from simulators.assistants.trained.cues import Cues
from simulators.assistants.trained.small import SmallPolicy
from simulators.bench.driver import Play
from simulators.bench.spending import SpendingMeter
from simulators.bench.suites import Suite
from simulators.core.advice import weigh
from simulators.core.episode import Episode
from simulators.core.mistakes import ActiveMistake
from simulators.core.protocols import for_bench
from simulators.core.scenario import Scenario
from simulators.core.scene import SceneGraph
from simulators.core.world import Task, World
from simulators.scoring.reading import measure
from simulators.training.recipe import Recipe, conditions_of
from simulators.worlds import open_world

# The teacher dawdles, misspeaks and overlooks, so that lessons cover what the pupil will meet.
SPEAKS, MISSPEAKS, OVERLOOKS = 0.6, 0.005, 0.03


@dataclass(frozen=True, slots=True)
class Lesson:
    task: Task
    world: World  # as the call found it, and good only until the next lesson
    sees: NDArray[np.bool_]  # what a perfect eye would
    cues: NDArray[np.bool_]
    line: int


def lessons(
    policy: SmallPolicy, suite: Suite, recipe: Recipe, random: Random, meter: SpendingMeter
) -> Iterator[Lesson]:
    """Play one episode, and yield a lesson for each call."""
    scenario = random.choice(suite.scenarios)
    task, cues = suite.task(scenario), policy.cues
    scenario = _with_new_mistakes(scenario, task, random)
    seed = f"warm/{random.random()}"
    game = Play(task, scenario, conditions_of(recipe), seed, draws=False, meter=meter)
    episode = game.episode
    warned: set[tuple[str, str]] = set()
    for _ in game.calls():
        observation = Observation.of(episode, ())
        sees = in_hand(episode.world.graph(), cues) & (not recipe.blank_frames)
        warned &= {(mistake.subject, mistake.warning) for mistake in episode.active_mistakes}
        mistake, line = _warning(policy, episode, warned)
        yield Lesson(task, episode.world, sees, cues.of(observation) > 0, line)
        if mistake and random.random() < SPEAKS:
            warned.add((mistake.subject, mistake.warning))
        else:
            line = random.randrange(len(policy.menu)) if random.random() < MISSPEAKS else 0
        notes = cues.noted(observation, sees & (random.random() > OVERLOOKS))
        game.caller.answered(Result("replied", Reply(policy.menu[line], notes=notes)))


def _with_new_mistakes(scenario: Scenario, task: Task, random: Random) -> Scenario:
    """Return the scenario with its mistakes drawn anew, lest the suite's be learnt by heart."""
    events = [event for event in scenario.events if event.sort != "mistake"]
    possible = [
        event for event in for_bench(open_world(task)).possible_events() if event.sort == "mistake"
    ]
    for _ in range(len(scenario.events) - len(events)):
        taken = {
            word for event in events for word in (event.kind, event.thing, event.other) if word
        }
        free = [e for e in possible if e.thing and taken.isdisjoint((e.kind, e.thing, e.other))]
        if kinds := sorted({event.kind for event in free}):
            kind = random.choice(kinds)
            events.append(random.choice([event for event in free if event.kind == kind]))
    return replace(scenario, events=tuple(events))


def in_hand(graph: SceneGraph, cues: Cues) -> NDArray[np.bool_]:
    sees = np.zeros((len(cues.names), len(cues.slots)), np.bool_)
    held = {edge.thing for edge in graph.edges if edge.relation == "held_by"}
    carried = {edge.thing for edge in graph.edges if edge.holder in held}
    for node in graph.nodes:
        if node.kind in cues.names and (node.id in held or node.id in carried):
            facts = [cues.slots[node.id in carried], *node.states]
            sees[cues.names.index(node.kind)] |= [slot in facts for slot in cues.slots]
    return sees


def _warning(
    policy: SmallPolicy, episode: Episode, warned: set[tuple[str, str]]
) -> tuple[ActiveMistake | None, int]:
    """Return the most urgent new mistake with a true line in the menu, and the best such line."""
    settings, world = policy.settings, episode.world
    for mistake in episode.active_mistakes:
        is_new = (mistake.subject, mistake.warning) not in warned and not mistake.past_return
        if not is_new or mistake.thing not in settings.things:
            continue
        fitting = (line for line in settings.lines if mistake.kind.name in line.mistakes)
        texts = [line.text.format(thing=mistake.thing) for line in fitting]
        meanings = {text: episode.interpret(text, "assistant") for text in texts}
        readings = {text: measure(world, weigh(world, meanings[text])) for text in texts}
        true = [
            t for t, reading in readings.items() if all(c.true for c in reading.claims.values())
        ]
        useful = [t for t in true if all(step.helps for step in readings[t].instructions.values())]
        if true:
            return mistake, policy.menu.index((useful or true)[0])
    return None, 0
