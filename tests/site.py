"""The real thing: `manage.py` in a process of its own, on an empty data folder."""

import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent


def environment(data_dir, **variables):
    inherited = {k: v for k, v in os.environ.items() if k != "DATABASE_URL"}
    settings = {"DJANGO_SETTINGS_MODULE": "ivgweb.settings", "IVG_DATA_DIR": str(data_dir)}
    return inherited | settings | variables


def manage(data_dir, *arguments, stdin="", **variables):
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *map(str, arguments)],
        env=environment(data_dir, **variables),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


def shell(data_dir, code, **variables):
    """What the code prints, on that site."""
    done = manage(data_dir, "shell", "--verbosity=0", "--command", dedent(code), **variables)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@dataclass
class Site:
    process: subprocess.Popen
    participant_link: str
    researcher_link: str

    @property
    def address(self):
        return self.participant_link.partition("/join/")[0]


@contextmanager
def demo(data_dir, *arguments, port=0, example=False, **variables):
    command = [sys.executable, ROOT / "manage.py", "demo", "--port", str(port), "--no-browser"]
    with subprocess.Popen(
        [*command, *arguments, *["--no-example"] * (not example)],
        env=environment(data_dir, **variables),
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            links = dict(process.stdout.readline().strip().split(": ") for _ in range(2))
            yield Site(process, links["Participant link"], links["Researcher link"])
        finally:
            process.kill()
