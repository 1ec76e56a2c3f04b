"""What every table and column means, for programs and for people."""

from collections.abc import Iterable, Iterator

from studies.export.columns import Column, Row, Table, codes
from studies.export.flow import FLOW
from studies.export.tables import calls, games, people, play
from studies.export.tables.questions import of_games, of_participants, of_rounds
from studies.models import Study

CODEBOOK = Table(
    "codebook",
    "One row for each column of every table.",
    (
        Column("table", "text", "The file or the sheet."),
        Column("column", "text", "Its heading."),
        Column(
            "type",
            "text",
            "A boolean is 1 or 0 in a CSV file. A time is UTC.",
            codes(["text", "integer", "number", "boolean", "time"]),
        ),
        Column("description", "text", "What it holds."),
        Column("values", "text", "Its codes, one a line, each with any meaning after ` = `."),
    ),
)


def tables_for(study: Study) -> list[Table]:
    """In the order of the workbook's sheets."""
    questions = list(study.questions.all())
    after_rounds = of_rounds(questions).columns
    participants = people.participants_table(study).extended(of_participants(questions).columns)
    if activity := study.other_activity:
        return [participants, *activity.tables(), people.ALERTS, FLOW, CODEBOOK]
    return [
        participants,
        *(people.RANKINGS, people.RANKINGS_LEFT_OUT),
        *[people.ROUNDS.extended(after_rounds)] * bool(after_rounds),
        games.EPISODES.extended(of_games(questions).columns),
        *(play.LINES, play.VERDICTS, calls.CALLS, calls.INTERPRETER_CALLS),
        *(play.COMMANDS, play.MISTAKES, games.PAUSES),
        *(people.TUTORIALS, people.ALERTS, FLOW, CODEBOOK),
    ]


def codebook_rows(tables: Iterable[Table]) -> Iterator[Row]:
    for table in tables:
        for column in table.columns:
            yield {
                "table": table.name,
                "column": column.name,
                "type": column.type,
                "description": column.about,
                "values": "\n".join(values_of(column)),
            }


def values_of(column: Column) -> list[str]:
    return [f"{code} = {meaning}" if meaning else code for code, meaning in column.values.items()]
