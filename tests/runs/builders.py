"""Small runs, played in this process."""

from django.utils import timezone

from simulators.bench.conditions import Conditions
from simulators.core.settings import AssistantSettings
from studies.runs.crew import Crew
from studies.runs.dispatch import work_through
from studies.runs.models import EpisodeJob, Judgment
from studies.runs.plans import make_plan
from studies.runs.starting import start


def plan(assistant="silent", *, latency=2, suite="bench", limit=2, **choices):
    conditions = Conditions(AssistantSettings(name=assistant), latency)
    return make_plan(conditions, suite, limit=limit, **choices)


def new_run(assistant="silent", *, owner=None, **choices):
    return start(plan(assistant, **choices), owner)[0]


def finish(run):
    work_through(run)
    assert not Crew(run, 1).tend()
    run.refresh_from_db()
    return run


def finished_run(assistant="silent", **choices):
    return finish(new_run(assistant, **choices))


def let_leases_lapse():
    for model in (EpisodeJob, Judgment):
        model.objects.update(due_at=timezone.now())
