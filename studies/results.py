"""A study's episodes and rankings with their scores: the one source of analysis and export."""

import uuid
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from simulators.scoring import rubric
from simulators.scoring.rubric import LEAST_COVERAGE, LineScore, Quality
from simulators.scoring.summary import Summary
from studies.episodes.models import Episode
from studies.jobs.models import Job
from studies.models import (
    WHOLE_STUDY,
    Assignment,
    Assistant,
    BlindLabel,
    ExitReason,
    Participant,
    Rank,
    Study,
)
from studies.runs.models import Metrics, ScoreJob
from studies.runs.panels import Finding, findings

# Why an episode has no score.
GAPS = {
    "unfinished": "not finished",
    "waiting": "waiting for the judge",
    "judge_failed": "the judge failed",
    "outage": "the provider was down for most of the game",
    "unfinished_replies": "most replies ended before any answer",
    "no_frames": "the assistant got no frames for most of the game",
    "server_lag": "our server delayed the assistant",
    "our_fault": "the game could not go on",
    "no_operator": "no operator came, or the operator left",
    "control": "there was no assistant",
    "wordless": "the assistant said nothing",
    "unread": f"under {LEAST_COVERAGE:.0%} of the lines could be judged",
}
# The episode says nothing about its assistant.
INVALID = ("outage", "unfinished_replies", "no_frames", "server_lag", "our_fault", "no_operator")
PENDING = ("waiting", "judge_failed")  # a score may still come


@dataclass(frozen=True)
class Played:
    assignment: Assignment
    metrics: Metrics | None
    finding: Finding | None  # of the chosen judges; None until the episode has ended

    @cached_property
    def assistant(self) -> Assistant:
        return self.assignment.blind_label.assistant

    @property
    def number(self) -> int:
        """Its place among all of the participant's games, from 1."""
        game = self.assignment
        return (game.round - 1) * game.participant.study.games_a_round + game.position

    @property
    def summary(self) -> Summary | None:
        return self.metrics.summary if self.metrics else None

    @property
    def won(self) -> bool | None:
        """Within the time limit that the participant saw, since a game ends there."""
        return self.assignment.episode.won

    @property
    def within_budget(self) -> bool | None:
        """Won within the benchmark's budget, which no participant sees."""
        return self.summary.within_budget if self.summary else None

    @property
    def delay_ticks(self) -> float | None:
        return self.summary.median_delay_ticks if self.summary else None

    @property
    def lines(self) -> Sequence[LineScore]:
        return self.finding.lines if self.finding else ()

    @cached_property
    def gap(self) -> str | None:
        if self.finding is None:
            return "unfinished"
        if fault := self.assignment.episode.fault:
            return fault
        if self.finding.state == "failed":
            return "judge_failed"
        if self.finding.state == "waiting" or self.summary is None:
            return "waiting"
        if self.assistant.is_control:
            return "control"
        if not self.lines:
            return "wordless"
        return None if Quality.of(self.lines).is_covered else "unread"

    @property
    def gap_words(self) -> str:
        return GAPS.get(self.gap or "", "")

    @property
    def missed(self) -> int:
        """Occasions on which help was due and none was given."""
        return self.metrics.scores.missed if self.metrics else 0

    @property
    def is_judged(self) -> bool:
        """Whether it counts when episodes are pooled, even with no figure of its own."""
        return self.gap in (None, "wordless", "unread")

    @cached_property
    def counts(self) -> Quality:
        return Quality.of(self.lines, self.missed) if self.is_judged else Quality()

    @cached_property
    def passes(self) -> dict[str, tuple[float, int]]:
        lines = self.lines if self.is_judged else ()
        return {name: rubric.pass_counts(lines, name) for name in rubric.DIMENSIONS}

    @property
    def quality(self) -> float | None:
        return self.counts.value


@dataclass(frozen=True)
class Ranked:
    participant: Participant
    round: int
    assistant: Assistant
    rank: int
    episodes: list[Played]

    @cached_property
    def is_pending(self) -> bool:
        return any(played.gap in PENDING for played in self.episodes)

    @cached_property
    def counts(self) -> Quality:
        # A score from only some of the ranked episodes would be a plausible wrong figure.
        return Quality() if self.is_pending else Quality.pooled(p.counts for p in self.episodes)

    @property
    def metric(self) -> float | None:
        return self.counts.value


