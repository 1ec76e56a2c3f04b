"""Logs as JSON Lines."""

import codecs
from collections.abc import Iterable

import msgspec

from simulators.core.entries import FORMAT_VERSION, Call, Entry, Header, Line, Revision
from simulators.core.errors import LogError

Numbered = list[tuple[int, Entry]]

_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


class _Versioned(msgspec.Struct):
    version: int | None = None


def encode(entries: Iterable[Entry]) -> bytes:
    return _encoder.encode_lines(entries)


def decode(log: bytes) -> Numbered:
    """Each entry with its line number. The first is a header of a version that we can read."""
    entries: Numbered = []
    for number, line in enumerate(_as_utf8(log).splitlines(), start=1):
        if not line or line.isspace():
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
    _apply_revisions(entries)
    return entries


def decode_entry(line: bytes) -> Entry:
    """One line as it was written. Raises `msgspec.DecodeError`."""
    return _decoder.decode(line)


def _apply_revisions(entries: Numbered) -> None:
    """Put each streamed call and line, whole, where its first sentence was written."""
    at = 0  # of the last call, which its line follows
    for index, (number, entry) in enumerate(entries):
        if isinstance(entry, Call):
            at = index
        elif isinstance(entry, Revision):
            (call_number, call), (line_number, line) = entries[at : at + 2]
            if not (
                isinstance(call, Call)
                and isinstance(line, Line)
                and line.call == entry.line.call
                and entry.line.text.startswith(line.text)
            ):
                raise LogError(number, "a revision may only add to the line of the last call")
            entries[at : at + 2] = (call_number, entry.call or call), (line_number, entry.line)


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
