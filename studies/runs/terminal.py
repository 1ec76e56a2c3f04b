"""What `bench` and `rescore` share: a progress bar while a run is worked through, then results."""

import math
import os
import sys
import time
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from simulators.bench.spending import MOST_CALLS, MOST_DOLLARS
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


def limits_of(options: dict[str, Any]) -> Limits:
    return Limits(options["concurrency"], options["max_calls"], options["max_cost"])


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 4)


class RunCommand(DatabaseCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--workers", type=whole_number(1, MOST_WORKERS), metavar="N", help="local processes"
        )
        parser.add_argument("--json", action="store_true")
        add = parser.add_argument_group("models and spending").add_argument
        add("--models", type=Path, metavar="FILE", help="settings of user, interpreter and judges")
        add("--concurrency", type=whole_number(1, MOST_AT_ONCE), metavar="N", help="calls at once")
        add("--max-calls", type=whole_number(1, MOST_CALLS), metavar="N", help="then it stops")
        add("--max-cost", type=dollars, metavar="USD", help="then it stops")

    def prepare(self) -> None:
        self._began = time.monotonic()
        super().prepare()

    def note(self, text: str) -> None:
        self.stderr.write(text, style_func=str)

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

    def say_results(self, run: Run, *, as_json: bool) -> int:
        """Returns how many episodes failed."""
        found, seconds = outcomes(run), time.monotonic() - self._began
        if as_json:
            self.say_json(report.report(run, found, seconds))
        else:
            self.say(report.as_text(run, found, seconds))
        for caution in report.cautions(found, run.spendings.all()):
            self.note(f"Caution: {caution}")
        for error, count in report.errors(found)[:MOST_ERRORS_SHOWN]:
            self.note(f"{count} failed with {error}")
        return sum(outcome.failed for outcome in found)

    def refuse_if_stopped(self, run: Run) -> None:
        if run.stop_reason:
            raise CommandError(
                f"Run {run.pk} was stopped, so it is incomplete. {run.stop_reason}\n"
                "What it has done is kept: put that right, and give the command again to go on."
            )
