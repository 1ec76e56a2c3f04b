"""Commands that run beside this process, and never outlive it."""

import os
import subprocess
import sys

from django.conf import settings


def start_helper(*arguments: str) -> subprocess.Popen[bytes]:
    """It must leave when its standard input closes, which happens however this process ends."""
    return subprocess.Popen(
        [sys.executable, "-m", "ivgweb", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        cwd=settings.BASE_DIR,
        env=os.environ | {"IVG_DATA_DIR": str(settings.DATA_DIR)},
        start_new_session=True,
    )
