"""How far a run has come."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from simulators.scoring import rule_judge
from studies.runs.models import Job, Judgment, Run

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
    passes = Judgment.objects.filter(episode=OuterRef("episode"))
    undone = passes.filter(status__in=[Job.Status.WAITING, Job.Status.STOPPED])
    by_rule = passes.filter(judge=rule_judge.NAME)
    done, failed = (Exists(by_rule.filter(status=s)) for s in (Job.Status.DONE, Job.Status.FAILED))
    counts = run.jobs.aggregate(
        total=Count("pk"),
        scored=Count("pk", filter=Q(done, ~Exists(undone))),
        failed=Count("pk", filter=Q(status=Job.Status.FAILED) | Q(failed, ~Exists(undone))),
        cancelled=Count("pk", filter=Q(status=Job.Status.CANCELLED)),
    )
    left = counts["total"] - counts["scored"] - counts["failed"] - counts["cancelled"]
    return Progress(**counts, state=_state(run, left))


def current_errors(run: Run) -> set[str]:
    """Why the last try failed, for the jobs that have not been done since."""
    found = (jobs.exclude(error="").values_list("error", flat=True) for jobs in run.paid_work())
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
