"""Did training help, and how did it go?"""

from functools import partial

from studies.figures import charts
from studies.figures.charts import Mark, Style
from studies.figures.components import (
    DECIMAL,
    PERCENT,
    TENTHS,
    Card,
    Column,
    Headline,
    Section,
    Table,
    range_words,
    whole,
)
from studies.figures.svg import BLUE, FAINT
from studies.runs.trainings.results import Training
from studies.templatetags.figures import figure, points

STAMP = "Simulated users"
COLUMNS: dict[str, tuple[str, Style]] = {
    "success": ("Success", PERCENT),
    "detection_f1": ("Detection F1", DECIMAL),
    "recall": ("Recall", PERCENT),
    "prevention": ("Prevention", PERCENT),
    "false_flags": ("False flags", TENTHS),
    "quality": ("Quality", DECIMAL),
    "quality_coverage": ("Lines judged", PERCENT),
}
_CURVES: dict[str, tuple[str, Style]] = {
    "reward": ("Reward", DECIMAL),
    "success": ("Success", PERCENT),
    "detection_f1": ("Detection F1", DECIMAL),
    "recall": ("Recall", PERCENT),
    "false_flags": ("False flags an episode", TENTHS),
}


def section(training: Training) -> Section:
    cards = [_evaluation(training), *(_curve(training, name) for name in _CURVES)]
    return Section("Training", [*cards, _updates(training)], headlines(training)).stamped(STAMP)


def headlines(training: Training) -> list[Headline]:
    gains = [
        ("gain", "Gain in success", training.gain, "over the best of untrained, silent and nagger"),
        ("warm", "From the warm start", training.warm_start_gain, "of success, by imitation"),
        ("grpo", "From GRPO", training.grpo_gain, "of success, over its starting weights"),
    ]
    return [
        Headline(
            name, title, points(gain.value), f"Points {how} ({range_words(gain.interval, points)})."
        )
        for name, title, gain, how in gains
        if gain and gain.value is not None
    ]


def _evaluation(training: Training) -> Card:
    recipe, stages = training.recipe, training.stages
    marks = [
        Mark(s.title, s.figures["success"], FAINT if s.name == s.title else BLUE) for s in stages
    ]
    table = Table(
        [Column("Assistant"), *(Column(*column) for column in COLUMNS.values())],
        [[s.title, *(s.figures[name] for name in COLUMNS)] for s in stages],
    )
    return Card(
        "evaluation",
        f"On {recipe.evaluation_suite}",
        "Tasks that it never trained on. The policy gives its likeliest reply.",
        charts.intervals(marks, "In-time success", PERCENT, (0, 1)) if marks else None,
        table,
        "95% confidence intervals resample whole cases. "
        "They leave out how much another seed would differ. "
        "Quality is the rule judge's.",
        "Nothing has been evaluated yet.",
    )


def _curve(training: Training, name: str) -> Card:
    title, style = _CURVES[name]
    levels = [
        (u.number, getattr(u, name)) for u in training.updates if getattr(u, name) is not None
    ]
    chart = charts.progress(levels, ("Update", title), style) if levels else None
    lead = f"Mean of each update's sampled episodes on {training.recipe.suite}."
    return Card(name, title, lead, chart, lacking="No update has been made yet.", half=True)


def _updates(training: Training) -> Card:
    fine = partial(figure, digits=4)
    columns: dict[str, tuple[str, Style]] = {
        "number": ("Update", whole),
        "episodes": ("Episodes", whole),
        **_CURVES,
        "lines": ("Lines an episode", TENTHS),
        "informative_groups": ("Groups that differed", whole),
        "kl": ("KL", fine),
        "gradient": ("Gradient", fine),
        "seconds": ("Seconds", whole),
    }
    rows = [[getattr(update, name) for name in columns] for update in training.updates[1:]]
    table = Table([Column(*column) for column in columns.values()], rows)
    lead = "Each update draws new scenarios, so the curves are noisy."
    return Card("updates", "Updates", lead, table=table, lacking="No update has been made yet.")
