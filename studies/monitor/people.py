"""Who is where: the list of participants, and the counts above it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from django.db.models import Prefetch, prefetch_related_objects
from django.urls import reverse
from django.utils import timezone

from studies.design.counterbalancing import Counterbalancing
from studies.episodes.models import Episode
from studies.models import Assignment, Assistant, Group, Kind, Participant, Study
from studies.models.participant import TAKING_PART
from studies.monitor.presence import SLOW_ROUND_TRIP_MS, Presence, presence, span
from studies.participants.path import Step, steps

GROUPS = {
    "now": Group.TAKING_PART,
    "finished": Group.KEPT,
    "left": Group.LEFT,
    "excluded": Group.EXCLUDED,
}
_STOPS = {
    "tutorial": "Tutorial",
    "rank": "Ranking",
    "round": "Questions",
    "closing": "Closing",
    "exit": "Closing",
}


def group_of(participant: Participant) -> str:
    """The name of their group in the page's addresses."""
    group = participant.group
    return next(name for name in GROUPS if GROUPS[name] == group)


class Game(NamedTuple):
    assignment: Assignment
    presence: Presence

    @property
    def url(self) -> str:
        page = "replay" if self.presence.state == "over" else "watch"
        return reverse(page, args=[self.assignment.episode_id])


@dataclass
class Person:
    """A participant whose games and tutorials have been fetched."""

    participant: Participant

    @property
    def url(self) -> str:
        return url_of(self.participant)

    @property
    def progress(self) -> str:
        """In a study in which they do not play."""
        activity = self.participant.study.other_activity
        return activity.progress_of(self.participant) if activity else ""

    @cached_property
    def step(self) -> Step:
        return Step.parse(self.participant.step)

    @cached_property
    def games(self) -> list[Game]:
        return [Game(a, presence(a.episode)) for a in self.participant.assignments.all()]

    @cached_property
    def tutorials(self) -> list[tuple[Episode, Presence]]:
        return [(episode, presence(episode)) for episode in self.participant.tutorials.all()]

    @cached_property
    def game(self) -> Game | None:
        """The one that they are playing or rating."""
        here = (self.step.round, self.step.position)
        return next(
            (g for g in self.games if (g.assignment.round, g.assignment.position) == here), None
        )

    @cached_property
    def episode(self) -> Episode | None:
        """The game or tutorial on their screen."""
        episode = None if self.participant.exit_reason else self._episode_of_step()
        # Pauses can stretch a game past its player's lease.
        is_live = episode is not None and presence(episode).state == "playing"
        return episode if is_live or self.participant.status == TAKING_PART else None

    def _episode_of_step(self) -> Episode | None:
        if self.step.page == "tutorial":
            return next((episode for episode, _ in self.tutorials if not episode.ended_at), None)
        return self.game.assignment.episode if self.game and self.step.page == "play" else None

    @property
    def presence(self) -> Presence | None:
        return presence(self.episode) if self.episode else None

    @property
    def time_here(self) -> str:
        return span(timezone.now() - self.participant.last_step_at)

    @property
    def time_taken(self) -> str:
        participant = self.participant
        is_here = participant.status == TAKING_PART
        until = timezone.now() if is_here else participant.finished_at or participant.last_step_at
        return span(until - participant.consented_at)

    @cached_property
    def _episodes(self) -> list[Episode]:
        return [*(e for e, _ in self.tutorials), *(g.assignment.episode for g in self.games)]

    @cached_property
    def round_trip_ms(self) -> int | None:
        """Of their latest connection that was measured."""
        measured = [e for e in self._episodes if e.round_trip_ms is not None and e.active_at]
        return max(measured, key=lambda e: e.active_at or 0).round_trip_ms if measured else None

    @property
    def is_slow(self) -> bool:
        return (self.round_trip_ms or 0) > SLOW_ROUND_TRIP_MS

    @property
    def disconnections(self) -> int:
        return sum(episode.disconnections for episode in self._episodes)


def url_of(participant: Participant) -> str:
    where = [participant.study.slug, participant.kind, participant.number]
    return reverse("monitor_participant", args=where)


def with_games(participants: Sequence[Participant]) -> list[Person]:
    games = Assignment.objects.select_related("episode", "blind_label__assistant")
    tutorials = Episode.objects.order_by("started_at")
    prefetch_related_objects(
        participants,
        Prefetch("assignments", games.order_by("round", "position")),
        Prefetch("tutorials", tutorials),
    )
    return [Person(participant) for participant in participants]


def everybody(study: Study, kind: Kind) -> list[Participant]:
    """Those who are taking part, and then the others, newest first."""
    people = study.participants.filter(kind=kind).defer("device", "comment").order_by("-number")
    return sorted(people, key=lambda participant: participant.status != TAKING_PART)


class Order(NamedTuple):
    assistants: list[Assistant]
    tally: Counter[str]  # by group


class Balance(NamedTuple):
    orders: list[Order]
    target: int | None  # places for each order
    scale: int  # the length of a full bar


def balance(study: Study, people: Sequence[Participant], kind: Kind) -> Balance:
    assistants = list(study.assistants.all())
    orders = [
        Order([assistants[i] for i in row], Counter()) for row in Counterbalancing.of(study).orders
    ]
    for participant in people:
        if participant.order is not None:
            orders[participant.order].tally[group_of(participant)] += 1
    is_planned = kind == Kind.REAL and not study.condition_parameter
    target = ceil(study.places / len(orders)) if study.places and is_planned else None
    fullest = max(order.tally["finished"] + order.tally["now"] for order in orders)
    return Balance(orders, target, max(fullest, target or 1))


class Stop(NamedTuple):
    name: str
    here: int
    left: int


def stops(study: Study, people: Sequence[Participant]) -> list[Stop]:
    """Along the path: how many are at each stop now, and how many left there."""
    counts = Counter((_stop(study, Step.parse(one.step)), group_of(one)) for one in people)
    names = dict.fromkeys(_stop(study, step) for step in steps(study)[:-1])
    return [Stop(name, counts[name, "now"], counts[name, "left"]) for name in names]


def _stop(study: Study, step: Step) -> str:
    if (activity := study.other_activity) and step.page in activity.pages:
        return activity.stage
    if step.round and study.rounds > 1:
        return f"Round {step.round}"
    if step.page in ("play", "rate"):
        return f"Game {step.position}"
    return _STOPS.get(step.page, "Welcome")
