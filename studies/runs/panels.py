"""A panel is a set of judges whose scores are averaged."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

import msgspec
from django.db.models import QuerySet

from simulators.core.settings import ModelSettings
from simulators.scoring import rubric, rule_judge
from simulators.scoring.rubric import LineScore
from studies.runs.holding import try_afresh
from studies.runs.models import Job, Judgment
from studies.runs.profiles import check_judges as check_judges

ROWS_AT_ONCE = 100  # a row takes many times the memory of what is kept of it


@dataclass(frozen=True, slots=True)
class Finding:
    """What a panel made of one episode. It has lines only once every judge is done."""

    state: Literal["done", "waiting", "failed"]
    lines: Sequence[LineScore] = ()
    error: str = ""


def findings(judgments: QuerySet[Judgment], judges: Sequence[str]) -> dict[uuid.UUID, Finding]:
    """By episode, for those that one of these judges has been asked about. It takes one query."""
    rows = judgments.filter(judge__in=judges).order_by("episode", "judge")
    fields = rows.values_list("episode", "status", "error", "marks").iterator(ROWS_AT_ONCE)
    return {
        id: _finding([_Pass(*row[1:]) for row in own], len(set(judges)))
        for id, own in groupby(fields, itemgetter(0))
    }


class _Pass(NamedTuple):
    status: str
    error: str
    marks: list[tuple[int, str]]


def _finding(passes: list[_Pass], judges: int) -> Finding:
    if failed := [one for one in passes if one.status == Job.Status.FAILED]:
        return Finding("failed", error=failed[0].error)
    if sum(one.status == Job.Status.DONE for one in passes) < judges:
        return Finding("waiting")
    lines = zip(*(one.marks for one in passes), strict=True)
    return Finding("done", [_line(line[0][0], *(code for _, code in line)) for line in lines])


@lru_cache(maxsize=8192)
def _line(call: int, *codes: str) -> LineScore:
    """Most lines of a long run are marked alike, and can be one object."""
    return LineScore(call, *rubric.average(codes))


def queue(
    episode_ids: Iterable[uuid.UUID], judges: Sequence[str], settings: Sequence[ModelSettings] = ()
) -> None:
    """Queue the passes that ended episodes still lack, and give failed ones their tries back.

    The rule judge's pass is always among them, since it also computes the engine's figures.
    A judge with no `settings` takes those of its run, or else its profile as it is by then.
    """
    names = list(dict.fromkeys([rule_judge.NAME, *judges]))
    given = {model.name: msgspec.to_builtins(model) for model in settings}
    for id in episode_ids:
        wanted = [Judgment(episode_id=id, judge=n, stored_settings=given.get(n)) for n in names]
        Judgment.objects.bulk_create(wanted, ignore_conflicts=True)
        try_afresh(Judgment.objects.filter(episode=id, judge__in=names, status=Job.Status.FAILED))
