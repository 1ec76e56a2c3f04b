"""What became of each episode of a run, as plain data."""

import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.db.models import F

from simulators.scoring.calls import is_most
from simulators.scoring.causes import Loss
from simulators.scoring.rubric import Lines
from simulators.scoring.scores import Scores
from studies.jobs.models import Job
from studies.runs.models import Metrics, Run
from studies.runs.panels import ROWS_AT_ONCE, Finding, findings

UNFINISHED = "Most replies ended before any answer. The replay has their finish reasons."


@dataclass(frozen=True, slots=True)
class EpisodeResult:
    scenario: str
    case: str
    world: str
    persona: str
    seed: int
    scores: Scores | None = None
    verdicts: Lines = ()  # averaged over the run's judges
    failed: bool = False  # lost to the provider or a fault of ours, in play or in scoring
    error: str = ""
    frames: int = 0
    delay_ticks: float | None = None
    episode_id: uuid.UUID | None = None
    end_reason: str = ""
    unjudged: bool = False  # a model judge has failed on it, or has not got to it
    loss: Loss | None = None

    @property
    def is_spoiled(self) -> bool:
        """It is scored, but most of its calls gave no reply."""
        return self.scores is not None and is_most(self.scores.spoiled_calls, self.scores.calls)


def outcomes(run: Run) -> list[EpisodeResult]:
    """In the suite's order. Episodes that are still to come, or were cancelled, are left out."""
    over = [Job.Status.DONE, Job.Status.FAILED]
    stored = Metrics.objects.filter(episode__job__run=run).only("stored_scores", "stored_loss")
    scored = {one.episode_id: (one.scores, one.loss) for one in stored.iterator(ROWS_AT_ONCE)}
    unscored = {job.episode_id: job for job in run.score_jobs.exclude(status=Job.Status.DONE)}
    by_panel = findings(run.episodes, run.judges)
    jobs = run.jobs.filter(status__in=over).annotate(end_reason=F("episode__end_reason"))
    found = []
    for job in jobs.defer("script").order_by("pk").iterator(ROWS_AT_ONCE):
        judged, error = job.episode_id, job.error
        if scoring := unscored.get(judged):
            if scoring.status != Job.Status.FAILED:
                continue
            judged, error = None, scoring.error
        if judged and judged not in scored:
            continue  # it was stored between two queries
        scores, loss = scored[judged] if judged else (None, None)
        if scores and is_most(scores.unfinished_calls, scores.calls):
            judged, error = None, UNFINISHED
        panel = by_panel.get(judged, Finding("waiting")) if judged else Finding("done")
        outcome = EpisodeResult(
            job.scenario,
            job.case,
            job.world,
            job.persona,
            job.seed,
            scores=scores if judged else None,
            verdicts=panel.lines,
            failed=judged is None,
            error=error or panel.error,
            frames=job.frame_count,
            delay_ticks=job.mean_delay_ticks,
            episode_id=job.episode_id,
            end_reason=job.end_reason or "",
            unjudged=panel.state != "done",
            loss=loss if judged else None,
        )
        found.append(outcome)
    return found


def split(
    found: Iterable[EpisodeResult], key: Callable[[EpisodeResult], str]
) -> dict[str, list[EpisodeResult]]:
    groups = defaultdict(list)
    for outcome in found:
        groups[key(outcome)].append(outcome)
    return dict(groups)


def by_world(found: Iterable[EpisodeResult]) -> dict[str, list[EpisodeResult]]:
    return split(found, lambda outcome: outcome.world)
