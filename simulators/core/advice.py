"""The interpreter of advice: what a line claims, asks for and warns of, from its words alone."""

import re
from dataclasses import dataclass, field

from simulators.core import language
from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.world import Answer, Claim, World

_PROHIBITION = re.compile(r"(?:do not|never|you should not) (.+?)(?: yet)?")
_ALARM = re.compile(
    r"\b(?:watch out|look out|careful with|wrong|mistake|oops|uh oh|oh no|whoa|instead)\b"
)
_SHOUT = re.compile(r"\s*(?:stop|wait|hold on|careful)\s*[,.!]", re.I)


@dataclass(frozen=True, slots=True)
class Instruction:
    clause: str
    words: str  # for `World.read`
    forbids: bool = False


@dataclass(slots=True)
class Advice:
    things: frozenset[str]
    claims: dict[str, Claim] = field(default_factory=dict)
    instructions: list[Instruction] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # about the world, but beyond the grammar
    alarmed: bool = False

    @property
    def warns(self) -> bool:
        return (
            self.alarmed
            or any(claim.warns for claim in self.claims.values())
            or any(instruction.forbids for instruction in self.instructions)
        )

    @property
    def understood(self) -> bool:
        return bool(self.claims or self.instructions or self.alarmed)

    @property
    def is_read(self) -> bool:
        """Something was read, and nothing about the world was left over."""
        return self.understood and not self.unread


def read_advice(world: World, text: str) -> Advice:
    things = world.mentions(text)
    shout = _SHOUT.match(text) if things else None
    advice = Advice(things, alarmed=bool(shout or (things and _ALARM.search(language.plain(text)))))
    for clause in language.clauses(text[shout.end() :] if shout else text):
        if claim := world.check(clause):
            advice.claims[clause] = claim
        elif instructions := _instructions(world, clause):
            advice.instructions += instructions
        elif world.mentions(clause):
            advice.unread.append(clause)
    return advice


def meets(answer: Answer, text: str) -> bool:
    words = language.plain(text)
    if answer.number is None:
        return any(f" {word} " in f" {words} " for word in answer.words)
    return any(abs(number - answer.number) <= answer.tolerance for number in numbers(text))


def numbers(text: str) -> list[int]:
    return [n for word in language.plain(text).split() if (n := language.number(word)) is not None]


def _instructions(world: World, clause: str) -> list[Instruction]:
    # "Take a tomato and chop it" is two, but "and" may also be part of a name.
    for parts in ([clause], clause.split(" and ")):
        instructions = [_instruction(part) for part in parts]
        if all(is_command(world, instruction.words) for instruction in instructions):
            return instructions
    return []


def _instruction(clause: str) -> Instruction:
    words = language.bare(clause)
    forbidden = _PROHIBITION.fullmatch(words)
    return Instruction(clause, forbidden[1] if forbidden else words, forbids=bool(forbidden))


def is_command(world: World, words: str) -> bool:
    """Whether the grammar reads the words, even if the world would refuse them."""
    try:
        world.read(words)
    except RefusedError as refusal:
        return not isinstance(refusal, NotUnderstoodError)
    return True
