"""ScreenSim behind the world contract."""

from collections.abc import Mapping, Sequence
from typing import Self

import msgspec

from simulators.core.data import shallow_copy
from simulators.core.errors import BadInputError, RefusedError
from simulators.core.mistakes import Sign
from simulators.core.scenario import BeliefStage, Event
from simulators.core.scene import SceneGraph
from simulators.core.world import (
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
from simulators.screensim import (
    claims,
    commands,
    events,
    gestures,
    mistakes,
    planner,
    questions,
    rules,
    wording,
)
from simulators.screensim.beliefs import imagined, stage
from simulators.screensim.build import app_from
from simulators.screensim.graph import AsAsked, scene_graph, screen_graph
from simulators.screensim.names import mentions
from simulators.screensim.setup import Setup
from simulators.screensim.state import State
from simulators.screensim.suites import suite_tasks
from simulators.screensim.tasks import load_tasks
from simulators.screensim.view import layout, shot, view


class ScreenSim(World):
    traits = Traits(
        title="Phone",
        aim="Set the phone up as the card asks, change nothing else, and press “I'm done”.",
        example_command="select General",
        cases_a_task=2,
        mistakes_a_case=(2, 3),
        acts_at_once=True,
        browser_takes_frames=False,
        passive_verbs=("finish",),
        held_keys=("scroll down 1 row",) * 4 + ("scroll up 1 row",) * 4,
    )
    mistake_kinds = mistakes.KINDS

    @classmethod
    def tasks(cls) -> Mapping[str, Task]:
        return load_tasks()

    @classmethod
    def tutorial(cls) -> Task:
        return load_tasks()["screensim/practice/everyday"]

    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        return suite_tasks(suite, seed)

    def __init__(self, task: Task) -> None:
        try:
            setup = msgspec.convert(task.setup, Setup)
            app = app_from(msgspec.json.encode(setup.screens))
            setup.chore.check(app)
            setup.phone.check(app)
        except ValueError as error:
            raise BadInputError(f"the set-up of {task.id} is not valid: {error}") from error
        self.state = State(app, setup.chore, setup.phone)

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
    def strands(self) -> int:
        """The job that is under way at the start is no work of the user's."""
        state = self.state
        return sum(ends > state.tick for n, ends in state.jobs.items() if n != state.phone.running)

    @property
    def ending(self) -> Ending | None:
        return None if self.state.busy else self.state.fate

    @property
    def goal(self) -> AsAsked:
        return AsAsked(self.state.wants)

    def graph(self) -> SceneGraph:
        return scene_graph(self.state)

    def seen(self) -> SceneGraph:
        return screen_graph(self.state)

    def options(self) -> list[Command]:
        return rules.options(self.state)

    def start(self, command: Command) -> None:
        if reason := rules.objection(self.state, command):
            raise RefusedError(reason)
        gestures.apply(self.state, command)

    def advance(self) -> list[Happening]:
        return gestures.advance(self.state)

    def next_command(self, mind: Mind | None = None) -> Command | None:
        state = imagined(self.state, mind.beliefs) if mind else self.state
        return planner.next_command(state, reads_sheets=mind is not None)

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        return planner.helps(imagined(self.state, beliefs), command)

    def signs(self) -> list[Sign]:
        return mistakes.signs(self.state)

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
        return wording.tip(command)

    def layout(self) -> Json:
        return layout(self.state)

    def view(self) -> Json:
        return view(self.state)

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        return shot(view)
