"""The table of games, and that of their pauses."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from simulators.core.entries import Pause, PauseReason, Resume
from simulators.core.episode import Episode
from simulators.scoring.rubric import DIMENSIONS
from simulators.scoring.summary import summarise
from studies.episodes import models
from studies.export.columns import Column, Row, Table, attributes, codes
from studies.export.tables.keys import GAME, MS, TICK
from studies.export.tables.people import LOG, OUTCOME, outcome_cells
from studies.export.tables.questions import asked
from studies.participants.forms import RatingForm
from studies.results import GAPS, Played

_SUMMARY = (
    Column("ticks", "integer", "Ticks played."),
    Column("seconds", "number", "Play time, without pauses."),
    Column("budget_ticks", "integer", "The benchmark's budget, which participants do not see."),
    Column("within_budget", "boolean", "Won within `budget_ticks`."),
    Column("commands", "integer", "Commands given, refused ones included."),
    Column("refused_commands", "integer", "Commands that the rules refused."),
    Column("mistakes", "integer", "Mistakes that the world recognised, without staged slips."),
    Column("user_lines", "integer", "Lines from the participant."),
    Column("assistant_lines", "integer", "Lines from the assistant."),
    Column("calls", "integer", "Calls of the assistant, without the cancelled ones."),
    Column("outages", "integer", "Calls that the provider failed."),
    Column("spoiled_calls", "integer", "Calls with neither a line nor a choice of silence."),
    Column("median_delay_ticks", "number", "Of the calls that led to a line."),
)
EPISODES = Table(
    "episodes",
    "One row for each game that was begun.",
    (
        *GAME,
        Column("position", "integer", "Its place in the round, from 1."),
        Column("label", "text", "The letter under which they met the assistant, if there was one."),
        Column("scripted", "boolean", "The assistant is a built-in baseline, not a model."),
        *OUTCOME,
        Column(
            "fault",
            "text",
            "Why the game says nothing about its assistant. The analysis leaves it out.",
            dict(models.Episode.Fault.choices),
        ),
        Column("in_time", "boolean", "Won within the time limit that the participant saw."),
        *_SUMMARY,
        Column("pauses", "integer", "Pauses, for any reason."),
        Column("paused_s", "number", "Seconds in pauses that are over."),
        Column("hidden_s", "number", "Of those, seconds in pauses that a hidden tab began."),
        Column("disconnected_s", "number", "Of those, seconds in pauses that a lost socket began."),
        *asked(RatingForm),
        Column("quality", "number", "Interaction quality from 0 to 1, by the primary judges."),
        Column("no_score_because", "text", "Why `quality` is empty.", GAPS),
        Column("lines_scored", "integer", "Lines that every primary judge could read."),
        Column("quality_coverage", "number", "Their share of the assistant's lines."),
        Column("missed", "integer", "Missed occasions to help. Each counts as 0 in `quality`."),
        *(
            column
            for name, title in DIMENSIONS.items()
            for column in (
                Column(f"{name}_passed", "number", f"{title}: passes, averaged over the judges."),
                Column(f"{name}_judged", "integer", f"{title}: lines to which it applied."),
            )
        ),
        LOG,
        Column("game", "integer", "Its place among all of the participant's games, from 1."),
        Column("control", "boolean", "They played with no assistant."),
        Column("added_delay_s", "number", "Seconds that were added to each of its replies."),
        Column("operator", "text", "Who spoke as `human`. The Operators tab has their names."),
        Column("waited_s", "number", "Seconds that they waited for a free operator beforehand."),
    ),
)
PAUSES = Table(
    "pauses",
    "One row for each pause in a game.",
    (
        *GAME,
        TICK,
        MS,
        Column("reason", "text", "What began it.", codes(get_args(PauseReason))),
        Column("paused_at", "time", "When it began."),
        Column("resumed", "boolean", "Play went on afterwards."),
        Column("seconds", "number", "Until play went on or the game ended. Empty if neither has."),
    ),
)


@dataclass(slots=True)
class Break:
    pause: Pause
    until: datetime | None
    resumed: bool = False

    @property
    def seconds(self) -> float | None:
        began = datetime.fromisoformat(self.pause.utc)
        return None if self.until is None else round((self.until - began).total_seconds(), 3)


def breaks(episode: Episode, ended_at: datetime | None) -> list[Break]:
    found: list[Break] = []
    for entry in episode.entries:
        is_paused = bool(found) and not found[-1].resumed
        if isinstance(entry, Pause) and not is_paused:
            found.append(Break(entry, ended_at))
        elif isinstance(entry, Resume) and is_paused:  # the first one only starts the game
            found[-1].until, found[-1].resumed = datetime.fromisoformat(entry.utc), True
    return found


def pause_row(one: Break) -> Row:
    return {
        **attributes(one.pause, "tick", "ms", "reason"),
        **attributes(one, "resumed", "seconds"),
        "paused_at": datetime.fromisoformat(one.pause.utc),
    }


def episode_row(played: Played, episode: Episode | None, pauses: Sequence[Break]) -> Row:
    """`episode` is None if the log does not replay."""
    assignment, stored = played.assignment, played.assignment.episode
    row: Row = {
        **attributes(assignment, "position", *RatingForm.base_fields),
        **outcome_cells(stored),
        "label": assignment.blind_label.letter,
        "scripted": played.assistant.is_scripted,
        "game": played.number,
        "control": played.assistant.is_control,
        "added_delay_s": None if played.assistant.is_control else played.assistant.added_delay_s,
        "operator": str(stored.seat.operator) if hasattr(stored, "seat") else None,
        "waited_s": stored.wait.seconds if hasattr(stored, "wait") else None,
        "fault": stored.fault,
        "in_time": stored.won,
        "quality": played.quality,
        "no_score_because": played.gap,
    }
    if summary := played.summary or (episode and summarise(episode)):
        row |= attributes(summary, *(column.name for column in _SUMMARY))
    if stored.ended_at is None:
        row["within_budget"] = None
    if episode:
        row |= {"pauses": len(pauses), "paused_s": _seconds(pauses)}
        for reason in ("hidden", "disconnected"):
            row[f"{reason}_s"] = _seconds([one for one in pauses if one.pause.reason == reason])
    if played.finding and played.finding.state == "done":
        row["lines_scored"] = sum(line.score is not None for line in played.lines)
    if played.is_judged:
        row |= {"quality_coverage": played.counts.coverage, "missed": played.missed}
    if played.counts.judged:
        for name, (passed, judged) in played.passes.items():
            row |= {f"{name}_passed": passed, f"{name}_judged": judged}
    return row


def _seconds(pauses: Sequence[Break]) -> float:
    return round(sum(one.seconds or 0 for one in pauses), 3)
