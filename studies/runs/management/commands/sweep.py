from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from studies.runs import report
from studies.runs.measures import MEASURES, overall
from studies.runs.models import Sweep
from studies.runs.outcomes import outcomes
from studies.runs.progress import progress
from studies.runs.spending import Limits, check_prices, sweep_limit_reached
from studies.runs.sweeps.file import SweepFile, read_sweep
from studies.runs.sweeps.sweeping import Step, preflight, steps_of, total_estimate
from studies.runs.terminal import RunCommand, check_camera, default_workers
from studies.templatetags.figures import percent


class Command(RunCommand):
    help = "Play each assistant, latency and seed of a file under one limit, or go on with them."
    takes_models = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.yaml")
        parser.add_argument("--estimate", action="store_true", help="only say what is left to call")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        file, plans = read_sweep(options["file"])
        name = file.name or options["file"].stem[:100]
        steps = steps_of(name, plans)
        left = [(step, plan) for step in steps if (plan := step.left())]
        expected = total_estimate([plan for _, plan in left])
        episodes = sum(len(plan.scripts) * plan.repeats for _, plan in left)
        summary = f"Sweep {name}. Runs left: {len(left)} of {len(steps)}. Episodes: {episodes:,}."
        summary += f"\n{report.estimate_text(expected)}" * bool(left)
        if options["estimate"] and options["json"]:
            self.say_json({"runs": len(left), "episodes": episodes, "models": expected})
        elif options["estimate"]:
            self.say(summary)
        else:
            self.note(summary)
            sweep = _with_limits(name, file, options, steps)
            concurrency = options["concurrency"] or file.concurrency
            self._play(sweep, [step for step, _ in left], options["workers"], concurrency)
            self._conclude(sweep, steps, as_json=options["json"])

    def _play(
        self, sweep: Sweep, steps: list[Step], workers: int | None, concurrency: int | None
    ) -> None:
        def may_begin(step: Step) -> bool:
            return not (step.plan.models and sweep_limit_reached(sweep))

        steps = list(filter(may_begin, steps))
        check_camera(*(step.plan.conditions for step in steps))
        for trouble in preflight(steps):
            self.note(f"Caution: {trouble}")
        workers = workers or default_workers()
        # Asked again as each run's turn comes, when the earlier ones have spent their part.
        for step in filter(may_begin, steps):
            self.note(str(step))
            self.run_with_progress(step.begin(sweep, workers, concurrency), workers)

    def _conclude(self, sweep: Sweep, steps: list[Step], *, as_json: bool) -> None:
        runs, (calls, cost) = [step.run for step in steps if step.run], sweep.spent
        faults = [f"{step}: {fault}" for step in steps if (fault := _fault(step))]
        if as_json:
            reports = [report.report(run, outcomes(run), self.seconds) for run in runs]
            spent = {"calls": calls, "cost": cost, "complete": not faults}
            self.say_json({"sweep": sweep.name, **spent, "runs": reports})
        else:
            for step in steps:
                self.say(_line(step))
            self.say(f"Spent: {calls:,} calls" + f", ${cost:,.2f}" * bool(cost))
        if faults:
            again = "What it has done is kept: put that right, and give the command again to go on."
            lines = [f"The sweep is incomplete. {sweep_limit_reached(sweep)}".strip(), *faults]
            raise CommandError("\n".join([*lines, again]))
        pooled = " --pool-seeds" * (len({run.seed for run in runs}) > 1)
        self.note(f"For tables: ivg compare {' '.join(str(run.pk) for run in runs)}{pooled}")


def _with_limits(name: str, file: SweepFile, options: dict[str, Any], steps: list[Step]) -> Sweep:
    """The command's limits come before the file's, and one that neither gives stays as it was."""
    sweep = Sweep.objects.filter(name=name).first() or Sweep(name=name)
    sweep.max_calls = options["max_calls"] or file.max_calls or sweep.max_calls
    sweep.max_cost = options["max_cost"] or file.max_cost or sweep.max_cost
    models = (model for step in steps for _, model in step.plan.models)
    check_prices(models, Limits(max_cost=sweep.max_cost))
    sweep.save()
    return sweep


def _fault(step: Step) -> str:
    if step.run is None:
        return "not begun."
    now = progress(step.run)
    if now.state != "finished":
        return f"run {step.run.pk} is {now.state}. {step.run.stop_reason}".strip()
    if now.failed:
        return f"{now.failed} of run {step.run.pk}'s episodes failed."
    return f"a judge failed in run {step.run.pk}." if step.left() else ""


def _line(step: Step) -> str:
    """Only a finished run has a figure."""
    if step.run is None:
        return f"{step}: not begun"
    if (state := progress(step.run).state) != "finished":
        return f"{step}: run {step.run.pk}, {state}"
    success = percent(overall(MEASURES["success"], outcomes(step.run)))
    return f"{step}: run {step.run.pk}, in-time success {success} on {step.run.scenario_words}"
