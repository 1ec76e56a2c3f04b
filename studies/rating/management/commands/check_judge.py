import asyncio
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from simulators.bench.check_set import LINES_OF_A_KIND, CheckLine, check_set
from simulators.bench.conditions import check_name
from simulators.bench.model_settings import read_settings
from simulators.core.errors import BadInputError
from simulators.language.grammar import GRAMMAR
from simulators.providers.errors import OutageError
from simulators.scoring import rule_judge
from simulators.scoring.rubric import DIMENSIONS, Verdict
from simulators.worlds import WORLDS
from studies.common.command import DatabaseCommand
from studies.models import Study
from studies.rating.labels import labelled_lines
from studies.runs import checking, profiles
from studies.runs.terminal import INTERRUPTED, whole_number
from studies.templatetags.figures import percent

KEPT = "A model judge's verdicts so far are kept: give the same command to go on."


class Command(DatabaseCommand):
    help = "Measure a judge's accuracy on lines whose faults were planted, or on raters' labels."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--judge", default=rule_judge.NAME, help="rule, or PROVIDER/MODEL")
        add("--interpreter", default=GRAMMAR, help="a PROVIDER/MODEL that helps the rule judge")
        add("--labels", metavar="STUDY", help="a rating study, in place of the planted faults")
        add("--world", help="all by default")
        add(
            "--per-kind",
            type=whole_number(1, LINES_OF_A_KIND),
            default=LINES_OF_A_KIND,
            metavar="N",
            help="lines of each kind in each world; fewer make a cheaper check",
        )
        add("--models", type=Path, metavar="FILE", help="the model's settings")
        add("--out", type=Path, metavar="FILE", help="also write each line, as JSON Lines")
        add("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        judge, interpreter = names = options["judge"], options["interpreter"]
        check_name("judge", judge, rule_judge.NAME)
        check_name("interpreter", interpreter, GRAMMAR)
        if judge != rule_judge.NAME and interpreter != GRAMMAR:
            raise BadInputError("A model judge reads lines by itself, and takes no interpreter.")
        given = read_settings(options["models"], names) if options["models"] else ()
        models = profiles.settings_of(names, given)
        study = Study.find(options["labels"]) if options["labels"] else None
        if study and interpreter != GRAMMAR:
            raise BadInputError(
                "Rated lines keep the meaning in their logs, so take no interpreter."
            )
        lines = _lines(study, options["world"], options["per_kind"])
        if options["out"]:
            _write(options["out"], b"", "ab")
        try:
            with tqdm(total=len(lines), desc=judge, unit="line") as bar:
                if judge == rule_judge.NAME:
                    helper = models[0] if models else None
                    verdicts = asyncio.run(checking.by_rule(lines, helper, bar.update))
                else:
                    verdicts = checking.by_model(lines, models[0], bar.update)
        except OutageError as outage:
            raise CommandError(f"{outage}\n{KEPT}") from None
        except KeyboardInterrupt:
            raise CommandError(f"Stopped. {KEPT}", returncode=INTERRUPTED) from None
        if options["out"]:
            _write(options["out"], _rows(lines, verdicts), "wb")
        found = checking.check(lines, verdicts)
        if options["json"]:
            rated = {"labels_from": study.slug, "is_simulated": study.is_simulated} if study else {}
            self.say_json({"judge": judge, "interpreter": interpreter} | rated | asdict(found))
        else:
            who = judge if interpreter == GRAMMAR else " with ".join(names)
            self.say(_as_text(f"{who} on {_labels_words(study)}", found))


def _lines(study: Study | None, world: str | None, per_kind: int) -> list[CheckLine]:
    if study is None:
        planted = (line for name in ([world] if world else WORLDS) for line in check_set(name))
        return [line for line in planted if line.number <= per_kind]
    if lines := [line for line in labelled_lines(study) if world in (None, line.world)]:
        return lines
    raise BadInputError(f"{study.slug} has no rated line in {world}.")


def _labels_words(study: Study | None) -> str:
    if study is None:
        return "the check set"
    return f"the majority of {'simulated ' * study.is_simulated}raters in {study.slug},"


def _rows(lines: Sequence[CheckLine], verdicts: Sequence[Verdict]) -> bytes:
    return msgspec.json.Encoder().encode_lines(
        asdict(line) | {"log": line.log.decode(), "verdict": verdict}
        for line, verdict in zip(lines, verdicts, strict=True)
    )


def _write(path: Path, content: bytes, mode: str) -> None:
    try:
        with path.open(mode) as file:
            file.write(content)
    except OSError as error:
        raise BadInputError(f"Cannot write {path}: {error.strerror}") from error


def _as_text(heading: str, found: checking.Check) -> str:
    titles = ("Labels", "Accuracy", "Where scored", "Always yes", "Faults found")
    rows = {DIMENSIONS[name]: own for name, own in found.dimensions.items()}
    rows |= {"All": found.overall} | (found.worlds if len(found.worlds) > 1 else {})
    text = [
        f"{heading} {found.version}: {found.lines} lines, {found.scored} scored",
        "",
        " " * 22 + "".join(f"{title:>14}" for title in titles),
    ]
    for name, own in rows.items():
        shares = map(percent, (own.accuracy, own.accuracy_where_scored, own.always_yes))
        cells = (own.labels, *shares, f"{own.faults_found} of {own.faults}")
        text.append(f"{name:<22}" + "".join(f"{cell:>14}" for cell in cells))
    return "\n".join(text)
