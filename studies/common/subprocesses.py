"""What it takes to start `ivg` in a process of its own."""

import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import TypedDict

from django.conf import settings

_SITE_VARIABLES = ("DATABASE_URL", "REDIS_URL", "IVG_ALLOWED_HOSTS")


class Surroundings(TypedDict):
    cwd: Path
    env: dict[str, str]


def ivg(*arguments: str) -> list[str]:
    return [sys.executable, "-m", "ivgweb", *arguments]


def on_this_site() -> Surroundings:
    return {"cwd": settings.BASE_DIR, "env": os.environ | {"IVG_DATA_DIR": str(settings.DATA_DIR)}}


def on_scratch(folder: str, **variables: str) -> Surroundings:
    """Return the folder and environment for a process that must touch nothing of a real site."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SITE_VARIABLES}
    return {"cwd": settings.BASE_DIR, "env": inherited | variables | {"IVG_DATA_DIR": folder}}


def start_helper(*arguments: str) -> subprocess.Popen[bytes]:
    """Start a command, which must call `leave_with_the_parent`."""
    return subprocess.Popen(
        ivg(*arguments),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        **on_this_site(),
    )


def leave_with_the_parent() -> None:
    """Exit as soon as standard input closes, which it does however the parent ends."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)  # at once, even in a model's call: every write is a transaction

    threading.Thread(target=watch, daemon=True).start()
