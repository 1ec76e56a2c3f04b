"""A line's advice, measured against one state of the world."""

from dataclasses import dataclass

from simulators.core.advice import Advice, instruction_of
from simulators.core.data import Record
from simulators.core.dialogue import open_questions
from simulators.core.entries import Call
from simulators.core.episode import Episode
from simulators.core.meaning import Ask, Assert, Ref, Step
from simulators.core.protocols import Claim, Planning
from simulators.core.world import World


class Effect(Record, frozen=True):
    helps: bool
    refusal: str | None = None


@dataclass(slots=True)
class Reading:
    claims: dict[Assert, Claim]
    instructions: dict[Step, Effect]
    unchecked: list[str]  # the parts that could be neither true nor false, useful nor useless
    warns: bool


def measure(world: World, advice: Advice) -> Reading:
    """Measure advice against a state, each instruction from where the one before would end."""
    unchecked = [*advice.unread]
    if not isinstance(world, Planning):
        unchecked += [each.step.words for each in advice.instructions]
        return Reading(dict(advice.claims), {}, unchecked, advice.warns)
    effects, future = {}, world
    for count, each in enumerate(advice.instructions, start=1):
        each = each if future is world else instruction_of(future, each.step)
        if each.command is None and each.step.thing == Ref():
            unchecked.append(each.step.words)  # whatever "it" meant, the listener could not tell
            break
        if each.command is None:
            # What is forbidden may be impossible just now, and the warning none the worse.
            if not each.forbids or len(advice.instructions) == 1:
                effects[each.step] = Effect(helps=False, refusal=each.refusal)
            continue
        effects[each.step] = Effect(future.helps(each.command) != each.forbids)
        if not each.forbids and count < len(advice.instructions):
            future = future.copy()
            future.perform(each.command)
    return Reading(dict(advice.claims), effects, unchecked, advice.warns)


def questions_for(episode: Episode, call: Call) -> list[tuple[int, Ask]]:
    """The questions that were open for the newest line, each with its index in the dialogue."""
    return open_questions(episode.dialogue[:-1], episode.calls, call.heard_lines)
