"""The export's tables. docs/formats.md describes every column."""

from collections.abc import Iterator

from msgspec.structs import asdict as fields_of

from simulators.core.entries import Attempt
from simulators.core.episode import Episode
from simulators.scoring.latency import Latency, latencies
from simulators.scoring.rubric import DIMENSIONS, pass_counts
from simulators.scoring.summary import Summary, summarise
from studies.models import WHOLE_STUDY, Participant
from studies.results import Played, Ranked

Row = dict[str, object]
_KEYS = ("episode", "participant", "round", "assistant")

COLUMNS = {
    "participants": (
        *("participant", "finished", "step", "order", "task_offset", "pace", "interruption"),
        *("tutorials", "difficulty", "comment", "width", "height", "voice", "browser"),
        *("consented_at", "finished_at"),
    ),
    "rankings": ("participant", "round", "assistant", "rank", "metric"),
    "episodes": (
        *(*_KEYS, "position", "label", "scripted", "task", "started_at", "ended_at"),
        *("end_reason", "won", *Summary.__struct_fields__, "helpful", "timely"),
        *("quality", "no_score_because", "lines_scored"),
        *(f"{name}_{count}" for name in DIMENSIONS for count in ("passed", "judged")),
        "log",
    ),
    "lines": (
        *(*_KEYS, "tick", "ms", "speaker", "text", "original", "flag", "call"),
        *("score", *DIMENSIONS),
    ),
    "calls": (
        *(*_KEYS, "call", "outcome", "model", "frames", "seen_tick", "arrived_tick", "delay_ticks"),
        *(*Latency.__struct_fields__, "total_ms", "error"),
    ),
    "commands": (*_KEYS, "tick", "ms", "text", "accepted", "verb", "target", "reason"),
    "mistakes": (*_KEYS, "kind", "thing", "shown", "no_return", "repaired"),
}


def participant_row(participant: Participant) -> Row:
    stored = ("step", "order", "task_offset", "pace", "interruption", "difficulty", "comment")
    return {
        "participant": str(participant),
        "finished": participant.finished_at is not None,
        "tutorials": len(participant.tutorials.all()),
        **{name: getattr(participant, name) for name in (*stored, "consented_at", "finished_at")},
        **participant.device,
    }


def ranking_row(ranked: Ranked) -> Row:
    return {
        "participant": str(ranked.participant),
        "round": "all" if ranked.round == WHOLE_STUDY else ranked.round,
        "assistant": str(ranked.assistant),
        "rank": ranked.rank,
        "metric": ranked.metric,
    }


def episode_rows(
    played: Played, episode: Episode | None, log_name: str
) -> Iterator[tuple[str, Row]]:
    """Every row that comes from one episode, with the name of its table."""
    assignment = played.assignment
    values = (assignment.episode_id, assignment.participant, assignment.round, played.assistant)
    keys: Row = dict(zip(_KEYS, map(str, values), strict=True))
    yield "episodes", keys | _episode(played, episode) | {"log": log_name}
    if episode is None:
        return
    for table, rows in [
        ("lines", _lines(played, episode)),
        ("calls", _calls(episode)),
        ("commands", _commands(episode)),
        ("mistakes", _mistakes(episode)),
    ]:
        yield from ((table, keys | row) for row in rows)


def _episode(played: Played, episode: Episode | None) -> Row:
    summary = played.summary or (episode and summarise(episode))
    assignment, stored = played.assignment, played.assignment.episode
    row: Row = {
        "position": assignment.position,
        "label": assignment.disguise.letter,
        "scripted": played.assistant.is_scripted,
        **{name: getattr(stored, name) for name in ("task", "started_at", "ended_at")},
        "end_reason": stored.end_reason,
        "won": stored.won,
        **(fields_of(summary) if summary else {}),
        "helpful": assignment.helpful,
        "timely": assignment.timely,
        "quality": played.quality,
        "no_score_because": played.gap,
    }
    if stored.ended_at is None:
        row["in_time"] = None
    if played.summary:
        row["lines_scored"] = sum(verdict.score is not None for verdict in played.verdicts)
    if played.gap is None:
        for name in DIMENSIONS:
            row[f"{name}_passed"], row[f"{name}_judged"] = pass_counts([played.verdicts], name)
    return row


def _lines(played: Played, episode: Episode) -> Iterator[Row]:
    verdicts = {verdict.call: verdict for verdict in played.verdicts}
    for line in episode.dialogue:
        row: Row = {name: value for name, value in fields_of(line).items() if name != "event"}
        if verdict := verdicts.get(line.call or 0):
            row |= {"score": verdict.score}
            row |= {name: mark.passed for name, mark in verdict.marks.items()}
        yield row


def _calls(episode: Episode) -> Iterator[Row]:
    timings = latencies(episode)
    for call in episode.calls:
        latency = timings[call.number]
        yield {
            "call": call.number,
            **{name: getattr(call, name) for name in ("outcome", "model", "seen_tick", "error")},
            "frames": len(call.frames),
            "arrived_tick": call.tick,
            "delay_ticks": call.delay_ticks,
            **fields_of(latency),
            "total_ms": latency.total_ms,
        }


def _commands(episode: Episode) -> Iterator[Row]:
    for entry in episode.entries:
        if isinstance(entry, Attempt):
            command = entry.command
            yield {
                **{name: getattr(entry, name) for name in ("tick", "ms", "text", "reason")},
                "accepted": command is not None,
                "verb": command and command.verb,
                "target": command and (command.target or command.detail),
            }


def _mistakes(episode: Episode) -> Iterator[Row]:
    for mistake in episode.mistakes:
        yield {name: getattr(mistake, name) for name in COLUMNS["mistakes"] if name not in _KEYS}
