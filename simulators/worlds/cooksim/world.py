"""CookSim behind the world contract."""

from collections.abc import Mapping, Sequence

import msgspec

from simulators.core.challenge import Challenges
from simulators.core.goals import Want
from simulators.core.meaning import Assert
from simulators.core.protocols import Claim, UserBeliefs
from simulators.core.scenario import Event
from simulators.core.state_world import StateWorld, of_state
from simulators.core.world import (
    WAIT,
    Command,
    Json,
    Shot,
    Task,
    Traits,
)
from simulators.worlds.cooksim import (
    actions,
    challenge,
    claims,
    events,
    mistakes,
    questions,
    resolve,
    rules,
    vocabulary,
    wording,
)
from simulators.worlds.cooksim.beliefs import imagined, stage
from simulators.worlds.cooksim.graph import goal, scene_graph
from simulators.worlds.cooksim.helps import helps
from simulators.worlds.cooksim.planner import next_command
from simulators.worlds.cooksim.recipes import with_own_recipes
from simulators.worlds.cooksim.setup import Setup
from simulators.worlds.cooksim.state import State
from simulators.worlds.cooksim.suites import suite_tasks
from simulators.worlds.cooksim.tasks import load_tasks
from simulators.worlds.cooksim.use import control
from simulators.worlds.cooksim.view import layout, shot, view


class CookSim(StateWorld[State], Challenges):
    traits = Traits(
        title="Kitchen",
        aim="Make what the order card shows, and serve it.",
        example_command="take a plate",
        cases_a_task=5,
        mistakes_a_case=(2, 4),
        passive_verbs=("cooked", "smoking", "burnt"),
        held_keys=tuple(
            Command("step", detail=way)
            for way in ("north", "east", "south", "west")
            for _ in range(12)
        ),
    )
    mistake_kinds = mistakes.KINDS
    vague_endings = challenge.VAGUE_ENDINGS

    objection = of_state(rules.objection)
    options = of_state(rules.options)
    control = of_state(control)
    advance = of_state(actions.advance)
    possible_events = of_state(events.possible)
    progress = of_state(events.progress)
    cue = of_state(events.cue)
    belief_stage = of_state(stage)
    change_plan = of_state(events.change_plan)
    active_mistakes = of_state(mistakes.active_mistakes)
    briefing = of_state(wording.briefing)
    command_for = of_state(resolve.resolve)
    words = of_state(wording.words)
    announces = of_state(claims.announces)
    focus = of_state(vocabulary.focus)
    vocabulary = of_state(vocabulary.vocabulary)
    answer = of_state(questions.answer)
    notices = of_state(wording.notices)
    stock_warnings = of_state(mistakes.stock_warnings)
    tip = of_state(wording.tip)
    layout = of_state(layout)
    view = of_state(view)
    graph = of_state(scene_graph)

    card = of_state(challenge.card)
    bare_layout = of_state(challenge.bare_layout)
    bare_view = of_state(challenge.bare_view)
    possible_changes = of_state(challenge.possible_changes)
    interrupt = of_state(challenge.interrupt)
    possible_slips = of_state(challenge.possible_slips)
    can_slip = of_state(challenge.can_slip)
    slip = of_state(challenge.slip)
    is_about_to_touch = of_state(challenge.is_about_to_touch)
    announcement = of_state(challenge.announcement)

    @classmethod
    def tasks(cls) -> Mapping[str, Task]:
        return with_own_recipes()

    @classmethod
    def tutorial(cls) -> Task:
        return load_tasks()["cooksim/breakfast/nook"]

    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        return suite_tasks(suite, seed)

    def first_state(self, setup: Json) -> State:
        return State(msgspec.convert(setup, Setup))

    def take_up(self, command: Command) -> None:
        self.state.command = command

    @property
    def background_task_count(self) -> int:
        return sum(self.state.stage(station) == "cooking" for station in self.state.lit)

    @property
    def goal(self) -> Want:
        return goal(self.state.dish)

    def next_command(self, mind: UserBeliefs | None = None) -> Command | None:
        if mind is None:
            return next_command(self.state)
        if _is_stalled(mind.beliefs):
            return WAIT
        return next_command(imagined(self.state, mind.beliefs), parallel=mind.works_in_parallel)

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        return not _is_stalled(beliefs) and helps(imagined(self.state, beliefs), command)

    def holds(self, statement: Assert, beliefs: Sequence[Event] = ()) -> Claim | None:
        return claims.holds(imagined(self.state, beliefs), statement)

    def standing_slips(self) -> Mapping[str, Event]:
        return self.state.slips

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        return shot(layout, view)


def _is_stalled(beliefs: Sequence[Event]) -> bool:
    return any(belief.kind == mistakes.STALL.name for belief in beliefs)
