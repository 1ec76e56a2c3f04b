from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from simulators.core.errors import BadInputError
from studies.analysis.agreement import Agreement, agreement
from studies.analysis.table import read_table
from studies.command import PlainCommand, read_file


class Command(PlainCommand):
    help = "How well a metric agrees with people's rankings, from a table."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, help="CSV with participant, assistant, rank, metric and maybe round"
        )
        parser.add_argument("--seed", type=int, default=0, help="for the interval and the p-value")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["seed"] < 0:
            raise BadInputError("--seed must be 0 or more")
        data = read_file(options["file"])
        try:
            rows = read_table(data)
        except BadInputError as error:
            raise BadInputError(f"{options['file']}: {error}") from error
        result = agreement(rows, options["seed"])
        if options["json"]:
            self.say_json(result)
        else:
            self.say(_in_words(result))


def _in_words(result: Agreement) -> str:
    lines = [
        f"Participants   {result.participants}, with {result.rankings} rankings",
        f"Eligible pairs {result.pairs}: {result.concordant} concordant, "
        f"{result.discordant} discordant, {result.metric_ties} tied by the metric",
        f"Left out       {result.person_ties} tied by the person, "
        f"{result.missing_scores} with a missing score",
    ]
    if result.agreement is None:
        return "\n".join([*lines, "With no eligible pairs, agreement cannot be computed."])
    lines += [
        f"Agreement      {result.agreement:.6f}{_interval(result.interval)}",
        f"Kendall's tau  {result.tau:.6f}{_interval(result.tau_interval)}",
        f"p-value        {result.p_value:.4f}, two-sided, from {result.draws:,} permutations",
    ]
    return "\n".join(lines)


def _interval(bounds: tuple[float, float] | None) -> str:
    if bounds is None:
        return " (an interval needs two participants)"
    return f" (95% interval {bounds[0]:.3f} to {bounds[1]:.3f})"
