"""What a world may give beyond `World`. One that gives all of it can be benchmarked."""

from abc import abstractmethod
from collections.abc import Sequence

from simulators.core.data import Record
from simulators.core.errors import BadInputError
from simulators.core.meaning import Ask, Assert, Step
from simulators.core.scenario import BeliefStage, Event
from simulators.core.vocabulary import Salient, Vocabulary
from simulators.core.world import Command, Task, World


class Claim(Record, frozen=True):
    """A statement, checked against the present state."""

    true: bool
    warns: bool = False


class Key(Record, frozen=True):
    """The truth about a question. An answer meets it with `yes`, `number` or one of `values`."""

    text: str
    yes: bool | None = None
    number: float | None = None
    tolerance: float = 0
    values: tuple[str, ...] = ()


class UserBeliefs(Record, frozen=True):
    """A user who knows only what they have seen or been `told`, and may believe wrongly."""

    beliefs: Sequence[Event] = ()
    told: Sequence[Assert] = ()  # true or not
    works_in_parallel: bool = True


class Worded(World):
    """A world with a vocabulary. Typed commands and advice can be understood in it."""

    @abstractmethod
    def vocabulary(self) -> Vocabulary: ...

    @abstractmethod
    def resolve(self, step: Step) -> Command:
        """The command that a step means and that `start` accepts, or raise `RefusedError`."""

    @abstractmethod
    def options(self) -> list[Command]:
        """Commands that `start` accepts now, to explore with. `DONE` would end that at once."""

    @abstractmethod
    def words(self, command: Command) -> str:
        """A sentence that asks for the command."""

    def example(self, command: Command) -> str:
        """`words`, with nothing of the task in them."""
        return self.words(command)

    def focus(self) -> tuple[Salient, ...]:
        """What "it" may mean now, the likeliest first. It must not depend on what is right."""
        return ()

    def labels(self) -> tuple[str, ...]:
        """Names that are written where the user is looking."""
        return ()

    def tip(self, command: Command) -> str:
        """How to give the command with the view's controls, for the tutorial."""
        return ""


class Planning(Worded):
    """A world with a planner. It knows what helps. With `beliefs`, that is what helps somebody who
    holds them."""

    @abstractmethod
    def next_command(self, mind: UserBeliefs | None = None) -> Command | None:
        """The next step to the goal, or None if no play can reach it any more.

        With no `mind`, it is the step of somebody who knows everything.
        """

    @abstractmethod
    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        """Whether an accepted command serves the goal, in any reasonable order of work."""

    def plan(self, mind: UserBeliefs | None = None) -> list[Command] | None:
        """Commands that win from here, or None if the game is lost."""
        future, commands = self.copy(), []
        while not future.ending:
            command = future.next_command(mind)
            if command is None:
                return None
            future.perform(command)
            commands.append(command)
        return commands if future.ending.won else None


class Claims(Worded):
    """A world that checks statements. It can tell whether what is said of it is true."""

    @abstractmethod
    def holds(self, statement: Assert, beliefs: Sequence[Event] = ()) -> Claim | None:
        """Whether the statement is true now, or None if the world cannot tell."""

    @abstractmethod
    def answer(self, ask: Ask, tick_seconds: float) -> Key | None:
        """The truth about the past or present, or None if the world cannot tell."""

    def notices(self) -> dict[str, str]:
        """For each thing that has lately finished by itself, a sentence that says so."""
        return {}

    def announces(self, said: Assert, thing: str) -> bool:
        """Whether the statement is the news of `thing` that a request to notify asks for."""
        return False


class Staging(World):
    """A world for simulated users. Mistakes, questions and changes of plan can be staged in it."""

    @classmethod
    @abstractmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        """A suite's tasks. Those of `train` and `heldout` are generated from the seed."""

    @abstractmethod
    def possible_events(self) -> list[Event]:
        """Every event that this task has room for, with no time set."""

    @abstractmethod
    def progress(self) -> float:
        """The share of the work that is done, in whatever order."""

    @abstractmethod
    def cue(self, event: Event) -> str | None:
        """What the user says as the event begins, if anything. None if it cannot begin now."""

    @abstractmethod
    def belief_stage(self, belief: Event) -> BeliefStage: ...

    @abstractmethod
    def change_plan(self, event: Event) -> None: ...

    @abstractmethod
    def stock_warnings(self) -> list[str]:
        """Warnings about the task's objects that take no account of the state."""


class BenchWorld(Planning, Claims, Staging):
    pass


def for_bench(world: World) -> BenchWorld:
    if not isinstance(world, BenchWorld):
        raise _for_people_only(type(world))
    return world


def bench_class(world: type[World]) -> type[BenchWorld]:
    if not issubclass(world, BenchWorld):
        raise _for_people_only(world)
    return world


def _for_people_only(world: type[World]) -> BadInputError:
    return BadInputError(
        f"The world “{world.traits.title}” serves human studies only. Simulated users and "
        "scripted assistants need planning, claims and staging."
    )
