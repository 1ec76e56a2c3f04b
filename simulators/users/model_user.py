"""The model user: a model plans and weighs advice, and the persona sets its pace and its talk.

Like the rule user, it never gets the kind of a flag, and it has no say in any score.
"""

from collections import deque
from collections.abc import Callable
from random import Random

from simulators.core.advice import Advice, instruction_of, possible, weigh
from simulators.core.entries import Line, Occasion, Reaction
from simulators.core.episode import Episode
from simulators.core.meaning import Instruct, Meaning
from simulators.core.protocols import UserBeliefs
from simulators.core.scenario import Persona
from simulators.core.world import DONE, WAIT, Command
from simulators.users.habits import HESITATION_TICKS
from simulators.users.patience import Patience
from simulators.users.personas import PAUSE_TICKS, SKILL, TALK, TRUST
from simulators.users.rule_user import ANSWER_WAIT_TICKS, LAST_LOOK_TICKS
from simulators.users.staging import Stager
from simulators.users.thinking import Decision

LONGEST_PUZZLE_TICKS = 16
# From the occasion and what is left of the plan. None if the model gave nothing of use.
Think = Callable[[Occasion, list[str]], Decision | None]


class ModelUser:
    def __init__(
        self,
        episode: Episode,
        persona: Persona,
        stager: Stager,
        seed: str,
        think: Think,
        understand: Callable[[str], Meaning],
    ) -> None:
        self._episode = episode
        self._world = episode.bench_world
        self._stager = stager
        self._think, self._understand = think, understand
        self._skill, self._trust = SKILL[persona.skill], TRUST[persona.trust]
        self._pause_ticks, self._talk = PAUSE_TICKS[persona.pace], TALK[persona.interruption]
        self._random = Random(seed)
        self._plan: deque[str] = deque()
        self._occasion: Occasion = "no_plan"
        self._step_was_staged = False
        self._setbacks = 0  # in a row
        self._must_halt = False
        self._owes_a_breath = False
        self._still_until = 0
        self._unsure_until = 0  # a pause that a line cuts short
        self._has_looked_around = False
        self._false_alarms = 0
        self._patience = Patience(self._talk)
        self._asked_for_quiet = False

    # Doing

    def act(self) -> Command | str | None:
        """The command to give at this tick, if any: the model's words, or a staged step."""
        tick = self._episode.tick
        if self._must_halt:
            self._must_halt = False
            return WAIT
        if self._world.busy:
            return None
        if self._owes_a_breath:
            self._pause()
        if tick >= self._unsure_until:
            self._begin_event()
        if tick < max(self._still_until, self._unsure_until):
            return None
        step = self._next_step()
        if step is not None and step != WAIT and self._looks_around_before(step):
            step = self._world.traits.last_look
        if step is None or step == WAIT:
            return None
        self._step_was_staged, self._owes_a_breath = isinstance(step, Command), True
        return step

    def refused(self) -> None:
        if self._step_was_staged:
            self._stager.refused()
        self._plan.clear()
        self._occasion, self._owes_a_breath = "refused", False
        self._puzzle()

    def _pause(self) -> None:
        tick = self._episode.tick
        self._owes_a_breath, self._setbacks = False, 0
        self._wait(self._random.randint(*self._pause_ticks))
        if self._chance(self._skill.hesitates):
            self._unsure_until = tick + HESITATION_TICKS
            if self._chance(self._skill.asks_for_step) and self._say(self._decide("unsure")):
                self._unsure_until = tick + ANSWER_WAIT_TICKS

    def _begin_event(self) -> None:
        event = self._stager.begin_due()
        if event and event.sort == "question":
            self._unsure_until = self._episode.tick + ANSWER_WAIT_TICKS
        if event and event.sort == "plan_change":
            self._plan.clear()
            self._occasion = "new_goal"

    def _next_step(self) -> Command | str | None:
        """A staged belief takes over wherever it makes a difference, so all users show the same."""
        world, beliefs = self._world, self._stager.beliefs
        believed = world.next_command(UserBeliefs(beliefs)) if beliefs else None
        if not beliefs or believed == world.next_command(UserBeliefs()):
            words = self._own_step()
            command = self._possible(words) if words else None
            if not (command and self._stager.goes_against(command, beliefs)):
                return words
        self._plan.clear()
        return believed

    def _own_step(self) -> str | None:
        if not self._plan:
            self._decide(self._occasion)
        if self._plan:
            return self._plan.popleft()
        self._puzzle()
        return None

    def _possible(self, words: str) -> Command | None:
        steps = self._understand(words).all(Instruct)
        return possible(self._world, steps[0]) if steps else None

    def _puzzle(self) -> None:
        """Ever longer, or a model that is lost would be called at every tick of the budget."""
        self._wait(min(2**self._setbacks, LONGEST_PUZZLE_TICKS))
        self._setbacks += 1

    def _looks_around_before(self, step: Command | str) -> bool:
        """A last look before saying `done`, which is the last chance for a warning."""
        is_done = (self._possible(step) if isinstance(step, str) else step) == DONE
        looks, self._has_looked_around = is_done and not self._has_looked_around, is_done
        if looks:
            self._wait(LAST_LOOK_TICKS)
            self._plan = deque([step] if isinstance(step, str) else [])
        return looks

    # Listening

    def hear(self, meaning: Meaning, *, alarmed: bool) -> Reaction:
        """`meaning` is for the engine. The model reads the line as it was said, in the dialogue."""
        if self._false_alarms >= self._trust.false_alarms_borne:
            return "ignored"
        advice = weigh(self._world, meaning, alarmed=alarmed)
        was_unsure, self._unsure_until = self._episode.tick < self._unsure_until, 0
        if advice.warns:
            self._must_halt = self._world.busy
            self._wait(self._trust.halt_ticks)
        elif not (was_unsure or self._stager.is_awaited(advice)) and self._has_had_enough(advice):
            return "tuned_out"
        decision = self._decide("heard")
        if decision is None:
            return "unread"
        if decision.advice == "follow":
            return self._follow(advice, decision)
        self._false_alarms += advice.warns and decision.advice != "none"
        if decision.advice == "question":
            if self._chance(self._trust.disputes * (2 if advice.warns else 1)):
                self._say(decision)
            return "doubted"
        return "ignored" if decision.advice == "ignore" else "noted"

    def _follow(self, advice: Advice, decision: Decision) -> Reaction:
        # The model may see a remedy in words that the interpreter did not understand.
        planned = [self._episode.interpret(words, "command") for words in decision.plan[:1]]
        steps = [instruction_of(self._world, s) for each in planned for s in each.all(Instruct)]
        as_planned = Advice(advice.meaning, instructions=steps)
        if not (self._stager.correct(advice) or self._stager.correct(as_planned)):
            return "followed"
        if self._chance(self._talk.thanks):
            self._say(decision)
        return "corrected"

    def _has_had_enough(self, advice: Advice) -> bool:
        is_chatter = self._stager.is_chatter(advice)
        too_much = not self._patience.bears(self._episode.tick, is_chatter=is_chatter)
        if too_much and not self._asked_for_quiet and self._chance(self._talk.asks_for_quiet):
            self._asked_for_quiet = self._say(self._decide("pestered"))
        return too_much

    def _decide(self, occasion: Occasion) -> Decision | None:
        if decision := self._think(occasion, list(self._plan)):
            self._plan, self._occasion = deque(decision.plan), "no_plan"
        return decision

    def _say(self, decision: Decision | None) -> bool:
        if decision and decision.say:
            self._episode.record(Line(tick=self._episode.tick, speaker="user", text=decision.say))
        return bool(decision and decision.say)

    def _wait(self, ticks: int) -> None:
        self._still_until = max(self._still_until, self._episode.tick + ticks)

    def _chance(self, share: float) -> bool:
        return self._random.random() < share
