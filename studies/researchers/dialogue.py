"""The replay's dialogue: each line with its call, its verdicts and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulators.core.entries import Heard, Line, Reaction
from simulators.core.episode import Episode
from simulators.scoring.latency import Latency, latencies
from simulators.scoring.rubric import DIMENSIONS, Mark
from studies.researchers.timeline import Flight, Outcome, Timeline
from studies.runs.models import Judgment

REACTIONS: dict[Reaction, str] = {
    "corrected": "dropped a false belief",
    "followed": "followed it",
    "noted": "noted it",
    "ignored": "ignored it",
    "doubted": "doubted it",
    "tuned_out": "had tuned out",
    "unread": "did not understand it",
}


@dataclass(frozen=True, slots=True)
class Judged:
    judge: str
    score: float | None
    marks: list[tuple[str, Mark]]


@dataclass(frozen=True, slots=True)
class Said:
    line: Line
    flight: Flight | None
    latency: Latency | None
    reaction: str
    outcomes: list[Outcome]  # of the mistakes that it was the first to warn of
    verdicts: list[Judged]


def dialogue(episode: Episode, timeline: Timeline, judgments: Sequence[Judgment]) -> list[Said]:
    flights = {flight.call.number: flight for flight in timeline.flights}
    timings = latencies(episode)
    heard = {e.call: REACTIONS[e.reaction] for e in episode.entries if isinstance(e, Heard)}
    said = []
    for line in episode.dialogue:
        call = -1 if line.call is None else line.call
        outcomes = [lane.outcome for lane in timeline.lanes if lane.window.warned_by[:1] == (call,)]
        said.append(
            Said(
                line=line,
                flight=flights.get(call),
                latency=timings.get(call),
                reaction=heard.get(call, ""),
                outcomes=outcomes,
                verdicts=_verdicts(call, judgments),
            )
        )
    return said


def _verdicts(call: int, judgments: Sequence[Judgment]) -> list[Judged]:
    return [
        Judged(
            judgment.judge,
            verdict.score,
            [(DIMENSIONS[name], mark) for name, mark in verdict.marks.items()],
        )
        for judgment in judgments
        for verdict in judgment.verdicts
        if verdict.call == call
    ]
