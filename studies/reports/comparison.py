"""The runs that `compare` was given, as the rows of one or two tables of the leaderboard."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from simulators.core.errors import BadInputError
from studies.runs.leaderboard.boards import Terms, boards
from studies.runs.leaderboard.tables import Row, ranked, row_of
from studies.runs.models import Run
from studies.runs.sharing import check_finished

_TERMS = {
    "suite": "suite",
    "suite_version": "version of the suite",
    "selection": "scenarios",
    "user": "user",
    "population": "population",
    "user_sees": "user's frames",
    "reword": "rewording",
    "interpreter": "interpreter",
    "judges": "judges",
    "models": "settings of the user, interpreter or judges",
    "prompts": "prompts of the user, interpreter or judges",
    "metrics_version": "version of the metrics (`rescore` mends that)",
    "judge_version": "version of the judge (`rescore` mends that)",
}


@dataclass(frozen=True, slots=True)
class Group:
    """Rows on the same terms, best first."""

    terms: Terms
    rows: list[Row]

    @property
    def cases(self) -> int:
        return len({outcome.case for row in self.rows for outcome in row.outcomes})

    @property
    def scope(self) -> str:
        latency = "measured" if self.terms.measured else "fixed"
        run = self.rows[0].run
        return (
            f"{self.terms.suite}, {'only ' * run.is_partial}{run.scenario_words}, {latency} latency"
        )


class Comparison:
    def __init__(self, numbers: Sequence[int], *, pool_seeds: bool = False) -> None:
        self.runs = [Run.find(number) for number in dict.fromkeys(numbers)]
        self.groups = [
            Group(terms, ranked([row_of(*own) for own in _rows(runs, pool_seeds)]))
            for terms, runs in _by_terms(self.runs)
        ]
        self._names = _names(self.groups)

    @property
    def rows(self) -> list[Row]:
        return [row for group in self.groups for row in group.rows]

    def name(self, row: Row) -> str:
        """With its latency, this tells it from every other row."""
        return self._names[row.run.pk]

    def row_with(self, number: int) -> Row:
        for row in self.rows:
            if number in [run.pk for run in row.runs]:
                return row
        raise BadInputError(f"Run {number} is not among those that are compared.")


def _by_terms(runs: list[Run]) -> list[tuple[Terms, list[Run]]]:
    """Fixed latency, then measured. The two may be of different scenarios, and nothing else."""
    for run in runs:
        check_finished(run)
    found = boards(Run.objects.filter(pk__in=[run.pk for run in runs]))
    if lacking := {run.pk for run in runs}.difference(*(board.numbers for board in found)):
        raise BadInputError(f"Run {min(lacking)} has no scored episode.")
    found.sort(key=lambda board: (board.terms.measured, min(board.numbers)))
    for one, other in pairwise(found):
        differing = [
            words
            for name, words in _TERMS.items()
            if getattr(one.terms, name) != getattr(other.terms, name)
            and (name != "selection" or one.terms.measured == other.terms.measured)
        ]
        if differing or one.terms.measured == other.terms.measured:
            raise BadInputError(
                f"Runs {min(one.numbers)} and {min(other.numbers)} do not compare."
                f" They differ in: {'; '.join(differing)}."
            )
    return [(board.terms, [run for run in runs if run.pk in board.numbers]) for board in found]


def _rows(runs: list[Run], pool_seeds: bool) -> list[list[Run]]:
    """The runs of each row. The newest is first, so that ties fall as on the leaderboard."""
    rows: dict[object, list[Run]] = {}
    for run in sorted(runs, key=lambda run: run.seed):
        key = (run.conditions, *run.hashed_origins.items()) if pool_seeds else run.pk
        own = rows.setdefault(key, [])
        if own and run.seed < own[-1].seed + own[-1].repeats:
            raise BadInputError(
                f"Runs {own[-1].pk} and {run.pk} both played seed {run.seed}. Pool only one."
            )
        own.append(run)
    return sorted(rows.values(), key=lambda own: -own[0].pk)


def _names(groups: list[Group]) -> dict[int, str]:
    """By the number of a row's first run."""
    rows = [row for group in groups for row in group.rows]
    seeds_differ = len({row.seeds for row in rows}) > 1
    names = {
        row.run.pk: row.run.assistant
        + ", no frames" * row.run.is_without_frames
        + f", {row.seeds}" * seeds_differ
        for row in rows
    }
    alike = Counter((names[row.run.pk], row.run.latency_words) for row in rows)
    for row in rows:
        if alike[names[row.run.pk], row.run.latency_words] > 1:
            names[row.run.pk] += f", run {row.run.pk}"
    return names
