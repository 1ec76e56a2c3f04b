"""Tables of what was said and done within games."""

from collections.abc import Iterable, Iterator

from simulators.core.entries import Attempt
from simulators.core.episode import Episode
from simulators.scoring.rubric import DIMENSIONS
from studies.export.columns import Column, Row, Table, attributes, codes
from studies.export.tables.keys import GAME, MS, TICK
from studies.results import Played
from studies.runs.models import Judgment

_CALL = Column("call", "integer", "The call that the assistant's line came from.")
LINES = Table(
    "lines",
    "One row for each line of dialogue.",
    (
        *GAME,
        Column("line", "integer", "Its place in the dialogue, from 1."),
        TICK,
        MS,
        Column("speaker", "text", "Who said it.", codes(["user", "assistant"])),
        Column("staged", "boolean", "The study announced a change of plan in the user's name."),
        Column("text", "text", "As the participant saw it, or if staged, as the assistant did."),
        Column("original", "text", "As the assistant wrote it, if it was masked or cut."),
        Column("flag", "text", "The mistake that the assistant claimed to see."),
        _CALL,
        Column(
            "score",
            "number",
            "From 0 to 1, averaged over the primary judges. Empty if it was not judged.",
        ),
        *(
            Column(name, "number", f"{title}: the share of those judges that passed it.")
            for name, title in DIMENSIONS.items()
        ),
    ),
)
VERDICTS = Table(
    "verdicts",
    "One row for each judge's reading of a line. A judge is a program or a model, not a person.",
    (
        *GAME,
        _CALL,
        Column("judge", "text", "`rule`, or a model."),
        Column("primary", "boolean", "The judge is one of those that were fixed at opening."),
        Column("judge_version", "integer", "Of our rules or prompt."),
        Column("model", "text", "The version of a model judge that answered."),
        Column("score", "number", "From 0 to 1. Empty if the line was not read."),
        *(
            column
            for name, title in DIMENSIONS.items()
            for column in (
                Column(name, "boolean", f"{title}: passed. Empty if it did not apply."),
                Column(f"{name}_reason", "text", "The judge's reason."),
            )
        ),
        Column("error", "text", "Why a model judge gave no marks."),
    ),
)
COMMANDS = Table(
    "commands",
    "One row for each command that reached the rules.",
    (
        *GAME,
        TICK,
        MS,
        Column("text", "text", "As typed, or what a click or a key sent, such as use pan-1."),
        Column("accepted", "boolean", "The rules took it."),
        Column("verb", "text", "Of an accepted command."),
        Column("target", "text", "What it acted on."),
        Column("detail", "text", "Anything else that it needed, such as a direction."),
        Column("reason", "text", "Why it was refused."),
    ),
)
MISTAKES = Table(
    "mistakes",
    "One row for each mistake that the world recognised.",
    (
        *GAME,
        Column("mistake", "text", "Its kind."),
        Column("thing", "text", "What it concerned."),
        Column("staged", "boolean", "It came of a staged slip, and is not the participant's own."),
        Column("slip", "integer", "Which of the game's slips, from 1. One can show several times."),
        Column("shown", "integer", "The tick of its first sign."),
        Column("no_return", "integer", "The tick at which it could no longer be prevented."),
        Column("repaired", "integer", "The tick at which it stopped showing."),
    ),
)


def line_rows(played: Played, episode: Episode) -> Iterator[Row]:
    scored = {line.call: line for line in played.lines if played.is_judged}
    for number, line in enumerate(episode.dialogue, start=1):
        row = attributes(line, "tick", "ms", "speaker", "text", "original", "flag", "call")
        if line.call is not None and (found := scored.get(line.call)):
            row |= {"score": found.score, **found.passed}
        yield row | {"line": number, "staged": line.event is not None}


def verdict_rows(judgments: Iterable[Judgment], primary: list[str]) -> Iterator[Row]:
    for judgment in judgments:
        judge = attributes(judgment, "judge", "judge_version")
        for verdict in judgment.verdicts:
            row = judge | attributes(verdict, "call", "model", "score", "error")
            for name, mark in verdict.marks.items():
                row |= {name: mark.passed, f"{name}_reason": mark.reason}
            yield row | {"primary": judgment.judge in primary}


def command_rows(episode: Episode) -> Iterator[Row]:
    for entry in episode.entries:
        if isinstance(entry, Attempt):
            row = attributes(entry, "tick", "ms", "text", "reason")
            if entry.command:
                row |= attributes(entry.command, "verb", "target", "detail")
            yield row | {"accepted": entry.command is not None}


def mistake_rows(episode: Episode) -> Iterator[Row]:
    for mistake in episode.mistakes:
        ticks = attributes(mistake, "shown", "no_return", "repaired")
        slip = None if mistake.slip is None else mistake.slip + 1
        origin = {"staged": slip is not None, "slip": slip}
        yield {"mistake": mistake.kind, "thing": mistake.thing, **origin, **ticks}
