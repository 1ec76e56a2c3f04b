"""A judge's verdicts on the check set, and their accuracy."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from simulators.bench.check_set import CheckLine
from simulators.core import log
from simulators.core.settings import ModelSettings
from simulators.language.model import Interpreter
from simulators.providers.role import raise_if_down
from simulators.scoring import rule_judge
from simulators.scoring.accuracy import Accuracy, accuracy
from simulators.scoring.evidence import Evidence, evidence
from simulators.scoring.rubric import DIMENSIONS, Verdict
from simulators.worlds import replay
from studies.runs.judging import model_verdicts

T = TypeVar("T", Evidence, Verdict)


@dataclass(frozen=True, slots=True)
class Check:
    version: str  # of the set, which changes with the suites and the rules that it is made from
    lines: int
    scored: int
    repaired: int
    overall: Accuracy
    dimensions: dict[str, Accuracy]
    worlds: dict[str, Accuracy]
    kinds: dict[str, Accuracy]


def by_model(
    lines: Sequence[CheckLine], judge: ModelSettings, on_line: Callable[[], object]
) -> list[Verdict]:
    found = []
    for episode_id, own in groupby(lines, lambda line: line.episode_id):
        shown = [_of_line(line, evidence(line.log)) for line in own]
        for verdict in model_verdicts(judge, shown, episode_id=episode_id):
            found.append(verdict)
            on_line()
    return found


def _of_line(line: CheckLine, found: Sequence[T]) -> T:
    return found[-1] if line.call is None else next(one for one in found if one.call == line.call)


async def by_rule(
    lines: Sequence[CheckLine], helper: ModelSettings | None, on_line: Callable[[], object]
) -> list[Verdict]:
    """`helper` is the interpreter, if there is one."""
    interpreter, found = Interpreter(helper) if helper else None, []
    try:
        for line in lines:
            whole = await _read_by(interpreter, line.log) if interpreter else line.log
            found.append(_of_line(line, rule_judge.judge(whole)))
            on_line()
    finally:
        if interpreter:
            await interpreter.close()
    return found


async def _read_by(interpreter: Interpreter, planted: bytes) -> bytes:
    """The log with the interpreter's reading of its last line."""
    episode = replay(planted)
    said = episode.dialogue[-1]
    entry = await interpreter.read(said.text, episode.context("assistant", said), episode.briefing)
    if entry.use:
        raise_if_down(entry.use, "the interpreter")
    episode.entries.insert(-1, replace(entry, tick=episode.tick, call=said.call))
    return log.encode(episode.entries)


def check(lines: Sequence[CheckLine], verdicts: Sequence[Verdict]) -> Check:
    pairs = [(line.labels, verdict) for line, verdict in zip(lines, verdicts, strict=True)]

    def split(key: Callable[[CheckLine], str]) -> dict[str, Accuracy]:
        groups = defaultdict(list)
        for line, pair in zip(lines, pairs, strict=True):
            groups[key(line)].append(pair)
        return {name: accuracy(own) for name, own in groups.items()}

    content = msgspec.json.encode([(line.world, line.text, line.labels) for line in lines])
    return Check(
        version=hashlib.sha256(content).hexdigest()[:12],
        lines=len(lines),
        scored=sum(bool(verdict.marks) for verdict in verdicts),
        repaired=sum(verdict.repaired for verdict in verdicts),
        overall=accuracy(pairs),
        dimensions={name: accuracy(pairs, name) for name in DIMENSIONS},
        worlds=split(lambda line: line.world),
        kinds=split(lambda line: line.kind),
    )
