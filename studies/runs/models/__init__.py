from studies.runs.models.runs import (
    CachedVerdict,
    EpisodeJob,
    Job,
    Judgment,
    Run,
    RunQuerySet,
    Spending,
    model_called,
    study_limit,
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
    "model_called",
    "study_limit",
]
