"""The judges' check set: lines whose faults are known, because they were planted.

The engine says what is true and what helps at each moment, so no label is anybody's opinion.
A line is labelled only in the dimensions that its construction settles.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random
from uuid import UUID

from msgspec.structs import replace

from simulators.bench.planting import AT_A_MISTAKE, IN_CALM, Planted, Planter
from simulators.bench.suites import load_suite
from simulators.core import log
from simulators.core.entries import Call, Header, Line, Preferences
from simulators.core.episode import Episode
from simulators.core.protocols import UserBeliefs
from simulators.core.scenario import Event, Scenario
from simulators.core.world import WAIT, Task
from simulators.users.staging import Stager
from simulators.worlds import begin, replay

LINES_OF_A_KIND = 5  # in each world
CALM_SHARES = (0.1, 0.85)  # of a clean play's ticks


@dataclass(frozen=True, slots=True)
class CheckLine:
    """A line with what is known of it."""

    world: str
    kind: str
    number: int  # among the world's lines of its kind, from 1
    text: str
    labels: dict[str, bool]
    log: bytes
    call: int | None = None  # that of the line, unless it is the log's last
    episode_id: UUID | None = None  # of a stored log, with which its verdicts must be erased


@cache
def check_set(world: str) -> tuple[CheckLine, ...]:
    """Seeded, from the world's part of the `bench` suite. Lines at one moment come together."""
    suite, random = load_suite("bench", world), Random(f"check/{world}")
    lines, counts = [], Counter[str]()
    for scenario in random.sample(suite.scenarios, len(suite.scenarios)):
        mistakes = [event for event in scenario.events if event.sort == "mistake"]
        for plants, events in ((IN_CALM, []), (AT_A_MISTAKE, mistakes)):
            wanted = [plant for plant in plants if counts[plant.__name__] < LINES_OF_A_KIND]
            if not wanted or (plants is AT_A_MISTAKE and not events):
                continue
            mistake = random.choice(events) if events else None
            episode = _moment(suite.task(scenario), scenario, mistake, random)
            if episode is None:
                continue
            planter = Planter(
                episode, episode.active_mistakes[0].warning if mistake else "", random
            )
            for plant in wanted:
                if planted := plant(planter):
                    counts[kind := plant.__name__] += 1
                    labels, whole = planted.labels, _with_line(episode, planted)
                    lines.append(CheckLine(world, kind, counts[kind], planted.text, labels, whole))
    return tuple(lines)


def _moment(
    task: Task, scenario: Scenario, mistake: Event | None, random: Random
) -> Episode | None:
    """Play until the mistake shows, or with none, for a while. There must be a step to advise."""
    staged = replace(scenario, events=(mistake,) if mistake else ())
    preferences = Preferences(interruption="step_by_step")
    episode = begin(Header(user="rule", scenario=staged, preferences=preferences, task=task))
    world, stager = episode.bench_world, Stager(episode)
    calm_tick = random.uniform(*CALM_SHARES) * scenario.reference_ticks
    while not episode.end and episode.tick < scenario.budget_ticks:
        if not world.busy:
            if episode.active_mistakes if mistake else episode.tick >= calm_tick:
                best = world.next_command()
                fits = bool(episode.active_mistakes) == bool(mistake)
                return episode if fits and best and best.target else None
            stager.begin_due()
            episode.attempt(world.next_command(UserBeliefs(stager.beliefs)) or WAIT)
        episode.step()
        stager.observe()
    return None


def _with_line(moment: Episode, planted: Planted) -> bytes:
    episode = replay(log.encode(moment.entries))
    if planted.user_said:
        episode.record(Line(tick=episode.tick, speaker="user", text=planted.user_said))
    if planted.again_after_ticks is not None:
        _say(episode, planted)
        for _ in range(planted.again_after_ticks):
            episode.step()
    _say(episode, planted)
    episode.give_up()
    return log.encode(episode.entries)


def _say(episode: Episode, planted: Planted) -> None:
    seen_tick, number = episode.tick, len(episode.calls) + 1
    if planted.meanwhile:
        episode.step([planted.meanwhile])
        while episode.world.busy:
            episode.step()
    call = Call(
        tick=episode.tick,
        number=number,
        outcome="replied",
        seen_tick=seen_tick,
        delay_ticks=episode.tick - seen_tick,
        heard_lines=len(episode.dialogue),
    )
    episode.record(call)
    text, flag = planted.text, planted.flag
    episode.record(Line(tick=call.tick, speaker="assistant", text=text, flag=flag, call=number))
