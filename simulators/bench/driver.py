"""The headless driver of `Episode.step`: a simulated user, an assistant, and time in ticks."""

import asyncio
from collections.abc import Callable, Generator
from contextlib import closing, nullcontext
from dataclasses import dataclass
from zlib import crc32

from simulators.assistants import registry
from simulators.assistants.consult import Result, consult, show
from simulators.assistants.protocol import Assistant, Baseline, Observation, Picture, Watcher
from simulators.bench.caller import Caller
from simulators.bench.conditions import RULE_USER, Conditions
from simulators.bench.episode_models import EpisodeModels
from simulators.bench.spending import SpendingMeter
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


class Play:
    """An episode that stops at each call, for whoever holds the assistant to answer.

    Runs have numbers for seeds and calibration has words, so the two never share one.
    """

    def __init__(
        self,
        task: Task,
        scenario: Scenario,
        conditions: Conditions,
        seed: int | str,
        *,
        draws: bool,
        every_frame: bool = False,
        meter: SpendingMeter | None = None,
    ) -> None:
        self.episode = begin(header_of(task, scenario, conditions, seed))
        self.caller = Caller(self.episode, conditions, draws=draws, every_frame=every_frame)
        self._scenario = scenario
        self._conditions = conditions
        self._meter = meter

    def calls(
        self, on_tick: Callable[[], None] = lambda: None
    ) -> Generator[list[Picture], None, None]:
        """Yields the frames of each call, which `caller.answered` must follow."""
        episode, caller, stager = self.episode, self.caller, Stager(self.episode)
        with EpisodeModels(episode, self._conditions, self._meter) as cast:
            user = _user(episode, self._scenario, stager, cast)
            while not episode.end:
                caller.look()
                lines = caller.arrivals()
                if caller.is_due:
                    yield caller.pictures()
                    lines += caller.arrivals()
                for line in lines:
                    assert line.call
                    reaction = user.hear(
                        cast.meaning_of_line(line.call), alarmed=line.flag is not None
                    )
                    episode.record(Heard(tick=line.tick, call=line.call, reaction=reaction))
                if command := user.act():
                    meaning = cast.meaning_of_command(command) if isinstance(command, str) else None
                    if episode.attempt(command, meaning=meaning).reason:
                        user.refused()
                episode.step()
                stager.observe()
                on_tick()
        caller.hang_up()


def play(
    task: Task,
    scenario: Scenario,
    conditions: Conditions,
    seed: int | str,
    watch: Callable[[list[Entry]], None] | None = None,
    meter: SpendingMeter | None = None,
) -> Played:
    """`watch` is given each tick's entries, those of a play that fails too. It may raise."""
    assistant, watched = registry.make(conditions.assistant), 0
    watcher = assistant if isinstance(assistant, Watcher) else None
    game = Play(
        task,
        scenario,
        conditions,
        seed,
        draws=conditions.frames or watcher is not None,
        every_frame=watcher is not None and watcher.sees_every_frame,
        meter=meter,
    )

    def report() -> None:
        nonlocal watched
        if watch:
            news, watched = game.episode.entries[watched:], len(game.episode.entries)
            watch(news)

    def show_new_frames() -> None:
        if runner and watcher and (pictures := game.caller.unseen()):
            runner.run(show(watcher, pictures))

    with asyncio.Runner() if watcher else nullcontext() as runner:
        try:
            with closing(game.calls(report)) as calls:
                for pictures in calls:
                    show_new_frames()
                    game.caller.answered(_ask(assistant, game.episode, pictures, runner))
            show_new_frames()
        finally:
            if runner and watcher:
                runner.run(watcher.close())
            report()
    return Played(game.episode, game.caller.frames)


def _ask(
    assistant: Assistant, episode: Episode, pictures: list[Picture], runner: asyncio.Runner | None
) -> Result:
    if isinstance(assistant, Baseline):
        return Result("replied", assistant.reply(episode))
    assert runner and episode.header.assistant
    observation, deadline_s = Observation.of(episode, pictures), episode.header.assistant.deadline_s
    result = runner.run(consult(assistant, observation, deadline_s, back_off=None))
    if result.fault:
        raise result.fault
    return result


def header_of(task: Task, scenario: Scenario, conditions: Conditions, seed: int | str) -> Header:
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
        reword=conditions.reword,
        models=tuple(dict.fromkeys(conditions.cast.values())),
        task=task,
    )


def _user(
    episode: Episode, scenario: Scenario, stager: Stager, cast: EpisodeModels
) -> RuleUser | ModelUser:
    seed = f"user/{episode.header.seed}"
    if episode.header.user == RULE_USER:
        return RuleUser(episode, scenario.persona, stager, seed)
    return ModelUser(episode, scenario.persona, stager, seed, cast.think, cast.meaning_of_command)
