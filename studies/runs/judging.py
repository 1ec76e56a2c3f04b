"""A judging pass: the rule judge's, with the engine's figures, or a model's, through the cache."""

import asyncio
import uuid
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from django.db.models import QuerySet
from msgspec.structs import replace

from simulators.bench import conduct
from simulators.core.entries import ModelUse
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers.role import is_down, raise_if_down
from simulators.scoring import metrics, model_judge, rule_judge
from simulators.scoring.assess import assess
from simulators.scoring.evidence import Evidence, evidence
from simulators.scoring.model_judge import ModelJudge, content_key
from simulators.scoring.rubric import Verdict
from simulators.scoring.summary import summarise
from simulators.worlds import replay
from studies.episodes.models import Episode
from studies.runs.models import CachedVerdict, Judgment, Run, study_limit
from studies.runs.profiles import settings_of
from studies.runs.spending import DroppedError, Meter, increments


def judge(held: QuerySet[Judgment]) -> dict[str, Any] | None:
    """The fields of the finished judgment, or None if it is no longer held."""
    found = held.values_list("pk", "judge", "stored_settings", "episode", "episode__job__run")
    if (row := found.first()) is None:
        return None
    id, name, frozen, episode_id, run_id = row
    log = Episode(pk=episode_id).read_log()
    run = Run.objects.get(pk=run_id) if run_id else None
    if name == rule_judge.NAME:
        return by_rule(log, run)
    given = [msgspec.convert(frozen, ModelSettings)] if frozen else []
    (settings,) = settings_of([name], run.judge_settings if run else given)
    bill = _Bill(held, id, name, run, episode_id)
    return _fields(
        list(model_verdicts(settings, evidence(log), bill.add, episode_id, bill.check)),
        judge_version=model_judge.VERSION,
        prompt=model_judge.PROMPT.hash,
        stored_settings=settings,
    )


def by_rule(log: bytes, run: Run | None) -> dict[str, Any]:
    """The fields of the rule judge's pass, which has the engine's figures too."""
    scores, verdicts = assess(log)
    is_of_a_study = run is None or not run.suite_version
    return _fields(
        verdicts,
        judge_version=rule_judge.VERSION,
        metrics_version=metrics.VERSION,
        stored_scores=scores,
        stored_summary=None if run else summarise(replay(log)),
        stored_conduct=conduct.observe(log) if is_of_a_study else None,
    )


def _fields(verdicts: list[Verdict], **others: object) -> dict[str, Any]:
    marks = [(verdict.call, verdict.code) for verdict in verdicts]
    return dict(msgspec.to_builtins({"stored_verdicts": verdicts, "marks": marks, **others}))


class _Bill:
    def __init__(
        self, held: QuerySet[Judgment], id: int, judge: str, run: Run | None, episode_id: uuid.UUID
    ) -> None:
        self._held, self._judge, self._episode_id = held, judge, episode_id
        self._row = Judgment.objects.filter(pk=id)  # a call costs, whoever holds the job by now
        self._meter = Meter(run, held) if run else None

    def add(self, use: ModelUse) -> None:
        self._row.update(**increments(use))
        if self._meter:
            self._meter.count("judge", self._judge, use)
        else:
            study_limit(episode_id=self._episode_id)

    def check(self) -> None:
        if self._meter:
            self._meter.check()
        elif not self._held.exists():
            raise DroppedError
        elif reason := study_limit(episode_id=self._episode_id):
            raise BadInputError(f"{reason} Raise it, and judge again.")


def model_verdicts(
    settings: ModelSettings,
    lines: Sequence[Evidence],
    on_use: Callable[[ModelUse], None] = lambda use: None,
    episode_id: uuid.UUID | None = None,
    before_call: Callable[[], None] = lambda: None,
) -> Iterator[Verdict]:
    """Each verdict is stored as it comes, so a pass that is broken off is not paid for twice."""
    judge = None
    with asyncio.Runner() as runner:
        try:
            for shown in lines:
                key = content_key(settings, shown)
                if cached := CachedVerdict.objects.filter(pk=key).first():
                    yield replace(cached.verdict, call=shown.call)
                    continue
                before_call()
                judge = judge or ModelJudge(settings)
                verdict, use = runner.run(judge.verdict(shown))
                if is_down(use) and use.estimated_cost:
                    on_use(use)
                raise_if_down(use, settings.name)
                if verdict.marks:
                    stored = msgspec.to_builtins(verdict)
                    row = CachedVerdict(key, episode_id=episode_id, stored_verdict=stored)
                    CachedVerdict.objects.bulk_create([row], ignore_conflicts=True)
                on_use(use)
                yield verdict
        finally:
            if judge:
                runner.run(judge.close())
