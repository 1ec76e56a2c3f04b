"""The tables that a human ceiling study adds to those of every game."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf

from simulators.core import log as logs
from simulators.core.dialogue import meaning_of
from simulators.core.entries import Entry, Heard
from simulators.core.episode import Episode
from simulators.core.errors import LogError
from simulators.core.gloss import gloss
from simulators.core.protocols import for_bench
from simulators.core.scene_text import state
from simulators.scoring.scorer import Said, show
from studies.ceiling.results import SHOWN_MEASURES, played_by
from studies.export.columns import Column, Row, Table
from studies.export.tables import calls, games, people, play
from studies.export.tables.keys import GAME, game_keys
from studies.models import Kind, Study
from studies.recruitment.masking import IdMask
from studies.runs.measures import MEASURES, total
from studies.runs.report import SHOWN

_SCENARIO = (
    Column("scenario", "text", "The benchmark's id of the scenario."),
    Column("world", "text", "Its world."),
    Column("persona", "text", "That of the simulated user."),
)
SCORES = Table(
    "scores",
    "One row for each episode that has ended, with the counts behind the benchmark's figures.",
    (
        *GAME,
        *_SCENARIO,
        Column("suite_version", "text", "Only results of one version compare."),
        Column("scored", "boolean", "It has scores, and no fault of ours spoiled it."),
        *(
            column
            for name in SHOWN_MEASURES
            for column in (
                Column(f"{name}_part", "number", f"{SHOWN[name][0]}: the numerator."),
                Column(f"{name}_whole", "number", f"{SHOWN[name][0]}: the denominator."),
            )
        ),
    ),
)
CORPUS = Table(
    "corpus",
    "One row for each line that a participant typed as the assistant, with its situation.",
    (
        *GAME,
        *_SCENARIO,
        Column("call", "integer", "The line's call."),
        Column("text", "text", "As they typed it."),
        Column("flag", "text", "The kind of mistake, or `other`, if they sent it as a warning."),
        Column("seen_tick", "integer", "The tick of the frame at which they began to write."),
        Column("tick", "integer", "The tick at which the simulated user heard it."),
        Column("seconds", "number", "From that frame to their sending it."),
        Column("user_said", "text", "The line before it, if that was the simulated user's."),
        Column("mistakes", "text", "Those that showed at `seen_tick`, as kind: thing, one a line."),
        Column("next_step", "text", "The planner's, at `seen_tick`."),
        Column("state", "text", "The world at `seen_tick`, one fact a line."),
        Column("meaning", "text", "What the interpreter took it for. No person has checked that."),
        Column("understood", "boolean", "The interpreter could read it."),
        Column("reaction", "text", "What the simulated user made of it."),
    ),
)
_NOTE = " Here the participant is the assistant, and the user who plays is simulated."
_OF_GAMES = (
    *(games.EPISODES, play.LINES, play.VERDICTS, calls.CALLS, calls.INTERPRETER_CALLS),
    *(play.COMMANDS, play.MISTAKES, games.PAUSES, people.TUTORIALS),
)
TABLES = [CORPUS, SCORES, *(Table(t.name, t.about + _NOTE, t.columns) for t in _OF_GAMES)]


def rows(study: Study, kind: Kind) -> Iterator[tuple[Table, Row]]:
    everybody = study.participants.filter(kind=kind)
    for id in list(everybody.order_by("number").values_list("pk", flat=True)):
        for one in played_by(study, everybody.filter(pk=id)):
            game, outcome = one.assignment, one.outcome
            keys = game_keys(game) | {name.name: getattr(outcome, name.name) for name in _SCENARIO}
            row = keys | {"suite_version": one.suite_version, "scored": bool(outcome.scores)}
            for name in SHOWN_MEASURES if outcome.scores else ():
                part, whole = total(MEASURES[name], [outcome])
                if not (MEASURES[name].needs_coverage and outcome.unjudged):
                    row |= {f"{name}_part": part, f"{name}_whole": whole}
            yield SCORES, row
            with suppress(LogError):  # the export's warnings name it
                log = IdMask.of(game.participant).log(game.episode.read_log())
                yield from ((CORPUS, keys | line) for line in _lines(log))


def _lines(log: bytes) -> list[Row]:
    said: list[Said] = []

    def collect(episode: Episode, entry: Entry | Said) -> None:
        if isinstance(entry, Said):
            said.append(entry)

    episode = show(logs.decode(log), collect, whole=False)
    reactions = {e.call: e.reaction for e in episode.entries if isinstance(e, Heard)}
    return [_line(episode, one) | {"reaction": reactions.get(one.call.number)} for one in said]


def _line(episode: Episode, said: Said) -> Row:
    line, call, world = said.line, said.call, for_bench(said.seen)
    before = episode.dialogue[call.heard_lines - 1] if call.heard_lines else None
    showing = (m for m in episode.mistakes if m.shown <= call.seen_tick < (m.repaired or inf))
    command = world.next_command()
    return {
        "call": call.number,
        "text": line.text,
        "flag": line.flag,
        "seen_tick": call.seen_tick,
        "tick": line.tick,
        "seconds": call.seconds,
        "user_said": before.text if before and before.speaker == "user" else None,
        "mistakes": "\n".join(f"{mistake.kind}: {mistake.thing}" for mistake in showing),
        "next_step": world.words(command) if command else None,
        "state": "\n".join(state(world, world.graph())),
        "meaning": gloss(meaning_of(line)),
        "understood": said.on_arrival.is_read,
    }
