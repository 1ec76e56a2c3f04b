from studies.runs.models.runs import (
    CachedVerdict,
    EpisodeJob,
    Job,
    Judgment,
    Run,
    RunQuerySet,
    Spending,
    judge_paid,
)
from studies.runs.models.saved import ModelProfile, SavedPopulation

__all__ = [
    "CachedVerdict",
    "EpisodeJob",
    "Job",
    "Judgment",
    "ModelProfile",
    "Run",
    "RunQuerySet",
    "SavedPopulation",
    "Spending",
    "judge_paid",
]
