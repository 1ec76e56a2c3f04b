"""Private servers on free loopback ports, which end with the test that started them."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.site import ROOT


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError, psycopg.OperationalError):
            if result := condition():
                return result
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.1)


def listens(port, host="127.0.0.1"):
    socket.create_connection((host, port)).close()
    return True


def postgres_program(name):
    # Debian keeps the server's programs off the PATH.
    folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")))
    return shutil.which(name, path=os.pathsep.join([*folders, os.environ["PATH"]]))


def conda_program(name, package, from_path=True):
    # Each has a folder of its own, since Ollama's and llama.cpp's builds of ggml clash.
    folder = Path(sys.prefix) / "model-servers" / name
    path = os.pathsep.join([*[os.environ["PATH"]] * from_path, str(folder / "bin")])
    if not shutil.which(name, path=path):
        assert shutil.which("micromamba"), f"Install micromamba, or put {name} in {path}."
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", folder]
        subprocess.run([*create, "--override-channels", "-c", "conda-forge", package], check=True)
    return shutil.which(name, path=path)


class Service:
    """A process and its children, in a group of their own."""

    def __init__(self, command, port=None, host="127.0.0.1", **options):
        self._command, self._port, self.host = [str(part) for part in command], port, host
        self._options = {"cwd": ROOT, "start_new_session": True} | options
        self._process = None

    def start(self):
        self._process = subprocess.Popen(self._command, stdin=subprocess.DEVNULL, **self._options)
        return self

    def wait_until_up(self):
        if self._port:
            wait_for(
                lambda: not self.is_running or listens(self._port, self.host), self._command[0]
            )
        assert self.is_running, f"{self._command[0]} ended"

    @property
    def is_running(self):
        return self._process is not None and self._process.poll() is None

    def send(self, number):
        os.killpg(self._process.pid, number)

    def terminate(self):
        """As Docker does: its children get no signal."""
        self._process.terminate()

    def kill(self, number=signal.SIGKILL):
        if self.is_running:
            self.send(number)
            self._process.wait()


@contextmanager
def postgres(*options):
    """Gives the URL of an empty database."""
    # PostgreSQL refuses to run as root.
    who = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="ivg-postgres-") as folder:
        if who:
            shutil.chown(folder, who["user"])
        create = ["--username=ivg", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run(
            [postgres_program("initdb"), *create, folder], check=True, capture_output=True, **who
        )
        where = ["-D", folder, "-h", "127.0.0.1", "-p", port, "-k", ""]
        quiet = ["-c", "fsync=off", "-c", "log_min_messages=panic"]
        server = Service([postgres_program("postgres"), *where, *quiet, *options], **who).start()
        try:
            url = f"postgres://ivg@127.0.0.1:{port}/postgres"
            wait_for(lambda: psycopg.connect(url).close() is None, "PostgreSQL")
            yield url
        finally:
            server.kill(signal.SIGINT)
