"""Takes platform ids out of what people typed, and out of whatever quotes it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Self

import msgspec

from simulators.core import log as logs
from simulators.core.entries import Attempt, End, Staged, Tick
from simulators.core.episode import STOPS
from simulators.core.errors import BadInputError
from simulators.worlds import replay
from studies.design.platforms import PLATFORMS
from studies.models import Participant, Recruit

HIDDEN_ID = "[platform id]"
_UNMISTAKABLE = 10  # characters, from which an id is masked even within a longer word
# Anything shorter is as likely to be a count or a word.
_TELLING = re.compile(r"(?=.*\d).{4,}|.{8,}")
_WORDS = ("text", "original", "raw", "notes", "reason", "words", "error")  # fields of a log


class IdMask:
    def __init__(self, ids: Iterable[str] = (), shape: str = "") -> None:
        """`shape` is a pattern for any id of their platform, which also finds a friend's."""
        telling = sorted(filter(_TELLING.fullmatch, ids), key=len, reverse=True)
        loose = [*map(re.escape, telling), *[shape] * bool(shape)]
        whole = [
            pattern if len(id) >= _UNMISTAKABLE else _alone(pattern)
            for id, pattern in zip(telling, loose, strict=False)
        ]
        self._pattern = _any_of([*whole, *[_alone(shape)] * bool(shape)])
        self._may_occur = _any_of(loose)

    @classmethod
    def of(cls, participant: Participant) -> Self:
        recruit = Recruit.objects.filter(participant=participant).first()
        ids = [recruit.platform_id, *recruit.parameters.values()] if recruit else []
        return cls(ids, PLATFORMS[participant.platform].id_shape)

    def texts(self, value: Any) -> Any:
        """Mask a text, or every text within JSON."""
        if isinstance(value, dict):
            return {key: self.texts(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.texts(item) for item in value]
        if isinstance(value, str) and self._pattern:
            return self._pattern.sub(HIDDEN_ID, value)
        return value

    def log(self, log: bytes) -> bytes:
        """The same lines with no id in them. It replays if it did before."""
        if not self._may_occur:
            return log
        lines = log.splitlines(keepends=True)
        typed = self.typed_into_the_world(lines)
        for number, line in enumerate(lines[1:], start=1):
            if number in typed or self._may_occur.search(line.decode()):
                with suppress(msgspec.DecodeError):
                    entry = typed.get(number) or msgspec.json.decode(line)
                    if self._mask_entry(entry) or number in typed:
                        lines[number] = msgspec.json.encode(entry) + b"\n"
        if typed:
            with suppress(BadInputError, msgspec.DecodeError):
                _play_again(lines)
        return b"".join(lines)

    def typed_into_the_world(self, lines: list[bytes]) -> dict[int, Any]:
        """The entries that typed an id into a field, key by key or at once, with x in its place."""
        keys: list[tuple[int, int]] = []  # the line of each character, and its place in that
        entries = {}
        for number, line in enumerate(lines if self._pattern else ()):
            if b'"verb":"backspace"' in line and line.startswith(b'{"type":"attempt"'):
                del keys[-1:]
            elif b'"verb":"type"' in line and line.startswith(b'{"type":"attempt"'):
                entries[number] = msgspec.json.decode(line)
                keys += [(number, at) for at in range(len(entries[number]["command"]["detail"]))]
        text = "".join(entries[number]["command"]["detail"][at] for number, at in keys)
        changed = {}
        for found in self._may_occur.finditer(text) if self._may_occur else ():
            for number, at in keys[found.start() : found.end()]:
                entry = changed[number] = entries[number]
                detail = entry["command"]["detail"]
                entry["command"]["detail"] = f"{detail[:at]}x{detail[at + 1 :]}"
                entry["text"] = f"type {entry['command']['detail']}"
        return changed

    def _mask_entry(self, entry: dict[str, Any]) -> bool:
        masked = {key: self.texts(entry[key]) for key in _WORDS if key in entry}
        has_changed = any(entry[key] != text for key, text in masked.items())
        entry |= masked
        if has_changed:
            entry.pop("meaning", None)  # it holds the words too, and a replay reads them anew
        parts = [part for part in entry.values() if isinstance(part, dict)]
        return any([*map(self._mask_entry, parts), has_changed])


def _alone(pattern: str) -> str:
    return rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])"


def _any_of(patterns: list[str]) -> re.Pattern[str] | None:
    return re.compile("|".join(patterns), re.IGNORECASE) if patterns else None


def _play_again(lines: list[bytes]) -> None:
    """What happened in the world, and the digest of its end, follow from what was typed."""
    episode = replay(lines[0])
    for number, line in enumerate(lines[1:], start=1):
        entry = logs.decode_entry(line)
        if isinstance(entry, Attempt) and entry.command:
            episode.world.start(entry.command)
        elif isinstance(entry, Staged):
            episode.stage(entry)
        elif isinstance(entry, Tick):
            lines[number] = logs.encode([episode.advance(entry.ms)])
        elif isinstance(entry, End):
            if entry.reason in STOPS:
                episode.give_up(entry.ms, STOPS[entry.reason])
            lines[number] = logs.encode([episode.end or entry])
