"""Small runs, played in this process."""

from django.utils import timezone

from simulators.bench.conditions import Conditions
from simulators.core.settings import AssistantSettings
from studies.jobs import loop
from studies.runs.models import EpisodeJob
from studies.runs.plans import make_plan
from studies.runs.queues import run_to_completion
from studies.runs.starting import start
from studies.runs.tasks import work
from studies.runs.workers import WorkerPool


def plan(assistant="silent", *, latency=2, suite="bench", limit=2, **choices):
    conditions = Conditions(AssistantSettings(name=assistant), latency)
    return make_plan(conditions, suite, limit=limit, **choices)


def new_run(assistant="silent", *, owner=None, **choices):
    return start(plan(assistant, **choices), owner)[0]


def run_job(job):
    loop.run_job(job, work)


def finish(run):
    run_to_completion(run)
    assert not WorkerPool(run, 1).poll()
    run.refresh_from_db()
    return run


def finished_run(assistant="silent", **choices):
    return finish(new_run(assistant, **choices))


def let_leases_lapse():
    EpisodeJob.objects.update(due_at=timezone.now())
