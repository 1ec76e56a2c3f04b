"""Tables with rows for a participant as a whole."""

from dataclasses import replace

from studies.episodes.models import Episode
from studies.export.columns import Column, Row, Table, attributes, codes
from studies.export.tables.keys import ASSISTANT, EPISODE, KIND, PERSON, is_complete, person_keys
from studies.export.tables.questions import asked
from studies.models import WHOLE_STUDY, Alert, ExitReason, Flag, Participant, Study
from studies.models.participant import TAKING_PART
from studies.participants.forms import ClosingForm, PreferencesForm, closing_form
from studies.participants.quality import Effort
from studies.results import Ranked

_DEVICE = (
    Column("width", "integer", "Of the browser's window, in CSS pixels."),
    Column("height", "integer", "Of the browser's window, in CSS pixels."),
    Column("voice", "boolean", "The browser had a voice to speak with."),
    Column("browser", "text", "Its User-Agent."),
)
PARTICIPANTS = Table(
    "participants",
    "One row for each participant who consented.",
    (
        *PERSON,
        Column("status", "text", "How they left, if they have.", codes([TAKING_PART, *ExitReason])),
        Column("finished", "boolean", "They reached the last page."),
        Column("step", "text", "The last page that they reached, as page:round:game."),
        Column("left_because", "text", "Why they did not finish, where that is known."),
        Column("last_assistant", "text", "That of the last game that they began."),
        Column("excluded", "boolean", "A researcher or the study's rules excluded them."),
        Column("excluded_because", "text", "The reason."),
        Column("excluded_at", "time", "When they were excluded."),
        Column("order", "integer", "Their row of `orders` in study.json in round 1, from 0."),
        Column("task_offset", "integer", "Their first task, as an index of `tasks`, from 0."),
        *asked(PreferencesForm),
        Column("tutorials", "integer", "Tutorials begun, second tries included."),
        *asked(ClosingForm),
        *_DEVICE,
        Column("consented_at", "time", "When they consented."),
        Column("last_step_at", "time", "When they reached `step`."),
        Column("finished_at", "time", "When they finished."),
        Column("duration_s", "number", "Seconds from consent to the finish."),
        Column("condition", "text", "Their one assistant, in a between-subjects study."),
        Column("consent_version", "text", "A hash of the consent text that they agreed to."),
        Column("debriefed_at", "time", "When they were first shown the debrief."),
        Column(
            "excluded_by_rule", "boolean", "The rules that were frozen at opening excluded them."
        ),
        Column("flags", "text", "Set as they finish, and parted by spaces.", dict(Flag.choices)),
        Column("idle_games", "integer", "Lost games with fewer commands than the rules ask."),
        Column("failed_attention_checks", "integer", "How many they answered wrongly."),
        Column("failed_comprehension_tries", "integer", "Of two. The answers are of the last."),
    ),
)
_RANKED = (
    *PERSON,
    Column("round", "text", "From 1, or `all` for one ranking at the end."),
    ASSISTANT,
    Column("rank", "integer", "1 is best."),
    Column(
        "metric",
        "number",
        "Interaction quality from 0 to 1, pooled over the lines of the games that were ranked. "
        "Empty if they have no score, or one of them is not judged yet.",
    ),
    Column("metric_coverage", "number", "The share of those lines that were judged."),
)
RANKINGS = Table(
    "rankings",
    "One row for each assistant in a ranking, of those who finished and were not excluded. "
    "The `agreement` command reads it as it is.",
    _RANKED,
)
RANKINGS_LEFT_OUT = Table(
    "rankings_left_out", "The same, of those who did not finish or were excluded.", _RANKED
)
ROUNDS = Table(
    "rounds",
    "One row for each round after which a participant answered questions.",
    (*PERSON, Column("round", "integer", "From 1.")),
)
OUTCOME = (
    Column("task", "text", "As world/name/place."),
    Column("started_at", "time", "When play began."),
    Column("ended_at", "time", "When the end was stored. Empty if there is none yet."),
    Column(
        "end_reason",
        "text",
        "The world's own ending, or time_limit, gave_up, dropped_out or our_fault.",
    ),
    Column("won", "boolean", "The goal was reached."),
    Column("round_trip_ms", "integer", "The median round trip of the game's last connection."),
    Column("failed_writes", "integer", "Times that play paused because it could not be stored."),
)
LOG = Column("log", "text", "The path of its log in the zip.")
TUTORIALS = Table(
    "tutorials", "One row for each tutorial that was begun.", (*PERSON, EPISODE, *OUTCOME, LOG)
)
ALERTS = Table(
    "alerts",
    "One row for each thing that the researcher was told had gone wrong.",
    (
        Column("participant", "text", "Empty if it concerned the whole study."),
        KIND,
        Column("cause", "text", "Such as storage, outage, spending or fault."),
        Column("text", "text", "What the researcher was told."),
        Column("count", "integer", "How often it happened."),
        Column("first_at", "time", "The first time."),
        Column("last_at", "time", "The last time."),
    ),
)


def participants_table(study: Study) -> Table:
    """With the closing question as this study words it."""
    own = {column.name: column for column in asked(closing_form(study))}
    columns = tuple(own.get(column.name, column) for column in PARTICIPANTS.columns)
    return replace(PARTICIPANTS, columns=columns)


def participant_row(participant: Participant, tutorials: int) -> Row:
    finished_at, last = participant.finished_at, participant.last_played
    effort, study = Effort(participant), participant.study
    has_condition = study.is_between and participant.order is not None
    return {
        **person_keys(participant),
        **attributes(participant, "consent_version", "debriefed_at", "excluded_by_rule"),
        "condition": str(study.assistants.all()[participant.order or 0]) if has_condition else None,
        "flags": " ".join(participant.flags),
        "idle_games": effort.idle_games if effort.games else None,
        "failed_attention_checks": effort.failed_checks if effort.checks else None,
        "failed_comprehension_tries": participant.failed_tries,
        **attributes(participant, "status", "step", "left_because", "order", "task_offset"),
        **attributes(participant, "excluded_because", "excluded_at"),
        **attributes(participant, "consented_at", "last_step_at", "finished_at"),
        **attributes(participant, *PreferencesForm.base_fields, *ClosingForm.base_fields),
        **{column.name: participant.device.get(column.name) for column in _DEVICE},
        "finished": finished_at is not None,
        "excluded": participant.excluded_at is not None,
        "last_assistant": last and str(last.blind_label.assistant),
        "tutorials": tutorials,
        "duration_s": finished_at
        and round((finished_at - participant.consented_at).total_seconds(), 3),
    }


def ranking_row(ranked: Ranked) -> tuple[Table, Row]:
    row = person_keys(ranked.participant) | {
        "round": "all" if ranked.round == WHOLE_STUDY else str(ranked.round),
        "assistant": str(ranked.assistant),
        **attributes(ranked, "rank", "metric"),
        "metric_coverage": ranked.counts.coverage,
    }
    return RANKINGS if is_complete(ranked.participant) else RANKINGS_LEFT_OUT, row


def outcome_cells(episode: Episode) -> Row:
    return attributes(episode, *(column.name for column in OUTCOME))


def tutorial_row(participant: Participant, episode: Episode, log: str) -> Row:
    return (
        person_keys(participant) | outcome_cells(episode) | {"episode": str(episode.pk), "log": log}
    )


def alert_row(alert: Alert, kind: str) -> Row:
    return {
        "participant": alert.participant and str(alert.participant),
        "kind": kind,
        "cause": alert.kind,
        **attributes(alert, "text", "count", "first_at", "last_at"),
    }
