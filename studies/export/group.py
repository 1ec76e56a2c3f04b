"""The tables and logs of one kind of participant. One game's log is in memory at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import QuerySet

from simulators.core.errors import LogError
from simulators.worlds import replay
from studies.episodes.models import Episode
from studies.export.columns import Row, Table
from studies.export.files import TableFiles
from studies.export.flow import FLOW, Flow
from studies.export.tables import calls, games, people, play
from studies.export.tables.demographics import demographic_cells
from studies.export.tables.keys import game_keys, person_keys
from studies.export.tables.outcomes import outcome_row
from studies.export.tables.questions import OwnColumns, of_games, of_participants, of_rounds
from studies.models import Assistant, Kind, Participant, Question, Study
from studies.questionnaires.items import Answers, Occasion, by_occasion
from studies.recruitment.masking import IdMask
from studies.results import PENDING, Played, results

FOLDERS = {Kind.PILOT: "pilots/", Kind.BOT: "bots/"}
# An id of the researcher's own may look like one of these, and they hold nothing that was typed.
_KEYS = (
    "participant",
    "episode",
    "log",
    "assistant",
    "last_assistant",
    "task",
    "step",
    "condition",
)


@dataclass
class Group:
    study: Study
    kind: Kind
    files: TableFiles
    store_log: Callable[[str, bytes], None]
    warnings: list[str] = field(default_factory=list)
    _unjudged: int = 0
    _mask: IdMask = field(default_factory=IdMask)  # for the participant in hand

    def write(self) -> Flow:
        flow, everybody = (
            Flow(self.study, self.kind),
            self.study.participants.filter(kind=self.kind),
        )
        for id in list(everybody.order_by("number").values_list("pk", flat=True)):
            flow.add(*self._write_participant(everybody.filter(pk=id)))
        self._mask = IdMask()
        activity = self.study.other_activity
        for table, row in activity.rows(self.kind) if activity else ():
            self.files.add(table, row)
        self._add(FLOW, flow.rows())
        alerts = self.study.alerts.filter(participant__kind=self.kind)
        if self.kind not in FOLDERS:
            alerts |= self.study.alerts.filter(participant=None)
        ordered = alerts.select_related("participant").order_by("first_at", "pk")
        self._add(people.ALERTS, (people.alert_row(a, self.kind.value) for a in ordered.iterator()))
        if self._unjudged and self.kind != Kind.BOT:
            where = f"{FOLDERS.get(self.kind, '')}episodes.csv"
            self.warnings.append(f"Games in {where} that are not judged yet: {self._unjudged}.")
        return flow

    def _write_participant(self, chosen: QuerySet[Participant]) -> tuple[Participant, Row]:
        games_begun = ("assignments__episode", "assignments__blind_label__assistant")
        participant = chosen.prefetch_related(*games_begun).get()
        self._mask = IdMask.of(participant)
        answers = by_occasion(participant.answers.all())
        tutorials = participant.tutorials.exclude(started_at=None).order_by("started_at")
        for number, tutorial in enumerate(tutorials, start=1):
            path, _ = self._store_log(tutorial, f"tutorials/{participant}-{number}")
            self._add(people.TUTORIALS, [people.tutorial_row(participant, tutorial, path)])
        found = results(self.study, chosen)
        for played in found.episodes:
            given = answers.get(Occasion(participant.pk, played.assignment.pk), {})
            self._write_game(played, self._cells(of_games(self._questions), given))
        for occasion in sorted((one for one in answers if one.round), key=lambda one: one.round):
            cells = self._cells(of_rounds(self._questions), answers[occasion])
            self._add(people.ROUNDS, [person_keys(participant) | {"round": occasion.round} | cells])
        for table, row in map(people.ranking_row, found.rankings):
            self._add(table, [row])
        row = people.participant_row(participant, len(tutorials))
        row |= self._cells(
            of_participants(self._questions), answers.get(Occasion(participant.pk), {})
        )
        self._add(people.PARTICIPANTS, [row | demographic_cells(participant.demographics)])
        return participant, self._without_id(row)

    def _write_game(self, played: Played, answers: Row) -> None:
        game, stored, keys = (
            played.assignment,
            played.assignment.episode,
            game_keys(played.assignment),
        )
        stem = f"{game.participant}-round{game.round}-game{game.position}"
        path, log = self._store_log(stored, stem)
        try:
            episode = replay(log)
        except LogError as error:
            # One damaged log must not keep the rest of the data from the researcher.
            self.warnings.append(f"{path} does not replay, so no row comes from it: {error}")
            episode = None
        pauses = games.breaks(episode, stored.ended_at) if episode else []
        row = games.episode_row(played, episode, pauses) | answers
        if not self.study.other_activity:  # whose episodes have outcomes of their own
            row |= outcome_row(played, self._assistants.index(played.assistant) + 1)
        self._add(games.EPISODES, [keys | row | {"log": path}])
        self._unjudged += played.gap in PENDING
        judgments = stored.judgments.order_by("judge")
        parts = [(play.VERDICTS, play.verdict_rows(judgments, self.study.judges))]
        if episode:
            parts += [
                (play.LINES, play.line_rows(played, episode)),
                (calls.CALLS, calls.call_rows(episode)),
                (calls.INTERPRETER_CALLS, calls.interpreter_rows(episode)),
                (play.COMMANDS, play.command_rows(episode)),
                (play.MISTAKES, play.mistake_rows(episode)),
                (games.PAUSES, map(games.pause_row, pauses)),
            ]
        for table, rows in parts:
            self._add(table, (keys | row for row in rows))

    @cached_property
    def _questions(self) -> list[Question]:
        return list(self.study.questions.all())

    @cached_property
    def _assistants(self) -> list[Assistant]:
        return list(self.study.assistants.all())

    def _cells(self, columns: OwnColumns, answers: Answers) -> Row:
        return columns.cells(answers, self._mask.texts)

    def _store_log(self, episode: Episode, stem: str) -> tuple[str, bytes]:
        """Returns its path in the zip, and the log as it is there."""
        state = "" if episode.ended_at else "unfinished/"
        path, log = f"{FOLDERS.get(self.kind, '')}logs/{state}{stem}.jsonl", episode.read_log()
        self.store_log(path, log := self._mask.log(log))
        return path, log

    def _add(self, table: Table, rows: Iterable[Row]) -> None:
        for row in rows:
            self.files.add(table, self._without_id(row))

    def _without_id(self, row: Row) -> Row:
        return {k: v if k in _KEYS else self._mask.texts(v) for k, v in row.items()}
