"""What one participant will ask of the models, before anybody is paid to find out."""

from dataclasses import dataclass
from statistics import fmean

from django.db.models import Sum

from simulators.bench.estimate import estimate
from simulators.worlds import reference_ticks
from studies.models import Kind, Study, WayOut
from studies.runs.models import Judgment


@dataclass(frozen=True, slots=True)
class Span:
    """From flawless play to every game running to its time limit."""

    least: float
    most: float

    def times(self, factor: float) -> "Span":
        return Span(self.least * factor, self.most * factor)


@dataclass(frozen=True, slots=True)
class Estimate:
    minutes: Span  # of play in the games
    calls: Span
    images: Span
    usd: float | None  # the mean of those who have finished, pilots included

    @property
    def spans(self) -> tuple[Span, Span, Span]:
        return self.minutes, self.calls, self.images

    def times(self, people: int) -> "Estimate":
        minutes, calls, images = (span.times(people) for span in self.spans)
        return Estimate(minutes, calls, images, None if self.usd is None else self.usd * people)


def for_one_participant(study: Study) -> Estimate:
    flawless = round(fmean(reference_ticks(study.task(id)) for id in study.tasks))
    settings = [assistant.settings() for assistant in study.assistants.all()]
    least, most = (
        [estimate(one, [ticks] * study.rounds) for one in settings]
        for ticks in (flawless, study.limit_ticks)
    )
    return Estimate(
        minutes=Span(flawless, study.limit_ticks).times(study.games * study.tick_seconds / 60),
        calls=Span(sum(one.calls for one in least), sum(one.calls for one in most)),
        images=Span(sum(one.images for one in least), sum(one.images for one in most)),
        usd=_mean_cost(study),
    )


def _mean_cost(study: Study) -> float | None:
    finishers = study.participants.filter(way_out=WayOut.FINISHED).exclude(kind=Kind.BOT)
    expenses = study.expenses.filter(episode__assignment__participant__in=finishers)
    judgments = Judgment.objects.filter(episode__assignment__participant__in=finishers)
    usd = expenses.aggregate(usd=Sum("usd", default=0))["usd"]
    usd += judgments.aggregate(usd=Sum("cost", default=0))["usd"]
    return usd / finishers.count() if usd else None
