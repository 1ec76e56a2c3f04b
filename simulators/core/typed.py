"""The steps of a typed command, each resolved when its turn comes."""

from collections import deque

from msgspec.structs import replace

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.meaning import Ask, Instruct, Meaning, Other
from simulators.core.protocols import Worded
from simulators.core.world import Command, World

MOST_STEPS = 8
_SHOWN = 60  # characters of what was not understood


class TypedSteps:
    def __init__(self, world: World, meaning: Meaning, *, has_chat: bool = True) -> None:
        self._world, self._meaning = world, meaning
        self._to_ask = " To ask the assistant, use the chat." * has_chat
        self._steps = deque(meaning.all(Instruct))
        self._last: tuple[Instruct, Command] | None = None

    def first(self) -> Command:
        """Raises `RefusedError`, with a hint at what is possible here if it was not understood."""
        world, meaning = self._world, self._meaning
        if not isinstance(world, Worded):
            raise RefusedError("This game has no typed commands. Use its controls.")
        if meaning.asks("step") and not self._steps:
            raise RefusedError(f"Type what you want to do here. {_hint(world)}{self._to_ask}")
        if meaning.all(Ask) and not self._steps:
            raise RefusedError(f"This box is for what you do.{self._to_ask}")
        if name := next((other.unknown for other in meaning.all(Other) if other.unknown), ""):
            raise NotUnderstoodError(f"Nothing here has the name “{name[:_SHOWN]}”. {_hint(world)}")
        if not is_clear(meaning):
            unread = [other.words for other in meaning.all(Other) if not other.small_talk]
            words = (unread[0] if unread else " ".join(act.words for act in meaning.acts)).strip()
            shown = f"“{words[:_SHOWN]}{'…' * (len(words) > _SHOWN)}”" if words else "that"
            raise NotUnderstoodError(f"I did not understand {shown} as a command. {_hint(world)}")
        if len(self._steps) > MOST_STEPS:
            raise RefusedError(f"Give up to {MOST_STEPS} steps at a time.")
        return self.next()

    def upcoming(self) -> str:
        """The words of the next step, or "" if there is none."""
        world = self._world
        assert isinstance(world, Worded) and self._last
        step, command = self._last
        if world.vocabulary().words.verbs[step.verb].repeats and _resolved(world, step) != command:
            self._steps.appendleft(step)
        return self._steps[0].words or self._steps[0].verb if self._steps else ""

    def next(self) -> Command:
        world, step = self._world, self._steps.popleft()
        assert isinstance(world, Worded)
        after = world.vocabulary().words.verbs[step.verb].after
        if after and self._last and self._last[0].verb != after and not _resolved(world, step):
            # "Chop it and put it in the pan" leaves out picking it up.
            unsaid = Instruct(verb=after, thing=step.thing and replace(step.thing, states=()))
            if _resolved(world, unsaid):
                self._steps.appendleft(step)
                step = unsaid
        self._last = step, world.resolve(step)
        return self._last[1]


def is_clear(meaning: Meaning) -> bool:
    """Whether a typed command has a step, and no part that was not understood."""
    return bool(meaning.all(Instruct)) and all(other.small_talk for other in meaning.all(Other))


def _resolved(world: Worded, step: Instruct) -> Command | None:
    try:
        return world.resolve(step)
    except RefusedError:
        return None


def _hint(world: Worded) -> str:
    """Something that is possible now. It takes no account of the task, which would be help."""
    options = [command for command in world.options() if command.target] or world.options()
    if not options:
        return ""
    verbs = [command.verb for command in options]
    command = next(
        (c for c in options if c.verb != "go_to" and verbs.count(c.verb) > 1), options[0]
    )
    return f"You could type “{world.example(command).removesuffix('.')}”."
