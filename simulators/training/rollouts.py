"""Episodes with a policy as the assistant."""

from simulators.assistants.consult import Result
from simulators.assistants.protocol import Observation, Picture
from simulators.assistants.trained.policy import Choice, Policy
from simulators.bench.driver import Play
from simulators.bench.spending import SpendingMeter
from simulators.core import log
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.providers.preflight import blank_jpeg
from simulators.training.recipe import Recipe, conditions_of


def roll_out(
    policy: Policy,
    task: Task,
    scenario: Scenario,
    recipe: Recipe,
    seed: int | str,
    meter: SpendingMeter,
    *,
    sample: bool,
) -> tuple[bytes, list[Choice]]:
    """Play one episode, and return its log and the policy's choices."""
    game = Play(
        task, scenario, conditions_of(recipe), seed, draws=not recipe.blank_frames, meter=meter
    )
    episode, choices, blank = game.episode, [], blank_jpeg()
    for pictures in game.calls():
        if recipe.blank_frames:
            ticks = range(episode.tick + 1)[-recipe.frames :]
            pictures = [Picture(tick, blank) for tick in ticks]
        reply, choice = policy.act(Observation.of(episode, pictures), sample=sample)
        game.caller.answered(Result("malformed" if reply.malformed else "replied", reply))
        choices.append(choice)
    return log.encode(episode.entries), choices
