"""What one participant will ask of the models, before anybody is paid to find out."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from statistics import fmean

import msgspec
from django.db.models import Sum

from simulators.bench.estimate import estimate
from simulators.core.entries import CALL_EVERY_TICKS
from simulators.core.world import Task
from simulators.providers.registry import is_model
from simulators.worlds import reference_ticks
from studies.models import ExitReason, Kind, Study
from studies.runs.models import Spending


@dataclass(frozen=True, slots=True)
class Span:
    """A lower and an upper estimate. From flawless play to every game running to its time limit."""

    least: float
    most: float

    def times(self, factor: float) -> "Span":
        return Span(self.least * factor, self.most * factor)


@dataclass(frozen=True, slots=True)
class Estimate:
    minutes: Span  # of play in the games
    calls: Span
    images: Span
    judge_calls: Span  # from none to a line in answer to every call
    usd: float | None  # the mean of those who have finished, pilots included

    @property
    def spans(self) -> tuple[Span, Span, Span, Span]:
        return self.minutes, self.calls, self.images, self.judge_calls

    def times(self, people: int) -> "Estimate":
        minutes, calls, images, judge_calls = (span.times(people) for span in self.spans)
        usd = None if self.usd is None else self.usd * people
        return Estimate(minutes, calls, images, judge_calls, usd)


def shortest_play(task: Task) -> int:
    """Remembered by all of the task's data, since a recipe can change under its name."""
    return _shortest_play(msgspec.json.encode(task))


@lru_cache(maxsize=1024)
def _shortest_play(task: bytes) -> int:
    return reference_ticks(msgspec.json.decode(task, type=Task))


def for_one_participant(study: Study) -> Estimate:
    flawless = round(fmean(shortest_play(study.task(id)) for id in study.tasks))
    assistants = list(study.assistants.all())
    settings = [assistant.settings() for assistant in assistants if not assistant.is_control]
    least, most = (
        [estimate(one, [ticks] * study.rounds) for one in settings]
        for ticks in (flawless, study.limit_ticks)
    )
    most_lines = len(settings) * study.rounds * ceil(study.limit_ticks / CALL_EVERY_TICKS)
    share = study.games_a_round / len(assistants)  # of the assistants, that one person meets
    return Estimate(
        minutes=Span(flawless, study.limit_ticks).times(study.games * study.tick_seconds / 60),
        calls=Span(sum(one.calls for one in least), sum(one.calls for one in most)).times(share),
        images=Span(sum(one.images for one in least), sum(one.images for one in most)).times(share),
        judge_calls=Span(0, most_lines * sum(map(is_model, study.judges))).times(share),
        usd=_mean_cost(study),
    )


def affords(study: Study, people: int) -> bool:
    """Whether the spending limit has room for that many more, at the mean cost so far."""
    limit = study.spending_limit_usd
    return limit is None or study.spent_usd + people * (_mean_cost(study) or 0) <= limit


def _mean_cost(study: Study) -> float | None:
    finishers = study.participants.filter(exit_reason=ExitReason.FINISHED).exclude(kind=Kind.BOT)
    expenses = study.expenses.filter(episode__assignment__participant__in=finishers)
    judges = Spending.objects.filter(episode__assignment__participant__in=finishers)
    usd = expenses.aggregate(usd=Sum("usd", default=0))["usd"]
    usd += judges.aggregate(usd=Sum("cost", default=0))["usd"]
    return usd / finishers.count() if usd else None
