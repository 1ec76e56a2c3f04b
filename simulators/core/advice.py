"""A line's meaning, set against a world: which claims are true, and which steps are possible."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from simulators.core.data import Record
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Line
from simulators.core.errors import DoneAlreadyError, RefusedError
from simulators.core.meaning import (
    Answer,
    Assert,
    Forbid,
    Instruct,
    Meaning,
    Other,
    Ref,
    Step,
    Warn,
)
from simulators.core.protocols import Claim, Claims, Key, Worded
from simulators.core.scenario import Event
from simulators.core.world import Command, World


class Instruction(Record, frozen=True):
    step: Step
    # What the world made of it at the time: a command, or why it would not have it.
    command: Command | None
    refusal: str = ""
    is_done: bool = False  # it was refused because it is so already

    @property
    def forbids(self) -> bool:
        return isinstance(self.step, Forbid)


@dataclass(slots=True)
class Advice:
    meaning: Meaning
    claims: dict[Assert, Claim] = field(default_factory=dict)
    instructions: list[Instruction] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # not understood, or beyond the world to check
    vague: list[str] = field(default_factory=list)  # warnings that point to a thing, and no more
    alarmed: bool = False  # by its tone, or by a word such as "Careful!"
    answers: Sequence[Answer] = ()

    @property
    def things(self) -> frozenset[str]:
        return frozenset(self.meaning.things)

    @property
    def warns(self) -> bool:
        forbidden = (each.step for each in self.instructions)
        return (
            self.alarmed
            or (not self.answers and any(claim.warns for claim in self.claims.values()))
            or any(isinstance(step, Forbid) and not step.mild for step in forbidden)
        )

    @property
    def holds_up(self) -> bool:
        """Whether somebody who checks a warning finds something in it."""
        alleged = [claim.true for claim in self.claims.values() if claim.warns]
        if alleged or self.vague:
            return any(alleged) or not alleged
        return not self.claims or any(claim.true for claim in self.claims.values())

    @property
    def first_command(self) -> Command | None:
        """Of the first instruction that forbids nothing, unless the world would refuse it."""
        return next((step.command for step in self.instructions if not step.forbids), None)

    @property
    def understood(self) -> bool:
        return bool(self.claims or self.instructions or self.answers or self.vague)

    @property
    def is_read(self) -> bool:
        """Something was read, and nothing about the world was left over."""
        return self.understood and not self.unread


def weigh(world: World, meaning: Meaning, *, alarmed: bool = False) -> Advice:
    """`alarmed`: the line came as a warning. Which kind of mistake its flag names is not heard."""
    advice = Advice(meaning, alarmed=alarmed, answers=meaning.all(Answer))
    for act in meaning.acts:
        if isinstance(act, Warn):
            advice.alarmed = True
            advice.vague += [act.words] * bool(act.things)
        elif isinstance(act, Assert):
            if isinstance(world, Claims) and (claim := claim_of(world, act)):
                advice.claims[act] = claim
            elif act.blames:
                advice.alarmed = True
                advice.vague.append(act.words)
            else:
                advice.unread.append(act.words)
        elif isinstance(act, Step) and isinstance(world, Worded):
            advice.instructions.append(instruction_of(world, act))
        elif isinstance(act, Other) and not act.small_talk:
            advice.unread.append(act.words)
    # A statement that would be a step, had it been possible, is only a statement.
    said = {statement.words for statement in advice.claims}
    advice.instructions = [
        each
        for each in advice.instructions
        if each.command or not (_is_implied(each.step) and each.step.words in said)
    ]
    steps = advice.instructions
    while isinstance(world, Worded) and len(steps) > 1 and _is_done_already(world, *steps[:2]):
        del steps[0]
    return advice


def advice_of(world: World, line: Line) -> Advice:
    return weigh(world, meaning_of(line), alarmed=line.flag is not None)


def claim_of(world: Claims, said: Assert, beliefs: Sequence[Event] = ()) -> Claim | None:
    """A statement about "that" is true if it is true of one of the things that it could mean."""
    cases = (
        replace(said, thing=thing, other=other)
        for thing in _each_meant(said.thing)
        for other in _each_meant(said.other)
    )
    claims = [claim for case in cases if (claim := world.holds(case, beliefs))]
    return max(claims, key=lambda claim: claim.true, default=None)


def _each_meant(ref: Ref | None) -> list[Ref | None]:
    if ref and ref.pronoun and ref.names:
        return [replace(ref, names=(name,)) for name in ref.names]
    return [ref]


def _is_done_already(world: Worded, first: Instruction, second: Instruction) -> bool:
    """Somebody who has the egg, and hears "take the egg and fry it", goes on to fry it."""
    leads_up = world.vocabulary().words.verbs[second.step.verb].after == first.step.verb
    things = [each.step.thing.names if each.step.thing else () for each in (first, second)]
    has_it = leads_up and things[0] == things[1] and not first.command and bool(second.command)
    return has_it or first.is_done


def _is_implied(step: Step) -> bool:
    return isinstance(step, Instruct) and step.implied


def instruction_of(world: Worded, step: Step) -> Instruction:
    try:
        return Instruction(step, world.resolve(step))
    except RefusedError as refusal:
        return Instruction(step, None, str(refusal), isinstance(refusal, DoneAlreadyError))


def possible(world: Worded, step: Step) -> Command | None:
    """The command, if the world would accept it now."""
    return instruction_of(world, step).command


def meets(key: Key, answer: Answer) -> bool:
    if key.number is not None and answer.number is not None:
        return abs(answer.number - key.number) <= key.tolerance
    if key.yes is not None and answer.yes is not None:
        return key.yes == answer.yes
    return not set(key.values).isdisjoint(answer.values)
