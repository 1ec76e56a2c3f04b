"""A study's episodes and rankings with their scores: the one source of analysis and export."""

from collections import defaultdict
from dataclasses import dataclass

from simulators.scoring import rubric, rule_judge
from simulators.scoring.rubric import Verdict
from simulators.scoring.summary import Summary
from studies.models import WHOLE_STUDY, Assignment, Assistant, Participant, Rank, Study
from studies.runs.models import Judgment

# Why an episode has no score.
GAPS = {
    "unfinished": "not finished",
    "waiting": "waiting for the judge",
    "judge_failed": "the judge failed",
    "outage": "the provider was down for most calls",
    "wordless": "the assistant said nothing",
    "unread": "the judge could read under half of the lines",
}


@dataclass(frozen=True, slots=True)
class Played:
    assignment: Assignment
    judgment: Judgment | None

    @property
    def assistant(self) -> Assistant:
        return self.assignment.disguise.assistant

    @property
    def summary(self) -> Summary | None:
        return self.judgment.summary if self.judgment else None

    @property
    def verdicts(self) -> list[Verdict]:
        return self.judgment.verdicts if self.judgment else []

    @property
    def gap(self) -> str | None:
        if self.judgment is None:
            return "unfinished"
        if self.summary is None:
            return "judge_failed" if self.judgment.status == Judgment.Status.FAILED else "waiting"
        if self.summary.failed:
            return "outage"
        if not self.verdicts:
            return "wordless"
        return None if rubric.counted_scores(self.verdicts) else "unread"

    @property
    def gap_words(self) -> str:
        return GAPS.get(self.gap or "", "")

    @property
    def quality(self) -> float | None:
        return pooled_quality([self])


@dataclass(frozen=True, slots=True)
class Ranked:
    participant: Participant
    round: int
    assistant: Assistant
    rank: int
    episodes: list[Played]

    @property
    def metric(self) -> float | None:
        # A score from only some of the ranked episodes would be a plausible wrong figure.
        if any(played.gap in ("waiting", "judge_failed") for played in self.episodes):
            return None
        return pooled_quality(self.episodes)


def pooled_quality(episodes: list[Played]) -> float | None:
    quality = rubric.quality(played.verdicts for played in episodes if played.gap is None)
    # Rounded so that equal shares tie exactly, however their sums were ordered.
    return None if quality is None else round(quality, 10)


@dataclass(frozen=True, slots=True)
class Results:
    episodes: list[Played]  # those that were started
    rankings: list[Ranked]


def results(study: Study) -> Results:
    # Ranks first: whatever was ranked by now has been played by the time of the next query.
    ranks = list(
        Rank.objects.filter(disguise__participant__in=study.participants.enrolled())
        .select_related("disguise__participant", "disguise__assistant")
        .order_by("disguise__participant__number", "round", "rank")
    )
    assignments = list(
        Assignment.objects.filter(
            participant__in=study.participants.enrolled(), episode__started_at__isnull=False
        ).select_related("participant", "episode", "disguise__assistant")
    )
    judgments = Judgment.objects.filter(
        episode__assignment__participant__study=study, judge=rule_judge.NAME
    )
    by_episode = {judgment.episode_id: judgment for judgment in judgments}
    episodes = [
        Played(a, by_episode.get(a.episode_id) if a.episode.ended_at else None) for a in assignments
    ]
    ranked_episodes = defaultdict(list)
    for played in episodes:
        for round in (played.assignment.round, WHOLE_STUDY):
            ranked_episodes[played.assignment.disguise_id, round].append(played)
    rankings = [
        Ranked(
            rank.disguise.participant,
            rank.round,
            rank.disguise.assistant,
            rank.rank,
            ranked_episodes[rank.disguise_id, rank.round],
        )
        for rank in ranks
    ]
    return Results(episodes, rankings)
