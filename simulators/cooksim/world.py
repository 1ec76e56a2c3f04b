"""CookSim behind the world contract."""

from collections.abc import Mapping, Sequence
from typing import Self

import msgspec

from simulators.cooksim import (
    actions,
    claims,
    commands,
    events,
    graph,
    mistakes,
    questions,
    rules,
    wording,
)
from simulators.cooksim.beliefs import imagined, stage
from simulators.cooksim.helps import helps
from simulators.cooksim.phrases import mentions
from simulators.cooksim.planner import next_command
from simulators.cooksim.recipes import with_own_recipes
from simulators.cooksim.setup import Setup
from simulators.cooksim.state import State
from simulators.cooksim.suites import suite_tasks
from simulators.cooksim.tasks import load_tasks
from simulators.cooksim.view import layout, shot, view
from simulators.core.data import shallow_copy
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.goals import Want
from simulators.core.mistakes import Sign
from simulators.core.scenario import BeliefStage, Event
from simulators.core.scene import SceneGraph
from simulators.core.world import (
    WAIT,
    Answer,
    Claim,
    Command,
    Ending,
    Happening,
    Json,
    Mind,
    Shot,
    Task,
    Traits,
    World,
)


class CookSim(World):
    traits = Traits(
        title="Kitchen",
        aim="Make what the order card shows, and serve it.",
        example_command="take a plate",
        cases_a_task=5,
        mistakes_a_case=(2, 4),
        passive_verbs=("cooked", "smoking", "burnt"),
        held_keys=tuple(
            f"step {way}" for way in ("north", "east", "south", "west") for _ in range(12)
        ),
    )
    mistake_kinds = mistakes.KINDS

    @classmethod
    def tasks(cls) -> Mapping[str, Task]:
        return with_own_recipes()

    @classmethod
    def tutorial(cls) -> Task:
        return load_tasks()["cooksim/breakfast/nook"]

    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        return suite_tasks(suite, seed)

    def __init__(self, task: Task) -> None:
        try:
            self.state = State(msgspec.convert(task.setup, Setup))
        except msgspec.ValidationError as error:
            raise BadInputError(f"the set-up of {task.id} is not valid: {error}") from error

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.state = self.state.copy()
        return twin

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def busy(self) -> bool:
        return self.state.command is not None

    @property
    def strands(self) -> int:
        return sum(self.state.stage(station) == "cooking" for station in self.state.lit)

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @property
    def goal(self) -> Want:
        return graph.goal(self.state.dish)

    def graph(self) -> SceneGraph:
        return graph.scene_graph(self.state)

    def options(self) -> list[Command]:
        return rules.options(self.state)

    def start(self, command: Command) -> None:
        if reason := rules.objection(self.state, command):
            raise RefusedError(reason)
        self.state.command = command

    def advance(self) -> list[Happening]:
        return actions.advance(self.state)

    def next_command(self, mind: Mind | None = None) -> Command | None:
        if mind is None:
            return next_command(self.state)
        if _is_stalled(mind.beliefs):
            return WAIT
        return next_command(imagined(self.state, mind.beliefs), parallel=mind.works_in_parallel)

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        return not _is_stalled(beliefs) and helps(imagined(self.state, beliefs), command)

    def possible_events(self) -> list[Event]:
        return events.possible(self.state)

    def progress(self) -> float:
        return events.progress(self.state)

    def cue(self, event: Event) -> str | None:
        return events.cue(self.state, event)

    def belief_stage(self, belief: Event) -> BeliefStage:
        return stage(self.state, belief)

    def change_plan(self, event: Event) -> None:
        events.change_plan(self.state, event)

    def signs(self) -> list[Sign]:
        return mistakes.signs(self.state)

    def briefing(self) -> str:
        return wording.briefing(self.state)

    def read(self, text: str) -> Command:
        return commands.read(self.state, text)

    def words(self, command: Command) -> str:
        return wording.words(self.state, command)

    def check(self, statement: str, beliefs: Sequence[Event] = ()) -> Claim | None:
        return claims.check(imagined(self.state, beliefs), statement)

    def announces(self, statement: str, thing: str) -> bool:
        return claims.announces(self.state, statement, thing)

    def mentions(self, text: str) -> frozenset[str]:
        return mentions(self.state, text)

    def answer(self, question: str, tick_seconds: float) -> Answer | None:
        return questions.answer(self.state, question, tick_seconds)

    def notices(self) -> list[str]:
        return wording.notices(self.state)

    def stock_warnings(self) -> list[str]:
        return mistakes.stock_warnings(self.state)

    def tip(self, command: Command) -> str:
        return wording.tip(self.state, command)

    def layout(self) -> Json:
        return layout(self.state)

    def view(self) -> Json:
        return view(self.state)

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        return shot(layout, view)


def _is_stalled(beliefs: Sequence[Event]) -> bool:
    return any(belief.kind == mistakes.STALL.name for belief in beliefs)
