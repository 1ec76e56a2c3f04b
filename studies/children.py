"""What it takes to start `ivg` in a process of its own."""

import os
import sys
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
    """For a process that must touch nothing of a real site."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SITE_VARIABLES}
    return {"cwd": settings.BASE_DIR, "env": inherited | variables | {"IVG_DATA_DIR": folder}}
