from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from msgspec.structs import replace
from tqdm import tqdm

from simulators.assistants.trained.checkpoint import check_installed
from simulators.bench.model_settings import preflight_interpreter, read_settings
from simulators.bench.spending import MOST_CALLS, LimitError, SpendingLimits
from simulators.frames import camera
from simulators.language.grammar import GRAMMAR
from simulators.providers.errors import OutageError
from simulators.training.recipe import Recipe, read_recipe, suites_of
from simulators.training.record import Folder, Update
from studies.common.command import PlainCommand, prepare_database
from studies.figures.components import range_words
from studies.runs.profiles import settings_of
from studies.runs.terminal import dollars, whole_number
from studies.runs.trainings.results import Training, read_training
from studies.runs.trainings.section import COLUMNS, headlines
from studies.templatetags.figures import DASH


class Command(PlainCommand):
    help = "Train an assistant with GRPO. The same command resumes a training that was stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "recipe", nargs="?", default="small", help="small, smolvlm, paper, or a file"
        )
        parser.add_argument("--name", help="of the training; by default RECIPE-SEED")
        parser.add_argument("--seed", type=int)
        parser.add_argument(
            "--set",
            action="append",
            default=[],
            metavar="FIELD=VALUE",
            help="such as reward.excess=0.1",
        )
        parser.add_argument("--json", action="store_true")
        add = parser.add_argument_group("a model as the interpreter").add_argument
        add("--models", type=Path, metavar="FILE", help="its settings")
        add("--max-calls", type=whole_number(1, MOST_CALLS), metavar="N", help="then it stops")
        add("--max-cost", type=dollars, metavar="USD", help="then it stops")

    def handle(self, *args: Any, **options: Any) -> None:
        seed = [] if options["seed"] is None else [f"seed={options['seed']}"]
        recipe = read_recipe(options["recipe"], [*options["set"], *seed])
        folder = Folder(options["name"] or f"{Path(options['recipe']).stem}-{recipe.seed}")
        suites_of(recipe)
        recipe = _with_settings(recipe, folder, options["models"])
        limits = SpendingLimits(options["max_calls"], options["max_cost"])
        for model in recipe.models:
            limits.check(model)
        check_installed(recipe.policy)
        if not recipe.blank_frames:
            camera.check()
        camera.use_cache(settings.DATA_DIR / "frames")
        if not limits.reached(folder.spending):
            for trouble in preflight_interpreter(recipe.models):
                self.stderr.write(f"Caution: {trouble}", style_func=str)
        # Only now, since it imports PyTorch.
        from simulators.training.trainer import train

        try:
            train(folder, recipe, limits, _progress, lambda update: self._tell(update, folder))
        except LimitError as error:
            raise LimitError(
                f"{error} With another limit, the command resumes from the last checkpoint."
            ) from None
        except OutageError as outage:
            raise CommandError(
                f"Stopped by {outage}\nThe same command resumes from the last checkpoint."
            ) from None
        except KeyboardInterrupt:
            raise SystemExit(
                "Stopped. The same command resumes from the last checkpoint."
            ) from None
        training = read_training(folder)
        if options["json"]:
            self.say_json({"assistant": training.assistant, "training": training})
        else:
            self.say("\n".join(_report(training)))

    def _tell(self, update: Update, folder: Folder) -> None:
        spent = f"; interpreter so far: {folder.spending}" if folder.spending.calls else ""
        self.stderr.write(
            f"Update {update.number}: reward {update.reward:z.2f}, success {update.success:.0%}, "
            f"{update.false_flags:.1f} false flags, {update.seconds:.0f} s{spent}",
            style_func=str,
        )


def _with_settings(recipe: Recipe, folder: Folder, file: Path | None) -> Recipe:
    """From the file, the recipe, the training as it began, or else as `bench` finds them."""
    given = read_settings(file, [recipe.interpreter]) if file else []
    if recipe.interpreter == GRAMMAR:
        return recipe
    prepare_database()  # for the model profiles
    kept = folder.recipe.models if folder.exists else ()
    return replace(
        recipe, models=settings_of([recipe.interpreter], [*kept, *recipe.models, *given])
    )


def _progress(steps: Sequence[Any], title: str) -> Iterable[Any]:
    return tqdm(steps, desc=title, leave=False, disable=None)


def _report(training: Training) -> Iterable[str]:
    yield f"On {training.recipe.evaluation_suite}, with simulated users (95% confidence intervals):"
    for stage in training.stages:
        figures = []
        for name, (title, style) in COLUMNS.items():
            found = stage.figures[name]
            known = (
                found.value is not None
                and f"{style(found.value)} ({range_words(found.interval, style)})"
            )
            figures.append(f"{title.lower()} {known or DASH}")
        yield f"  {stage.title}: {', '.join(figures)}"
    for headline in headlines(training):
        yield f"{headline.title}: {headline.figure} {headline.text.replace('Points', 'points')}"
    if training.recipe.models:
        yield f"Interpreter {training.recipe.interpreter}: {training.spending}"
    yield f"As an assistant: {training.assistant}"
