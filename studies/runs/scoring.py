"""Scores an episode without a model: its metrics, and the rule judge's verdicts."""

import uuid

import msgspec
from django.db import transaction

from simulators.bench import behaviour_stats
from simulators.scoring import metrics, rule_judge
from simulators.scoring.assess import assess
from simulators.scoring.causes import LossFinder
from simulators.scoring.summary import summarise
from simulators.worlds import replay
from studies.jobs.leases import Lease
from studies.jobs.models import DONE
from studies.runs.models import Judgment, Metrics, Run, ScoreJob


def score(job: ScoreJob, lease: Lease) -> None:
    figures, judgment = scored(job.episode_id, job.episode.read_log(), job.run)
    with transaction.atomic():
        if lease.update(**DONE):
            figures.save()
            judgment.replace_earlier()


def scored(episode_id: uuid.UUID, log: bytes, run: Run | None) -> tuple[Metrics, Judgment]:
    """The rows, not yet saved."""
    finder = LossFinder()
    scores, verdicts = assess(log, finder.observe)
    is_of_a_study = run is None or run.mirrors_a_study
    figures = Metrics(
        episode_id=episode_id,
        version=metrics.VERSION,
        stored_scores=msgspec.to_builtins(scores),
        stored_loss=msgspec.to_builtins(finder.loss(scores)),
        stored_summary=None if run else msgspec.to_builtins(summarise(replay(log))),
        stored_conduct=msgspec.to_builtins(behaviour_stats.observe(log)) if is_of_a_study else None,
    )
    return figures, Judgment.of(episode_id, rule_judge.NAME, rule_judge.VERSION, verdicts)
