"""Which jobs go where: to Celery's workers if there is a broker, or else to a local loop."""

from django.conf import settings
from django.utils import timezone

from studies.jobs.leases import LEASE, Jobs, due, recover
from studies.jobs.loop import run_jobs
from studies.jobs.models import Job
from studies.runs.models import JudgeJob, Run, ScoreJob
from studies.runs.tasks import run_job, work

# With Redis, the lowest number is served first. A job that calls a model leaves its slot at once,
# so it need not queue behind those that stay in theirs.
STUDY_PRIORITY, MODEL_PRIORITY, RUN_PRIORITY = 0, 3, 9
# Of each kind of job of one run. It lets several runs share the workers.
MOST_SENT = 64
STUDY_JUDGES_AT_ONCE = 4


def of_studies() -> tuple[Jobs, Jobs]:
    """The scoring and the judging of participants' episodes."""
    return ScoreJob.objects.filter(episode__job=None), JudgeJob.objects.filter(episode__job=None)


def dispatch_due(*queues: Jobs) -> int:
    """Run or send the studies' jobs that are due, and return how many there were."""
    recover()
    if settings.CELERY_BROKER_URL:
        most = {ScoreJob: MOST_SENT, JudgeJob: STUDY_JUDGES_AT_ONCE}
        return sum(_send(jobs, STUDY_PRIORITY, most[jobs.model]) for jobs in queues or of_studies())
    return run_jobs(queues or of_studies(), work)


def send_to_broker(run: Run) -> None:
    most = run.concurrency or MOST_SENT
    _send(run.score_jobs, RUN_PRIORITY, MOST_SENT)
    _send(run.judge_jobs, MODEL_PRIORITY, most - _sent(run.jobs.all()))
    priority = MODEL_PRIORITY if run.model_settings else RUN_PRIORITY
    _send(run.jobs.all(), priority, most - _sent(run.judge_jobs))


def run_to_completion(run: Run, threads: int = 1) -> None:
    """Be one of the run's workers until nothing of it is left."""
    has_work = Run.objects.with_work().filter(pk=run.pk).exists
    run_jobs([run.score_jobs, run.judge_jobs, run.jobs.all()], work, has_work, threads)


def _sent(jobs: Jobs) -> int:
    return jobs.filter(status=Job.Status.WAITING, due_at__gt=timezone.now()).count()


def _send(jobs: Jobs, priority: int, most: int) -> int:
    unheld, sent = due(jobs).filter(holder=""), 0
    for id in unheld.order_by("pk").values_list("pk", flat=True)[: max(0, most - _sent(jobs))]:
        # Two dispatchers never send the same job, and a message that is lost is sent again.
        if unheld.filter(pk=id).update(due_at=timezone.now() + LEASE):
            run_job.apply_async((jobs.model.__name__, id), priority=priority)
            sent += 1
    return sent
