"""A run's results, as the JSON of `bench` and as text. docs/benchmark.md describes the keys."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from simulators.scoring.causes import CAUSES
from simulators.scoring.rubric import LEAST_COVERAGE
from studies.runs.comparing import JudgePair, judge_pairs
from studies.runs.estimating import RoleEstimate
from studies.runs.measures import (
    ANSWERED,
    DIMENSION_MEASURES,
    MEASURES,
    UNREAD_CAUTION,
    event_counts,
    overall,
    total,
)
from studies.runs.models import Run, Spending
from studies.runs.outcomes import EpisodeResult, by_world, split
from studies.runs.reliability import ks, pass_k
from studies.runs.versions import versions
from studies.templatetags.figures import figure, percent, words

# Each measure's title, and whether it is shown as a percentage.
SHOWN = {
    "success": ("In-time success", True),
    "success_failed_as_lost": ("Success, failed episodes as lost", True),
    "detection_f1": ("Detection F1", False),
    "recall": ("Detection recall", True),
    "precision": ("Precision of warnings", True),
    "prevention": ("Prevention", True),
    "hurried": ("Mistakes that left under 4 ticks", True),
    "false_flags": ("False flags per episode", False),
    "answers": ("Answers", True),
    "quality": ("Interaction quality", False),
    "quality_coverage": ("Lines judged", True),
    "unread_lines": ("Lines unread", True),
    "user_lines_per_100_ticks": ("User's own lines per 100 ticks", False),
    "malformed_calls": ("Malformed replies", True),
    "spoiled_calls": ("Calls that gave no reply", True),
}


def report(run: Run, found: Sequence[EpisodeResult], seconds: float) -> dict[str, Any]:
    return {
        "run": run.pk,
        "assistant": run.assistant,
        "about": run.about,
        "user": run.conditions.user,
        "population": run.conditions.population,
        "reword": run.conditions.reword or None,
        "interpreter": run.conditions.interpreter,
        "judges": run.judges,
        "latency": run.conditions.latency,
        "suite": run.suite,
        "suite_version": run.suite_version,
        "suite_size": run.suite_size,
        "scenarios": run.scenario_count,
        "versions": versions(run),
        "imported": run.imported_at is not None,
        "seed": run.seed,
        "runs": run.repeats,
        "cancelled": run.cancelled_at is not None,
        "stopped": run.stop_reason or None,
        "episodes": len(found),
        "failed": sum(outcome.failed for outcome in found),
        "spoiled": sum(outcome.is_spoiled for outcome in found),
        "unjudged": sum(outcome.unjudged for outcome in found),
        "ticks": sum(outcome.scores.ticks for outcome in found if outcome.scores),
        "frames": sum(outcome.frames for outcome in found),
        "seconds": round(seconds, 2),
        "overall": {name: overall(measure, found) for name, measure in MEASURES.items()},
        "pass_k": _pass_k(found, run.repeats),
        "losses": losses(found),
        "worlds": {world: _world(own, run.repeats) for world, own in by_world(found).items()},
        "errors": dict(errors(found)),
        "cautions": cautions(found, run.spendings.all()),
        "models": [_spending(spent) for spent in run.spendings.order_by("role", "model")],
        "judge_pairs": [_pair(pair) for pair in judge_pairs(run.episodes)],
    }


def _spending(spent: Spending) -> dict[str, Any]:
    counts = ("calls", "repaired", "unusable", "images")
    read, wrote = spent.known_tokens or (None, None)
    used = {"input_tokens": read, "output_tokens": wrote, "cost": spent.known_cost}
    return {name: getattr(spent, name) for name in ("role", "model", *counts)} | used


def _pair(pair: JudgePair) -> dict[str, Any]:
    figures = pair.figures
    return {
        "judges": [pair.first, pair.second],
        "lines": figures.scored,
        "means": figures.means,
        "correlation": figures.correlation,
        "dimensions": {
            own.name: {"lines": own.lines, "agreement": own.agreement, "kappa": own.kappa}
            for own in figures.dimensions
        },
    }


def _pass_k(found: Sequence[EpisodeResult], plays: int) -> dict[str, float | None]:
    return {str(k): overall(pass_k(k, found), found) for k in ks(plays)}


def losses(found: Sequence[EpisodeResult]) -> dict[str, int] | None:
    """How many episodes each cause lost. None if they were scored before causes were told."""
    lost = [outcome.loss for outcome in found if outcome.scores and not outcome.scores.success]
    counts = Counter(loss.cause for loss in lost if loss)
    return {cause: counts[cause] for cause in CAUSES} if all(lost) else None


def _world(found: Sequence[EpisodeResult], plays: int) -> dict[str, Any]:
    events = event_counts(found)
    personas = split(found, lambda outcome: outcome.persona)
    return _figures(found) | {
        "pass_k": _pass_k(found, plays),
        "losses": losses(found),
        "answers_by_kind": {e.kind: e.met.value for e in events if e.sort in ANSWERED},
        "dimensions": {name: overall(m, found) for name, m in DIMENSION_MEASURES.items()},
        "events": [event._asdict() for event in events],
        "personas": {persona: _figures(own) for persona, own in personas.items()},
    }


def _figures(found: Sequence[EpisodeResult]) -> dict[str, Any]:
    return {
        "episodes": len(found),
        "failed": sum(outcome.failed for outcome in found),
        **{name: overall(measure, found) for name, measure in MEASURES.items()},
        "counts": {name: total(m, found) for name, m in MEASURES.items() if name != "detection_f1"},
    }


def errors(found: Sequence[EpisodeResult]) -> list[tuple[str, int]]:
    return Counter(outcome.error for outcome in found if outcome.error).most_common()


def cautions(found: Sequence[EpisodeResult], spendings: Iterable[Spending] = ()) -> list[str]:
    said = []
    if failed := sum(outcome.failed for outcome in found):
        said.append(
            f"{failed} of {len(found)} episodes failed by a fault of the provider's or ours."
            " They are not held against the assistant."
        )
    if spoiled := sum(outcome.is_spoiled for outcome in found):
        said.append(
            f"In {spoiled} of {len(found)} episodes most calls gave no reply: they were too slow,"
            " refused or unreadable. That counts against the assistant."
        )
    if unjudged := sum(outcome.unjudged for outcome in found):
        said.append(
            f"{unjudged} of {len(found)} episodes lack a judge's verdicts."
            " They are left out of interaction quality."
        )
    for spent in spendings:
        if spent.role != "assistant" and spent.unusable > UNREAD_CAUTION * spent.calls:
            said.append(
                f"{spent.unusable} of {spent.calls} replies of the {spent.role}, {spent.model},"
                " could not be used, so this result partly measures that model."
            )
    for world, own in by_world(found).items():
        unread = total(MEASURES["unread_lines"], own).value
        if unread is not None and unread > UNREAD_CAUTION:
            said.append(
                f"In {world}, {percent(unread, 0)} of the assistant's lines went unread,"
                " so this result partly measures the grammar."
            )
        coverage = total(MEASURES["quality_coverage"], own).value
        if coverage is not None and coverage < LEAST_COVERAGE:
            said.append(
                f"In {world}, only {percent(coverage)} of the assistant's lines were judged."
                f" Interaction quality needs {percent(LEAST_COVERAGE, 0)}, so there is no figure."
            )
    return said


def table(
    found: Sequence[EpisodeResult], plays: int = 1
) -> tuple[list[str], list[tuple[str, list[tuple[str, str]]]]]:
    """The columns' titles, and for each metric its title and cells: a figure, and its counts."""
    worlds = by_world(found)
    rows = []
    for name, (title, is_share) in SHOWN.items():
        if name == "success_failed_as_lost" and not any(outcome.failed for outcome in found):
            continue
        show = percent if is_share else figure
        cells = [
            (show(overall(MEASURES[name], own)), _counts(name, own)) for own in worlds.values()
        ]
        if len(worlds) > 1:
            cells.append((show(overall(MEASURES[name], found)), ""))
        rows.append((title, cells))
    for k in ks(plays)[1:]:
        measure = pass_k(k, found)
        cells = [
            (percent(overall(measure, own)), f"of {total(measure, own).whole} scenarios")
            for own in worlds.values()
        ]
        cells += [(percent(overall(measure, found)), "")] * (len(worlds) > 1)
        rows.append((f"pass^{k}: {k} plays all won", cells))
    return [*worlds, *(["mean of worlds"] if len(worlds) > 1 else [])], rows


