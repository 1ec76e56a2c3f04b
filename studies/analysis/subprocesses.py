"""Runs a slow calculation in a process of its own, so that no live game waits for it."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from simulators.core.errors import BadInputError

LONGEST_S = 120
Result = TypeVar("Result")
_turns = threading.Semaphore(2)


class TooSlowError(BadInputError):
    def __init__(self) -> None:
        super().__init__(f"it takes over {LONGEST_S} s here")


def call(function: Callable[..., Result], *arguments: object) -> Result:
    """Return the function's result. Its module must load without Django's settings."""
    return cast(Result, _unpacked(_run(pickle.dumps((function, arguments)))))


def call_cached(function: Callable[..., Result], *arguments: object) -> Result:
    """As `call`, but the same arguments start no second process."""
    return cast(Result, _unpacked(_run_cached(pickle.dumps((function, arguments)))))


def _run(request: bytes) -> bytes:
    try:
        with _turns:
            return subprocess.run(
                [sys.executable, "-c", f"from {__name__} import main; main()"],
                input=request,
                stdout=subprocess.PIPE,
                cwd=Path(__file__).parents[2],
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                timeout=LONGEST_S,
                check=True,
            ).stdout
    except subprocess.TimeoutExpired:
        raise TooSlowError from None


_run_cached = lru_cache(maxsize=8)(_run)


def _unpacked(reply: bytes) -> object:
    result, error = pickle.loads(reply)
    if error:
        raise BadInputError(error)
    return result


def main() -> None:
    os.nice(10)
    function, arguments = pickle.load(sys.stdin.buffer)
    try:
        reply = function(*arguments), ""
    except BadInputError as error:
        reply = None, str(error)
    pickle.dump(reply, sys.stdout.buffer)
