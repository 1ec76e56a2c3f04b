"""Commands that are measured. Each has an empty data folder, and touches nothing of a real site."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.conf import settings

_SITE_VARIABLES = ("DATABASE_URL", "REDIS_URL", "IVG_ALLOWED_HOSTS")


@contextmanager
def data_folder() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="ivg-speed-", ignore_cleanup_errors=True) as folder:
        yield folder


@contextmanager
def command(
    folder: str, *arguments: str, variables: Mapping[str, str] = {}
) -> Iterator[subprocess.Popen[str]]:
    inherited = {name: value for name, value in os.environ.items() if name not in _SITE_VARIABLES}
    with subprocess.Popen(
        [sys.executable, "-m", "ivgweb", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=settings.BASE_DIR,
        env={**inherited, **variables, "IVG_DATA_DIR": folder},
        text=True,
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.terminate()
                # Its helpers share the pipe, so this waits until they too have left the folder.
                process.communicate()
