"""Logs as JSON Lines."""

import codecs
from collections.abc import Iterable

import msgspec

from simulators.core.entries import FORMAT_VERSION, Entry, Header
from simulators.core.errors import LogError

_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


class _Versioned(msgspec.Struct):
    version: int | None = None


def encode(entries: Iterable[Entry]) -> bytes:
    return _encoder.encode_lines(entries)


def decode(log: bytes) -> list[tuple[int, Entry]]:
    """Each entry with its line number. The first is a header of a version that we can read."""
    entries: list[tuple[int, Entry]] = []
    for number, line in enumerate(_as_utf8(log).splitlines(), start=1):
        if not line.strip():
            continue
        try:
            if not entries:
                _check_version(number, line)
            entry = _decoder.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise LogError(number, f"not a log entry: {error}") from error
        if entries and isinstance(entry, Header):
            raise LogError(number, "a second header; a log holds one episode")
        entries.append((number, entry))
    if not entries:
        raise LogError(1, "the log is empty")
    return entries


def _as_utf8(log: bytes) -> bytes:
    # PowerShell's redirection and some editors save UTF-16, or add a byte-order mark.
    if log.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return log.decode("utf-16", errors="replace").encode()
    return log.removeprefix(codecs.BOM_UTF8)


def _check_version(number: int, line: bytes) -> None:
    # Read apart from the rest, since a newer header may have fields that we would refuse.
    version = msgspec.json.decode(line, type=_Versioned).version
    if version is None:
        raise LogError(number, "a log starts with a header that has a version")
    if version != FORMAT_VERSION:
        raise LogError(number, f"format version {version}; this release reads {FORMAT_VERSION}")
