import re
import tempfile
from argparse import ArgumentTypeError, BooleanOptionalAction
from pathlib import Path
from typing import Any, get_args

from django.core.management import CommandError, CommandParser
from msgspec import UNSET

from simulators.assistants.registry import BASELINES, MOST_FRAMES
from simulators.bench.conditions import DEFAULT_LATENCY_TICKS, LONGEST_LATENCY_TICKS, Conditions
from simulators.bench.model_settings import read_settings
from simulators.bench.suites import SUITES
from simulators.core.errors import BadInputError
from simulators.core.settings import AssistantSettings, ImageDetail, ReasoningEffort
from simulators.providers.prompt import Prompt
from studies.episodes.models import Episode
from studies.runs import report
from studies.runs.estimating import estimate
from studies.runs.models import Run
from studies.runs.plans import LARGEST_SEED, MOST_REPEATS, PRESETS, Plan, find_population, make_plan
from studies.runs.spending import check_prices
from studies.runs.starting import start
from studies.runs.terminal import RunCommand, check_camera, default_workers, limits_of, whole_number


class Command(RunCommand):
    help = "Play a suite with simulated users, and score the assistant."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--assistant", required=True, help=f"{', '.join(BASELINES)}, or PROVIDER/MODEL")
        add("--world", help="all by default")
        add("--scenario", action="append", metavar="ID", help="only these; * is a wildcard")
        add("--suite", default="bench", help=f"{', '.join(SUITES)}, or a suite file")
        add("--preset", choices=PRESETS, default="plain", help="defaults for the next four")
        add("--user", help="the simulated user: rule, or PROVIDER/MODEL")
        add("--interpreter", help="grammar, or a PROVIDER/MODEL that reads every line")
        add("--judge", action="append", help="rule, or PROVIDER/MODEL; several are averaged")
        add("--runs", type=whole_number(1, MOST_REPEATS), help="plays of each scenario")
        add("--population", metavar="NAME|FILE", help="rates for the rule user's habits")
        add("--reword", metavar="MODULE:FUNCTION", help="rewrites each line of the assistant")
        add("--user-sees", action=BooleanOptionalAction, default=True, help="a model user's frame")
        add("--latency", type=_latency, default=DEFAULT_LATENCY_TICKS, metavar="TICKS|measured")
        add("--seed", type=whole_number(0, LARGEST_SEED), default=0, help="varies the users")
        add("--limit", type=whole_number(1, 1_000_000), help="so many, spread over the suite")
        add("--frames", action="store_true", help="draw frames even for a baseline")
        add("--out", type=Path, metavar="DIR", help="also write each episode's log there")
        add("--estimate", action="store_true", help="only say how many calls it would take")
        super().add_arguments(parser)
        add = parser.add_argument_group("a model assistant").add_argument
        add(
            "--frames-per-call",
            type=whole_number(0, MOST_FRAMES),
            default=8,
            metavar="N",
            help="0 runs it blind",
        )
        add("--max-tokens", type=whole_number(1, 200_000), metavar="N", help="in a reply")
        add("--temperature", type=float)
        add("--reasoning-effort", choices=get_args(ReasoningEffort)[1:], default="")
        add("--image-detail", choices=get_args(ImageDetail)[1:], default="")
        add("--prompt", type=Path, metavar="FILE", help="in place of the stock prompt")
        add("--deadline", type=float, default=60.0, metavar="SECONDS")
        add("--base-url", default="", metavar="URL")
        add("--key-variable", default="", metavar="NAME_API_KEY")
        add("--input-price", type=float, metavar="USD", help="of a million tokens")
        add("--output-price", type=float, metavar="USD", help="of a million tokens")

    def handle(self, *args: Any, **options: Any) -> None:
        plan, limits = _plan(options), limits_of(options)
        expected = estimate(plan)
        if options["estimate"]:
            episodes = len(plan.scripts) * plan.repeats
            if options["json"]:
                self.say_json({"episodes": episodes, "models": expected})
            else:
                self.say(report.estimate_text(expected))
            return
        check_prices((model for _, model in plan.models), limits)
        if options["out"]:
            _check_folder(options["out"])
        check_camera(plan.conditions)
        if expected:
            self.note(report.estimate_text(expected))
        plan, troubles = plan.preflight()
        for trouble in troubles:
            self.note(f"Caution: {trouble}")
        workers = options["workers"] or default_workers()
        run, is_new = start(plan, workers=workers, limits=limits)
        if not is_new:
            self.note(f"Continuing run {run.pk}, which has the same settings and is unfinished.")
        self.run_with_progress(run, workers)
        failed = self.say_results(run, as_json=options["json"])
        if options["out"]:
            _write_logs(run, options["out"])
        if run.cancelled_at:
            raise CommandError(f"Run {run.pk} was cancelled from its page, so it is incomplete.")
        self.refuse_if_stopped(run)
        if failed:
            raise CommandError(f"{failed} of run {run.pk}'s episodes failed, and have no score.")


def _plan(options: dict[str, Any]) -> Plan:
    preset = PRESETS[options["preset"]]
    user, interpreter = options["user"] or preset.user, options["interpreter"] or preset.interpreter
    judges = options["judge"] or preset.judges
    names = [user, interpreter, *judges]
    conditions = Conditions(
        _assistant(options),
        latency=options["latency"],
        user=user,
        interpreter=interpreter,
        frames=options["frames"],
        user_sees=options["user_sees"],
        models=tuple(read_settings(options["models"], names) if options["models"] else ()),
        population=find_population(options["population"]) if options["population"] else None,
        reword=UNSET if options["reword"] is None else options["reword"],
    )
    return make_plan(
        conditions,
        options["suite"],
        world=options["world"],
        scenarios=options["scenario"] or (),
        judges=judges,
        limit=options["limit"],
        seed=options["seed"],
        repeats=options["runs"] or preset.repeats,
        admin=True,
    )


def _assistant(options: dict[str, Any]) -> AssistantSettings:
    own = ["max_tokens", "temperature", "reasoning_effort", "image_detail", "base_url"]
    own += ["key_variable", "input_price", "output_price"]
    return AssistantSettings(
        name=options["assistant"],
        frames=options["frames_per_call"],
        deadline_s=options["deadline"],
        prompt=Prompt.read(options["prompt"]).text if options["prompt"] else "",
        **{name: options[name] for name in own},
    )


def _latency(text: str) -> int | str:
    try:
        return text if text == "measured" else whole_number(0, LONGEST_LATENCY_TICKS)(text)
    except ArgumentTypeError as error:
        raise ArgumentTypeError(f"{error}, nor `measured`") from error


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