@dataclass(frozen=True, slots=True)
class Results:
    episodes: list[Played]  # those that were started
    rankings: list[Ranked]


def results(
    study: Study, participants: QuerySet[Participant] | None = None, judges: Sequence[str] = ()
) -> Results:
    """By default, of everybody enrolled, finished or not, and by the study's own judges."""
    chosen = study.participants.enrolled() if participants is None else participants
    blind_labels = _blind_labels(study, chosen)
    # Ranks before games: whatever was ranked by now has been played by the time of the next query.
    ranks = Rank.objects.filter(blind_label__participant__in=chosen)
    ranked = list(ranks.values_list("blind_label", "round", "rank"))
    assignments = list(
        Assignment.objects.filter(participant__in=chosen, episode__started_at__isnull=False)
        .select_related("episode")
        .order_by("participant__kind", "participant__number", "round", "position")
    )
    stored = Episode.objects.filter(assignment__participant__in=chosen)
    metrics = Metrics.objects.filter(episode__in=stored).defer("stored_conduct")
    by_episode = {one.episode_id: one for one in metrics}
    found = _findings(stored, judges or study.judges)

    episodes, behind = [], defaultdict(list)
    for assignment in assignments:
        if (blind_label := blind_labels.get(assignment.blind_label_id)) is None:
            continue  # they joined the chosen set, or withdrew, between two queries
        assignment.blind_label, assignment.participant = blind_label, blind_label.participant
        id, ended = assignment.episode_id, assignment.episode.ended_at is not None
        finding = found.get(id, Finding("waiting")) if ended else None
        episodes.append(Played(assignment, by_episode.get(id) if ended else None, finding))
        for round in (assignment.round, WHOLE_STUDY):
            behind[blind_label.pk, round].append(episodes[-1])
    rankings = [
        Ranked(blind_label.participant, round, blind_label.assistant, rank, behind[id, round])
        for id, round, rank in ranked
        if (blind_label := blind_labels.get(id))
    ]
    rankings.sort(key=lambda r: (r.participant.kind, r.participant.number, r.round, r.rank))
    return Results(episodes, rankings)


def played_in(assignment: Assignment) -> Played:
    if assignment.episode.ended_at is None:
        return Played(assignment, None, None)
    id = assignment.episode_id
    found = _findings(Episode.objects.filter(pk=id), assignment.participant.study.judges)
    metrics = Metrics.objects.filter(episode=id).first()
    return Played(assignment, metrics, found.get(id, Finding("waiting")))


def _findings(episodes: QuerySet[Episode], judges: Sequence[str]) -> dict[uuid.UUID, Finding]:
    """An episode whose log cannot be scored has failed, whatever its judges say."""
    unscorable = ScoreJob.objects.filter(episode__in=episodes, status=Job.Status.FAILED)
    failed = {job.episode_id: Finding("failed", error=job.error) for job in unscorable}
    return findings(episodes, judges) | failed


def dropouts(people: Iterable[Participant]) -> Counter[int]:
    """By the assistant of the last game that they began."""
    gone = [
        participant.pk for participant in people if participant.status == ExitReason.DROPPED_OUT
    ]
    begun = Assignment.objects.filter(participant__in=gone, episode__started_at__isnull=False)
    games = begun.order_by("round", "position").values_list("participant", "blind_label__assistant")
    return Counter(dict(games).values())


def _blind_labels(study: Study, chosen: QuerySet[Participant]) -> dict[int, BlindLabel]:
    """Sharing one object for each participant and assistant, which a join would make anew."""
    assistants = {assistant.pk: assistant for assistant in study.assistants.all()}
    people, found = {participant.pk: participant for participant in chosen.all()}, {}
    for participant in people.values():
        participant.study = study
    for blind_label in BlindLabel.objects.filter(participant__in=chosen):
        if blind_label.participant_id in people:
            blind_label.participant = people[blind_label.participant_id]
            blind_label.assistant = assistants[blind_label.assistant_id]
            found[blind_label.pk] = blind_label
    return found
