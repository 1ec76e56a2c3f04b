"""The headless driver of `Episode.step`: a simulated user, an assistant, and time in ticks."""

import asyncio
import hashlib
import math
import time
from collections import deque
from dataclasses import dataclass
from types import TracebackType
from typing import Self
from zlib import crc32

from msgspec.structs import replace

from simulators.assistants import registry
from simulators.assistants.protocol import Observation, Picture, Reply, Watcher
from simulators.bench.conditions import Conditions
from simulators.core.entries import (
    CALL_EVERY_TICKS,
    TICK_SECONDS,
    Call,
    CallOutcome,
    Frame,
    Header,
    Heard,
    Line,
    Preferences,
)
from simulators.core.episode import Episode
from simulators.core.scenario import Scenario
from simulators.core.world import Json, Task
from simulators.frames import camera
from simulators.providers.base import DeclinedError, OutageError
from simulators.users.rule_user import RuleUser
from simulators.users.staging import Stager
from simulators.worlds import begin

BACK_OFF_SECONDS = (1, 4)
LONGEST_LINE = 600


@dataclass(frozen=True, slots=True)
class Played:
    episode: Episode
    frames: dict[str, bytes]


def play(task: Task, scenario: Scenario, conditions: Conditions, seed: int | str) -> Played:
    """Runs have numbers for seeds and calibration has words, so the two never share one."""
    persona, key = scenario.persona, f"{scenario.id}/{seed}"
    episode = begin(
        Header(
            user=conditions.user,
            seed=crc32(key.encode()),
            limit_ticks=scenario.budget_ticks,
            preferences=Preferences(persona.pace, persona.interruption),
            assistant=conditions.assistant,
            scenario=scenario,
            latency=conditions.latency,
            interpreter=conditions.interpreter,
            task=task,
        )
    )
    stager = Stager(episode)
    user = RuleUser(episode, persona, stager, seed=f"user/{episode.header.seed}")
    with _Caller(episode, conditions) as caller:
        while not episode.end:
            for line in caller.lines_now():
                assert line.call
                episode.record(Heard(tick=line.tick, call=line.call, reaction=user.hear(line.text)))
            if (command := user.act()) and episode.attempt(command).reason:
                user.refused()
            episode.step()
            stager.observe()
    return Played(episode, caller.frames)


class _Caller:
    """One call at a time. The reply is known at once, and held back until its tick."""

    def __init__(self, episode: Episode, conditions: Conditions) -> None:
        self._episode = episode
        self._conditions = conditions
        self._assistant = registry.make(conditions.assistant)
        self._draws = conditions.frames or isinstance(self._assistant, Watcher)
        self._views: deque[tuple[int, Json]] = deque(maxlen=conditions.assistant.frames)
        self._drawn: dict[int, Picture] = {}
        self._runner = asyncio.Runner()
        self._open: tuple[Call, Reply] | None = None
        self._next_call_tick = 0
        self.frames: dict[str, bytes] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._open and not error:
            call, tick = self._open[0], self._episode.tick
            delay = tick - call.seen_tick
            self._episode.record(replace(call, tick=tick, delay_ticks=delay, outcome="cancelled"))
        if isinstance(self._assistant, Watcher):
            self._runner.run(self._assistant.close())
        self._runner.close()

    def lines_now(self) -> list[Line]:
        tick = self._episode.tick
        if self._draws:
            self._views.append((tick, self._episode.world.view()))
        lines = self._arrivals()
        if not self._open and tick >= self._next_call_tick:
            self._next_call_tick = tick + CALL_EVERY_TICKS
            self._open = self._call()
            lines += self._arrivals()
        return lines

    def _arrivals(self) -> list[Line]:
        if not self._open or self._open[0].tick > self._episode.tick:
            return []
        (call, reply), self._open = self._open, None
        self._episode.record(call)
        if not reply.text:
            return []
        line = Line(
            tick=call.tick,
            speaker="assistant",
            text=reply.text[:LONGEST_LINE],
            flag=reply.flag,
            call=call.number,
            original=reply.text if len(reply.text) > LONGEST_LINE else None,
        )
        self._episode.record(line)
        return [line]

    def _call(self) -> tuple[Call, Reply]:
        episode, pictures = self._episode, self._pictures()
        frames = tuple(Frame(hashlib.sha256(p.jpeg).hexdigest(), p.tick) for p in pictures)
        self.frames |= {frame.sha256: p.jpeg for frame, p in zip(frames, pictures, strict=True)}
        outcome: CallOutcome = "replied"
        seconds, error = None, ""
        if isinstance(self._assistant, Watcher):
            observation = Observation.of(episode, pictures)
            outcome, reply, seconds, error = self._runner.run(
                _ask(self._assistant, observation, self._conditions)
            )
        else:
            reply = self._assistant.reply(episode)
        delay = self._delay_ticks(outcome, seconds)
        call = Call(
            tick=episode.tick + delay,
            number=len(episode.calls) + 1,
            outcome=outcome,
            seen_tick=episode.tick,
            delay_ticks=delay,
            heard_lines=len(episode.dialogue),
            frames=frames,
            model=reply.model,
            notes=reply.notes,
            raw=reply.raw,
            error=error,
            seconds=seconds,
        )
        return call, reply

    def _delay_ticks(self, outcome: CallOutcome, seconds: float | None) -> int:
        latency, added = self._conditions.latency, self._conditions.assistant.added_delay_s
        # A baseline takes some time, though too little to measure without losing determinism.
        measured = max(1, _ticks((seconds or 0) + added))
        if latency == "measured":
            return measured
        return max(measured if outcome == "too_slow" else 0, latency + _ticks(added))

    def _pictures(self) -> list[Picture]:
        """Only the ticks that the assistant is given are ever drawn."""
        if new := [(tick, view) for tick, view in self._views if tick not in self._drawn]:
            task, layout = self._episode.header.task, self._episode.world.layout()
            jpegs = camera.draw(task.world, layout, [view for _, view in new])
            self._drawn |= {t: Picture(t, jpeg) for (t, _), jpeg in zip(new, jpegs, strict=True)}
        self._drawn = {tick: self._drawn[tick] for tick, _ in self._views}
        return list(self._drawn.values())


def _ticks(seconds: float) -> int:
    return math.ceil(round(seconds / TICK_SECONDS, 9))


async def _ask(
    assistant: Watcher, observation: Observation, conditions: Conditions
) -> tuple[CallOutcome, Reply, float, str]:
    """Only the attempt that was answered is timed. An outage that lasts is raised."""
    back_offs = list(BACK_OFF_SECONDS)
    while True:
        started = time.monotonic()
        try:
            async with asyncio.timeout(conditions.assistant.deadline_s):
                reply = await assistant.reply(observation, lambda: None)
        except TimeoutError:
            return "too_slow", Reply(), time.monotonic() - started, ""
        except DeclinedError as refusal:
            return "refused", Reply(), time.monotonic() - started, str(refusal)
        except OutageError:
            if not back_offs:
                raise
            await asyncio.sleep(back_offs.pop(0))
        else:
            return (
                "malformed" if reply.malformed else "replied",
                reply,
                time.monotonic() - started,
                "",
            )
