"""Commands that are measured. Each has an empty data folder, and touches nothing of a real site."""

import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from studies.common import subprocesses


@contextmanager
def data_folder() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="ivg-speed-", ignore_cleanup_errors=True) as folder:
        yield folder


@contextmanager
def command(
    folder: str, *arguments: str, variables: Mapping[str, str] = {}
) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        subprocesses.ivg(*arguments),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **subprocesses.on_scratch(folder, **variables),
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.terminate()
                # Its helpers share the pipe, so this waits until they too have left the folder.
                process.communicate()