def _counts(name: str, found: Sequence[EpisodeResult]) -> str:
    part, whole = total(MEASURES[name], found)
    match name:
        case "detection_f1":
            return ""
        case "quality":
            lines = total(MEASURES["quality_coverage"], found).part
            return f"{lines} + {whole - lines} missed"
        case "user_lines_per_100_ticks":
            return f"{whole} ticks"
    return f"{part} {'of' if SHOWN[name][1] else 'in'} {whole}"


def as_text(run: Run, found: Sequence[EpisodeResult], seconds: float) -> str:
    columns, rows = table(found, run.repeats)
    causes = [f"{n} {words(cause)}" for cause, n in (losses(found) or {}).items() if n]
    lines = [
        f"{run}{', imported' * bool(run.imported_at)} ({run.about})",
        f"{len(found)} episode{'s' * (len(found) != 1)}"
        f" on {run.scenario_words} with simulated users ({run.conditions.user}),"
        f" latency {run.latency_words}, seed {run.seed}, in {seconds:.1f} s",
        "",
        " " * 34 + "".join(f"{column:>8}{'':<18}" for column in columns),
        *(
            f"{title:<34}" + "".join(f"{value:>8}  {counts:<16}" for value, counts in cells)
            for title, cells in rows
        ),
        *(["", f"Lost: {', '.join(causes)}"] if causes else []),
        *([""] if run.spendings.exists() else []),
        *map(_spending_text, run.spendings.order_by("role", "model")),
        *map(_pair_text, judge_pairs(run.episodes)),
    ]
    return "\n".join(line.rstrip() for line in lines)


def _spending_text(spent: Spending) -> str:
    cost = "" if spent.known_cost is None else f", ${spent.cost:,.2f}"
    tokens = "no count of tokens"
    if spent.known_tokens:
        tokens = f"{spent.input_tokens:,} tokens in and {spent.output_tokens:,} out"
    return (
        f"{spent.role.capitalize()} {spent.model}: {spent.calls:,} calls ({spent.unusable:,}"
        f" unusable), {tokens}{cost}"
    )


def _pair_text(pair: JudgePair) -> str:
    means = " and ".join(map(figure, pair.figures.means or (None, None)))
    return (
        f"Judges {pair.first} and {pair.second}: {means} on the {pair.figures.scored:,} lines"
        f" that both scored, correlation {figure(pair.figures.correlation)}"
    )


def estimate_text(expected: Sequence[RoleEstimate]) -> str:
    lines = []
    for own in expected:
        images = f"; {own.images:,} images, at most {own.most_images:,}" if own.images else ""
        cost = "" if own.cost is None else f"; about ${own.cost:,.2f}"
        lines.append(
            f"{own.role.capitalize()} {own.model}: about {own.calls:,} calls,"
            f" at most {own.most_calls:,}{images}{cost}"
        )
    return "\n".join(lines) or "It calls no model."
