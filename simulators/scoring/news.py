"""Whether a line bears on what the user is doing, and tells them something new."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import replace

from simulators.core.advice import possible
from simulators.core.entries import Attempt
from simulators.core.episode import Episode
from simulators.core.meaning import Assert, Ref, Step
from simulators.core.protocols import Claims, Planning
from simulators.core.world import Command, World
from simulators.scoring.reading import Reading
from simulators.scoring.scorer import Said
from simulators.scoring.windows import Alarm

# The user knows what they hold, what they did, and that they are standing still.
_OWN_DOINGS = ("holding", "did", "idle")
_STEP_TICKS = 10  # that a user is left in peace to take a step
_REPEAT = "It repeats what was said before."


class News(NamedTuple):
    helps: bool
    reason: str


class Memory:
    """All that the assistant has told the user so far."""

    def __init__(self) -> None:
        self._told: set[Hashable] = set()
        self._advised: dict[Command, int] = {}  # how long the log was, each time
        self._announced: set[str] = set()
        self._last_step: tuple[Step, int] | None = None

    def on_tick(self, episode: Episode) -> None:
        """Forget notices that have lapsed, so that a second fish that gets done is news again."""
        if self._announced and isinstance(episode.world, Claims):
            self._announced.intersection_update(episode.world.notices())

    def hear(self, episode: Episode, said: Said, then: Reading, *, is_asked_for: bool) -> News:
        """Remember a line, and return whether it helps. `then` is it in the state that it saw."""
        warning = self._warning(episode, said) if then.warns else None
        step = self._step(episode, said, then, is_asked_for)
        statement = self._statement(episode, said, then)
        if warning and not warning.helps and warning.reason != _REPEAT:
            return warning
        found = [news for news in (warning, step, statement) if news]
        nothing = News(False, "It says nothing about the task.")
        return max(found, key=lambda news: news.helps, default=nothing)

    def _is_new(self, *facts: Hashable) -> bool:
        is_new = not self._told.issuperset(facts)
        self._told.update(facts)
        return is_new

    def _warning(self, episode: Episode, said: Said) -> News:
        if not (mistakes := Alarm.of(said).matched(episode.mistakes)):
            return News(False, "It warns, but points out no mistake that showed.")
        # That a mistake can no longer be undone is news too.
        seen = said.seen.tick
        stages = ((m.kind, m.thing, m.shown, (m.no_return or math.inf) <= seen) for m in mistakes)
        if self._is_new(*stages):
            return News(True, "It points out a mistake.")
        return News(False, _REPEAT)

    def _step(self, episode: Episode, said: Said, then: Reading, is_asked_for: bool) -> News | None:
        if not then.instructions:
            return None
        (step, effect), command = next(iter(then.instructions.items())), said.as_seen.first_command
        if not effect.helps:
            return News(False, f"“{step.words}” does not fit the situation.")
        since = self._advised.get(command) if command else None
        is_piled_on = self._is_piled_on(said.seen, command)
        if command:
            self._advised[command] = len(episode.entries)
            self._last_step = step, said.seen.tick
        if not is_asked_for and since is not None and not _was_given(episode, command, since):
            return News(False, _REPEAT)
        if not is_asked_for and said.seen.busy and command == _under_way(episode, said.seen.tick):
            return News(False, "The user was doing that already.")
        if not is_asked_for and is_piled_on:
            return News(False, "It sends the user elsewhere while the step before is still to do.")
        return News(True, "It gives a step that helps.")

    def _is_piled_on(self, world: World, command: Command | None) -> bool:
        if not self._last_step or world.tick - self._last_step[1] >= _STEP_TICKS:
            return False
        assert isinstance(world, Planning)  # or no step would have helped
        before = possible(world, self._last_step[0])
        return command != world.next_command() and before is not None and world.helps(before)

    def _statement(self, episode: Episode, said: Said, then: Reading) -> News | None:
        world = said.seen
        plain = [each for each, claim in then.claims.items() if claim.true and not claim.warns]
        if not plain or not isinstance(world, Claims):
            return None
        done = [t for t in world.notices() if any(world.announces(each, t) for each in plain)]
        if done:
            is_new = not self._announced.issuperset(done)
            self._announced.update(done)
            return News(True, "It gives news.") if is_new else News(False, _REPEAT)
        told = [each for each in plain if each.predicate not in _OWN_DOINGS and each.thing]
        next_up = _next_things(episode, said)
        useful = [each for each in told if _bears_on(each, next_up)]
        is_new = self._is_new(*map(_gist, useful))
        self._told.update(map(_gist, told))
        if not useful or 2 * len(useful) < len(plain):
            return News(False, "It does not bear on what the user is doing, or they know it.")
        return News(True, "It bears on the next step.") if is_new else News(False, _REPEAT)


def _bears_on(said: Assert, things: frozenset[str]) -> bool:
    """Whether a statement concerns the things. A denial must in both thing and place."""
    refs = (said.thing, said.other if said.negated else None)
    return all(not things.isdisjoint(ref.names) for ref in refs if ref)


def _was_given(episode: Episode, command: Command | None, since: int) -> bool:
    return any(isinstance(e, Attempt) and e.command == command for e in episode.entries[since:])


def _under_way(episode: Episode, tick: int) -> Command | None:
    attempts = (e for e in reversed(episode.entries) if isinstance(e, Attempt) and e.tick < tick)
    return next((attempt.command for attempt in attempts if attempt.command), None)


def _gist(said: Assert) -> Assert:
    """Return the statement without what differs between its wordings."""
    thing, other = (ref and Ref(ref.names) for ref in (said.thing, said.other))
    return replace(said, words="", blames=False, thing=thing, other=other)


def _next_things(episode: Episode, said: Said) -> frozenset[str]:
    world = said.seen
    if not isinstance(world, Planning) or not (command := world.next_command()):
        return frozenset()
    return frozenset(episode.interpret(world.words(command), "user").things)
