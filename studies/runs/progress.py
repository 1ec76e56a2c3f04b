"""How far a run has come."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from studies.jobs.models import UNDONE, Job
from studies.runs.models import JudgeJob, Run, ScoreJob

UNATTENDED_AFTER = timedelta(seconds=15)


@dataclass(frozen=True, slots=True)
class Progress:
    total: int
    scored: int
    failed: int
    cancelled: int
    state: str  # queued, running, interrupted, stopped, scoring, finished or cancelled

    @property
    def done(self) -> int:
        return self.scored + self.failed

    @property
    def is_over(self) -> bool:
        return self.state in ("finished", "cancelled", "stopped")


def progress(run: Run) -> Progress:
    """An episode that a model judge failed on is scored: only its quality is missing."""
    scoring = ScoreJob.objects.filter(episode=OuterRef("episode"))
    judging = JudgeJob.objects.filter(episode=OuterRef("episode"), status__in=UNDONE)
    is_over = Q(
        ~Exists(scoring.filter(status__in=UNDONE)), ~Exists(judging), status=Job.Status.DONE
    )
    unscorable = Exists(scoring.filter(status=Job.Status.FAILED))
    counts = run.jobs.aggregate(
        total=Count("pk"),
        scored=Count("pk", filter=Q(is_over, ~unscorable)),
        failed=Count("pk", filter=Q(status=Job.Status.FAILED) | Q(is_over, unscorable)),
        cancelled=Count("pk", filter=Q(status=Job.Status.CANCELLED)),
    )
    left = counts["total"] - counts["scored"] - counts["failed"] - counts["cancelled"]
    return Progress(**counts, state=_state(run, left))


def current_errors(run: Run) -> set[str]:
    """Why the last try failed, for the jobs that have not been done since."""
    found = (jobs.exclude(error="").values_list("error", flat=True) for jobs in run.paid_jobs)
    return {error for errors in found for error in errors}


def _state(run: Run, left: int) -> str:
    if not left:
        return "cancelled" if run.cancelled_at else "finished"
    if run.stop_reason:
        return "stopped"
    if run.finished_at or run.cancelled_at:
        return "scoring"
    if run.attended_at and timezone.now() - run.attended_at < UNATTENDED_AFTER:
        return "running"
    return "queued" if run.owner_id else "interrupted"
