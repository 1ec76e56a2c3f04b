"""The evaluations of a training, by the names under which they are kept."""

from simulators.training.recipe import Recipe

BASELINES = ("silent", "nagger")
START = "untrained"


def after(update: int) -> str:
    return f"update-{update}"


def blind(update: int) -> str:
    return f"update-{update}-blank"


def titles(recipe: Recipe) -> dict[str, str]:
    """Return each evaluation's title by its name, in the order in which they are shown."""
    stages = {name: name for name in BASELINES} | {START: "Untrained"}
    if recipe.warm_start:
        stages[after(0)] = "After the warm start"
    if recipe.updates:
        stages[after(recipe.updates)] = f"After update {recipe.updates}"
    if not recipe.blank_frames:
        stages[blind(recipe.updates)] = "The same, with blank frames"
    return stages
