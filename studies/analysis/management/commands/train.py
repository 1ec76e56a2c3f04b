from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from django.conf import settings
from tqdm import tqdm

from simulators.assistants.trained.checkpoint import check_installed
from simulators.frames import camera
from simulators.training.recipe import read_recipe, suites_of
from simulators.training.record import Folder, Update
from studies.analysis.exhibits import range_words
from studies.analysis.sections.training import COLUMNS, headlines
from studies.analysis.trainings import Training, read_training
from studies.command import PlainCommand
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

    def handle(self, *args: Any, **options: Any) -> None:
        seed = [] if options["seed"] is None else [f"seed={options['seed']}"]
        recipe = read_recipe(options["recipe"], [*options["set"], *seed])
        folder = Folder(options["name"] or f"{Path(options['recipe']).stem}-{recipe.seed}")
        suites_of(recipe)
        check_installed(recipe.policy)
        if not recipe.blank_frames:
            camera.check()
        camera.use_cache(settings.DATA_DIR / "frames")
        # Only now, since it imports PyTorch.
        from simulators.training.trainer import train

        try:
            train(folder, recipe, _progress, self._tell)
        except KeyboardInterrupt:
            raise SystemExit(
                "Stopped. The same command resumes from the last checkpoint."
            ) from None
        training = read_training(folder)
        if options["json"]:
            self.say_json({"assistant": training.assistant, "training": training})
        else:
            self.say("\n".join(_report(training)))

    def _tell(self, update: Update) -> None:
        self.stderr.write(
            f"Update {update.number}: reward {update.reward:z.2f}, success {update.success:.0%}, "
            f"{update.false_flags:.1f} false flags, {update.seconds:.0f} s",
            style_func=str,
        )


def _progress(steps: Sequence[Any], title: str) -> Iterable[Any]:
    return tqdm(steps, desc=title, leave=False, disable=None)


def _report(training: Training) -> Iterable[str]:
    yield f"On {training.recipe.evaluation_suite}, with simulated users (95% intervals):"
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
    yield f"As an assistant: {training.assistant}"
