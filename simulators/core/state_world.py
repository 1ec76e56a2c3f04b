"""A world that is one state object and plain functions of it, as all the built-in ones are."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, Protocol, Self, TypeVar

from simulators.core.data import shallow_copy
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.meaning import Step
from simulators.core.protocols import BenchWorld
from simulators.core.world import Command, Ending, Json, Task


class _State(Protocol):
    tick: int

    @property
    def busy(self) -> bool: ...

    @property
    def ending(self) -> Ending | None: ...

    def copy(self) -> Self: ...


S = TypeVar("S", bound=_State)
P = ParamSpec("P")
R = TypeVar("R")


class StateWorld(BenchWorld, Generic[S]):
    def __init__(self, task: Task) -> None:
        try:
            self.state = self.first_state(task.setup)
        except (ValueError, KeyError) as error:
            raise BadInputError(f"the set-up of {task.id} is not valid: {error}") from error

    @abstractmethod
    def first_state(self, setup: Json) -> S:
        """Raises ValueError, naming the field, if the data do not fit together."""

    @abstractmethod
    def objection(self, command: Command) -> str | None:
        """Why the command cannot be started now, if so."""

    @abstractmethod
    def take_up(self, command: Command) -> None:
        """Start a command to which there is no objection."""

    @abstractmethod
    def command_for(self, step: Step) -> Command:
        """The command that a step means, whether or not the rules allow it."""

    def resolve(self, step: Step) -> Command:
        command = self.command_for(step)
        if reason := self.objection(command):
            raise RefusedError(reason)
        return command

    def start(self, command: Command) -> None:
        if reason := self.objection(command):
            raise RefusedError(reason)
        self.take_up(command)

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.state = self.state.copy()
        return twin

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def busy(self) -> bool:
        return self.state.busy

    @property
    def ending(self) -> Ending | None:
        return self.state.ending


def of_state(
    function: Callable[Concatenate[S, P], R],
) -> Callable[Concatenate[StateWorld[S], P], R]:
    """A function of a state, as a method of the world that has it."""

    def method(world: StateWorld[S], /, *args: P.args, **kwargs: P.kwargs) -> R:
        return function(world.state, *args, **kwargs)

    return method
