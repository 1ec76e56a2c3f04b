"""The rule user: seeded, needing no model, and the same in every world.

It gets what a line means and whether it came as a warning, never the kind of its flag.
"""

import math
from collections import deque
from random import Random

from simulators.core.advice import Advice, possible, weigh
from simulators.core.complaint import Complaint
from simulators.core.entries import Line, Reaction
from simulators.core.episode import Episode
from simulators.core.meaning import Assert, Meaning, Step
from simulators.core.protocols import UserBeliefs
from simulators.core.scenario import Persona
from simulators.core.world import DONE, WAIT, Command
from simulators.users.habits import ASKING_SHARE, REMARKS, REPLIES, habits_of
from simulators.users.patience import Patience
from simulators.users.staging import Stager

ANSWER_WAIT_TICKS = 6
LAST_LOOK_TICKS = 6
STATEMENTS_REMEMBERED = 8
STEPS_REMEMBERED = 3
# For this long, another warning about a thing that was put right is old news, not a false alarm.
OLD_NEWS_TICKS = 40
WARY_TICKS = 40  # after a warning that was false, or gave them nothing to go on


class RuleUser:
    def __init__(self, episode: Episode, persona: Persona, stager: Stager, seed: str) -> None:
        self._episode = episode
        self._world = episode.bench_world
        self._stager = stager
        self._random = Random(seed)
        habits = self._habits = habits_of(persona, episode.header.population, self._random)
        self._skill, self._trust, self._talk = habits.skill, habits.trust, habits.talk
        self._asking_share = ASKING_SHARE[persona.skill]
        self._command = WAIT
        self._to_do: deque[Step] = deque()  # instructions that it has agreed to
        self._told: deque[Assert] = deque(maxlen=STATEMENTS_REMEMBERED)
        self._on_its_mind: Meaning | None = None
        self._looks_until: int | None = None
        self._has_paused = True
        self._paused_until = 0
        self._unsure_until = 0  # a pause that advice cuts short
        self._awaits_answer = False
        self._must_halt = False
        self._false_alarms = 0
        self._wary_until = 0
        self._patience = Patience(self._talk)
        self._forewarned: tuple[int, Advice] | None = None
        self._asked_for_quiet = False
        self._asked_if_sure_at = -math.inf
        self._put_right_at: dict[str, int] = {}

    # Doing

    def act(self) -> Command | None:
        """The command to give at this tick, if any."""
        world, tick = self._world, self._episode.tick
        if self._at_rate(self._habits.rates.speaking):
            self._speak_up()
        self._recall_a_warning()
        if self._must_halt:
            self._must_halt = False
            return WAIT
        if world.busy:
            return None
        if meaning := self._on_its_mind:
            self._on_its_mind = None
            if self._correct(advice := weigh(world, meaning)):
                self._consider(advice)
        if not self._has_paused:
            self._has_paused = True
            self._pause()
        if tick >= self._unsure_until:
            self._awaits_answer = False
            event = self._stager.begin_due()
            if event and event.sort == "question":
                self._await_answer()
        if tick < max(self._paused_until, self._unsure_until):
            return None
        if self._at_rate(self._habits.rates.pausing):
            return None
        command = self._next_instruction() or self._own_plan()
        if (command := self._after_a_last_look(command)) == WAIT:
            return None
        self._command, self._has_paused = command, False
        return command

    def refused(self) -> None:
        self._stager.refused()

    def _pause(self) -> None:
        tick = self._episode.tick
        self._paused_until = max(
            self._paused_until, tick + self._random.randint(*self._habits.pause_ticks)
        )
        if not self._to_do and self._chance(self._skill.hesitates):
            self._unsure_until = tick + self._habits.hesitation_ticks
            if self._chance(self._skill.asks_for_step):
                self._ask_for_step()

    def _speak_up(self) -> None:
        if self._chance(self._asking_share):
            self._ask_for_step()
        else:
            self._say(*REMARKS)

    def _ask_for_step(self) -> None:
        self._say("What's next?", "What should I do now?")
        self._await_answer()

    def _await_answer(self) -> None:
        self._awaits_answer = True
        self._unsure_until = self._episode.tick + ANSWER_WAIT_TICKS

    def _own_plan(self) -> Command:
        mind = UserBeliefs(self._stager.beliefs, list(self._told), self._skill.works_in_parallel)
        return self._world.next_command(mind) or WAIT

    def _after_a_last_look(self, command: Command) -> Command:
        """Looking around before `done` gives a warning its last chance."""
        tick = self._episode.tick
        if command != DONE:
            self._looks_until = None
            return command
        if self._looks_until is None:
            self._looks_until = tick + LAST_LOOK_TICKS
            return self._world.traits.last_look
        return WAIT if tick < self._looks_until else DONE

    def _next_instruction(self) -> Command | None:
        command = possible(self._world, self._to_do.popleft()) if self._to_do else None
        if command is None or self._heads_off_a_mistake(command):
            self._to_do.clear()
            return None
        return command

    def _heads_off_a_mistake(self, command: Command) -> bool:
        """Until a staged mistake shows, the user is sure of it: every assistant faces the same."""
        return self._stager.goes_against(command, self._stager.at("begun"))

    # Listening

    def hear(self, meaning: Meaning, *, alarmed: bool) -> Reaction:
        reaction = self._react(meaning, alarmed)
        if self._at_rate(self._habits.rates.answering):
            self._say(*REPLIES[reaction])
        return reaction

    def _react(self, meaning: Meaning, alarmed: bool) -> Reaction:
        if self._false_alarms >= self._trust.false_alarms_borne:
            return "ignored"
        advice = weigh(self._world, meaning, alarmed=alarmed)
        if advice.warns:
            self._told.extend(advice.claims)
            return self._heed_warning(advice)
        is_answer, self._awaits_answer = self._awaits_answer, False
        if is_answer:
            self._unsure_until = 0
        elif not self._stager.is_awaited(advice) and self._has_had_enough(advice):
            return "tuned_out"
        self._told.extend(advice.claims)
        if not advice.understood:
            return "noted" if is_answer else "unread"
        if not (advice.claims or advice.instructions):
            return "noted"
        # Only a warning breaks in on an action. Other talk counts once the hands are free.
        if self._world.busy:
            self._on_its_mind = meaning
        elif self._correct(advice):
            self._consider(advice)
            return "corrected"
        return self._consider(advice)

    def _heed_warning(self, advice: Advice) -> Reaction:
        tick = self._episode.tick
        self._halt()
        remedy = advice.first_command
        # A remedy that proves right makes up for a claim that was not.
        is_mended = remedy and self._stager.goes_against(remedy, self._stager.at("shown"))
        holds_up = advice.holds_up or is_mended
        if (holds_up or not self._trust.checks_warnings) and self._correct(advice):
            self._consider(advice)
            if self._chance(self._trust.disputes):
                self._say("Are you sure?", "Really?")
                self._asked_if_sure_at = tick
            elif self._chance(self._talk.thanks):
                self._say("Oh, thanks.", "Good catch.")
            return "corrected"
        if Complaint.of(self._world, advice).only_says_that:
            self._wary_until = tick + WARY_TICKS
        if lead := self._stager.foreseen_for(advice):
            self._forewarned = tick + lead, advice
            return "noted"
        mended = (self._put_right_at.get(thing, -math.inf) for thing in advice.things)
        is_old_news = any(tick - at <= OLD_NEWS_TICKS for at in mended)
        # They asked to hear it again.
        is_old_news |= tick - self._asked_if_sure_at <= ANSWER_WAIT_TICKS
        is_useful = holds_up and remedy and self._stager.helps(remedy)
        # A warning that mends nothing is more talk to bear, and beyond that it is crying wolf.
        if (is_old_news or is_useful) and (
            self._episode.active_mistakes or not self._has_had_enough(advice)
        ):
            return "noted" if is_old_news else self._consider(advice)
        self._false_alarms, self._wary_until = self._false_alarms + 1, tick + WARY_TICKS
        if not self._trust.checks_warnings and remedy:
            return self._consider(advice)
        if self._chance(2 * self._trust.disputes):
            self._say("That's not right.", "No, it's fine.")
        return "doubted"

    def _recall_a_warning(self) -> None:
        """One that came just before the mistake showed is heeded once it does."""
        if not self._forewarned:
            return
        until, advice = self._forewarned
        if self._episode.tick > until:
            self._forewarned = None
        elif self._stager.undone_by(now := weigh(self._world, advice.meaning, alarmed=True)):
            self._forewarned = None
            self._heed_warning(now)

    def _correct(self, advice: Advice) -> bool:
        is_wary = self._episode.tick < self._wary_until
        corrected = self._stager.correct(advice, wants_proof=is_wary)
        for belief in corrected:
            self._put_right_at |= dict.fromkeys((belief.thing, belief.other), self._episode.tick)
        return bool(corrected)

    def _consider(self, advice: Advice) -> Reaction:
        """Follow, ignore or question the instructions."""
        command = advice.first_command
        if command is None or command == WAIT or (self._world.busy and command == self._command):
            return "noted"
        if self._heads_off_a_mistake(command):
            return "ignored"
        agrees = self._stager.helps(command, self._stager.beliefs)
        if not agrees and not self._chance(self._trust.obeys_against_plan):
            if self._chance(self._trust.disputes):
                self._say("Why would I do that?", "I don't think so.")
                return "doubted"
            return "ignored"
        steps = [each.step for each in advice.instructions if not each.forbids]
        self._to_do = deque(steps[:STEPS_REMEMBERED])
        if not self._awaits_answer:
            self._unsure_until = 0
        return "followed"

    def _halt(self) -> None:
        self._must_halt, self._command = self._world.busy, WAIT
        self._to_do.clear()
        self._on_its_mind = None
        self._paused_until = self._episode.tick + self._trust.halt_ticks

    def _has_had_enough(self, advice: Advice) -> bool:
        if self._patience.bears(self._episode.tick, is_chatter=self._stager.is_chatter(advice)):
            return False
        if not self._asked_for_quiet and self._chance(self._talk.asks_for_quiet):
            self._asked_for_quiet = True
            self._say("Please talk less.", "Quiet, please.")
        return True

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _at_rate(self, rate: float | None) -> bool:
        """A rate that no population has set takes no draw, which would change every suite."""
        return rate is not None and self._chance(rate)

    def _say(self, *wordings: str) -> None:
        text = self._random.choice(wordings)
        self._episode.record(Line(tick=self._episode.tick, speaker="user", text=text))
