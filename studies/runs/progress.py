"""How far a run has come."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q
from django.utils import timezone

from studies.runs.models import Job, Run

UNATTENDED_AFTER = timedelta(seconds=15)


@dataclass(frozen=True, slots=True)
class Progress:
    total: int
    scored: int
    failed: int
    cancelled: int
    state: str  # queued, running, interrupted, scoring, finished or cancelled

    @property
    def done(self) -> int:
        return self.scored + self.failed

    @property
    def is_over(self) -> bool:
        return self.state in ("finished", "cancelled")


def progress(run: Run) -> Progress:
    def count(condition: Q) -> Count:
        return Count("pk", filter=condition, distinct=True)

    counts = run.jobs.aggregate(
        total=Count("pk", distinct=True),
        scored=count(Q(episode__judgments__status=Job.Status.DONE)),
        failed=count(Q(status=Job.Status.FAILED) | Q(episode__judgments__status=Job.Status.FAILED)),
        cancelled=count(Q(status=Job.Status.CANCELLED)),
    )
    left = counts["total"] - counts["scored"] - counts["failed"] - counts["cancelled"]
    return Progress(**counts, state=_state(run, left))


def current_errors(run: Run) -> set[str]:
    """Why the last try failed, for the episodes that have not been played since."""
    return set(run.jobs.exclude(error="").values_list("error", flat=True))


def _state(run: Run, left: int) -> str:
    if not left:
        return "cancelled" if run.cancelled_at else "finished"
    if run.finished_at or run.cancelled_at:
        return "scoring"
    if run.attended_at and timezone.now() - run.attended_at < UNATTENDED_AFTER:
        return "running"
    return "queued" if run.owner_id else "interrupted"
