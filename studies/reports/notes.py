"""What must be said beside a comparison's figures, wherever they are shown."""

from studies.figures.bootstrap import DRAWS
from studies.figures.components import counted
from studies.reports.comparison import Comparison, Group
from studies.runs.leaderboard.tables import FEW_CASES
from studies.runs.report import cautions


def method(group: Group) -> str:
    """How the figures came about, with the versions to quote."""
    terms = group.terms
    releases = sorted({run.release for row in group.rows for run in row.runs} - {""})
    facts = [
        f"Simulated users ({terms.user})",
        terms.population and f"population {terms.population.name}",
        terms.reword and f"lines reworded by {terms.reword}",
        f"interpreter {terms.interpreter}",
        f"judged by {' and '.join(terms.judges)}",
    ]
    versions = [
        releases and f"ivg {' and '.join(releases)}",
        f"suite {terms.suite_version}",
        f"metrics {terms.metrics_version}",
        f"judge {terms.judge_version}",
    ]
    return (
        f"{', '.join(fact for fact in facts if fact)}."
        " Figures of several worlds are their plain mean. Intervals are 95% confidence intervals,"
        f" from a cluster bootstrap with {DRAWS:,} resamples of {counted(group.cases, 'case')};"
        " none is shown where all cases agree."
        f" Versions: {', '.join(version for version in versions if version)}."
    )


def cautions_of(comparison: Comparison, group: Group) -> list[str]:
    said = []
    if group.cases < FEW_CASES:
        said.append(f"With {counted(group.cases, 'case')}, the intervals are too narrow.")
    imported = [row for row in group.rows if any(run.imported_at for run in row.runs)]
    if imported:
        names = "; ".join(f"{comparison.name(row)} ({row.run.latency_words})" for row in imported)
        said.append(f"Imported, and so played elsewhere: {names}.")
    for row in group.rows:
        spendings = [spent for run in row.runs for spent in run.spendings.all()]
        name = f"{comparison.name(row)} ({row.run.latency_words})"
        said += [f"{name}: {caution}" for caution in cautions(row.outcomes, spendings)]
    return said
