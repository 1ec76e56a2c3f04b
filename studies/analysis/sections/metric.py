"""Does interaction quality track a study's rankings? Adds what only a study's logs can tell."""

import uuid
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import fmean

import numpy as np
from django.urls import reverse

from simulators.scoring.rubric import DIMENSIONS, Quality
from studies.analysis.sample import NO_RANKINGS, Sample
from studies.analysis.sections import agreement, people
from studies.analysis.statistics.agreement import Tally, by_participant, consensus, tally
from studies.analysis.statistics.rankings import Row
from studies.figures.bootstrap import Floats
from studies.figures.components import Card, Cell, Column, Name, Section, Table, counted, whole
from studies.results import GAPS, INVALID, PENDING, Played, Ranked
from studies.runs.panels import findings


def section(sample: Sample, site: str = "") -> Section:
    """`site` goes before the links to replays, for a copy that is read elsewhere."""
    rankings, seed = sample.rankings, sample.seed
    if sample.study.ranked_assistants:
        found = agreement.opening(rankings, seed, "Interaction quality")
    else:
        lacking = NO_RANKINGS.format("agreement with a metric does")
        found = Section(agreement.TITLE, [Card("no-agreement", "Agreement", lacking=lacking)])
    if pending := sum(played.gap in PENDING for played in sample.episodes):
        found.cautions.append(
            f"{counted(pending, 'episode')} still lack{'s' * (pending == 1)} a judgment, so these "
            "figures are not final."
        )
    if found.headlines:
        found.cards += [
            agreement.baselines(rankings, _baselines(sample), seed),
            agreement.recounts(rankings, _recounts(sample), seed),
            agreement.each_participant(rankings),
            agreement.disagreements(rankings, partial(_with_replays, sample, _replay_url(site))),
        ]
    found.cards += [people.exclusions(sample), _gaps(sample)]
    return found.stamped(sample.stamp)


def _baselines(sample: Sample) -> dict[str, Floats]:
    def mean(of: Callable[[Played], float | None]) -> Floats:
        return sample.metric(lambda ranked: _mean(ranked, of))

    return {
        agreement.CONSENSUS: _consensus(sample),
        "Task success": mean(lambda p: p.won),
        "Fewer false flags": -mean(_false_flags),
        "Lower latency": -mean(sample.latency_s),
        **{title: sample.metric(partial(_passed, name)) for name, title in DIMENSIONS.items()},
    }


def _consensus(sample: Sample) -> Floats:
    """Neither from nor for a ranking that places an assistant who was not there."""
    unspoilt = sample.unspoilt_rankings
    known = dict(zip(unspoilt.rows, consensus(unspoilt), strict=True))
    return np.array([known.get(row, np.nan) for row in sample.rankings.rows])


def _mean(ranked: Ranked, of: Callable[[Played], float | None]) -> float | None:
    if ranked.is_pending:
        return None
    values = [v for p in ranked.episodes if p.gap not in INVALID and (v := of(p)) is not None]
    return fmean(values) if values else None


def _false_flags(played: Played) -> int | None:
    return len(played.metrics.scores.false_flag_calls) if played.metrics else None


def _passed(dimension: str, ranked: Ranked) -> float | None:
    counts = [played.passes[dimension] for played in ranked.episodes]
    passed, judged = sum(part for part, _ in counts), sum(whole for _, whole in counts)
    return passed / judged if judged and ranked.counts.is_covered else None


def _recounts(sample: Sample) -> dict[str, Tally]:
    rankings = sample.rankings
    episode_means = sample.metric(lambda ranked: _mean(ranked, lambda played: played.quality))
    found = {
        "Once a participant": by_participant(rankings, episode_means),
        "Silent episodes scored lowest": tally(rankings, sample.metric(_with_wordless_lowest)),
    }
    if sample.with_excluded:
        found["With the excluded"] = tally(sample.with_excluded.rankings)
    if len(sample.all_judges) > 1:
        for judge in sample.all_judges:
            role = "" if judge in sample.study.judges else " (secondary)"
            found[f"{judge} alone{role}"] = tally(rankings, _by_one_judge(sample, judge))
    return found


def _with_wordless_lowest(ranked: Ranked) -> float | None:
    gaps = {played.gap for played in ranked.episodes} - set(INVALID)
    return -1 if gaps == {"wordless"} else ranked.metric


def _by_one_judge(sample: Sample, judge: str) -> Floats:
    found = findings(sample.stored, [judge])

    def quality(ranked: Ranked) -> float | None:
        parts = []
        for played in (p for p in ranked.episodes if p.gap not in INVALID):
            finding = found.get(played.assignment.episode_id)
            if finding is None or finding.state != "done":
                return None
            parts.append(Quality.of(finding.lines, played.missed))
        return Quality.pooled(parts).value

    return sample.metric(quality)


def _replay_url(site: str) -> Callable[[uuid.UUID], str]:
    blank = uuid.UUID(int=0)
    pattern = site + reverse("replay", args=[blank])  # once: a large study has thousands of links
    return lambda id: pattern.replace(str(blank), str(id))


def _with_replays(sample: Sample, url: Callable[[uuid.UUID], str], row: Row) -> Name:
    games = [played.assignment for played in sample.by_key[row[:3]].episodes]
    links = [
        ("replay" if len(games) == 1 else f"round {g.round}", url(g.episode_id)) for g in games
    ]
    return Name(row.assistant, sample.colours[row.assistant], links=links)


def _gaps(sample: Sample) -> Card:
    counts = Counter((played.gap, played.assistant.pk) for played in sample.episodes)
    reasons = {None: "Scored"} | {
        gap: f"No score: {words}" for gap, words in GAPS.items() if any(gap == g for g, _ in counts)
    }
    rows: list[list[Cell]] = [
        [words, *(counts[gap, assistant.pk] for assistant in sample.assistants)]
        for gap, words in reasons.items()
    ]
    columns = [Column("Episodes"), *(Column(str(a), whole) for a in sample.assistants)]
    return Card(
        "episodes",
        "Which episodes have a score",
        table=Table(columns, rows),
        note=f"Scores are interaction quality, by {sample.judge_words}. No score is not a score "
        "of 0: the pairs that need it are left out.",
        half=True,
    )
