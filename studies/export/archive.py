"""Writes the zip from start to end, so that it can go down a pipe."""

import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.db import connection
from django.template.loader import render_to_string
from django.utils import timezone

from studies.design.counterbalancing import Counterbalancing
from studies.design.set_up_file import RECRUITMENT, design_of
from studies.design.texts import pictures_of
from studies.export.codebook import CODEBOOK, codebook_rows, tables_for, values_of
from studies.export.columns import Table
from studies.export.files import TableFiles
from studies.export.group import FOLDERS, Group
from studies.export.scripts import SCRIPTS, script
from studies.models import Kind, Study

EXPORT_VERSION = 1


class _Outlet(io.RawIOBase):
    """The stream that the zip is written to. Once it is cut off, a `ZipFile` cannot add the
    directory that makes a zip look whole."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file: IO[bytes] | None = file

    def write(self, data: Any) -> int:
        if self.file:
            self.file.write(data)
        return len(data)


def file_name(study: Study) -> str:
    return f"{study.slug}{'-simulated' if study.is_simulated else ''}.zip"


def write_archive(study: Study, file: IO[bytes]) -> list[str]:
    """Returns what the researcher should be warned of. The zip holds the same."""
    outlet = _Outlet(file)
    with ZipFile(outlet, "w", ZIP_DEFLATED) as archive, _one_moment():
        try:
            return _fill(archive, Study.objects.get(pk=study.pk))
        except BaseException:
            outlet.file = None
            raise


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every read sees the database as it was at the first, and keeps no player from writing."""
    if connection.in_atomic_block:
        yield
        return
    # Not `atomic`, which on SQLite would take the write lock.
    mode = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {mode}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _fill(archive: ZipFile, study: Study) -> list[str]:
    exported_at, tables = timezone.now(), tables_for(study)
    usual = Kind.SIMULATED if study.is_simulated else Kind.REAL
    others = [kind for kind in FOLDERS if study.participants.filter(kind=kind).exists()]
    flows, warnings = {}, list[str]()
    for kind in (usual, *others):
        flows[kind.value] = _write_group(archive, study, kind, tables, warnings)
    if playing := flows[usual]["taking_part"]:
        warnings.append(f"Participants who were still taking part: {playing}.")
    about = {
        "format": "ivg-export",
        "export_version": EXPORT_VERSION,
        "exported_at": exported_at,
        "warnings": warnings,
        "flow": flows,
        **_facts(study),
    }
    archive.writestr("study.json", msgspec.json.format(msgspec.json.encode(about)))
    for name in () if study.other_activity else SCRIPTS:
        archive.writestr(name, script(study, name))
    for picture in pictures_of(study):
        archive.writestr(f"pictures/{picture.name}", bytes(picture.data))
    described = [(table, [(c, values_of(c)) for c in table.columns]) for table in tables]
    context = about | {"study": study, "tables": described}
    archive.writestr("codebook.html", render_to_string("export/codebook.html", context))
    return warnings


def _write_group(
    archive: ZipFile, study: Study, kind: Kind, tables: list[Table], warnings: list[str]
) -> dict[str, int]:
    with ExitStack() as stack:
        folder = Path(
            stack.enter_context(
                TemporaryDirectory(prefix="ivg-export-", ignore_cleanup_errors=True)
            )
        )
        files = TableFiles(tables, folder, stack)
        group = Group(study, kind, files, archive.writestr)
        flow = group.write()
        for row in codebook_rows(tables):
            files.add(CODEBOOK, row)
        for path in files.finish():
            archive.write(path, FOLDERS.get(kind, "") + path.name)
    warnings += [*group.warnings, *sorted(files.warnings)]
    return flow.totals()


def _facts(study: Study) -> dict[str, object]:
    """Named one by one: the row also holds links, codes and the salt of the platform's ids."""
    names = [str(assistant) for assistant in study.assistants.all()]
    facts = ("title", "slug", "state", "is_simulated", "is_demo", "opened_at", "seed", "spent_usd")
    return {
        **{name: getattr(study, name) for name in facts},
        "orders": [
            [names[index] for index in order] for order in Counterbalancing.of(study).orders
        ],
        "recruitment": {name: getattr(study, name) for name in RECRUITMENT},
        "consent_version": study.consent_version,
        "is_frozen": bool(study.frozen),
        "configuration": msgspec.Raw(study.frozen)
        if study.frozen
        else {"design": design_of(study)},
    }
