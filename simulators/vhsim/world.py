"""VHSim behind the world contract."""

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
from simulators.vhsim import (
    actions,
    claims,
    commands,
    events,
    graph,
    mistakes,
    questions,
    rules,
    sight,
    wording,
)
from simulators.vhsim.beliefs import aimless_command, imagined, stage
from simulators.vhsim.helps import helps
from simulators.vhsim.phrases import mentions
from simulators.vhsim.planner import next_command
from simulators.vhsim.progress import share_done
from simulators.vhsim.setup import Setup
from simulators.vhsim.state import State
from simulators.vhsim.suites import suite_tasks
from simulators.vhsim.tasks import load_tasks
from simulators.vhsim.view import layout, shot, view
from simulators.vhsim.virtualhome.places import imported_tasks


class VHSim(World):
    traits = Traits(
        title="Flat",
        aim="Do the chore on the card, leave all else as it was, and press Done.",
        example_command="go to the kitchen",
        cases_a_task=1,
        mistakes_a_case=(2, 3),
        last_look=rules.LAST_LOOK,
        passive_verbs=("finished", "enter"),
        held_keys=("turn left a little",),
    )
    mistake_kinds = mistakes.KINDS

    @classmethod
    def tasks(cls) -> Mapping[str, Task]:
        return imported_tasks() | load_tasks()

    @classmethod
    def tutorial(cls) -> Task:
        return next(iter(load_tasks().values()))

    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        return suite_tasks(suite, seed)

    def __init__(self, task: Task) -> None:
        try:
            self.state = State(msgspec.convert(task.setup, Setup))
        except (ValueError, KeyError) as error:
            raise BadInputError(f"the set-up of {task.id} is not valid: {error}") from error
        sight.look(self.state)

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
        return sum(self.state.kinds[id].heats for id in self.state.stops_at)

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @property
    def goal(self) -> graph.Tidy:
        return graph.goal(self.state)

    def graph(self) -> SceneGraph:
        return graph.scene_graph(self.state)

    def seen(self) -> SceneGraph:
        whole, unseen = self.graph(), self.state.origins.keys() - self.state.seen
        return SceneGraph(
            tuple(node for node in whole.nodes if node.id not in unseen),
            tuple(edge for edge in whole.edges if edge.thing not in unseen),
        )

    def options(self) -> list[Command]:
        return rules.options(self.state)

    def start(self, command: Command) -> None:
        if reason := rules.objection(self.state, command):
            raise RefusedError(reason)
        self.state.command, self.state.spent = command, 0

    def advance(self) -> list[Happening]:
        return actions.advance(self.state)

    def next_command(self, mind: Mind | None = None) -> Command | None:
        state = self.state
        if mind is None or state.ending:
            return next_command(state, state.aim)
        aim, hints = imagined(state, mind.beliefs), claims.hints(state, mind.told)
        return aimless_command(state, mind.beliefs) or next_command(
            state, aim, hints, parallel=mind.works_in_parallel
        )

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        state = self.state
        return not aimless_command(state, beliefs) and helps(
            state, imagined(state, beliefs), command
        )

    def signs(self) -> list[Sign]:
        return mistakes.signs(self.state)

    def possible_events(self) -> list[Event]:
        return events.possible(self.state)

    def progress(self) -> float:
        return share_done(self.state)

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
        return claims.check(self.state, imagined(self.state, beliefs), statement)

    def mentions(self, text: str) -> frozenset[str]:
        return mentions(self.state.floor, text)

    def name_of(self, kind: str) -> str:
        known = self.state.floor.kinds.get(kind)
        return known.name if known else kind

    def answer(self, question: str, tick_seconds: float) -> Answer | None:
        return questions.answer(self.state, question, tick_seconds)

    def notices(self) -> list[str]:
        return wording.notices(self.state)

    def announces(self, statement: str, thing: str) -> bool:
        return claims.announces(self.state, statement, thing)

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
