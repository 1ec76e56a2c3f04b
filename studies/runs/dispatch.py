"""Turns due rows into task calls: on Celery's workers if there is a broker, otherwise here."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from studies.runs.models import Judgment
from studies.runs.tasks import judge_episode

ATTEMPTS = 3
# A job that has not finished by then is taken to be lost with its worker.
RETRY_AFTER = timedelta(minutes=1)


def dispatch_due() -> int:
    """Start every job that is due, and return how many there were."""
    now = timezone.now()
    due = Judgment.objects.filter(status=Judgment.Status.WAITING, due_at__lte=now)
    started = 0
    for id, attempts in list(due.order_by("due_at").values_list("pk", "attempts")):
        job = due.filter(pk=id)
        if attempts >= ATTEMPTS:
            job.update(status=Judgment.Status.FAILED)
        # The conditional update is the claim, so two dispatchers never start the same job.
        elif job.update(due_at=timezone.now() + RETRY_AFTER):
            if settings.CELERY_BROKER_URL:
                judge_episode.delay(id)
            else:
                judge_episode(id)
            started += 1
    return started
