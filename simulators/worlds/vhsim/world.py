"""VHSim behind the world contract."""

from collections.abc import Mapping, Sequence

import msgspec

from simulators.core.challenge import Challenges
from simulators.core.meaning import Assert
from simulators.core.protocols import Claim, UserBeliefs
from simulators.core.scenario import Event
from simulators.core.scene import SceneGraph
from simulators.core.state_world import StateWorld, of_state
from simulators.core.world import (
    Command,
    Json,
    Shot,
    Task,
    Traits,
)
from simulators.worlds.vhsim import (
    actions,
    challenge,
    claims,
    commands,
    events,
    mistakes,
    questions,
    rules,
    sight,
    vocabulary,
    wording,
)
from simulators.worlds.vhsim.beliefs import aimless_command, imagined, stage
from simulators.worlds.vhsim.graph import Tidy, goal, scene_graph
from simulators.worlds.vhsim.helps import helps
from simulators.worlds.vhsim.planner import next_command
from simulators.worlds.vhsim.progress import share_done
from simulators.worlds.vhsim.setup import Setup
from simulators.worlds.vhsim.state import State
from simulators.worlds.vhsim.suites import suite_tasks
from simulators.worlds.vhsim.tasks import load_tasks
from simulators.worlds.vhsim.view import layout, shot, view
from simulators.worlds.vhsim.virtualhome.places import imported_tasks


class VHSim(StateWorld[State], Challenges):
    traits = Traits(
        title="Flat",
        aim="Do the chore on the card, leave all else as it was, and press Done.",
        example_command="go to the kitchen",
        cases_a_task=1,
        mistakes_a_case=(2, 3),
        last_look=rules.LAST_LOOK,
        passive_verbs=("finished", "enter"),
        held_keys=(Command("turn", detail="-30"),),
    )
    mistake_kinds = mistakes.KINDS
    vague_endings = challenge.VAGUE_ENDINGS

    objection = of_state(rules.objection)
    options = of_state(rules.options)
    advance = of_state(actions.advance)
    active_mistakes = of_state(mistakes.active_mistakes)
    possible_events = of_state(events.possible)
    progress = of_state(share_done)
    cue = of_state(events.cue)
    belief_stage = of_state(stage)
    change_plan = of_state(events.change_plan)
    briefing = of_state(wording.briefing)
    command_for = of_state(commands.resolve)
    focus = of_state(vocabulary.focus)
    words = of_state(wording.words)
    example = of_state(wording.example)
    vocabulary = of_state(vocabulary.vocabulary)
    answer = of_state(questions.answer)
    notices = of_state(wording.notices)
    announces = of_state(claims.announces)
    stock_warnings = of_state(mistakes.stock_warnings)
    tip = of_state(wording.tip)
    layout = of_state(layout)
    view = of_state(view)
    graph = of_state(scene_graph)

    card = of_state(challenge.card)
    bare_layout = of_state(challenge.bare_layout)
    bare_view = of_state(challenge.bare_view)
    interrupt = of_state(challenge.interrupt)
    possible_slips = of_state(challenge.possible_slips)
    can_slip = of_state(challenge.can_slip)
    slip = of_state(challenge.slip)
    is_about_to_touch = of_state(challenge.is_about_to_touch)
    announcement = of_state(challenge.announcement)

    @classmethod
    def tasks(cls) -> Mapping[str, Task]:
        return imported_tasks() | load_tasks()

    @classmethod
    def tutorial(cls) -> Task:
        return next(iter(load_tasks().values()))

    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        return suite_tasks(suite, seed)

    def first_state(self, setup: Json) -> State:
        state = State(msgspec.convert(setup, Setup))
        sight.look(state)
        return state

    def prepare(self, events: Sequence[Event]) -> None:
        self.state = challenge.prepared(self.state, events)

    def take_up(self, command: Command) -> None:
        self.state.command, self.state.spent = command, 0

    @property
    def background_task_count(self) -> int:
        return sum(self.state.kinds[id].heats for id in self.state.stops_at)

    @property
    def goal(self) -> Tidy:
        return goal(self.state)

    def seen(self) -> SceneGraph:
        whole, unseen = self.graph(), self.state.origins.keys() - self.state.seen
        return SceneGraph(
            tuple(node for node in whole.nodes if node.id not in unseen),
            tuple(edge for edge in whole.edges if edge.thing not in unseen),
        )

    def next_command(self, mind: UserBeliefs | None = None) -> Command | None:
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

    def holds(self, statement: Assert, beliefs: Sequence[Event] = ()) -> Claim | None:
        return claims.holds(self.state, imagined(self.state, beliefs), statement)

    def name_of(self, kind: str) -> str:
        known = self.state.floor.kinds.get(kind)
        return known.name if known else kind

    def standing_slips(self) -> Mapping[str, Event]:
        return self.state.slips

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        return shot(layout, view)
