"""What every world must give: state, rules, a goal and a view. `protocols` has what it may."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from simulators.core.data import Record
from simulators.core.goals import Goal
from simulators.core.mistakes import ActiveMistake, MistakeKind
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
    example_command: str = ""
    cases_a_task: int = 1  # in `bench` and `control`
    mistakes_a_case: tuple[int, int] = (1, 2)  # fewest and most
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
    mistake_kinds: ClassVar[Sequence[MistakeKind]] = ()

    @classmethod
    @abstractmethod
    def tasks(cls) -> Mapping[str, Task]:
        """Every task, by id."""

    @abstractmethod
    def __init__(self, task: Task) -> None: ...

    @abstractmethod
    def copy(self) -> Self: ...

    @property
    @abstractmethod
    def tick(self) -> int: ...

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether a command is under way."""

    @property
    @abstractmethod
    def ending(self) -> Ending | None: ...

    @property
    @abstractmethod
    def goal(self) -> Goal: ...

    @abstractmethod
    def graph(self) -> SceneGraph: ...

    @abstractmethod
    def start(self, command: Command) -> None:
        """Replace whatever is under way, or raise `RefusedError` and change nothing."""

    @abstractmethod
    def advance(self) -> list[Happening]:
        """Let one tick pass."""

    @abstractmethod
    def briefing(self) -> str:
        """The task and the rules, for an assistant. It gives away no state."""

    @abstractmethod
    def view(self) -> Json:
        """What the view draws at this tick."""

    # The rest have defaults.

    @classmethod
    def tutorial(cls) -> Task:
        """A short task that uses every control."""
        return next(iter(cls.tasks().values()))

    @property
    def background_task_count(self) -> int:
        """How many pieces of work go on by themselves, such as pots that are not done yet."""
        return 0

    def seen(self) -> SceneGraph:
        """The part of the graph that the user has seen."""
        return self.graph()

    def name_of(self, kind: str) -> str:
        """What people call a kind of node in the graph."""
        return kind

    def control(self, command: Command) -> Command:
        """The command that a click or a key stands for now. It may raise `RefusedError`."""
        return command

    def active_mistakes(self) -> list[ActiveMistake]:
        """The mistakes that show now, most urgent first."""
        return []

    def layout(self) -> Json:
        """What the view draws that changes only with a change of plan."""
        return {}

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        """The parts of the layout and the view that affect a frame. They are its cache key."""
        return Shot(layout, view)

    def perform(self, command: Command) -> None:
        """Carry a command out to its end."""
        self.start(command)
        self.advance()
        while self.busy and not self.ending:
            self.advance()
