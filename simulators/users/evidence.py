"""What a log tells of a population's rates: the chances that the user had, and those taken.

It reads only what a participant's log holds. A chance counts only where nothing else in the
rule user's make-up could have decided it, and whether it counts never depends on its outcome.
"""

import math
from dataclasses import dataclass

from simulators.core.advice import Advice, advice_of, possible
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Attempt, Entry, Header, Line, Staged, Tick
from simulators.core.episode import Episode
from simulators.core.meaning import Step
from simulators.core.protocols import Planning, UserBeliefs
from simulators.core.world import DONE, WAIT, Command, World
from simulators.users.patience import Patience
from simulators.users.personas import TALK, TRUST
from simulators.users.rule_user import ANSWER_WAIT_TICKS

REPLY_TICKS = 10
_LONGEST_HALT_TICKS = max(trust.halt_ticks for trust in TRUST.values())
_WAYS = (False, True)


@dataclass(slots=True)
class Evidence:
    quiet_ticks: int = 0  # over `REPLY_TICKS` after the assistant's last line
    quiet_lines: int = 0  # the user's, in those ticks
    prompted_ticks: int = 0
    prompted_lines: int = 0
    assistant_lines: int = 0
    offers: int = 0  # instructions that did not serve the goal
    offers_taken: int = 0
    ready_ticks: int = 0  # between two actions, with something to do
    still_ticks: int = 0
    parallel: bool | None = None  # the first choice between the two ways of working
    waited_ticks: int = 0  # while only parallel work was left, before any such choice


class EvidenceTally:
    """Collects the evidence for fitting a population. Give it each entry of a replay, then read
    `evidence`."""

    def __init__(self) -> None:
        self.evidence = Evidence()
        self._heard_at = -math.inf
        self._held_until = 0  # by a warning, or waiting for an answer
        self._warnings = 0
        self._patience: Patience | None = None
        self._advised_steps = 0
        self._offer: Command | None = None
        self._offered_step: Step | None = (
            None  # to be resolved again once the action under way is over
        )
        self._between_actions = False
        self._started = False  # in this tick
        # The next step of somebody who does one thing at a time, and of somebody who does not.
        self._plans: tuple[Command, Command] | None = None

    def observe(self, episode: Episode, entry: Entry) -> None:
        if _is_staged_for_a_person(episode, entry):
            self._offer = self._offered_step = self._plans = None
            self._between_actions = self._started = False
            return
        if isinstance(entry, Line) and entry.speaker == "assistant":
            self._hear(episode, advice_of(episode.world, entry))
        elif isinstance(entry, Line):
            self._speak(entry)
        elif isinstance(entry, Attempt) and (not entry.command or entry.command.verb != WAIT.verb):
            self._start(episode.world, entry.command)
        elif isinstance(entry, Tick):
            self._tick(episode.world, entry)
        if isinstance(entry, Header | Tick):
            self._plan(episode.world)

    def _is_prompted(self, tick: int) -> bool:
        return tick - self._heard_at <= REPLY_TICKS

    def _speak(self, line: Line) -> None:
        prompted = self._is_prompted(line.tick)
        self.evidence.prompted_lines += prompted
        self.evidence.quiet_lines += not prompted
        if meaning_of(line).questions:
            self._held_until = max(self._held_until, line.tick + ANSWER_WAIT_TICKS)

    def _hear(self, episode: Episode, advice: Advice) -> None:
        world, tick = episode.world, episode.tick
        self.evidence.assistant_lines += 1
        self._heard_at = tick
        if advice.warns:
            self._warnings += 1
            self._held_until = max(self._held_until, tick + _LONGEST_HALT_TICKS)
        self._patience = self._patience or Patience(TALK[episode.header.preferences.interruption])
        command = advice.first_command
        is_useful = command and isinstance(world, Planning) and world.helps(command)
        is_borne = self._patience.bears(tick, is_chatter=not is_useful)
        if not advice.warns and not advice.instructions:
            return
        self._offer, self._offered_step = None, None
        self._advised_steps = max(self._advised_steps, len(advice.instructions) + world.busy)
        listens = is_borne and self._warnings < TRUST["medium"].false_alarms_borne
        if listens and not advice.warns and (world.busy or self._has_work()):
            step = advice.instructions[0].step
            self._offer = _stray_command(world, step)
            self._offered_step = step if self._offer and world.busy else None

    def _start(self, world: World, command: Command | None) -> None:
        """`command` is under way already, or is None if it was refused."""
        evidence = self.evidence
        if not self._started:
            self._count_readiness(world.tick, still=False)
        self._started, self._between_actions = True, False
        if command is None or not (self._offer or self._has_a_choice()):
            return
        # Somebody at a keyboard takes many single steps on the way to what they have chosen.
        if command not in (self._plans or ()) and not _makes_a_deed(world.copy()):
            return
        if self._offer:
            evidence.offers += 1
            evidence.offers_taken += command == self._offer
            self._offer, self._offered_step = None, None
        elif self._plans and (command in self._plans or self._plans[0] == WAIT):
            evidence.parallel = command != self._plans[0]

    def _tick(self, world: World, entry: Tick) -> None:
        evidence, began = self.evidence, entry.tick - 1
        evidence.prompted_ticks += self._is_prompted(began)
        evidence.quiet_ticks += not self._is_prompted(began)
        if not self._started:
            self._count_readiness(began, still=True)
            waits = self._has_a_choice() and self._plans is not None and self._plans[0] == WAIT
            evidence.waited_ticks += waits and began >= self._held_until
        self._started = False
        if any(h.verb not in world.traits.passive_verbs for h in entry.happened) and not world.busy:
            self._between_actions = True
            self._advised_steps = max(0, self._advised_steps - 1)

    def _count_readiness(self, tick: int, *, still: bool) -> None:
        if self._between_actions and self._has_work() and tick >= self._held_until:
            self.evidence.ready_ticks += 1
            self.evidence.still_ticks += still

    def _plan(self, world: World) -> None:
        self._plans = None
        if isinstance(world, Planning) and not world.busy and not world.ending:
            serial, parallel = (
                world.next_command(UserBeliefs(works_in_parallel=way)) for way in _WAYS
            )
            self._plans = (serial, parallel) if serial and parallel else None
            if step := self._offered_step:
                self._offered_step = None
                self._offer = _stray_command(world, step) if self._has_work() else None

    def _has_work(self) -> bool:
        return self._plans is not None and not {WAIT, DONE}.intersection(self._plans)

    def _has_a_choice(self) -> bool:
        """Whether the two ways of working part here, for the first time and with no advice."""
        is_open = self.evidence.parallel is None and not self._advised_steps
        return is_open and self._plans is not None and self._plans[0] != self._plans[1] != WAIT


def _is_staged_for_a_person(episode: Episode, entry: Entry) -> bool:
    """What we did, and what they do until it is repaired, tells nothing of their habits."""
    is_ours = isinstance(entry, Staged | Line) and entry.event is not None
    return bool(episode.challenge.events) and (is_ours or bool(episode.showing_slips))


def _stray_command(world: World, step: Step) -> Command | None:
    """The instruction, if it can be seen done and nobody would do it unasked."""
    if not isinstance(world, Planning) or (command := possible(world, step)) is None:
        return None
    if command.verb == WAIT.verb or world.helps(command):
        return None
    future = world.copy()
    future.start(command)
    return command if _makes_a_deed(future) else None


def _makes_a_deed(future: World) -> bool:
    """Carries out the command that is under way."""
    while not future.ending:
        if any(h.verb not in future.traits.passive_verbs for h in future.advance()):
            return True
        if not future.busy:
            break
    return False
