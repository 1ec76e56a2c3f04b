"""The headless driver of `Episode.step`: a simulated user, an assistant, and time in ticks."""

from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

from simulators.bench.caller import Caller
from simulators.bench.cast import Cast
from simulators.bench.conditions import RULE_USER, Conditions
from simulators.core.entries import Entry, Header, Heard, Preferences
from simulators.core.episode import Episode
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from simulators.users.model_user import ModelUser
from simulators.users.rule_user import RuleUser
from simulators.users.staging import Stager
from simulators.worlds import begin


@dataclass(frozen=True, slots=True)
class Played:
    episode: Episode
    frames: dict[str, bytes]


def play(
    task: Task,
    scenario: Scenario,
    conditions: Conditions,
    seed: int | str,
    watch: Callable[[list[Entry]], None] = lambda entries: None,
) -> Played:
    """Runs have numbers for seeds and calibration has words, so the two never share one.

    `watch` is given each tick's entries, those of a play that fails too. It may raise to stop.
    """
    episode = begin(_header(task, scenario, conditions, seed))
    stager, watched = Stager(episode), 0

    def report() -> None:
        nonlocal watched
        news, watched = episode.entries[watched:], len(episode.entries)
        watch(news)

    try:
        with Cast(episode, conditions) as cast, Caller(episode, conditions) as caller:
            user = _user(episode, scenario, stager, cast)
            while not episode.end:
                for line in caller.lines_now():
                    assert line.call
                    reaction = user.hear(cast.meaning_of_line(line))
                    episode.record(Heard(tick=line.tick, call=line.call, reaction=reaction))
                if (command := user.act()) and episode.attempt(command).reason:
                    user.refused()
                episode.step()
                stager.observe()
                report()
    finally:
        report()
    return Played(episode, caller.frames)


def _header(task: Task, scenario: Scenario, conditions: Conditions, seed: int | str) -> Header:
    return Header(
        user=conditions.user,
        seed=crc32(f"{scenario.id}/{seed}".encode()),
        limit_ticks=scenario.budget_ticks,
        preferences=Preferences(scenario.persona.pace, scenario.persona.interruption),
        assistant=conditions.assistant,
        scenario=scenario,
        latency=conditions.latency,
        interpreter=conditions.interpreter,
        population=conditions.population,
        models=tuple(dict.fromkeys(conditions.cast.values())),
        task=task,
    )


def _user(episode: Episode, scenario: Scenario, stager: Stager, cast: Cast) -> RuleUser | ModelUser:
    seed = f"user/{episode.header.seed}"
    if episode.header.user == RULE_USER:
        return RuleUser(episode, scenario.persona, stager, seed)
    return ModelUser(episode, scenario.persona, stager, seed, cast.think, cast.meaning_of_command)
