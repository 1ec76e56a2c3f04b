"""How fast `bench` plays, in one worker or two and against a slow model, and in what memory."""

import json
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from statistics import median

import gymnasium

from ivgweb.speed import scratch
from ivgweb.speed.figure import Figure
from studies.bots import loopback

TRIES = 3
MINIGRID_STEPS = 30_000
LONGER = 10
CALL_SECONDS = 1.0
MODEL_EPISODES = 64
TICKS_TARGET = 0.7
TWO_WORKERS_TARGET, WAITING_TARGET, MEMORY_TARGET = 1.7, 8, 1.1
_SAMPLE_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class _Run:
    episodes: int
    ticks: int
    calls: int
    seconds: float
    megabytes: float

    @property
    def ticks_a_second(self) -> float:
        return self.ticks / self.seconds


def ticks(limit: int | None) -> Iterator[Figure]:
    # In turns, so that a busy spell of the machine falls on both.
    tries = [(_oracle(limit, workers=1), _minigrid_steps_a_second()) for _ in range(TRIES)]
    run, steps = tries[0][0], median(steps for _, steps in tries)
    rate = median(run.ticks_a_second for run, _ in tries)
    yield Figure(
        f"{run.episodes} scenarios with the oracle, in one worker",
        rate,
        "ticks a second",
        f"{TICKS_TARGET} of the baseline",
        met=rate >= TICKS_TARGET * steps,
        baseline=steps,
        baseline_work="Minigrid's DoorKey-8x8 under random actions",
        details={"ticks": run.ticks},
    )


def workers(limit: int | None) -> Iterator[Figure]:
    for repeats in (1, LONGER):
        tries = [[_oracle(limit, count, repeats) for count in (1, 2)] for _ in range(TRIES)]
        one, two = (median(r.ticks_a_second for r in runs) for runs in zip(*tries, strict=True))
        yield Figure(
            f"{tries[0][0].episodes:,} episodes in two workers",
            two,
            "ticks a second",
            f"{TWO_WORKERS_TARGET} times the baseline",
            met=two >= TWO_WORKERS_TARGET * one,
            baseline=one,
            baseline_work="in one",
        )


def waiting(limit: int | None) -> Iterator[Figure]:
    episodes = limit or MODEL_EPISODES
    # The phone has the shortest episodes, and a long latency makes for few calls.
    options = f"--world screensim --suite control --limit {episodes} --latency 12".split()
    options += ["--assistant", loopback.NAME, "--frames-per-call", "1", "--workers", "2"]
    with loopback.serving(loopback.Pace(CALL_SECONDS, CALL_SECONDS, 1, speaks=False)) as url:
        together, alone = (
            _bench(
                [*options, "--base-url", url, "--concurrency", str(at_once)],
                variables={"OPENAI_API_KEY": "none"},
            )
            for at_once in (episodes, 1)
        )
    yield Figure(
        f"{together.episodes} episodes against a model that takes {CALL_SECONDS:g} s a call",
        together.calls / together.seconds,
        "calls a second",
        f"{WAITING_TARGET} times the baseline",
        met=together.calls / together.seconds >= WAITING_TARGET * alone.calls / alone.seconds,
        baseline=alone.calls / alone.seconds,
        baseline_work="one call at a time",
        details={"calls": together.calls, "seconds": together.seconds},
    )


def memory(limit: int | None) -> Iterator[Figure]:
    short, long = (_oracle(limit, 1, repeats, weigh=True) for repeats in (1, LONGER))
    yield Figure(
        f"The most memory in use over {long.episodes:,} episodes",
        long.megabytes,
        "MB",
        f"at most {MEMORY_TARGET} times the baseline",
        met=long.megabytes <= MEMORY_TARGET * short.megabytes,
        baseline=short.megabytes,
        baseline_work=f"over {short.episodes}",
    )


def _oracle(limit: int | None, workers: int, repeats: int = 1, *, weigh: bool = False) -> _Run:
    options = ["--assistant", "oracle", "--workers", str(workers), "--runs", str(repeats)]
    return _bench([*options, *(["--limit", str(limit)] if limit else [])], weigh=weigh)


def _bench(options: list[str], *, variables: Mapping[str, str] = {}, weigh: bool = False) -> _Run:
    with scratch.data_folder() as folder:
        with scratch.command(folder, "migrate") as process:
            _output(process, weigh=False)
        with scratch.command(folder, "bench", "--json", *options, variables=variables) as process:
            text, megabytes = _output(process, weigh=weigh)
    report = json.loads(text)
    if report["failed"]:
        raise RuntimeError(f"Episodes failed, so there is no figure: {report['errors']}")
    calls = sum(model["calls"] for model in report["models"])
    return _Run(report["episodes"], report["ticks"], calls, report["seconds"], megabytes)


def _output(process: subprocess.Popen[str], *, weigh: bool) -> tuple[str, float]:
    """What it printed, and its greatest memory. Weighing takes time from what is measured."""
    megabytes = 0.0
    while True:
        try:
            text, errors = process.communicate(timeout=_SAMPLE_SECONDS if weigh else None)
        except subprocess.TimeoutExpired:
            megabytes = max(megabytes, _megabytes(process.pid))
            continue
        if process.returncode:
            raise RuntimeError(f"A command that was being measured failed: {errors[-2000:]}")
        return text, megabytes


def _megabytes(pid: int) -> float:
    """Of a process and its helpers. On Linux, a page that they share counts once."""
    import psutil

    total = 0
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            used = process.memory_full_info()
            total += getattr(used, "pss", used.rss)
    return total / 1e6


def _minigrid_steps_a_second() -> float:
    with closing(gymnasium.make("minigrid:MiniGrid-DoorKey-8x8-v0")) as env:
        env.reset(seed=0)
        env.action_space.seed(0)
        actions = [env.action_space.sample() for _ in range(MINIGRID_STEPS)]
        began = time.perf_counter()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return MINIGRID_STEPS / (time.perf_counter() - began)
