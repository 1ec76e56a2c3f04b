"""Writes the zip. One episode is in memory at a time."""

import codecs
import csv
import shutil
from contextlib import ExitStack
from datetime import datetime
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.utils import timezone

from simulators.core.errors import LogError
from simulators.scoring import rule_judge
from simulators.worlds import replay
from studies.episodes.models import Episode
from studies.export import tables
from studies.export.tables import COLUMNS, Row
from studies.models import Study
from studies.results import results

EXPORT_VERSION = 1
# A spreadsheet would run these as formulas. The apostrophe is escaped too, so this can be undone.
_ESCAPED_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "'")


class _Table:
    def __init__(self, file: IO[bytes], columns: tuple[str, ...]) -> None:
        self.file = file
        # The byte-order mark is what makes Excel read UTF-8.
        self._writer = csv.DictWriter(codecs.getwriter("utf-8-sig")(file), columns)
        self._writer.writeheader()

    def add(self, row: Row) -> None:
        self._writer.writerow({column: cell(value) for column, value in row.items()})


def cell(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if isinstance(value, str) and value.startswith(_ESCAPED_STARTS):
        return f"'{value}"
    return value


def write_archive(study: Study, file: IO[bytes]) -> list[str]:
    """Returns what the researcher should be warned of. study.json holds the same."""
    with ExitStack() as stack:
        archive = stack.enter_context(ZipFile(file, "w", ZIP_DEFLATED))
        sheets = {
            name: _Table(stack.enter_context(TemporaryFile()), columns)
            for name, columns in COLUMNS.items()
        }
        warnings = _fill(study, sheets, archive)
        for name, sheet in sheets.items():
            sheet.file.seek(0)
            with archive.open(f"{name}.csv", "w", force_zip64=True) as member:
                shutil.copyfileobj(sheet.file, member)
        about = msgspec.json.encode(_about(study) | {"warnings": warnings})
        archive.writestr("study.json", msgspec.json.format(about))
    return warnings


def _fill(study: Study, sheets: dict[str, _Table], archive: ZipFile) -> list[str]:
    found, warnings = results(study), []
    for participant in study.participants.prefetch_related("tutorials"):
        sheets["participants"].add(tables.participant_row(participant))
        for tutorial in participant.tutorials.all():
            _add_log(archive, tutorial, f"tutorials/{participant}-{tutorial.pk}")
    for ranked in found.rankings:
        sheets["rankings"].add(tables.ranking_row(ranked))
    for played in found.episodes:
        assignment = played.assignment
        stem = f"{assignment.participant}-round{assignment.round}-game{assignment.position}"
        name, log = _add_log(archive, assignment.episode, stem)
        try:
            episode = replay(log)
        except LogError as error:
            # One damaged log must not keep the rest of the data from the researcher.
            warnings.append(f"{name} does not replay, so it has no rows but its own: {error}")
            episode = None
        for table, row in tables.episode_rows(played, episode, name):
            sheets[table].add(row)
    if unjudged := sum(played.gap in ("waiting", "judge_failed") for played in found.episodes):
        warnings.append(f"Episodes not judged yet, whose scores are empty: {unjudged}.")
    return warnings


def _add_log(archive: ZipFile, episode: Episode, stem: str) -> tuple[str, bytes]:
    name = f"logs/{'' if episode.ended_at else 'unfinished/'}{stem}.jsonl"
    log = episode.read_log()
    archive.writestr(name, log)
    return name, log


def _about(study: Study) -> dict[str, object]:
    settings = ["title", "slug", "tasks", "rounds", "rank_each_round", "tick_seconds"]
    settings += ["time_limit_s", "minimum_delay_s", "consent_text", "seed", "is_demo"]
    return {
        "export_version": EXPORT_VERSION,
        "exported_at": timezone.now(),
        **{name: getattr(study, name) for name in settings},
        "judge": rule_judge.NAME,
        "assistants": [
            {"assistant": str(a), "about": a.about, "settings": a.settings(study.minimum_delay_s)}
            for a in study.assistants.all()
        ],
    }
