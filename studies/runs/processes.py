"""Commands that run beside this process, and never outlive it."""

import gc
import os
import subprocess
import sys
from collections.abc import Sequence
from multiprocessing import get_context
from pathlib import Path
from typing import TypeAlias

from django.core.management import call_command
from django.db import connection, connections

from studies import children


def start_helper(*arguments: str) -> subprocess.Popen[bytes]:
    """It must leave when its standard input closes, which happens however this process ends."""
    return subprocess.Popen(
        children.ivg(*arguments),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        **children.on_this_site(),
    )


def collect_seldom() -> None:
    """For a process that serves one run. Collecting garbage would take a twentieth of its time."""
    gc.freeze()
    gc.set_threshold(20_000)


def start_worker(*arguments: str) -> "Worker":
    """A helper that is forked where that is safe, which saves it a second of imports."""
    threads = Path("/proc/self/task")
    is_alone = threads.is_dir() and len(list(threads.iterdir())) == 1
    if is_alone and not connection.in_atomic_block:
        return Fork(arguments)
    return start_helper(*arguments)


class Fork:
    """A command in a copy of this process, with as much of `Popen` as a crew needs."""

    def __init__(self, arguments: Sequence[str]) -> None:
        connections.close_all()
        reading, writing = os.pipe()
        self.stdin = os.fdopen(writing, "wb")
        self._process = get_context("fork").Process(target=self._work, args=[reading, arguments])
        self._process.start()
        os.close(reading)

    def _work(self, reading: int, arguments: Sequence[str]) -> None:
        os.setsid()
        self.stdin.close()
        sys.stdin, sys.stdout = os.fdopen(reading), Path(os.devnull).open("w")  # noqa: SIM115
        call_command(*arguments)

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, timeout: float | None = None) -> None:
        self._process.join(timeout)
        if timeout is not None and self.returncode is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)

    def kill(self) -> None:
        self._process.kill()


Worker: TypeAlias = "subprocess.Popen[bytes] | Fork"
