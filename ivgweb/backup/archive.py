"""Writes a backup, and brings one back."""

import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from ivgweb import data_dir
from ivgweb.backup import databases
from simulators.core.errors import BadInputError
from studies.episodes import frame_store
from studies.episodes.models import Episode
from studies.recruitment.restoring import Ledger

_ABOUT, _FILES, _FRAMES = "backup.json", "files/", "frames/"
# Caches, locks, and what a backup holds in another way.
_LEFT_OUT = ("frames", "workers", "migrate.lock", data_dir.STORED_FRAMES)
_SCRATCH = "backup-"


class About(msgspec.Struct):
    format: Literal["ivg-backup"]
    version: Literal[1]
    made_at: datetime
    database: str
    migrations: databases.Migrations


def write(file: IO[bytes]) -> None:
    """Write a backup. The database goes first: the frames that it names were stored before."""
    with (
        ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
        _scratch() as scratch,
    ):
        migrations = databases.applied_migrations()
        about = About("ivg-backup", 1, timezone.now(), connection.vendor, migrations)
        databases.dump(archive, Path(scratch))
        for name in _frame_names():
            if jpeg := frame_store.read(name):  # unless its player has just withdrawn
                archive.writestr(_FRAMES + name, jpeg, ZIP_STORED)
        for path in _stored_files():
            if path.is_file():
                archive.write(path, _FILES + path.relative_to(settings.DATA_DIR).as_posix())
        # Last, so that one that was cut short is never taken for a backup.
        archive.writestr(_ABOUT, msgspec.json.encode(about))


def restore(path: Path, ledger: Ledger) -> datetime:
    """Restore a backup, after checking all of it, and return when it was made."""
    try:
        with ZipFile(path) as archive:
            about = _check(archive)
            for member in archive.infolist():
                if member.filename.startswith(_FRAMES):
                    frame_store.save({member.filename.removeprefix(_FRAMES): archive.read(member)})
            with _scratch() as scratch:
                databases.load(archive, about.migrations, Path(scratch))
            for member in archive.infolist():
                if member.filename.startswith(_FILES):
                    member.filename = member.filename.removeprefix(_FILES)
                    archive.extract(member, settings.DATA_DIR)
    except OSError as error:
        raise BadInputError(f"{error.filename or path}: {error.strerror}") from error
    except (BadZipFile, zlib.error, EOFError) as error:
        raise BadInputError(f"{path} is no backup, or is damaged or cut off: {error}") from error
    call_command("migrate", verbosity=0)
    known = set(map(str, Episode.objects.values_list("pk", flat=True)))
    for id in set(frame_store.folders(frame_store.OF_EPISODES)) - known:
        frame_store.delete(id)
    ledger.carry_over(about.made_at)
    return about.made_at


def _check(archive: ZipFile) -> About:
    try:
        about = msgspec.json.decode(archive.read(_ABOUT), type=About)
    except (KeyError, msgspec.DecodeError):
        raise BadInputError("This zip is no whole backup of a version that we read.") from None
    if about.database != connection.vendor:
        raise BadInputError(
            f"The backup is of {about.database}, and this site is on {connection.vendor}."
        )
    if set(about.migrations) - set(MigrationLoader(None).graph.nodes):
        raise BadInputError("The backup is from a newer release. Upgrade first.")
    if odd := next((n for n in archive.namelist() if ".." in n.split("/") or "//" in n), None):
        raise BadInputError(f"The backup holds a path that leads outside it: {odd!r}.")
    if damaged := archive.testzip():
        raise BadInputError(f"The backup is damaged, in {damaged}.")
    return about


def _scratch() -> TemporaryDirectory[str]:
    """Return a temporary folder within the data folder, which is private and has room."""
    return TemporaryDirectory(prefix=_SCRATCH, dir=settings.DATA_DIR)


def _frame_names() -> Iterator[str]:
    for kind in (frame_store.OF_EPISODES, frame_store.OF_RUNS):
        for folder in frame_store.folders(kind):
            yield from frame_store.names(f"{kind}/{folder}")


def _stored_files() -> Iterator[Path]:
    for entry in sorted(settings.DATA_DIR.iterdir()):
        # A zip here is an earlier backup, or the one that is being written.
        is_ours = (
            not entry.name.startswith((data_dir.DATABASE, _SCRATCH, ".")) and entry.suffix != ".zip"
        )
        if is_ours and entry.name not in _LEFT_OUT:
            yield from sorted(entry.rglob("*")) if entry.is_dir() else [entry]
