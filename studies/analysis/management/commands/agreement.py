from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from simulators.core.errors import BadInputError
from studies.analysis.statistics.agreement import Agreement, agreement
from studies.analysis.statistics.preference import Preference, preference
from studies.analysis.statistics.rankings import Rankings
from studies.analysis.statistics.worths import PRIOR_WINS
from studies.analysis.table import read_table
from studies.common.command import PlainCommand, read_file


class Command(PlainCommand):
    help = "How well a metric agrees with people's rankings, from a table."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help="CSV, TSV or XLSX: participant, assistant, rank, metric, [round]",
        )
        parser.add_argument("--seed", type=int, default=0, help="for the interval and the p-value")
        parser.add_argument(
            "--prior",
            type=float,
            default=PRIOR_WINS,
            help="first places that each assistant's worth starts with; 0 for maximum likelihood",
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["seed"] < 0:
            raise BadInputError("--seed must be 0 or more")
        if not 0 <= options["prior"] <= 100:
            raise BadInputError("--prior must be from 0 to 100")
        data = read_file(options["file"])
        try:
            rows = read_table(data)
        except BadInputError as error:
            raise BadInputError(f"{options['file']}: {error}") from error
        rankings = Rankings(rows)
        result = agreement(rankings, options["seed"])
        preferred = preference(rankings, options["seed"], options["prior"])
        if options["json"]:
            self.say_json(asdict(result) | {"preference": preferred})
        else:
            self.say("\n".join([_in_words(result), *(_standings(preferred) if preferred else [])]))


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
        f"Kendall's tau  {result.tau:z.6f}{_interval(result.tau_interval)}",
        f"Tau-b          {'none' if result.tau_b is None else f'{result.tau_b:z.6f}'}",
        f"p-value        {result.p_value:.4f}, two-sided, of {result.permutations:,} permutations",
    ]
    return "\n".join(lines)


def _standings(preferred: Preference) -> list[str]:
    lines = []
    if test := preferred.friedman:
        lines.append(
            f"Friedman       chi-square({test.degrees}) {test.chi_square:.6f}, "
            f"p-value {test.p_value:.4g}, Kendall's W {test.kendalls_w:.6f}"
        )
    lines += ["", "Mean rank  Worth     Assistant"]
    for standing in preferred.standings:
        worth = "none" if standing.worth.value is None else f"{standing.worth.value:.6f}"
        name = "".join(filter(str.isprintable, standing.assistant))
        lines.append(f"{standing.place.value:<12.3f}{worth:<10}{name}")
    return lines


def _interval(bounds: tuple[float, float] | None) -> str:
    if bounds is None:
        return " (an interval needs two participants)"
    return f" (95% confidence interval {bounds[0]:z.3f} to {bounds[1]:z.3f})"
