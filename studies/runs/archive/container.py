"""The zip itself: its checksums, and what it may hold. Nothing is ever unpacked to disk."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from simulators.core.errors import BadInputError
from studies.common.command import LARGEST_FILE
from studies.runs.archive.manifest import FORMAT, MANIFEST, VERSION, checksum

CHECKSUMS = "SHA256SUMS"
LARGEST_UNPACKED = 20 * 10**9
MOST_TIMES_PACKED = 100  # a real archive unpacks to about 5 times its size
_ENCRYPTED = 1  # among a member's flags
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)


class _Stamp(msgspec.Struct):
    format: str
    version: int


def write_zip(file: IO[bytes], members: Iterable[tuple[str, bytes]]) -> None:
    """With no dates, so that the same run gives the same bytes."""
    sums = []
    with ZipFile(file, "w") as archive:
        for name, data in members:
            _add(archive, name, data)
            sums.append(f"{checksum(data)}  {name}\n")
        _add(archive, CHECKSUMS, "".join(sums).encode())


def _add(archive: ZipFile, name: str, data: bytes) -> None:
    member = ZipInfo(name)
    member.external_attr = 0o644 << 16
    archive.writestr(member, data, ZIP_STORED if name.endswith(".jpg") else ZIP_DEFLATED)


class Container:
    """An open archive. Each member is set against its checksum as it is read."""

    def __init__(self, archive: ZipFile, packed_size: int) -> None:
        self._archive = archive
        self._members = _listed(archive, packed_size)
        self._check_version()
        self.checksums = self._read_checksums()

    def read(self, name: str) -> bytes:
        data = self._read(name)
        if checksum(data) != self.checksums[name]:
            raise BadInputError(f"{name} has been edited: it does not match its checksum.")
        return data

    def _read(self, name: str) -> bytes:
        if not (member := self._members.get(name)):
            raise BadInputError(f"It has no {name}, so it is not a whole archive of a run.")
        with self._archive.open(member) as file:
            # With no size given, all would be unpacked first, whatever size the zip claims.
            return file.read(member.file_size + 1)

    def _check_version(self) -> None:
        """Before all else, since another version may differ in anything."""
        try:
            stamp = msgspec.json.decode(self._read(MANIFEST), type=_Stamp)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadInputError(f"{MANIFEST} is not that of a run: {error}") from error
        if stamp.format != FORMAT or stamp.version < VERSION:
            raise BadInputError(f"{MANIFEST} is not that of a run.")
        if stamp.version > VERSION:
            raise BadInputError(
                f"It is from a newer release: its format is version {stamp.version},"
                f" and this release reads {VERSION}. Upgrade first."
            )

    def _read_checksums(self) -> dict[str, str]:
        lines = re.findall(r"^([0-9a-f]{64})  (\S+)$", self._read(CHECKSUMS).decode(), re.M)
        sums = {name: value for value, name in lines}
        if added := self._members.keys() - sums.keys() - {CHECKSUMS}:
            raise BadInputError(f"It has been edited: {min(added)!r} has no checksum.")
        if taken := sums.keys() - self._members.keys():
            raise BadInputError(f"It has been edited: {min(taken)!r} is missing.")
        return sums


@contextmanager
def open_container(path: Path) -> Iterator[Container]:
    """Whatever is found wrong while it is open is raised with the file's name."""
    try:
        with ZipFile(path) as archive:
            yield Container(archive, path.stat().st_size)
    except OSError as error:
        raise BadInputError(f"{error.filename or path}: {error.strerror or error}") from error
    except _DAMAGE as error:
        raise BadInputError(f"{path} is cut off, damaged or no archive: {error}") from error
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from error


def _listed(archive: ZipFile, packed_size: int) -> dict[str, ZipInfo]:
    members: dict[str, ZipInfo] = {}
    for member in archive.infolist():
        name = member.filename
        if re.search(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)", name):
            raise BadInputError(f"It holds a path that leads outside it: {name!r}.")
        if name in members:
            raise BadInputError(f"It holds {name!r} twice.")
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInputError(f"{name!r} is encrypted, or packed in a way that we do not use.")
        if member.file_size > LARGEST_FILE:
            raise BadInputError(
                f"It is too large when unpacked: {name!r} is over {LARGEST_FILE // 10**6} MB."
            )
        if not name.endswith("/"):
            members[name] = member
    unpacked = sum(member.file_size for member in members.values())
    if unpacked > min(LARGEST_UNPACKED, max(LARGEST_FILE, MOST_TIMES_PACKED * packed_size)):
        raise BadInputError(
            f"It is too large when unpacked: {unpacked / 10**6:,.0f} MB. The limits are"
            f" {LARGEST_UNPACKED // 10**9} GB, and {MOST_TIMES_PACKED} times its own size."
        )
    return members
