"""A line's advice, measured against one state of the world."""

from dataclasses import dataclass

from simulators.core import language
from simulators.core.advice import Advice, read_advice
from simulators.core.data import Record
from simulators.core.entries import Call
from simulators.core.episode import Episode
from simulators.core.errors import RefusedError
from simulators.core.world import Claim, World


class Effect(Record, frozen=True):
    helps: bool
    refusal: str | None = None


@dataclass(slots=True)
class Reading:
    claims: dict[str, Claim]
    instructions: dict[str, Effect]
    unread: list[str]
    warns: bool


def read_line(world: World, text: str) -> Reading:
    return measure(world, read_advice(world, text))


def measure(world: World, advice: Advice) -> Reading:
    """Instructions are taken in turn, each from the state that the one before would leave."""
    effects, future = {}, world
    for count, step in enumerate(advice.instructions, start=1):
        command, refusal = step.command, step.refusal
        if future is not world:
            try:
                command = future.read(step.words)
            except RefusedError as error:
                command, refusal = None, str(error)
        if command is None:
            effects[step.clause] = Effect(helps=False, refusal=refusal)
            continue
        effects[step.clause] = Effect(future.helps(command) != step.forbids)
        if not step.forbids and count < len(advice.instructions):
            future = future.copy()
            future.perform(command)
    return Reading(dict(advice.claims), effects, advice.unread, advice.warns)


def open_question(episode: Episode, call: Call) -> str | None:
    """For the newest line: the user's last question, if its call was the first to hear it."""
    heard_before, earlier = 0, reversed(episode.dialogue[:-1])
    if last := next((line for line in earlier if line.speaker == "assistant"), None):
        # A slow line may arrive after a question that its call never heard.
        heard_before = next(c.heard_lines for c in reversed(episode.calls) if c.number == last.call)
    news = episode.dialogue[heard_before : call.heard_lines]
    asked = [n.text for n in news if n.speaker == "user" and language.is_question(n.text)]
    return asked[-1] if asked else None
