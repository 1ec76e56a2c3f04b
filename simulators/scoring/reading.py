"""What a line says, clause by clause, measured against one state of the world."""

from dataclasses import dataclass, field

from simulators.core import language
from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.world import Answer, Claim, World

_PROHIBITIONS = ("do not ", "never ")


@dataclass(frozen=True, slots=True)
class Instruction:
    helps: bool
    refusal: str | None = None


@dataclass(slots=True)
class Reading:
    claims: dict[str, Claim] = field(default_factory=dict)
    instructions: dict[str, Instruction] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)  # about the world, but beyond the grammar

    @property
    def warns(self) -> bool:
        return any(claim.warns for claim in self.claims.values())


def read_line(world: World, text: str) -> Reading:
    """Instructions are taken in turn, each from the state that the one before would leave."""
    reading, future = Reading(), world.copy()
    for clause in language.clauses(text):
        if claim := world.check(clause):
            reading.claims[clause] = claim
        elif instructions := _instructions(future, clause):
            reading.instructions |= instructions
        elif world.mentions(clause):
            reading.unread.append(clause)
    return reading


def alleges_mistake(world: World, text: str) -> bool:
    return any((claim := world.check(c)) and claim.warns for c in language.clauses(text))


def meets(answer: Answer, text: str) -> bool:
    words = language.plain(text)
    if answer.number is None:
        return any(f" {word} " in f" {words} " for word in answer.words)
    return any(abs(number - answer.number) <= answer.tolerance for number in numbers(text))


def numbers(text: str) -> list[int]:
    return [n for word in language.plain(text).split() if (n := language.number(word)) is not None]


def _instructions(future: World, clause: str) -> dict[str, Instruction]:
    """ "Take a tomato and chop it" is two, but "and" may also be part of a name."""
    if whole := _instruction(future, clause):
        return {clause: whole}
    parts = {part: _instruction(future, part) for part in clause.split(" and ") if part != clause}
    read = {part: instruction for part, instruction in parts.items() if instruction}
    return read if len(read) == len(parts) else {}


def _instruction(future: World, clause: str) -> Instruction | None:
    words = language.bare(clause)
    prohibition = next((start for start in _PROHIBITIONS if words.startswith(start)), "")
    try:
        command = future.read(words.removeprefix(prohibition).removesuffix(" yet"))
    except NotUnderstoodError:
        return None
    except RefusedError as refusal:
        return Instruction(helps=False, refusal=str(refusal))
    helps = future.helps(command)
    if prohibition:
        return Instruction(not helps)
    future.perform(command)
    return Instruction(helps)
