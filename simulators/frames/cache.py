"""Drawn frames on disk. Any number of processes may share the folder, and it may be deleted."""

import logging
import os
import uuid
from contextlib import suppress
from pathlib import Path

LIMIT_BYTES = 500_000_000
# A process looks at the whole folder only after it has written this share of the limit.
_SLACK = 0.05
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"

logger = logging.getLogger(__name__)


class Cache:
    def __init__(self, folder: Path, limit_bytes: int = LIMIT_BYTES) -> None:
        self._folder = folder
        self._limit_bytes = limit_bytes
        self._bytes_until_trim = 0.0

    def get(self, key: str) -> bytes | None:
        path = self._path(key)
        try:
            jpeg = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        # A power cut can leave a file that was renamed but never written out.
        return jpeg if jpeg.startswith(_JPEG_START) and jpeg.endswith(_JPEG_END) else None

    def put(self, key: str, jpeg: bytes) -> None:
        path = self._path(key)
        draft = path.with_name(f"{uuid.uuid4().hex}.draft.jpg")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(jpeg)
            draft.replace(path)
        except OSError as error:
            logger.warning("A frame could not be cached: %s", error)
            return
        self._bytes_until_trim -= len(jpeg)
        if self._bytes_until_trim < 0:
            self._trim()

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.jpg"

    def _trim(self) -> None:
        """Keeps the frames that were used last."""
        self._bytes_until_trim = self._limit_bytes * _SLACK
        files = []
        for path in self._folder.glob("[0-9a-f][0-9a-f]/*.jpg"):
            with suppress(OSError):
                stat = path.stat()
                files.append((stat.st_mtime_ns, stat.st_size, path))
        room = self._limit_bytes - self._bytes_until_trim
        for _, size, path in sorted(files, reverse=True):
            room -= size
            if room < 0:
                with suppress(OSError):
                    path.unlink()
