"""A line's advice, measured against one state of the world."""

from dataclasses import dataclass

from simulators.core import language
from simulators.core.advice import Instruction, read_advice
from simulators.core.entries import Call, Reworded
from simulators.core.episode import Episode
from simulators.core.errors import RefusedError
from simulators.core.log import decode
from simulators.core.world import Claim, World


@dataclass(frozen=True, slots=True)
class Effect:
    helps: bool
    refusal: str | None = None


@dataclass(slots=True)
class Reading:
    claims: dict[str, Claim]
    instructions: dict[str, Effect]
    unread: list[str]
    warns: bool


def read_line(world: World, text: str) -> Reading:
    """Instructions are taken in turn, each from the state that the one before would leave."""
    advice, future = read_advice(world, text), world.copy()
    effects = {step.clause: _effect(future, step) for step in advice.instructions}
    return Reading(advice.claims, effects, advice.unread, advice.warns)


def meanings(log: bytes) -> dict[int, str]:
    """By call, the lines that a model interpreter reworded. It does so after they are logged."""
    reworded = (entry for _, entry in decode(log) if isinstance(entry, Reworded))
    return {entry.call: entry.words for entry in reworded if entry.call and entry.words}


def open_question(episode: Episode, call: Call) -> str | None:
    """For the newest line: the user's last question, if its call was the first to hear it."""
    heard_before = 0
    if spoken := [line.call for line in episode.dialogue[:-1] if line.speaker == "assistant"]:
        # A slow line may arrive after a question that its call never heard.
        heard_before = next(c.heard_lines for c in episode.calls if c.number == spoken[-1])
    news = episode.dialogue[heard_before : call.heard_lines]
    asked = [n.text for n in news if n.speaker == "user" and language.is_question(n.text)]
    return asked[-1] if asked else None


def _effect(future: World, instruction: Instruction) -> Effect:
    try:
        command = future.read(instruction.words)
    except RefusedError as refusal:
        return Effect(helps=False, refusal=str(refusal))
    helps = future.helps(command)
    if instruction.forbids:
        return Effect(not helps)
    future.perform(command)
    return Effect(helps)
