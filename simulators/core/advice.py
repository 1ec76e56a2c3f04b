"""The interpreter of advice: what a line claims, asks for and warns of, from its words alone."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from simulators.core import language
from simulators.core.data import Record
from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.world import Answer, Claim, Command, World

_PROHIBITION = re.compile(r"(?:do not|never|you should not) (.+?)(?: yet)?")
_ALARM = re.compile(
    r"\b(?:watch out|look out|careful with|wrong|mistake|oops|uh oh|oh no|whoa|instead)\b"
)
_SHOUT = re.compile(r"\s*(?:stop|wait|hold on|careful)\s*[,.!]", re.I)


class Instruction(Record, frozen=True):
    clause: str
    words: str  # for `World.read`
    forbids: bool
    # What the world made of the words at the time: a command, or why it would not have them.
    command: Command | None
    refusal: str = ""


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
    def first_command(self) -> Command | None:
        """Of the first instruction that forbids nothing, unless the world would refuse it."""
        return next((step.command for step in self.instructions if not step.forbids), None)

    @property
    def understood(self) -> bool:
        return bool(self.claims or self.instructions or self.alarmed)

    @property
    def is_read(self) -> bool:
        """Something was read, and nothing about the world was left over."""
        return self.understood and not self.unread


def read_advice(world: World, text: str) -> Advice:
    things = world.mentions(text)
    is_alarmed, clauses = _alarm(text) if things else (False, language.clauses(text))
    advice = Advice(things, alarmed=is_alarmed)
    for clause in clauses:
        if claim := world.check(clause):
            advice.claims[clause] = claim
        elif instructions := _instructions(world, clause):
            advice.instructions += instructions
        elif world.mentions(clause):
            advice.unread.append(clause)
    return advice


@lru_cache(maxsize=4096)
def _alarm(text: str) -> tuple[bool, tuple[str, ...]]:
    """Whether the line raises one, and its clauses without an opening shout."""
    if shout := _SHOUT.match(text):
        return True, language.clauses(text[shout.end() :])
    return bool(_ALARM.search(language.plain(text))), language.clauses(text)


def meets(answer: Answer, text: str) -> bool:
    words = language.plain(text)
    if answer.number is None:
        return any(f" {word} " in f" {words} " for word in answer.words)
    return any(abs(number - answer.number) <= answer.tolerance for number in numbers(text))


def numbers(text: str) -> list[int]:
    return [n for word in language.plain(text).split() if (n := language.number(word)) is not None]


def _instructions(world: World, clause: str) -> list[Instruction]:
    # "Take a tomato and chop it" is two, but "and" may also be part of a name.
    for parts in ([clause], clause.split(" and ")) if " and " in clause else ([clause],):
        try:
            return [_instruction(world, part) for part in parts]
        except NotUnderstoodError:
            continue
    return []


def _instruction(world: World, clause: str) -> Instruction:
    words = language.bare(clause)
    forbidden = _PROHIBITION.fullmatch(words)
    words = forbidden[1] if forbidden else words
    try:
        return Instruction(clause, words, bool(forbidden), world.read(words))
    except NotUnderstoodError:
        raise
    except RefusedError as refusal:
        return Instruction(clause, words, bool(forbidden), None, str(refusal))


def possible(world: World, words: str) -> Command | None:
    """The command, if the world would accept it now."""
    try:
        return world.read(words)
    except RefusedError:
        return None


def is_command(world: World, words: str) -> bool:
    """Whether the grammar reads the words, even if the world would refuse them."""
    try:
        world.read(words)
    except RefusedError as refusal:
        return not isinstance(refusal, NotUnderstoodError)
    return True
