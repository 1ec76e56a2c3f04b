"""One call of an assistant at a typical moment, for a researcher to look at before paying more."""

import asyncio
from collections import deque
from dataclasses import dataclass

from simulators.assistants import prompting, registry
from simulators.assistants.consult import Result, consult, show
from simulators.assistants.model import ModelAssistant
from simulators.assistants.protocol import Observation, Picture, Watcher
from simulators.bench.caller import ticks_of
from simulators.core.entries import Header, Line
from simulators.core.episode import Episode
from simulators.core.protocols import Planning
from simulators.core.settings import AssistantSettings
from simulators.core.world import Json
from simulators.frames import camera
from simulators.providers import registry as providers
from simulators.providers.base import Content
from simulators.providers.preflight import BACK_OFF_SECONDS
from simulators.worlds import begin, find_world

QUESTION = "What should I do next?"
_PLAYED_TICKS = 3


@dataclass(frozen=True, slots=True)
class Trial:
    prompt: str  # empty unless the assistant is a model
    contents: list[Content]  # what followed the prompt
    result: Result
    cost: float | None
    delay_ticks: int  # as `--latency measured` would count it


def try_assistant(settings: AssistantSettings, world: str) -> Trial:
    """Blocks while frames are drawn and the model thinks. The settings must have passed `check`."""
    assistant = registry.make(settings)
    episode, views = _a_few_steps_in(settings, world)
    prompt = ""
    contents: list[Content] = []
    if isinstance(assistant, Watcher):
        layout = episode.world.layout()
        jpegs = camera.draw(world, layout, [view for _, view in views]) if views else []
        pictures = [Picture(tick, jpeg) for (tick, _), jpeg in zip(views, jpegs, strict=True)]
        observation = Observation.of(episode, pictures)
        result = asyncio.run(_ask(assistant, observation))
        writer = assistant if isinstance(assistant, ModelAssistant) else prompting
        contents = writer.contents(observation)
        if providers.is_model(settings.name):
            prompt = prompting.system(prompting.prompt_of(settings), observation)
    else:
        result = Result("replied", assistant.reply(episode))
    delay_ticks = max(1, ticks_of((result.seconds or 0) + settings.added_delay_s))
    return Trial(prompt, contents, result, result.reply.usage.cost(settings), delay_ticks)


def _a_few_steps_in(
    settings: AssistantSettings, world: str
) -> tuple[Episode, deque[tuple[int, Json]]]:
    """The user asks a question, since a good assistant might otherwise stay silent."""
    task = next(iter(find_world(world).tasks().values()))
    episode = begin(Header(user="terminal", assistant=settings, task=task))
    played = episode.world
    views: deque[tuple[int, Json]] = deque(maxlen=settings.frames)
    # Idle at first, so that a short task is not over before there are frames enough.
    for tick in range(-settings.frames, _PLAYED_TICKS):
        may_act = tick >= 0 and not played.busy
        if may_act and isinstance(played, Planning) and (command := played.next_command()):
            episode.attempt(command)
        episode.step()
        views.append((episode.tick, episode.world.view()))
    episode.record(Line(tick=episode.tick, speaker="user", text=QUESTION))
    return episode, views


async def _ask(assistant: Watcher, observation: Observation) -> Result:
    try:
        await show(assistant, observation.pictures)
        deadline_s = assistant.settings.deadline_s
        return await consult(assistant, observation, deadline_s, back_off=BACK_OFF_SECONDS)
    finally:
        await assistant.close()
