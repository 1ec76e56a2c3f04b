"""A model judge's pass over an episode, through the cache."""

import asyncio
import uuid
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import msgspec
from django.db import transaction
from msgspec.structs import replace

from simulators.core.entries import ModelUse
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.providers.role import is_down, raise_if_down
from simulators.scoring import model_judge
from simulators.scoring.evidence import Evidence, evidence
from simulators.scoring.model_judge import ModelJudge, content_key
from simulators.scoring.rubric import Verdict
from studies.jobs.leases import Lease
from studies.jobs.loop import DroppedError
from studies.jobs.models import DONE
from studies.runs.models import CachedVerdict, JudgeJob, Judgment
from studies.runs.profiles import settings_of
from studies.runs.spending import Meter, add_to_ledger


def judge(job: JudgeJob, lease: Lease) -> None:
    frozen = [msgspec.convert(job.stored_settings, ModelSettings)] if job.stored_settings else []
    (settings,) = settings_of([job.judge], job.run.judge_settings if job.run else frozen)
    bill = _RunBill(job, lease) if job.run else _StudyBill(job, lease)
    lines, id = evidence(job.episode.read_log()), job.episode_id
    verdicts = list(model_verdicts(settings, lines, bill.add, id, bill.check))
    judgment = Judgment.of(id, job.judge, model_judge.VERSION, verdicts, model_judge.PROMPT.hash)
    with transaction.atomic():
        if lease.update(**DONE, stored_settings=msgspec.to_builtins(settings)):
            judgment.replace_earlier()


class _RunBill:
    def __init__(self, job: JudgeJob, lease: Lease) -> None:
        meter = Meter(job.episode.job.run, lease)
        self.add, self.check = partial(meter.count, "judge", job.judge), meter.check


class _StudyBill:
    def __init__(self, job: JudgeJob, lease: Lease) -> None:
        self._job, self._lease = job, lease
        self._study = job.episode.assignment.participant.study

    def add(self, use: ModelUse) -> None:
        add_to_ledger(use, episode=self._job.episode, role="judge", model=self._job.judge)
        self._study.pause_if_over_budget()

    def check(self) -> None:
        if not self._lease.exists():
            raise DroppedError
        if reason := self._study.pause_if_over_budget():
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
