"""Connections, faults and spending."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from studies.episodes.models import Episode
from studies.jobs.models import Job
from studies.models import Kind, Study
from studies.monitor.calls import Spread, spread
from studies.monitor.presence import SLOW_ROUND_TRIP_MS, presence
from studies.runs import models as runs
from studies.runs.models import JudgeJob, ScoreJob


@dataclass(frozen=True, slots=True)
class Connections:
    """The state of participants' connections. Of the games and tutorials that are under way."""

    states: Counter[str]
    round_trip: Spread | None
    slow: int


def connections(study: Study, kind: Kind) -> Connections:
    here = study.participants.filter(kind=kind).taking_part()
    begun = Episode.objects.filter(ended_at=None, active_at__isnull=False)
    episodes = [*begun.filter(assignment__participant__in=here), *begun.filter(learners__in=here)]
    playing = [episode for episode in episodes if presence(episode).state == "playing"]
    trips = [episode.round_trip_ms for episode in playing if episode.round_trip_ms is not None]
    return Connections(
        Counter(presence(episode).state for episode in episodes),
        spread(trips),
        slow=sum(ms > SLOW_ROUND_TRIP_MS for ms in trips),
    )


def faults(study: Study, kind: Kind) -> dict[str, int]:
    """Over all the games of the study."""
    games = Episode.objects.filter(
        assignment__participant__study=study, assignment__participant__kind=kind
    )
    counts = games.aggregate(
        outages=Count("pk", filter=Q(fault__in=[Episode.Fault.OUTAGE, Episode.Fault.UNFINISHED])),
        frameless=Count("pk", filter=Q(fault=Episode.Fault.FRAMES)),
        lagged=Count("pk", filter=Q(fault=Episode.Fault.LAG)),
        unoperated=Count("pk", filter=Q(fault=Episode.Fault.OPERATOR)),
        ours=Count("pk", filter=Q(fault=Episode.Fault.OURS)),
        failed_writes=Sum("failed_writes", default=0),
        disconnections=Sum("disconnections", default=0),
    )
    scoring, judging = (kind.objects.filter(episode__in=games) for kind in (ScoreJob, JudgeJob))
    for name, status in (("unjudged", Job.Status.WAITING), ("judge_failed", Job.Status.FAILED)):
        first, second = (
            jobs.filter(status=status).values("episode") for jobs in (scoring, judging)
        )
        counts[name] = first.union(second).count()
    return counts


class Cost(NamedTuple):
    name: str
    usd: float  # 0 if no call had a price
    tokens: int | None = None


class Spending(NamedTuple):
    usd: float
    parts: list[Cost]


def spending(study: Study) -> Spending:
    """Of every kind of participant, as the study's limit counts it."""
    names = {assistant.pk: str(assistant) for assistant in study.assistants.all()}
    whose = "episode__assignment__blind_label__assistant"
    rows = study.expenses.exclude(purpose="judges").values_list("purpose", whose)
    usd, tokens = dict[str, float](), Counter[str]()
    sums = rows.annotate(Sum("usd"), Sum("input_tokens"), Sum("output_tokens"))
    for purpose, assistant, cost, tokens_in, tokens_out in sums.order_by("purpose", whose):
        # A withdrawal or an edit of the draft takes the game away, but not what it cost.
        name = names.get(assistant, "Games erased or set aside")
        name = name if purpose == "assistant" else purpose.capitalize()
        usd[name] = usd.get(name, 0) + cost
        tokens[name] += tokens_in + tokens_out
    parts = [Cost(name, cost, tokens[name] or None) for name, cost in usd.items()]
    judges = runs.Spending.objects.filter(episode__assignment__participant__study=study)
    judging = _total(judges, "cost") + _total(study.expenses.filter(purpose="judges"), "usd")
    running = _total(study.open_episodes, "spent_usd")
    others = {"Judges": judging, "Simulated users": study.simulated_usd, "Games under way": running}
    parts += [Cost(name, usd) for name, usd in others.items() if usd]
    return Spending(sum(cost.usd for cost in parts), parts)


def _total(rows: QuerySet[Any], field: str) -> float:
    return float(rows.aggregate(total=Sum(field))["total"] or 0)
