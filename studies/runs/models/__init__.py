from studies.runs.models.runs import EpisodeJob, Run, RunQuerySet, Spending
from studies.runs.models.saved import ModelProfile, SavedPopulation
from studies.runs.models.scoring import CachedVerdict, JudgeJob, Judgment, Metrics, ScoreJob
from studies.runs.models.sweeps import Sweep

__all__ = [
    "CachedVerdict",
    "EpisodeJob",
    "JudgeJob",
    "Judgment",
    "Metrics",
    "ModelProfile",
    "Run",
    "RunQuerySet",
    "SavedPopulation",
    "ScoreJob",
    "Spending",
    "Sweep",
]
