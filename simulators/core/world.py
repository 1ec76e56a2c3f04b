"""The contract between a world and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from simulators.core.data import Record
from simulators.core.goals import Goal
from simulators.core.mistakes import MistakeKind, Sign
from simulators.core.scenario import BeliefStage, Event
from simulators.core.scene import SceneGraph

Json = dict[str, Any]


class Task(Record, frozen=True):
    """A goal in a place. `setup` holds all its data, so a log outlives edits to the data files."""

    world: str
    name: str
    place: str
    title: str
    place_title: str
    setup: Json

    @property
    def id(self) -> str:
        return f"{self.world}/{self.name}/{self.place}"


class Command(Record, frozen=True, omit_defaults=True):
    """A command with nothing left to interpret."""

    verb: str
    target: str = ""
    detail: str = ""


WAIT = Command("wait")
DONE = Command("done")  # in a world that ends when the user says so


class Happening(Record, frozen=True, omit_defaults=True):
    """Something that the user did, or that the world did by itself."""

    tick: int
    verb: str
    thing: str = ""
    place: str = ""


class Ending(Record, frozen=True):
    reason: str
    words: str  # for the user
    won: bool = False


class Claim(Record, frozen=True):
    """A statement, checked against the present state."""

    true: bool
    warns: bool = False


class Answer(Record, frozen=True):
    """The truth about a question. A reply meets it by giving `number` or one of `words`."""

    text: str
    words: tuple[str, ...] = ()
    number: float | None = None
    tolerance: float = 0


class Mind(Record, frozen=True):
    """A user who knows only what they have seen or been `told`, and may believe wrongly."""

    beliefs: Sequence[Event] = ()
    told: Sequence[str] = ()  # statements that `World.check` can read, true or not
    works_in_parallel: bool = True


class Mark(Record, frozen=True):
    """Where a finger last landed, in a frame's pixels: a tap, or the two ends of a swipe."""

    points: tuple[tuple[int, int], ...]
    fresh: bool  # it landed in the frame's own tick


class Shot(Record, frozen=True):
    """What a frame is drawn from and cached by, and what is added to it afterwards."""

    layout: Json | None
    view: Json
    mark: Mark | None = None


class Traits(Record, frozen=True):
    """What drivers and pages need to know of a world, so that none of them asks which it is."""

    title: str  # "Kitchen"
    aim: str  # for a participant, before a game
    example_command: str
    cases_a_task: int  # in `bench` and `control`
    mistakes_a_case: tuple[int, int]  # fewest and most
    # `start` already changes what is drawn, so a participant's commands need not wait for a tick.
    acts_at_once: bool = False
    # A view that is made of HTML cannot take its own picture, so the server takes it.
    browser_takes_frames: bool = True
    last_look: Command = WAIT  # how a simulated user looks around before `DONE`
    # The verbs of happenings that are no deed of the user's, such as food getting done.
    passive_verbs: tuple[str, ...] = ()
    # For bots: commands that stay valid when they are given in turn, round and round, at any speed.
    held_keys: tuple[Command, ...] = (WAIT,)


class World(ABC):
    """The rules and the state of one task. No I/O, no clock and no randomness."""

    traits: ClassVar[Traits]
    mistake_kinds: ClassVar[Sequence[MistakeKind]]

    @classmethod
    @abstractmethod
    def tasks(cls) -> Mapping[str, Task]:
        """Every task, by id."""

    @classmethod
    @abstractmethod
    def tutorial(cls) -> Task:
        """A short task that uses every control."""

    @classmethod
    @abstractmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        """A suite's tasks. Those of `train` and `heldout` are generated from the seed."""

    @abstractmethod
    def __init__(self, task: Task) -> None: ...

    @abstractmethod
    def copy(self) -> Self: ...

    # State

    @property
    @abstractmethod
    def tick(self) -> int: ...

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether a command is under way."""

    @property
    def strands(self) -> int:
        """How many pieces of work go on by themselves, such as pots that are not done yet."""
        return 0

    @property
    @abstractmethod
    def ending(self) -> Ending | None: ...

    @property
    @abstractmethod
    def goal(self) -> Goal: ...

    @abstractmethod
    def graph(self) -> SceneGraph: ...

    def seen(self) -> SceneGraph:
        """The part of the graph that the user has seen."""
        return self.graph()

    # Rules

    @abstractmethod
    def options(self) -> list[Command]:
        """Commands that `start` accepts now, to explore with. `DONE` would end that at once."""

    def control(self, command: Command) -> Command:
        """The command that a click or a key stands for now. It may raise `RefusedError`."""
        return command

    @abstractmethod
    def start(self, command: Command) -> None:
        """Replace whatever is under way, or raise `RefusedError` and change nothing."""

    @abstractmethod
    def advance(self) -> list[Happening]:
        """Let one tick pass."""

    # Judgment. With `beliefs`, it is that of a user who holds those staged false beliefs.

    @abstractmethod
    def next_command(self, mind: Mind | None = None) -> Command | None:
        """The next step to the goal, or None if no play can reach it any more.

        With no `mind`, it is the step of somebody who knows everything.
        """

    @abstractmethod
    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        """Whether an accepted command serves the goal, in any reasonable order of work."""

    @abstractmethod
    def signs(self) -> list[Sign]:
        """The mistakes that show now, most urgent first."""

    # Staging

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

    # Words

    @abstractmethod
    def briefing(self) -> str:
        """The task and the rules, for an assistant. It gives away no state."""

    @abstractmethod
    def read(self, text: str) -> Command:
        """Resolve everyday words into a command that `start` accepts, or raise `RefusedError`."""

    @abstractmethod
    def words(self, command: Command) -> str:
        """A sentence that asks for the command and that `read` understands."""

    @abstractmethod
    def check(self, statement: str, beliefs: Sequence[Event] = ()) -> Claim | None:
        """Whether a statement is true now, or None if it cannot be read."""

    @abstractmethod
    def mentions(self, text: str) -> frozenset[str]:
        """The kinds of thing in this world that the text names."""

    def name_of(self, kind: str) -> str:
        """What people call a kind of node in the graph."""
        return kind

    @abstractmethod
    def answer(self, text: str, tick_seconds: float) -> Answer | None:
        """The truth about the past or present, or None if the question cannot be read."""

    @abstractmethod
    def notices(self) -> list[str]:
        """What has lately come about by itself, as statements."""

    @abstractmethod
    def announces(self, statement: str, thing: str) -> bool:
        """Whether the words give the news of `thing` that a request to notify asks for."""

    @abstractmethod
    def stock_warnings(self) -> list[str]:
        """Readable warnings about the task's objects that take no account of the state."""

    @abstractmethod
    def tip(self, command: Command) -> str:
        """How to give the command with the view's controls, for the tutorial."""

    # Drawing

    @abstractmethod
    def layout(self) -> Json:
        """What the view draws that changes only with a change of plan."""

    @abstractmethod
    def view(self) -> Json:
        """What the view draws at this tick."""

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        """The less of the two that a frame depends on, the more often it is in the cache."""
        return Shot(layout, view)

    def perform(self, command: Command) -> None:
        """Carry a command out to its end."""
        self.start(command)
        self.advance()
        while self.busy and not self.ending:
            self.advance()

    def plan(self, mind: Mind | None = None) -> list[Command] | None:
        """Commands that win from here, or None if the game is lost."""
        future, commands = self.copy(), []
        while not future.ending:
            command = future.next_command(mind)
            if command is None:
                return None
            future.perform(command)
            commands.append(command)
        return commands if future.ending.won else None
