"""The tables of a comparison, in no format yet."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from simulators.core.scenario import QUESTION_KINDS
from simulators.scoring.rubric import DIMENSIONS
from studies.figures.estimate import Estimate
from studies.reports.comparison import Comparison, Group
from studies.runs.intervals import difference, estimate, pairs
from studies.runs.leaderboard.tables import COMPARED, Row, differences, repeated_plays
from studies.runs.measures import DIMENSION_MEASURES, MEASURES, events_met
from studies.runs.outcomes import by_world
from studies.runs.report import SHOWN
from studies.templatetags.figures import words

Unit = Literal["share", "points", "number", "change", "count"]
SUCCESS = MEASURES["success"]
_SHORT = {
    "success": "Success",
    "detection_f1": "Detection F1",
    "recall": "Recall",
    "prevention": "Prevention",
    "false_flags": "False flags",
    "answers": "Answers",
    "quality": "Quality",
    "quality_coverage": "Judged",
    "unread_lines": "Unread",
}


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    title: str
    unit: Unit = "share"


@dataclass(frozen=True, slots=True)
class Line:
    row: Row
    name: str
    cells: Sequence[Estimate]
    latency: str
    world: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    title: str
    group: Group
    columns: Sequence[Column]
    lines: Sequence[Line] = field(repr=False)
    note: str = ""

    @property
    def has_worlds(self) -> bool:
        return any(line.world for line in self.lines)

    @property
    def label(self) -> str:
        """Its own, among the tables of a comparison."""
        return self.name + "-measured" * (self.group.terms.measured and self.name != "latency")


class Layouts:
    """Each method gives a group's table, which has no lines if it does not apply."""

    def __init__(self, comparison: Comparison, against: Row | None = None) -> None:
        self._comparison, self._against = comparison, against

    def tables(self, names: Sequence[str]) -> list[Table]:
        groups = self._comparison.groups
        every = (getattr(self, name)(group) for name in dict.fromkeys(names) for group in groups)
        return [table for table in every if table.lines]

    def leaderboard(self, group: Group) -> Table:
        first, *rest = map(_metric, _SHORT)
        columns = [first, Column("lift", "Lift", "points"), *rest]
        note = (
            "Success is within the budget. Lift is success minus that of silent. False flags are"
            " per episode. Judged and unread are shares of the assistant's lines."
        )

        def cells(row: Row) -> list[Estimate]:
            figures = row.figures | {"lift": row.lift or Estimate(None)}
            return [figures[column.key] for column in columns]

        return Table("leaderboard", "Leaderboard", group, columns, self._lines(group, cells), note)

    def differences(self, group: Group) -> Table:
        against = self._against or group.rows[0]
        columns = [Column(n, _SHORT[n], "points" if SHOWN[n][1] else "change") for n in COMPARED]
        lines = [
            self._line(row, [Estimate(figures["success"].count), *figures.values()])
            for row, figures in differences(group.rows, against)
        ]
        name = f"{self._comparison.name(against)} ({against.run.latency_words})"
        note = (
            "Over the episodes that both played with the same scenario and seed, with no correction"
            " for the number of comparisons."
        )
        title = f"Paired differences from {name}"
        return Table("differences", title, group, [_PAIRS, *columns], lines, note)

    def worlds(self, group: Group) -> Table:
        worlds = list(by_world(group.rows[0].outcomes))
        columns = [*(Column(world, world) for world in worlds), Column("mean", "Mean")]

        def cells(row: Row) -> list[Estimate]:
            own = by_world(row.outcomes)
            return [*(estimate(SUCCESS, own.get(w, [])) for w in worlds), row.figures["success"]]

        lines = self._lines(group, cells)
        return Table("worlds", "In-time success by world", group, columns, lines)

    def skills(self, group: Group) -> Table:
        measures = {kind: events_met("question", kind=kind) for kind in QUESTION_KINDS}
        measures |= {"notify": events_met("notify"), "all": MEASURES["answers"]}
        columns = [Column(kind, words(kind).capitalize()) for kind in measures]
        lines = self._lines(group, lambda r: [estimate(m, r.outcomes) for m in measures.values()])
        note = "The share of questions answered rightly, and of requests to notify that were met."
        return Table("skills", "Answers by question skill", group, columns, lines, note)

    def rubric(self, group: Group) -> Table:
        columns = [*(Column(name, name.capitalize()) for name in DIMENSIONS), _metric("quality")]

        def cells(row: Row) -> list[Estimate]:
            passed = (estimate(DIMENSION_MEASURES[name], row.outcomes) for name in DIMENSIONS)
            return [*passed, row.figures["quality"]]

        title = "Interaction quality by rubric dimension"
        note = "The share of lines that passed, of those to which a dimension applies."
        return Table("rubric", title, group, columns, self._lines(group, cells), note)

    def latency(self, group: Group) -> Table:
        columns = [_PAIRS, Column("fixed", "Fixed"), Column("measured", "Measured")]
        columns += [Column("difference", "Difference", "points"), _DELAY]
        lines = [
            line
            for fixed in self._comparison.rows
            for measured in group.rows
            if group.terms.measured and _is_its_twin(fixed, measured)
            for line in self._latency_lines(fixed, measured)
        ]
        title = "In-time success with fixed against measured latency"
        note = "Over the episodes that both played. The delay is the mean of the measured run's."
        return Table("latency", title, group, columns, lines, note)

    def repeats(self, group: Group) -> Table:
        ks, figures = repeated_plays(group.rows)
        columns = [Column(f"pass^{k}", f"pass^{k}") for k in ks]
        lines = [self._line(row, cells) for row, cells in figures]
        note = "pass^k is the chance that k plays of a scenario are all won."
        return Table("repeats", "Repeated plays", group, columns, lines, note)

    def _latency_lines(self, fixed: Row, measured: Row) -> Iterator[Line]:
        paired = pairs(measured.outcomes, fixed.outcomes)
        ours, theirs = (by_world(pair[side] for pair in paired) for side in (0, 1))
        for world, own in ours.items():
            delay = Row(measured.run, own, {}).delay_ticks
            sides = estimate(SUCCESS, theirs[world]), estimate(SUCCESS, own)
            gap = difference(SUCCESS, own, theirs[world])
            cells = [Estimate(len(own)), *sides, gap, Estimate(delay)]
            name = self._comparison.name(measured)
            yield Line(measured, name, cells, fixed.run.latency_words, world)

    def _lines(self, group: Group, cells: Callable[[Row], list[Estimate]]) -> list[Line]:
        return [self._line(row, cells(row)) for row in group.rows]

    def _line(self, row: Row, cells: Sequence[Estimate]) -> Line:
        return Line(row, self._comparison.name(row), cells, row.run.latency_words)


NAMES = ("leaderboard", "differences", "worlds", "skills", "rubric", "latency", "repeats")
_PAIRS = Column("pairs", "Pairs", "count")
_DELAY = Column("delay_ticks", "Delay, ticks", "number")


def _metric(name: str) -> Column:
    return Column(name, _SHORT[name], "share" if SHOWN[name][1] else "number")


def _is_its_twin(fixed: Row, measured: Row) -> bool:
    """Whether it is the same assistant, with a fixed latency."""
    one, other = fixed.run, measured.run
    is_alike = one.conditions.assistant == other.conditions.assistant
    return (
        is_alike
        and one.hashed_origins == other.hashed_origins
        and one.conditions.latency != "measured"
    )
