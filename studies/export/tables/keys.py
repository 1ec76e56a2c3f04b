"""The columns on which tables join."""

from studies.export.columns import Column, Row
from studies.models import Assignment, ExitReason, Kind, Participant

KIND = Column(
    "kind",
    "text",
    "Who this is. Kinds never share a file.",
    {
        Kind.REAL: "a person who came by the participant link",
        Kind.PILOT: "somebody who came by the pilot link",
        Kind.BOT: "a program that rehearsed the study",
        Kind.SIMULATED: "a simulated participant, not a person",
    },
)
PERSON = (
    Column("participant", "text", "Their name in this study, such as P007."),
    KIND,
    Column(
        "counted",
        "boolean",
        "They finished and were not excluded, so the analysis counts them. Never a pilot or a bot.",
    ),
)
ASSISTANT = Column("assistant", "text", "The assistant's name in the study's set-up.")
EPISODE = Column("episode", "text", "The game's id.")
GAME = (*PERSON, EPISODE, Column("round", "integer", "From 1."), ASSISTANT)
TICK = Column("tick", "integer", "Ticks that had passed.")
MS = Column("ms", "integer", "Play time: ms on the server's clock, without pauses.")


def is_complete(participant: Participant) -> bool:
    return participant.exit_reason == ExitReason.FINISHED and participant.excluded_at is None


def person_keys(participant: Participant) -> Row:
    is_enrolled = participant.kind in (Kind.REAL, Kind.SIMULATED)
    return {
        "participant": str(participant),
        "kind": participant.kind,
        "counted": is_enrolled and is_complete(participant),
    }


def game_keys(assignment: Assignment) -> Row:
    return person_keys(assignment.participant) | {
        "episode": str(assignment.episode_id),
        "round": assignment.round,
        "assistant": str(assignment.blind_label.assistant),
    }
