"""The participant flow: what became of everybody who came, as a paper reports it."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Count

from studies.export.columns import Column, Row, Table
from studies.export.tables.keys import KIND
from studies.models import ExitReason, Group, Kind, Participant, Study

STAGES = {
    "arrived": "turned_away + consented",
    "turned_away": "left before consenting",
    "consented": "taking_part + left + excluded + kept",
    "taking_part": "still on their way, and not excluded",
    "left": "left before the end or withdrew, and were not excluded",
    "finished": "kept + those of the excluded who finished",
    "excluded": "excluded by a researcher or by the study's rules, at any step",
    "kept": "finished, and were not excluded",
}
FLOW = Table(
    "flow",
    "What became of everybody who came. The rows of one stage add up to its total.",
    (
        KIND,
        Column("stage", "text", "How far they came.", STAGES),
        Column("reason", "text", "Their exit, or the reason for excluding them."),
        Column("step", "text", "The last page that they reached, as page:round:game."),
        Column("last_assistant", "text", "That of the last game that they began."),
        Column("participants", "integer", "How many."),
    ),
)


class Flow:
    """How many participants reached each stage. Counted as the table of participants is written, so
    that the two cannot differ."""

    def __init__(self, study: Study, kind: Kind) -> None:
        self._kind = kind
        self._stages: dict[str, Counter[tuple[str, ...]]] = {name: Counter() for name in STAGES}
        if kind == Kind.REAL:
            for exit_reason, count in study.pre_consent_exits.values_list("exit_reason").annotate(
                Count("pk")
            ):
                self._count("arrived", people=count)
                self._count("turned_away", exit_reason, people=count)

    def add(self, participant: Participant, row: Row) -> None:
        self._count("arrived")
        self._count("consented")
        if participant.finished_at:
            self._count("finished")
        reasons = {Group.LEFT: participant.status, Group.EXCLUDED: row["excluded_because"]}
        if participant.withdrew_after == ExitReason.FINISHED:
            reasons[Group.LEFT] = "withdrew_after_finishing"
        where = () if participant.finished_at else (row["step"], row["last_assistant"])
        self._count(participant.group, reasons.get(participant.group), *where)

    def totals(self) -> dict[str, int]:
        return {stage: groups.total() for stage, groups in self._stages.items()}

    def rows(self) -> Iterator[Row]:
        for stage, groups in self._stages.items():
            for details, people in sorted(groups.items()) or [((), 0)]:
                row: Row = dict(zip(("reason", "step", "last_assistant"), details, strict=False))
                yield row | {"kind": self._kind.value, "stage": stage, "participants": people}

    def _count(self, stage: str, *details: object, people: int = 1) -> None:
        self._stages[stage][tuple(str(detail or "") for detail in details)] += people
