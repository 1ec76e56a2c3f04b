"""The command line: `ivg`, or `python manage.py` in a checkout."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path

# What `ivg --help` lists. It loads nothing, so it answers at once whatever is wrong.
COMMANDS = {
    "Start": {
        "demo": "serve a ready study, and print a link for each role",
        "doctor": "say what is missing on this machine, and how to get it",
        "speed": "measure this machine, with each figure beside its baseline",
    },
    "Run a study": {
        "serve": "serve the site with no demo study",
        "researcher": "add a researcher, and print their sign-in link",
        "bots": "rehearse a study with bots, and report lag and loss",
        "jobs": "judge the episodes that are due",
        "export": "write a study's tables and logs to a zip",
        "agreement": "compare a metric with people's rankings, from a table",
        "backup": "write the database and all stored files to one zip",
        "restore": "bring a backup back",
        "simulate_raters": "try a rating study's analysis with simulated raters",
        "example": "add a finished study with simulated participants",
    },
    "Benchmark and train": {
        "bench": "play a suite with simulated users, and score an assistant",
        "sweep": "play several assistants, latencies and seeds under one limit",
        "rescore": "score a run's stored logs again",
        "compare": "make tables for a paper, or a static site, from runs",
        "export_run": "write a run to one archive",
        "import_run": "check and read a run from another machine",
        "check_judge": "measure a judge on planted faults, or on raters' labels",
        "train": "train an assistant with GRPO",
    },
    "Explore the worlds": {
        "scenarios": "list a suite's scenarios",
        "play": "play a scenario by typing commands",
        "replay": "rebuild episodes from their logs",
        "explain": "show how a log's lines were understood and judged",
        "video": "make a video of an episode from its log",
        "calibrate": "generate a suite of your own",
        "virtualhome": "import a VirtualHome flat, or run a program in one",
    },
}


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Under such a locale an accent in an argument or a file's name cannot be read.
        os.execve(
            sys.executable,
            [sys.executable, "-X", "utf8", *sys.orig_argv[1:]],
            os.environ | {"PYTHONUTF8": "1"},
        )
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if Path(sys.argv[0]).name == "__main__.py":
        sys.argv[0] = "ivg"  # or Django would call itself `python -m django`
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(_overview())
        case ["version" | "--version"]:
            from ivgweb.installation import version

            print(f"ivg {version()}")
        case ["doctor", *arguments]:
            _doctor(arguments)
        case ["help", "doctor"]:
            _doctor(["--help"])
        case _:
            _django_command()


def _overview() -> str:
    lines = [
        "Interactive Visual Gym: studies of assistants that watch people and talk them through a "
        "task.",
        "",
        "usage: ivg COMMAND [options]",
    ]
    for heading, commands in COMMANDS.items():
        lines += ["", heading, *(f"  {name:17}{does}" for name, does in commands.items())]
    lines += ["", "`ivg COMMAND --help` lists its options. New here? Try `ivg demo`."]
    return "\n".join(lines)


def _doctor(arguments: list[str]) -> None:
    """Run `doctor` outside Django, since it must work when the settings cannot be loaded."""
    from ivgweb.doctor.report import run

    sys.exit(run(arguments))


def _django_command() -> None:
    from django.core.management import execute_from_command_line

    # Workers are started beside the code, and come back to where the user typed the command.
    with suppress(OSError):  # the folder has been deleted
        os.chdir(os.environ.setdefault("IVG_STARTED_IN", str(Path.cwd())))
        # For an assistant's own class. It comes last, so that no file there can hide a library.
        sys.path.append(str(Path.cwd()))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ivgweb.settings")
    execute_from_command_line(sys.argv)
