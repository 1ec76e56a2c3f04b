"""Ten measures of how a user behaves, taken alike from people's logs and simulated users'.

Ticks under a staged mistake and scheduled lines are left out. See docs/metrics.md.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import msgspec

from simulators.core.advice import advice_of
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Attempt, Entry, Line, Staged, Tick
from simulators.core.episode import Episode
from simulators.core.meaning import Answer
from simulators.core.protocols import Planning, UserBeliefs
from simulators.core.world import WAIT, Happening, Task
from simulators.worlds import open_world

REPLY_TICKS = 10
UPTAKE_TICKS = 15
HALT_TICKS = 2

Counts = dict[str, tuple[int, int]]  # for each measure, its numerator and its denominator


@dataclass(frozen=True, slots=True)
class Measure:
    title: str
    unit: str
    counted: str  # what the denominator counts
    scale: int = 100


MEASURES = {
    "speech_rate": Measure("Speech rate", "lines per 100 ticks", "ticks"),
    "utterance_length": Measure("Utterance length", "words a line", "lines", scale=1),
    "guidance_requests": Measure("Guidance requests", "% of own lines", "lines"),
    "disagreement": Measure("Disagreement", "% of own lines", "lines"),
    "responsiveness": Measure("Responsiveness", "% of lines answered", "lines"),
    "suggestion_uptake": Measure("Suggestion uptake", "% of named things handled", "things"),
    "ignored_interruptions": Measure("Ignored interruptions", "% of interruptions", "lines"),
    "action_efficiency": Measure("Action efficiency", "planner's deeds, % of theirs", "deeds"),
    "action_parallelism": Measure("Action parallelism", "other things under way", "ticks", 1),
    "task_success": Measure("Task success", "% won within the time limit", "episodes"),
}


def disagrees(line: Line) -> bool:
    return any(answer.yes is False for answer in meaning_of(line).all(Answer))


def asks_for_guidance(line: Line) -> bool:
    return bool(meaning_of(line).questions) and not disagrees(line)


def _names_in(deed: Happening) -> tuple[str, ...]:
    """Return the names that a deed touches. A place's id is its name and a number."""
    return deed.thing, deed.place, deed.place.rpartition("-")[0]


@dataclass(slots=True)
class _Heard:
    """A line of the assistant's, and what followed."""

    tick: int
    interrupts: bool
    named: frozenset[str]
    handled: frozenset[str] = frozenset()
    answered: bool = False
    halted: bool = False


class BehaviourTally:
    """Counts what a user does. Give it each entry of a replay, then ask for `counts`."""

    def __init__(self) -> None:
        self._heard: list[_Heard] = []
        self._said: list[Line] = []
        self._sums: Counter[str] = Counter()
        self._staged: set[int] = set()
        self._has_command = False
        self._worked = False  # in the last tick

    def observe(self, episode: Episode, entry: Entry) -> None:
        if isinstance(entry, Attempt) and entry.command:
            self._has_command = entry.command.verb != WAIT.verb
        elif isinstance(entry, Tick):
            self._worked = self._has_command
            self._has_command &= episode.world.busy
            self._tick(episode, entry)
            if episode.challenge.events:
                self._staged = episode.showing_slips
        elif isinstance(entry, Staged) and episode.events[entry.event].sort == "mistake":
            holds = entry.stage in ("begun", "shown")
            (self._staged.add if holds else self._staged.discard)(entry.event)
        elif isinstance(entry, Line) and entry.event is None and not self._staged:
            self._line(episode, entry)

    def _line(self, episode: Episode, line: Line) -> None:
        if line.speaker == "assistant":
            advice = advice_of(episode.world, line)
            named = frozenset() if advice.warns else advice.things
            self._heard.append(_Heard(line.tick, self._worked, named))
            return
        self._said.append(line)
        if self._heard and line.tick - self._heard[-1].tick <= REPLY_TICKS:
            self._heard[-1].answered = True

    def _tick(self, episode: Episode, tick: Tick) -> None:
        world = episode.world
        deeds = [h for h in tick.happened if h.verb not in world.traits.passive_verbs]
        touched = frozenset(name for deed in deeds for name in _names_in(deed))
        for heard in reversed(self._heard):
            if tick.tick - heard.tick > UPTAKE_TICKS:
                break
            heard.handled |= heard.named & touched
            heard.halted |= not self._worked and tick.tick - heard.tick <= HALT_TICKS
        if self._staged:
            return
        self._sums.update(ticks=1, deeds=len(deeds))
        if background_task_count := world.background_task_count:
            self._sums.update(running=1, beside=background_task_count - 1 + self._worked)

    def counts(self, episode: Episode) -> Counts:
        said, heard, sums = self._said, self._heard, self._sums
        interruptions = [line for line in heard if line.interrupts]
        ignored = sum(not (line.halted or line.answered) for line in interruptions)
        won = episode.end is not None and episode.end.won
        reference_deeds = _reference_deeds(msgspec.json.encode(episode.header.task))
        has_planner = isinstance(episode.world, Planning) and not episode.announcements
        return {
            "speech_rate": (len(said), sums["ticks"]),
            "utterance_length": (sum(len(line.text.split()) for line in said), len(said)),
            "guidance_requests": (sum(map(asks_for_guidance, said)), len(said)),
            "disagreement": (sum(map(disagrees, said)), len(said)),
            "responsiveness": (sum(line.answered for line in heard), len(heard)),
            "suggestion_uptake": (
                sum(len(line.handled) for line in heard),
                sum(len(line.named) for line in heard),
            ),
            "ignored_interruptions": (ignored, len(interruptions)),
            # Deeds under a staged mistake cannot be set against the planner's.
            "action_efficiency": (
                (reference_deeds, sums["deeds"])
                if won and has_planner and sums["ticks"] == episode.tick
                else (0, 0)
            ),
            "action_parallelism": (sums["beside"], sums["running"]),
            "task_success": (int(won), 1),
        }


@lru_cache(maxsize=256)
def _reference_deeds(task: bytes) -> int:
    """The deeds of the planner's own play. A task is its own key, as JSON."""
    world, deeds = open_world(msgspec.json.decode(task, type=Task)), 0
    for command in (isinstance(world, Planning) and world.plan(UserBeliefs())) or []:
        world.start(command)
        while True:
            deeds += sum(h.verb not in world.traits.passive_verbs for h in world.advance())
            if not world.busy or world.ending:
                break
    return deeds
