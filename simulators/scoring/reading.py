"""A line's advice, measured against one state of the world."""

from dataclasses import dataclass

from simulators.core import language
from simulators.core.advice import Instruction, read_advice
from simulators.core.errors import RefusedError
from simulators.core.world import Answer, Claim, World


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


def meets(answer: Answer, text: str) -> bool:
    words = language.plain(text)
    if answer.number is None:
        return any(f" {word} " in f" {words} " for word in answer.words)
    return any(abs(number - answer.number) <= answer.tolerance for number in numbers(text))


def numbers(text: str) -> list[int]:
    return [n for word in language.plain(text).split() if (n := language.number(word)) is not None]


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
