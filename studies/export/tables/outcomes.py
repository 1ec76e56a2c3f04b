"""The columns of a game that are worked out for the analysis, which reads the same cells."""

from studies.export.columns import Column, Row
from studies.results import Played

TIME_TO_WIN = Column(
    "time_to_win_s",
    "number",
    "Ticks played times their length. A game that was lost or given up has the whole time limit.",
)
OUTCOMES = (
    Column("assistant_number", "integer", "The assistant's place in the set-up, from 1."),
    TIME_TO_WIN,
    Column("slips_shown", "integer", "Staged slips that the participant met."),
    Column("slips_detected", "integer", "Those that were pointed out. Empty with no assistant."),
    Column("slips_preventable", "integer", "Those that had a point of no return."),
    Column("slips_prevented", "integer", "Those that were repaired before it, whoever noticed."),
)


def time_to_win_s(played: Played) -> float | None:
    """None until the game is scored, a lost one too, or only the wins would be missing."""
    if played.summary is None:
        return None
    study = played.assignment.participant.study
    return round(
        (played.summary.ticks if played.won else study.limit_ticks) * study.tick_seconds, 6
    )


def slip_counts(played: Played) -> dict[str, int]:
    if played.metrics is None:
        return {}
    shown = [one for one in played.metrics.scores.events if one.sort == "mistake" and one.scored]
    detected = {} if played.assistant.is_control else {"slips_detected": sum(o.met for o in shown)}
    return {
        "slips_shown": len(shown),
        **detected,
        "slips_preventable": sum(one.prevented is not None for one in shown),
        "slips_prevented": sum(bool(one.prevented) for one in shown),
    }


def outcome_row(played: Played, assistant_number: int) -> Row:
    time = {TIME_TO_WIN.name: time_to_win_s(played)}
    return {"assistant_number": assistant_number, **time, **slip_counts(played)}
