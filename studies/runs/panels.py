"""A panel is a set of judges whose scores are averaged."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal

import msgspec
from django.db.models import QuerySet

from simulators.core.settings import ModelSettings
from simulators.providers.registry import is_model
from simulators.scoring import rubric
from simulators.scoring.rubric import LineScore
from studies.episodes.models import Episode
from studies.jobs.leases import retry
from studies.jobs.models import Job
from studies.runs.models import JudgeJob, Judgment, Metrics, ScoreJob

ROWS_AT_ONCE = 100  # a row takes many times the memory of what is kept of it


@dataclass(frozen=True, slots=True)
class Finding:
    """What a panel made of one episode. It has lines only once every judge is done."""

    state: Literal["done", "waiting", "failed"]
    lines: Sequence[LineScore] = ()
    error: str = ""


def findings(episodes: QuerySet[Episode], judges: Sequence[str]) -> dict[uuid.UUID, Finding]:
    """By episode. One that is missing is still waiting."""
    these = {"episode__in": episodes, "judge__in": judges}
    rows = Judgment.objects.filter(**these).order_by("episode", "judge")
    found = {}
    for id, own in groupby(
        rows.values_list("episode", "marks").iterator(ROWS_AT_ONCE), itemgetter(0)
    ):
        if len(marks := [row[1] for row in own]) == len(set(judges)):
            lines = zip(*marks, strict=True)
            found[id] = Finding(
                "done", [_line(one[0][0], *(code for _, code in one)) for one in lines]
            )
    # A judge that is asked again may have older verdicts, which no longer count.
    undone = JudgeJob.objects.filter(**these).exclude(status=Job.Status.DONE)
    found |= dict.fromkeys(undone.values_list("episode", flat=True), Finding("waiting"))
    failed = undone.filter(status=Job.Status.FAILED).values_list("episode", "error")
    return found | {id: Finding("failed", error=error) for id, error in failed}


@lru_cache(maxsize=8192)
def _line(call: int, *codes: str) -> LineScore:
    """Most lines of a long run are marked alike, and can be one object."""
    return LineScore(call, *rubric.average(codes))


def queue(
    episode_ids: Iterable[uuid.UUID], judges: Sequence[str], settings: Sequence[ModelSettings] = ()
) -> None:
    """Queue the scoring and judging that ended episodes lack, and give failed jobs new tries.

    A judge with no `settings` takes those of its run, or else its profile as it is by then.
    """
    models = list(filter(is_model, judges))
    given = {model.name: msgspec.to_builtins(model) for model in settings}
    for id in episode_ids:
        if not Metrics.objects.filter(episode=id).exists():
            ScoreJob.objects.bulk_create([ScoreJob(episode_id=id)], ignore_conflicts=True)
            retry(ScoreJob.objects.filter(episode=id, status=Job.Status.FAILED))
        if models:
            wanted = [
                JudgeJob(episode_id=id, judge=n, stored_settings=given.get(n)) for n in models
            ]
            JudgeJob.objects.bulk_create(wanted, ignore_conflicts=True)
            retry(JudgeJob.objects.filter(episode=id, judge__in=models, status=Job.Status.FAILED))
