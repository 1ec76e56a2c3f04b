from typing import Any

from django.core.management import CommandParser

from simulators.bench.model_settings import read_settings
from studies.runs import profiles
from studies.runs.models import Run
from studies.runs.starting import judge_again
from studies.runs.terminal import RunCommand, default_workers, limits_of, run_number


class Command(RunCommand):
    help = "Score a run's stored logs again, without playing again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("run", type=run_number, help="the number that `bench` gave")
        parser.add_argument("--judge", action="append", help="also ask this PROVIDER/MODEL")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        run, judges = Run.find(options["run"]), options["judge"] or []
        given = read_settings(options["models"], judges) if options["models"] else []
        if judges:
            profiles.check_judge_names(judges)
            # An archive must not decide where this machine's keys are sent.
            stored = [] if run.imported_at else run.judge_settings
            models = profiles.settings_of(judges, [*stored, *given])
            for trouble in profiles.preflight_judges(models):
                self.note(f"Caution: {trouble}")
            judge_again(run, judges, models, limits_of(options))
        else:
            run.rescore()
        self.run_with_progress(run, options["workers"] or default_workers())
        self.say_results(run, as_json=options["json"])
        self.refuse_if_stopped(run)
