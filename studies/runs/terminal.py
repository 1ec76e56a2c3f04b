"""What the commands that work through runs share: their options, a progress bar, then results."""

import math
import os
import re
import sys
import time
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from simulators.assistants.registry import needs_frames
from simulators.bench.conditions import Conditions
from simulators.bench.spending import MOST_CALLS, MOST_DOLLARS
from simulators.frames import camera
from studies.common.command import DatabaseCommand
from studies.runs import report
from studies.runs.models import Run
from studies.runs.outcomes import outcomes
from studies.runs.progress import current_errors, progress
from studies.runs.spending import MOST_AT_ONCE, Limits
from studies.runs.starting import MOST_WORKERS
from studies.runs.workers import supervise

INTERRUPTED = 130
MOST_ERRORS_SHOWN = 5


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return read


def dollars(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 < amount <= MOST_DOLLARS:
        raise ArgumentTypeError(f"{text!r} is not a number above 0 and up to {MOST_DOLLARS:,}")
    return amount


run_number = whole_number(0, 2**31)


def printable(text: str) -> str:
    """Without the control codes by which a model or an archive could command a terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def limits_of(options: dict[str, Any]) -> Limits:
    return Limits(options["concurrency"], options["max_calls"], options["max_cost"])


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 4)


def check_camera(*planned: Conditions) -> None:
    # With a broker, the frames are drawn on other machines.
    if any(map(_draws, planned)) and not settings.CELERY_BROKER_URL:
        camera.check()
        camera.close()


def _draws(conditions: Conditions) -> bool:
    user_sees = conditions.user_sees and "user" in conditions.cast
    return conditions.frames or user_sees or needs_frames(conditions.assistant)


class ResultsCommand(DatabaseCommand):
    def prepare(self) -> None:
        self._began = time.monotonic()
        super().prepare()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def note(self, text: str) -> None:
        self.stderr.write(printable(text), style_func=str)

    def say_results(self, run: Run, *, as_json: bool) -> int:
        """Returns how many episodes failed."""
        found, seconds = outcomes(run), self.seconds
        if as_json:
            self.say_json(report.report(run, found, seconds))
        else:
            self.say(printable(report.as_text(run, found, seconds)))
        for caution in report.cautions(found, run.spendings.all()):
            self.note(f"Caution: {caution}")
        for error, count in report.errors(found)[:MOST_ERRORS_SHOWN]:
            self.note(f"{count} failed with {error}")
        return sum(outcome.failed for outcome in found)


class RunCommand(ResultsCommand):
    takes_models = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--workers", type=whole_number(1, MOST_WORKERS), metavar="N", help="local processes"
        )
        parser.add_argument("--json", action="store_true")
        add = parser.add_argument_group("models and spending").add_argument
        if self.takes_models:
            add("--models", type=Path, metavar="FILE", help="settings of user, interpreter, judges")
        add("--concurrency", type=whole_number(1, MOST_AT_ONCE), metavar="N", help="calls at once")
        add("--max-calls", type=whole_number(1, MOST_CALLS), metavar="N", help="then it stops")
        add("--max-cost", type=dollars, metavar="USD", help="then it stops")

    def run_with_progress(self, run: Run, workers: int) -> None:
        begun, told = progress(run), current_errors(run)
        try:
            with tqdm(total=begun.total, initial=begun.done, desc=run.assistant, unit="ep") as bar:

                def show() -> None:
                    now = progress(run)
                    for error in sorted(current_errors(run) - told)[:MOST_ERRORS_SHOWN]:
                        told.add(error)
                        bar.write(f"A try failed with {error}", file=sys.stderr)
                    if now.failed:
                        bar.set_postfix(failed=now.failed, refresh=False)
                    # A file keeps every redraw.
                    if now.done != bar.n or sys.stderr.isatty():
                        bar.update(now.done - bar.n)

                supervise(run, workers, show)
        except KeyboardInterrupt:
            now = progress(run)
            raise CommandError(
                f"Stopped with {now.done} of {now.total} episodes done. They are kept:"
                " give the same command to go on.",
                returncode=INTERRUPTED,
            ) from None
        run.refresh_from_db()

    def refuse_if_stopped(self, run: Run) -> None:
        if run.stop_reason:
            raise CommandError(
                f"Run {run.pk} was stopped, so it is incomplete. {run.stop_reason}\n"
                "What it has done is kept: put that right, and give the command again to go on."
            )
