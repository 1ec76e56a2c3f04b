import logging

import msgspec
from celery import shared_task
from django.db.models import F

from simulators.scoring import rule_judge
from simulators.scoring.summary import summarise
from simulators.worlds import replay
from studies.runs.models import Judgment

logger = logging.getLogger(__name__)


@shared_task
def judge_episode(judgment_id: int) -> None:
    """Safe to run twice: only the first result is kept."""
    unfinished = Judgment.objects.filter(pk=judgment_id).exclude(status=Judgment.Status.DONE)
    judgment = unfinished.select_related("episode").first()
    if judgment is None:
        return
    # Counted here, not when sent: a broker that is down or a long queue must not use tries up.
    unfinished.update(attempts=F("attempts") + 1)
    try:
        log = judgment.episode.read_log()
        verdicts, summary = rule_judge.judge(log), summarise(replay(log))
    except Exception as error:
        logger.exception("Could not judge episode %s", judgment.episode_id)
        unfinished.update(error=f"{type(error).__name__}: {error}")
        return
    unfinished.update(
        status=Judgment.Status.DONE,
        error="",
        judge_version=rule_judge.VERSION,
        stored_verdicts=msgspec.to_builtins(verdicts),
        stored_summary=msgspec.to_builtins(summary),
    )
