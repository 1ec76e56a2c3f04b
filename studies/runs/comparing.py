"""Every pair of judges that has seen the same episodes, for templates/runs/judge_pairs.html."""

import uuid
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from django.db.models import QuerySet

from simulators.providers.registry import is_model
from simulators.scoring.judge_agreement import JudgeAgreement, agreement
from studies.episodes.models import Episode
from studies.runs.models import Judgment


@dataclass(frozen=True, slots=True)
class JudgePair:
    first: str
    second: str
    episodes: int
    figures: JudgeAgreement


def judge_pairs(episodes: QuerySet[Episode]) -> list[JudgePair]:
    """Pairs of models come before a model and the rule judge."""
    by_judge: dict[str, dict[uuid.UUID, list[str]]] = defaultdict(dict)
    done = Judgment.objects.filter(episode__in=episodes)
    if done.values("judge").distinct().count() < 2:
        return []
    for judge, id, marks in done.values_list("judge", "episode", "marks"):
        by_judge[judge][id] = [code for _, code in marks]
    found = []
    for first, second in combinations(sorted(by_judge, key=lambda n: (not is_model(n), n)), 2):
        ours, theirs = by_judge[first], by_judge[second]
        if shared := sorted(ours.keys() & theirs.keys()):
            lines = [pair for id in shared for pair in zip(ours[id], theirs[id], strict=True)]
            found.append(JudgePair(first, second, len(shared), agreement(lines)))
    return sorted(found, key=lambda pair: not is_model(pair.second))
