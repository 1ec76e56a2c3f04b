"""The rows of one table of the leaderboard, and their splits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from msgspec.structs import replace

from simulators.scoring.rubric import DIMENSIONS
from studies.figures.estimate import Estimate
from studies.runs import measures
from studies.runs.intervals import difference, estimate, pairs
from studies.runs.measures import MEASURES, UNREAD_CAUTION, Measure, event_counts
from studies.runs.models import Run
from studies.runs.outcomes import EpisodeResult, outcomes
from studies.runs.reliability import ks, pass_k
from studies.runs.report import SHOWN

ROLES = {"silent": "floor", "blind": "blind floor", "oracle": "ceiling"}
COMPARED = ("success", "detection_f1", "recall", "prevention", "answers", "quality")
# Below this, resampling cases gives an interval that is too narrow to trust.
FEW_CASES = 15


@dataclass(slots=True)
class Row:
    run: Run
    outcomes: list[EpisodeResult]
    figures: dict[str, Estimate]
    lift: Estimate | None = None  # None for the floor itself, and where no floor pairs with it
    pooled: list[Run] = field(default_factory=list)  # further runs, of later seeds

    @property
    def runs(self) -> list[Run]:
        return [self.run, *self.pooled]

    @property
    def plays(self) -> int:
        return sum(run.repeats for run in self.runs)

    @property
    def seeds(self) -> str:
        seeds = [run.seed + repeat for run in self.runs for repeat in range(run.repeats)]
        if len(seeds) > 1 and seeds[-1] - seeds[0] < len(seeds):
            return f"seeds {seeds[0]} to {seeds[-1]}"
        return f"seed{'s' * (len(seeds) > 1)} {' '.join(map(str, seeds))}"

    @property
    def role(self) -> str:
        return ROLES.get(self.run.assistant, "")

    @property
    def failed(self) -> int:
        return sum(outcome.failed for outcome in self.outcomes)

    @property
    def spoiled(self) -> int:
        return sum(outcome.is_spoiled for outcome in self.outcomes)

    @property
    def much_unread(self) -> bool:
        return (self.figures["unread_lines"].value or 0) > UNREAD_CAUTION

    @property
    def delay_ticks(self) -> float | None:
        """From a call to its reply: the mean over episodes, which includes any added delay."""
        delays = [o.delay_ticks for o in self.outcomes if o.delay_ticks is not None]
        latency = self.run.conditions.latency
        return fmean(delays) if delays else None if latency == "measured" else latency


def row_of(run: Run, *pooled: Run) -> Row:
    own = [outcome for each in (run, *pooled) for outcome in outcomes(each)]
    return Row(run, own, {name: estimate(m, own) for name, m in MEASURES.items()}, None, [*pooled])


def rows(runs: Sequence[Run]) -> list[Row]:
    return ranked([row_of(run) for run in runs])


def ranked(found: list[Row]) -> list[Row]:
    """Best first, each with its lift."""
    for row in found:
        if row.role != "floor" and (floor := partner(row, found, "floor")):
            row.lift = difference(MEASURES["success"], row.outcomes, floor.outcomes)
    return sorted(
        found, key=lambda row: (-(row.figures["success"].value or 0), row.delay_ticks or 0)
    )


def partner(row: Row, table: Sequence[Row], role: str) -> Row | None:
    return _closest(row, [other for other in table if other.role == role])


def _closest(row: Row, others: Sequence[Row]) -> Row | None:
    """The one that shares the most episodes with a row, if any does."""
    shared = [(len(pairs(row.outcomes, other.outcomes)), other) for other in others]
    count, best = max(shared, key=lambda found: found[0], default=(0, None))
    return best if count else None


def missing_baselines(table: Sequence[Row]) -> list[tuple[str, str, Run]]:
    """The role and name of each baseline that a row lacks, with the run for it to imitate."""
    missing = []
    for name, role in ROLES.items():
        if lacking := [row for row in table if partner(row, table, role) is None]:
            missing.append((role, name, lacking[0].run))
    return missing


def repeated_plays(table: Sequence[Row]) -> tuple[list[int], list[tuple[Row, list[Estimate]]]]:
    """The values of k, and pass^k for each row that played its scenarios more than once."""
    repeated = [row for row in table if row.plays > 1]
    every = sorted({k for row in repeated for k in ks(row.plays)})
    return every, [
        (row, [estimate(pass_k(k, row.outcomes), row.outcomes) for k in every]) for row in repeated
    ]


Differences = list[tuple[Row, dict[str, Estimate]]]


def differences(table: Sequence[Row], against: Row) -> Differences:
    return [(row, _minus(row, against)) for row in table if row is not against]


def seeing_gains(table: Sequence[Row]) -> Differences:
    """Each run with frames, minus the run that differs from it only in having none."""
    found = []
    for row in (row for row in table if row.run.conditions.assistant.frames):
        conditions = row.run.conditions
        unseeing = replace(conditions.assistant, frames=0), conditions.latency
        twins = [
            other
            for other in table
            if other.run.is_without_frames
            and (other.run.conditions.assistant, other.run.conditions.latency) == unseeing
        ]
        if twin := _closest(row, twins):
            found.append((row, _minus(row, twin)))
    return found


def _minus(row: Row, other: Row) -> dict[str, Estimate]:
    return {name: difference(MEASURES[name], row.outcomes, other.outcomes) for name in COMPARED}


@dataclass(frozen=True, slots=True)
class SplitLine:
    group: str
    title: str
    is_share: bool
    cells: list[Estimate]  # one for each row of the table


def _by(key: Callable[[EpisodeResult], str]) -> Callable[[Sequence[Row]], list[SplitLine]]:
    def lines(table: Sequence[Row]) -> list[SplitLine]:
        found = []
        for group in dict.fromkeys(key(o) for row in table for o in row.outcomes):
            parts = [[o for o in row.outcomes if key(o) == group] for row in table]
            for name in (*COMPARED, "quality_coverage"):
                cells = [estimate(MEASURES[name], part) for part in parts]
                found.append(SplitLine(group, *SHOWN[name], cells))
        return found

    return lines


def _by_event(table: Sequence[Row]) -> list[SplitLine]:
    titles = {
        "mistake": "Mistakes detected",
        "notify": "Requests met",
        "plan_change": "Plan changes not flagged",
        "question": "Questions answered",
    }
    events = event_counts(outcome for row in table for outcome in row.outcomes)
    met = [
        _line(titles[e.sort], e.kind, measures.events_met(e.sort, kind=e.kind), table)
        for e in events
    ]
    prevented = [
        _line("Mistakes prevented", e.kind, measures.prevented(e.kind), table)
        for e in events
        if e.prevented.whole
    ]
    return sorted(met + prevented, key=lambda line: line.group)


def _by_dimension(table: Sequence[Row]) -> list[SplitLine]:
    return [
        _line("Lines that passed", title, measures.DIMENSION_MEASURES[name], table)
        for name, title in DIMENSIONS.items()
    ]


def _line(group: str, title: str, measure: Measure, table: Sequence[Row]) -> SplitLine:
    return SplitLine(group, title, True, [estimate(measure, row.outcomes) for row in table])


SPLITS: dict[str, tuple[str, Callable[[Sequence[Row]], list[SplitLine]]]] = {
    "persona": ("Persona", _by(lambda outcome: outcome.persona)),
    "world": ("World", _by(lambda outcome: outcome.world)),
    "event": ("Kind of event", _by_event),
    "rubric": ("Rubric dimension", _by_dimension),
}
