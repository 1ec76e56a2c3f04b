"""The replay's dialogue: each line with its call, its verdicts and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulators.core.dialogue import meaning_of
from simulators.core.entries import Heard, Line, Reaction, Thought
from simulators.core.episode import Episode
from simulators.core.gloss import gloss
from simulators.providers.registry import is_model
from simulators.scoring.latency import Latency, latencies
from simulators.scoring.rubric import DIMENSIONS, Mark
from studies.live.outgoing import shown_as_warnings
from studies.replay.activity import Activity
from studies.replay.timeline import Flight, MistakeFate, Timeline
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
SPEECH = {
    "spoken": "Spoken in full.",
    "cut": "Its speech was cut off.",
    "replaced": "Not spoken: a newer line took its place.",
    "muted": "They had turned the voice off.",
    "no_voice": "The browser had no voice for it.",
}


@dataclass(frozen=True, slots=True)
class Judged:
    judge: str
    is_secondary: bool  # not one of those that the study or the run was set up with
    score: float | None
    marks: list[tuple[str, Mark]]
    error: str


@dataclass(frozen=True, slots=True)
class Said:
    line: Line
    flight: Flight | None
    latency: Latency | None
    reaction: str
    delivery: str  # how it reached a participant
    read_as: str  # what an assistant's line was taken to mean
    plan: Sequence[str]  # a model user's, once it had heard the line
    outcomes: list[MistakeFate]  # of the mistakes that it was the first to warn of
    verdicts: list[Judged]


def dialogue(
    episode: Episode, timeline: Timeline, judgments: Sequence[Judgment], own_judges: Sequence[str]
) -> list[Said]:
    flights = {flight.call.number: flight for flight in timeline.flights}
    timings = latencies(episode)
    heard = {e.call: REACTIONS[e.reaction] for e in episode.entries if isinstance(e, Heard)}
    plans = {e.call: e.plan for e in episode.entries if isinstance(e, Thought)}
    warnings = shown_as_warnings(episode)
    verdicts, said = _verdicts(judgments, own_judges), []
    for line in episode.dialogue:
        call = -1 if line.call is None else line.call
        outcomes = [lane.outcome for lane in timeline.lanes if lane.window.warned_by[:1] == (call,)]
        said.append(
            Said(
                line=line,
                flight=flights.get(call),
                latency=timings.get(call),
                reaction=heard.get(call, ""),
                delivery=_delivery(timings.get(call), warned=call in warnings),
                read_as=gloss(meaning_of(line)) if line.call else "",
                plan=plans.get(call, ()),
                outcomes=outcomes,
                verdicts=verdicts.get(call, []),
            )
        )
    return said


def in_order(said: Sequence[Said], activities: Sequence[Activity]) -> list[Said | Activity]:
    """The lines and the activities, as the log has them."""
    placed: list[tuple[float, Said | Activity]] = [(n + 0.5, line) for n, line in enumerate(said)]
    placed += [(activity.lines_before, activity) for activity in activities]
    return [row for _, row in sorted(placed, key=lambda pair: pair[0])]


def _delivery(latency: Latency | None, *, warned: bool) -> str:
    if latency is None or latency.shown_ms is None:
        return ""
    return f"{'Shown as a warning.' * warned} {SPEECH.get(latency.speech, '')}".strip()


def _verdicts(judgments: Sequence[Judgment], own_judges: Sequence[str]) -> dict[int, list[Judged]]:
    """By call, with the judges that count first."""
    by_call: dict[int, list[Judged]] = {}
    for judgment in sorted(judgments, key=lambda judgment: judgment.judge not in own_judges):
        name = judgment.judge if is_model(judgment.judge) else "Rule judge"
        is_secondary = judgment.judge not in own_judges
        for verdict in judgment.verdicts:
            marks = [(DIMENSIONS[dimension], mark) for dimension, mark in verdict.marks.items()]
            judged = Judged(name, is_secondary, verdict.score, marks, verdict.error)
            by_call.setdefault(verdict.call, []).append(judged)
    return by_call
