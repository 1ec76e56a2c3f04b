"""ScreenSim behind the world contract."""

from collections.abc import Mapping, Sequence

import msgspec

from simulators.core.challenge import Challenges
from simulators.core.meaning import Assert
from simulators.core.protocols import Claim, UserBeliefs
from simulators.core.scenario import Event
from simulators.core.state_world import StateWorld, of_state
from simulators.core.world import (
    Command,
    Json,
    Shot,
    Task,
    Traits,
)
from simulators.worlds.screensim import (
    challenge,
    claims,
    commands,
    events,
    gestures,
    mistakes,
    planner,
    questions,
    rules,
    vocabulary,
    wording,
)
from simulators.worlds.screensim.beliefs import imagined, stage
from simulators.worlds.screensim.build import app_from
from simulators.worlds.screensim.graph import AsAsked, scene_graph, screen_graph
from simulators.worlds.screensim.search import index_of
from simulators.worlds.screensim.setup import Setup
from simulators.worlds.screensim.state import State
from simulators.worlds.screensim.suites import suite_tasks
from simulators.worlds.screensim.tasks import load_tasks
from simulators.worlds.screensim.view import layout, shot, view


class ScreenSim(StateWorld[State], Challenges):
    traits = Traits(
        title="Phone",
        aim="Set the phone up as the card asks, change nothing else, and press “I'm done”.",
        example_command="select General",
        cases_a_task=2,
        mistakes_a_case=(2, 3),
        acts_at_once=True,
        browser_takes_frames=False,
        passive_verbs=("finish",),
        held_keys=tuple(Command("scroll", detail=f"{way} 1") for way in ["down"] * 4 + ["up"] * 4),
    )
    mistake_kinds = mistakes.KINDS
    vague_endings = challenge.VAGUE_ENDINGS

    objection = of_state(rules.objection)
    take_up = of_state(gestures.apply)
    seen = of_state(screen_graph)
    options = of_state(rules.options)
    advance = of_state(gestures.advance)
    active_mistakes = of_state(mistakes.active_mistakes)
    possible_events = of_state(events.possible)
    progress = of_state(events.progress)
    cue = of_state(events.cue)
    belief_stage = of_state(stage)
    change_plan = of_state(events.change_plan)
    briefing = of_state(wording.briefing)
    command_for = of_state(commands.resolve)
    words = of_state(wording.words)
    announces = of_state(claims.announces)
    focus = of_state(vocabulary.focus)
    labels = of_state(vocabulary.labels)
    vocabulary = of_state(vocabulary.vocabulary)
    answer = of_state(questions.answer)
    notices = of_state(wording.notices)
    stock_warnings = of_state(mistakes.stock_warnings)
    layout = of_state(layout)
    view = of_state(view)
    graph = of_state(scene_graph)

    card = of_state(challenge.card)
    bare_layout = of_state(challenge.bare_layout)
    possible_slips = of_state(challenge.possible_slips)
    can_slip = of_state(challenge.can_slip)
    slip = of_state(challenge.slip)
    is_about_to_touch = of_state(challenge.is_about_to_touch)
    announcement = of_state(challenge.announcement)

    @classmethod
    def tasks(cls) -> Mapping[str, Task]:
        return load_tasks()

    @classmethod
    def tutorial(cls) -> Task:
        return load_tasks()["screensim/practice/everyday"]

    @classmethod
    def suite_tasks(cls, suite: str, seed: int) -> list[Task]:
        return suite_tasks(suite, seed)

    def first_state(self, setup: Json) -> State:
        given = msgspec.convert(setup, Setup)
        app = app_from(msgspec.json.encode(given.screens))
        given.chore.check(app)
        given.phone.check(app)
        index = index_of(app, msgspec.json.encode(given.search))
        return State(app, given.chore, given.phone, index)

    @property
    def background_task_count(self) -> int:
        """The job that is under way at the start is no work of the user's."""
        state = self.state
        return sum(ends > state.tick for n, ends in state.jobs.items() if n != state.phone.running)

    @property
    def goal(self) -> AsAsked:
        return AsAsked(self.state.wants)

    def next_command(self, mind: UserBeliefs | None = None) -> Command | None:
        state = imagined(self.state, mind.beliefs) if mind else self.state
        return planner.next_command(state, reads_sheets=mind is not None)

    def helps(self, command: Command, beliefs: Sequence[Event] = ()) -> bool:
        return planner.helps(imagined(self.state, beliefs), command)

    def holds(self, statement: Assert, beliefs: Sequence[Event] = ()) -> Claim | None:
        return claims.holds(imagined(self.state, beliefs), statement)

    def tip(self, command: Command) -> str:
        return wording.tip(command)

    def standing_slips(self) -> Mapping[str, Event]:
        return self.state.slips

    @classmethod
    def shot(cls, layout: Json, view: Json) -> Shot:
        return shot(view)
