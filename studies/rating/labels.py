"""Raters' labels as a check set, for `check_judge`."""

from simulators.bench.check_set import CheckLine
from simulators.core.errors import BadInputError
from simulators.scoring.rubric import DIMENSIONS
from studies.models import Study
from studies.rating.clips import logs_of
from studies.rating.models import LINES, NO, YES
from studies.rating.results import Results, line_of


def labelled_lines(study: Study) -> list[CheckLine]:
    """Each line has a label where more than half of its raters said yes, or said no."""
    if study.activity != "rate" or study.activity_settings["unit"] != LINES:
        raise BadInputError(f"{study.slug} is not a study in which lines are rated.")
    lines = []
    for one in Results(study).rated:
        item, majorities = one.item, {name: one.majority(name) for name in DIMENSIONS}
        labels = {name: said == YES for name, said in majorities.items() if said in (YES, NO)}
        if labels and (line := line_of(item)):
            log, origin = logs_of(item)[0], item.episode_id
            lines.append(
                CheckLine(
                    item.world,
                    item.assistant,
                    item.number,
                    line.text,
                    labels,
                    log,
                    item.call,
                    origin,
                )
            )
    if not lines:
        raise BadInputError(f"No line of {study.slug} has two valid raters who agree yet.")
    return lines
