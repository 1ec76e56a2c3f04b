import re
import tempfile
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from simulators.assistants.registry import BASELINES
from simulators.bench.conditions import DEFAULT_LATENCY_TICKS, LONGEST_LATENCY_TICKS, Conditions
from simulators.bench.suites import SUITES
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings
from simulators.frames import camera
from studies.episodes.models import Episode
from studies.runs.models import Run
from studies.runs.starting import JUDGES, LARGEST_SEED, MOST_REPEATS, make_plan, start
from studies.runs.terminal import RunCommand, default_workers, whole_number


class Command(RunCommand):
    help = "Play a suite with simulated users, and score the assistant."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--assistant", required=True, help=f"{', '.join(BASELINES)}, or openai/MODEL")
        add("--world", help="all by default")
        add("--suite", default="bench", help=f"{', '.join(SUITES)}, or a suite file")
        add("--user", default="rule", help="the simulated user")
        add("--interpreter", default="grammar", help="what reads the assistant's lines")
        add("--latency", type=_latency, default=DEFAULT_LATENCY_TICKS, metavar="TICKS|measured")
        add("--judge", action="append", help=", ".join(JUDGES))
        add("--runs", type=whole_number(1, MOST_REPEATS), default=1, help="plays of each scenario")
        add("--seed", type=whole_number(0, LARGEST_SEED), default=0, help="varies the users")
        add("--limit", type=whole_number(1, 1_000_000), help="so many, spread over the suite")
        add("--frames", action="store_true", help="draw frames even for a baseline")
        add("--frames-per-call", type=whole_number(1, 32), default=8, metavar="N")
        add("--max-tokens", type=whole_number(1, 100_000), metavar="N", help="in a model's reply")
        add("--out", type=Path, metavar="DIR", help="also write each episode's log there")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        assistant = AssistantSettings(
            name=options["assistant"],
            frames=options["frames_per_call"],
            max_tokens=options["max_tokens"],
        )
        conditions = Conditions(
            assistant,
            latency=options["latency"],
            user=options["user"],
            interpreter=options["interpreter"],
            frames=options["frames"],
        )
        plan = make_plan(
            conditions,
            options["suite"],
            world=options["world"],
            judges=options["judge"] or JUDGES,
            limit=options["limit"],
            seed=options["seed"],
            repeats=options["runs"],
        )
        if options["out"]:
            _check_folder(options["out"])
        _check_camera(plan.conditions)
        # Calls that queue behind each other at one server would be measured as the model's time.
        workers = options["workers"] or (
            1 if conditions.latency == "measured" else default_workers()
        )
        run, is_new = start(plan, workers=workers)
        if not is_new:
            self.note(f"Continuing run {run.pk}, which has the same settings and is unfinished.")
        self.see_through(run, workers)
        self.say_results(run, as_json=options["json"])
        if options["out"]:
            _write_logs(run, options["out"])
        if run.cancelled_at:
            raise CommandError(f"Run {run.pk} was cancelled from its page, so it is incomplete.")


def _latency(text: str) -> int | str:
    try:
        return text if text == "measured" else whole_number(0, LONGEST_LATENCY_TICKS)(text)
    except ArgumentTypeError as error:
        raise ArgumentTypeError(f"{error}, nor `measured`") from error


def _check_camera(conditions: Conditions) -> None:
    draws = conditions.frames or conditions.assistant.name not in BASELINES
    # With a broker, the frames are drawn on other machines.
    if draws and not settings.CELERY_BROKER_URL:
        camera.check()
        camera.close()


def _check_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadInputError(f"Cannot write logs to {folder}: {error.strerror}") from error


def _write_logs(run: Run, folder: Path) -> None:
    jobs = run.jobs.order_by("pk").values_list("scenario", "seed", "episode")
    for number, (scenario, seed, episode_id) in enumerate(jobs, start=1):
        if episode_id is None:
            continue
        # The number keeps apart ids that differ only in what a file's name cannot hold.
        name = re.sub(r"[^A-Za-z0-9_]+", "-", scenario)[:150]
        path = folder / f"{number:03}-{name}-seed{seed}.jsonl"
        try:
            path.write_bytes(Episode(pk=episode_id).read_log())
        except OSError as error:
            raise BadInputError(f"Cannot write {path}: {error.strerror}") from error
