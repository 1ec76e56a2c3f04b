"""What an analysis that calls models would cost, within its study's spending limit."""

from collections.abc import Sequence

from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from studies.analysis.sample import Sample
from studies.models import Study
from studies.runs.estimating import RoleEstimate, likely_cost
from studies.runs.spending import without_prices


class UnconfirmedError(Exception):
    """The researcher has yet to agree to these estimates."""

    def __init__(self, estimates: Sequence[RoleEstimate]) -> None:
        self.estimates = estimates


def allow(
    study: Study, models: Sequence[ModelSettings], estimates: Sequence[RoleEstimate], agreed: bool
) -> None:
    """Raise unless the limit can count these models, has room, and the researcher has agreed."""
    if not models:
        return
    unpriced = without_prices(models)
    if unpriced and study.spending_limit_usd is not None:
        raise BadInputError(
            f"{unpriced[0]} has no prices, so the spending limit could not count its calls."
            " An admin sets them in a model profile."
        )
    if study.is_over_budget:
        raise BadInputError("The study's spending limit is reached. Raise it under Recruitment.")
    if not agreed:
        raise UnconfirmedError(estimates)


def of_judging(sample: Sample, judges: Sequence[ModelSettings]) -> list[RoleEstimate]:
    """One call for each line."""
    lines = sum(played.summary.assistant_lines for played in sample.usable if played.summary)
    return [
        RoleEstimate("judge", judge.name, lines, lines, 0, 0, likely_cost("judge", judge, lines))
        for judge in judges
    ]
